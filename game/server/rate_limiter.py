"""A token-bucket rate limiter, and the client address that most limits count by."""

import math
import threading
from collections import OrderedDict
from collections.abc import Hashable
from ipaddress import IPv6Address, IPv6Network

from starlette.requests import HTTPConnection

from game.server.clock import Clock
from game.server.http_problems import Problem

_MAX_KEYS = 20_000


class RateLimiter:
    """A token bucket for each key, in this process. With `per_second` 0 it allows everything."""

    def __init__(self, per_second: float, burst: int, clock: Clock) -> None:
        self._per_ms = per_second / 1000
        self._burst = burst
        self._clock = clock
        self._buckets: OrderedDict[Hashable, tuple[float, int]] = OrderedDict()
        self._lock = threading.Lock()

    def wait(self, key: Hashable, cost: int = 1) -> int:
        """0 if the cost is allowed, which counts it. Otherwise, in how many ms it will be."""
        if not self._per_ms:
            return 0
        with self._lock:
            now = self._clock()
            tokens, then = self._buckets.pop(key, (self._burst, now))
            tokens = min(self._burst, tokens + max(0, now - then) * self._per_ms)
            is_allowed = tokens >= cost
            self._buckets[key] = (tokens - cost * is_allowed, now)
            if len(self._buckets) > _MAX_KEYS:
                self._buckets.popitem(last=False)
        return 0 if is_allowed else math.ceil((cost - tokens) / self._per_ms)

    def refund(self, key: Hashable) -> None:
        """Takes back one that was counted."""
        self.wait(key, -1)

    def check(self, key: Hashable, cost: int = 1) -> None:
        if wait := self.wait(key, cost):
            seconds = math.ceil(wait / 1000)
            raise Problem(
                429, "TOO_FAST", f"Too many requests: wait {seconds} s.", retryAfter=seconds
            )


def address_of(connection: HTTPConnection) -> str:
    """The client's address, as a rate limit's key. For IPv6 it is the subscriber's whole /64."""
    host = connection.client.host if connection.client else ""
    # Some proxies forward the client's port too.
    if host.count(":") < 2:
        return host.partition(":")[0]
    try:
        address = IPv6Address(host.removeprefix("[").partition("]")[0])
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
