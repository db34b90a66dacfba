"""The server's only source of time, so that a test can hand it another."""

import time
from collections.abc import Callable

Clock = Callable[[], int]
"""Milliseconds since the epoch."""


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def monotonic_ms() -> int:
    """For pacing and leases, which must not follow the wall clock when it is set."""
    return time.monotonic_ns() // 1_000_000
