"""Finds the client behind reverse proxies, and warns when `--proxies` looks wrong."""

import logging
from ipaddress import ip_address

from game.server.clock import Clock
from game.server.rate_limiter import RateLimiter

# A client may write entries of its own, so one long header proves nothing.
REQUESTS_TO_JUDGE = 20
_WARNINGS_A_SECOND = 1 / 3600
_log = logging.getLogger("clareira.proxies")


class Proxies:
    def __init__(self, count: int, clock: Clock) -> None:
        self._count = count
        self._warnings = RateLimiter(_WARNINGS_A_SECOND, 1, clock)
        self._longer: list[int] = []

    def client(self, forwarded_for: str) -> str | None:
        """From an X-Forwarded-For header. None if no proxy is declared."""
        entries = [entry.strip()[:64] for entry in forwarded_for.split(",")]
        self._check(entries)
        # Counted from the right: what stands further left is whatever the client wrote.
        return entries[-self._count :][0] if self._count else None

    def _check(self, entries: list[str]) -> None:
        count = self._count
        if len(entries) <= count:
            self._longer.clear()
            if len(entries) < count:
                self._warn("high", len(entries), "a client can name its own address")
            return
        self._longer.append(len(entries))
        is_inner_hop = count and not _is_public(entries[-count]) and _is_public(entries[0])
        if is_inner_hop or len(self._longer) >= REQUESTS_TO_JUDGE:
            self._warn("low", min(self._longer), "all players share the proxies' limits")
            self._longer.clear()

    def _warn(self, fault: str, entries: int, harm: str) -> None:
        if not self._warnings.wait(fault):
            _log.warning(
                "--proxies %d looks too %s: requests arrive with %d in X-Forwarded-For. "
                "If that many proxies are yours, set --proxies %d (CLAREIRA_PROXIES), or %s",
                *(self._count, fault, entries, entries, harm),
            )


def _is_public(entry: str) -> bool:
    try:
        return ip_address(entry).is_global
    except ValueError:
        return True
