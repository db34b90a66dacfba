"""What the server knows of one connection."""

import secrets

from game.jokenghost.arena.rules.messages import Error, Place, Push, RematchPush
from game.jokenghost.arena.rules.rulesets import client_needs
from game.server.arena.client_socket import ClientSocket
from game.server.arena.live_match import LiveMatch
from game.server.arena.protocol import RELOAD, ArenaError, encode, require_known_ruleset


class Session:
    def __init__(self, socket: ClientSocket, address: str) -> None:
        self.socket = socket
        self.address = address
        self.name = secrets.token_hex(8)
        self.has_greeted = False
        self.request_id = ""
        """Of the request being answered. A connection's requests are answered one at a time."""
        self.ruleset = 1
        """The newest ruleset that the client knows."""
        self.player: int | None = None
        self.device: str | None = None
        """The hash of the token that signed the player in."""
        self.is_queued = False
        self.arrived_in_lobby = False
        """If so, the first `place` is sent without reading the database."""
        self.match: LiveMatch | None = None
        self.last_sent: dict[str, Place | RematchPush] = {}
        """The last `place` and the last `rematch`, without what changes with time alone."""

    @property
    def seat(self) -> int | None:
        return self.match.viewers[self.socket] if self.match else None

    def signed_in(self) -> int:
        if self.player is None:
            raise ArenaError("no_profile")
        return self.player

    def can_show(self, ruleset: int) -> bool:
        return client_needs(ruleset) <= self.ruleset

    def check_ruleset(self, ruleset: int) -> None:
        """Refuses a match that this server can't play, or that the client would show wrongly."""
        require_known_ruleset(ruleset)
        if not self.can_show(ruleset):
            raise ArenaError("other_rules", RELOAD)

    def send(self, message: Push | Error) -> None:
        self.socket.send(encode(message))

    def enter(self, match: LiveMatch, seat: int | None) -> None:
        self.leave()
        self.match = match
        match.add_viewer(self.socket, seat)

    def leave(self) -> None:
        if self.match:
            del self.match.viewers[self.socket]
        self.match = None
