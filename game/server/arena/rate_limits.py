"""How often a connection, a player and an address may ask. The accounts have their own limits.

An address may be a whole school, so its limits are far above one player's.
"""

from game.server.arena.protocol import MESSAGE_BURST, MESSAGES_A_SECOND, ArenaError
from game.server.arena.session import Session
from game.server.clock import monotonic_ms
from game.server.rate_limiter import RateLimiter
from game.server.services import Services

# Each match that is started adds rows to the database, so starts have their own limit.
STARTS_AT_ONCE, SECONDS_FOR_A_START = 60, 10
ADDRESS_STARTS_AT_ONCE, ADDRESS_STARTS_A_SECOND = 30_000, 1
_BURST_SECONDS = 40


class RateLimits:
    def __init__(self, services: Services) -> None:
        speed, rate, clock = services.settings.arena_speed, services.settings.rate, services.clock
        self.messages = RateLimiter(MESSAGES_A_SECOND * speed, MESSAGE_BURST, monotonic_ms)
        self._emotes = RateLimiter(0.5, 1, monotonic_ms)
        self._long_reads = RateLimiter(2 * speed, 20, monotonic_ms)
        self._by_address = RateLimiter(2 * rate, 2 * rate * _BURST_SECONDS, clock)
        self._starts = RateLimiter(bool(rate) / SECONDS_FOR_A_START, STARTS_AT_ONCE, clock)
        pace = bool(rate) * ADDRESS_STARTS_A_SECOND
        self._address_starts = RateLimiter(pace, ADDRESS_STARTS_AT_ONCE, clock)

    def check_request(self, session: Session) -> None:
        """For the requests that use the database and are not paced by a match's rules."""
        _refuse_if(self._by_address.wait(session.address))

    def check_emote(self, player: int) -> None:
        _refuse_if(self._emotes.wait(player))

    def check_long_read(self, session: Session) -> None:
        _refuse_if(self._long_reads.wait(session.player or session.address))

    def check_start(self, session: Session) -> None:
        _refuse_if(
            self._starts.wait(session.signed_in()) or self._address_starts.wait(session.address)
        )


def _refuse_if(wait_ms: int) -> None:
    if wait_ms:
        raise ArenaError.too_fast(wait_ms)
