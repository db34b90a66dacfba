"""How often profiles may be made, codes guessed, runs sent and players reported.

A recovery code can be tested in three ways: by `recover`, by making a profile with it, and by
repeating a `create` for a name that is taken. Together they allow an address some 8,500 a day.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from math import ceil

from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.refusals import Refused
from game.server.rate_limiter import RateLimiter
from game.server.services import Services

# How many at once, and the seconds until one more.
NEW_PROFILES = 400, 24
WRONG_CODES = 40, 20
CODES_FOR_A_NAME = 5, 600
DAILY_RUNS = 10, 10
REPORTS = 10, 600


class TooFast(Refused):
    def __init__(self, wait_ms: int) -> None:
        super().__init__("too_fast", PHRASES("too_many_tries", seconds=ceil(wait_ms / 1000)))
        self.wait_ms = wait_ms


class RateLimits:
    def __init__(self, services: Services) -> None:
        def limiter(at_once: int, seconds: int) -> RateLimiter:
            return RateLimiter(bool(services.settings.rate) / seconds, at_once, services.clock)

        self.new_profiles = limiter(*NEW_PROFILES)
        self.wrong_codes = limiter(*WRONG_CODES)
        self.codes_for_a_name = limiter(*CODES_FOR_A_NAME)
        self.daily_runs = limiter(*DAILY_RUNS)
        self.reports = limiter(*REPORTS)


def count(limiter: RateLimiter, key: Hashable) -> None:
    if wait := limiter.wait(key):
        raise TooFast(wait)


@contextmanager
def counting_success(limiter: RateLimiter, key: Hashable) -> Iterator[None]:
    count(limiter, key)
    try:
        yield
    except Exception:
        limiter.refund(key)
        raise


@contextmanager
def counting_refusal(limiter: RateLimiter, key: Hashable) -> Iterator[None]:
    """Counts only wrong codes. It counts first and refunds after, or a burst would all pass."""
    count(limiter, key)
    is_wrong = False
    try:
        yield
    except Refused as refusal:
        is_wrong = refusal.code in ("bad_code", "code_needed")
        raise
    finally:
        if not is_wrong:
            limiter.refund(key)
