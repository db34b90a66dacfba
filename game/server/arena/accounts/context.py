"""What an account request is given: who asks, when, and in which transaction."""

from dataclasses import dataclass

from sqlalchemy import Connection

from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.profile_types import Profile
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import devices, identity, player_rows, profiles
from game.server.arena.accounts.rate_limits import RateLimits


@dataclass
class RequestContext:
    connection: Connection
    caller: int | None
    token_hash: str | None
    now: int
    season: str
    limits: RateLimits

    @property
    def row(self) -> player_rows.Player:
        """Raises Refused for a guest, and for a banned or deleted profile."""
        return player_rows.active(self.connection, self.caller)

    @property
    def player(self) -> int:
        return int(self.row.id)

    def profile(self) -> Profile:
        """The caller's, as it is now. Raises Refused as `row` does."""
        return profiles.profile(self.connection, self.caller, self.now)

    def device(self) -> devices.Device:
        """Raises Refused as `row` does, and for a device that has been signed out."""
        player_rows.active(self.connection, self.caller)
        return devices.find(self.connection, self.token_hash)

    def check_owner(self, *codes: str | None) -> None:
        """Raises Refused for a limited token, unless one of these is the recovery code."""
        given = [code for code in codes if code is not None]
        if self.device().is_limited and not any(identity.has_code(self.row, c) for c in given):
            raise Refused("code_needed", PHRASES("code_needed"))
