"""A match's clock: the time of its last entry, plus the time that has passed since.

After an outage it goes back to that entry, and stays there until the players are back.
"""

from game.jokenghost.arena.rules.match_log import Entry, EntryKind
from game.server.arena.retrying_store import Store

# Everyone must be online for this many checks in a row, so that a refused command is sent again.
_CHECKS_TO_RESUME = 3


class MatchClock:
    def __init__(self, store: Store) -> None:
        self.outages_seen: int | None = store.outages
        """`Store.outages` as it was when the last pause was stored."""
        self._store = store
        self._at = self._written = 0
        self._paused_since: int | None = None
        self._checks_online = 0

    @property
    def needs_pause(self) -> bool:
        """Whether there has been an outage since the last pause was stored."""
        return self.outages_seen != self._store.outages

    @property
    def is_paused(self) -> bool:
        return self._paused_since is not None

    @property
    def is_running(self) -> bool:
        return self._paused_since is None and self.outages_seen == self._store.outages

    def now(self) -> int:
        return self._at + (self._since(self._written) if self.is_running else 0)

    def follow(self, entry: Entry) -> None:
        self._at, self._written = entry.at, entry.written
        if entry.kind == EntryKind.PAUSE:
            self._paused_since, self._checks_online = entry.written, 0
        elif entry.kind == EntryKind.RESUME:
            self._paused_since = None

    def note_outage(self) -> None:
        """Notes an outage that concerns this match alone, such as the loss of its process."""
        self.outages_seen = None

    def check_resume(self, is_everyone_online: bool, longest_ms: int) -> bool:
        """Called each second. True once a pause should end."""
        if self._paused_since is None:
            return False
        self._checks_online = self._checks_online + 1 if is_everyone_online else 0
        is_overdue = self._since(self._paused_since) >= longest_ms
        return is_overdue or self._checks_online >= _CHECKS_TO_RESUME

    def _since(self, wall_time: int) -> int:
        return max(0, self._store.clock() - wall_time) * self._store.speed
