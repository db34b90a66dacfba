"""What the server knows of one connection."""

import secrets
from collections.abc import Mapping
from typing import Any

from game.jokenghost.arena.rules.rulesets import client_needs
from game.server.arena.link import Link
from game.server.arena.live import LiveMatch
from game.server.arena.protocol import RELOAD, ArenaError, encode, require_known_ruleset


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
        self.told: dict[str, Mapping[str, Any]] = {}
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
        require_known_ruleset(ruleset)
        if not self.can_show(ruleset):
            raise ArenaError("other_rules", RELOAD)

    def send(self, message: Mapping[str, object]) -> None:
        self.link.send(encode(message))

    def enter(self, match: LiveMatch, seat: int | None) -> None:
        self.leave()
        self.match = match
        match.admit(self.link, seat)

    def leave(self) -> None:
        if self.match:
            del self.match.audience[self.link]
        self.match = None
