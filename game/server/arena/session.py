"""What the server knows of one connection."""

import secrets

from game.jokenghost.arena.rules.rulesets import RULESETS, client_needs
from game.server.arena.link import Link
from game.server.arena.live import LiveMatch
from game.server.arena.protocol import RELOAD, ArenaError, Message, encode


class Session:
    def __init__(self, link: Link, address: str) -> None:
        self.link = link
        self.address = address
        self.name = secrets.token_hex(8)
        self.has_greeted = False
        self.ruleset = 1
        """The newest that the client knows."""
        self.player: int | None = None
        self.device: str | None = None
        """The hash of the token that signed the player in."""
        self.match: LiveMatch | None = None
        self.told: dict[str, Message] = {}
        """The last `place` and the last `rematch`, without what changes with time alone."""

    @property
    def seat(self) -> int | None:
        return self.match.audience[self.link] if self.match else None

    @property
    def place(self) -> str | None:
        return self.told.get("place", {}).get("at")

    def signed_in(self) -> int:
        if self.player is None:
            raise ArenaError("no_profile")
        return self.player

    def can_show(self, ruleset: int) -> bool:
        return client_needs(ruleset) <= self.ruleset

    def check_ruleset(self, ruleset: int) -> None:
        """Refuses a match that this server can't play, or that the client would show wrongly."""
        if ruleset not in RULESETS:
            raise ArenaError("other_rules")
        if not self.can_show(ruleset):
            raise ArenaError("other_rules", RELOAD)

    def send(self, message: Message) -> None:
        self.link.send(encode(message))

    def enter(self, match: LiveMatch, seat: int | None) -> None:
        self.leave()
        self.match = match
        match.admit(self.link, seat)

    def leave(self) -> None:
        if self.match:
            del self.match.audience[self.link]
        self.match = None
