"""Limits on input: the size and depth of JSON, and rate limiters."""

import json
import math
import re
import threading
from collections import OrderedDict
from collections.abc import Hashable
from ipaddress import IPv6Address, IPv6Network

from starlette.requests import HTTPConnection

from game.engine.core.json_text import whole_if_possible
from game.server.clock import Clock
from game.server.problems import Problem

MAX_BODY = 64 * 1024
MAX_DEPTH = 16
_MAX_KEYS = 20_000
# PostgreSQL can't store the first, and UTF-8 can't spell the others.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def parse_json(data: str | bytes) -> object:
    """JSON that is safe to walk, store and send back. Raises Problem."""
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        value = _decode(text)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Problem(400, "MALFORMED", f"Not JSON: {error.msg} ({place}).") from None
    except UnicodeDecodeError:
        raise Problem(400, "MALFORMED", "Not JSON: the text is not UTF-8.") from None
    except ValueError:
        raise Problem(400, "MALFORMED", "A number has too many digits.") from None
    # ASCII text with no escapes and few brackets can't fail `_check`, which is slow.
    if "\\" in text or not text.isascii() or text.count("{") + text.count("[") > MAX_DEPTH:
        _check(value, MAX_DEPTH)
    return value


def _check(value: object, levels_left: int) -> None:
    if isinstance(value, str):
        if _UNSTORABLE.search(value):
            raise Problem(400, "MALFORMED", "A text holds a NUL, or half of a surrogate pair.")
    elif isinstance(value, dict | list):
        if not levels_left:
            raise _too_deep()
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            _check(part, levels_left - 1)


def _finite(text: str) -> object:
    if not math.isfinite(float(text)):
        raise Problem(400, "MALFORMED", "A number is not finite.")
    return whole_if_possible(text)


# `json.loads` would build a decoder for each message.
_decode = json.JSONDecoder(parse_float=_finite, parse_constant=_finite).decode


def _too_deep() -> Problem:
    return Problem(400, "TOO_DEEP", f"JSON may be nested {MAX_DEPTH} levels deep at most.")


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
