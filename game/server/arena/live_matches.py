"""The matches loaded in this process: those whose timers it owns, and those viewed from it."""

import asyncio
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select, update

from game.jokenghost.arena.rules.match_log import Entry, EntryKind
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.rulesets import RULESETS
from game.server.arena import match_results, match_store, presence
from game.server.arena.live_match import LiveMatch
from game.server.arena.match_record import MatchRecord
from game.server.arena.match_writer import MatchWriter
from game.server.arena.protocol import ArenaError
from game.server.arena.retrying_store import Store
from game.server.arena.tables import entries, matches, places
from game.server.arena.tasks import Tasks, log

_NEWEST = select(func.max(entries.c.seq)).where(entries.c.match == matches.c.id).scalar_subquery()
_LIVE = select(matches.c.id, matches.c.rules, matches.c.process, _NEWEST).where(
    matches.c.ended.is_(None)
)
_ABSENT = select(places.c.match, places.c.player).where(
    places.c.match.is_not(None), places.c.offline_since.is_not(None)
)


class _StoredMatches(NamedTuple):
    live: dict[int, tuple[str | None, int]]
    """The owner and the last entry of each match."""
    absent: list[tuple[int, int]]
    unknown: set[int]
    """The matches of a later release's rulesets, which are left for a server that has them."""


class LiveMatches:
    def __init__(self, store: Store, tasks: Tasks) -> None:
        self.loaded: dict[int, LiveMatch] = {}
        self._store = store
        self._tasks = tasks
        self._writer = MatchWriter(store, tasks)
        self._loading: dict[int, asyncio.Task[LiveMatch]] = {}
        self._unwatched: set[int] = set()
        self._unknown: set[int] = set()
        self._outages_checked: int | None = None

    def count_owned(self) -> int:
        return sum(live.is_owned and not live.is_over for live in self.loaded.values())

    def add(self, record: MatchRecord) -> None:
        """Takes a match that this process has just begun, which saves reading it back."""
        if record.header.id not in self.loaded and record.header.id not in self._loading:
            live = LiveMatch(record, self._store, self._writer, self._tasks)
            live.is_owned = True
            live.set_timer()
            self.loaded[record.header.id] = live

    async def get(self, match: int, *, is_orphan: bool = False) -> LiveMatch:
        self._unwatched.discard(match)
        if match in self.loaded:
            return self.loaded[match]
        if match not in self._loading:
            self._loading[match] = asyncio.create_task(self._load(match, is_orphan))
        return await self._loading[match]

    def receive(self, items: list[Any]) -> None:
        for item in items:
            entry = Entry(*item)
            if entry.match in self.loaded or entry.match in self._loading:
                self._tasks.spawn(self._receive(entry))

    async def reconcile(self) -> None:
        """Compares the loaded matches with the database, after a lost notification or process."""
        known = list(self.loaded)
        outages = self._store.outages
        stored = await self._read_stored()
        for match in sorted(stored.unknown - self._unknown):
            log.warning("match %d waits, since its ruleset is of a later release: update", match)
        self._unknown = stored.unknown
        me = self._store.process
        orphans = []
        if any(owner is None for owner, _ in stored.live.values()):
            orphans = await self._store.write(_claim, me)
        missing = {match for match, (owner, _) in stored.live.items() if owner == me}
        for match in self.loaded.keys() & orphans:
            self.loaded[match].clock.note_outage()
        for match in missing.union(orphans).difference(self.loaded):
            await self._adopt(match, match in orphans)
        incomplete = {match for match, _ in stored.absent}
        for match in known:
            owner, seq = stored.live.get(match, (None, None))
            self.loaded[match].check_pause(is_everyone_online=match not in incomplete)
            self._review(self.loaded[match], owner == me or match in orphans, seq)
        for match, player in stored.absent:
            live = self.loaded.get(match)
            if live and not live.is_interrupted and (seat := live.seat_of(player)) is not None:
                self._tasks.spawn(live.note(EntryKind.AWAY, seat))
        self._outages_checked = outages

    def stop(self) -> None:
        for loading in self._loading.values():
            loading.cancel()
        for live in self.loaded.values():
            live.timer.clear()

    async def _read_stored(self) -> _StoredMatches:
        store = self._store
        if store.is_shared or self._outages_checked != store.outages:
            return await store.read(_read_stored)
        # With one process and no failed write, the database has nothing that is not here.
        absent = await store.read(_read_absent)
        live: dict[int, tuple[str | None, int]] = {
            match: (store.process, each.seq)
            for match, each in self.loaded.items()
            if not each.is_over
        }
        return _StoredMatches(live, absent, self._unknown)

    def _review(self, live: LiveMatch, is_mine: bool, seq: int | None) -> None:
        match = live.header.id
        live.is_owned = is_mine
        if is_mine or live.viewers:
            self._unwatched.discard(match)
        elif match in self._unwatched:
            self._unwatched.remove(match)
            self.loaded.pop(match).timer.clear()
            return
        else:
            # Unloaded only at the next check, since a viewer may be about to join it.
            self._unwatched.add(match)
        if not live.is_over and (seq is None or seq > live.seq):
            self._tasks.spawn(live.catch_up(seq))
        live.check_timer()

    async def _adopt(self, match: int, is_orphan: bool) -> None:
        try:
            await self.get(match, is_orphan=is_orphan)
        except (ArenaError, Refused) as error:
            if error.code == "unavailable":
                raise
            if error.code == "no_match":
                # It has ended and been discarded since it was listed.
                return
            log.warning("match %d ends unpaid, since its log is illegal: %s", match, error.code)
            await self._store.write_lobby(match_results.abandon, match)

    async def _load(self, match: int, is_orphan: bool) -> LiveMatch:
        try:
            record = await self._store.read(match_store.read, match)
            live = LiveMatch(record, self._store, self._writer, self._tasks)
            owner = record.header.process
            live.is_owned = is_orphan or owner == self._store.process
            # A player may reconnect before any process has taken over from an owner that died.
            is_ownerless = not (live.is_owned or live.is_over) and not await self._store.read(
                presence.is_renewing, owner, self._store.clock()
            )
            if is_orphan or is_ownerless:
                live.clock.note_outage()
                await live.pause_after_outage()
            live.set_timer()
            self.loaded[match] = live
            return live
        finally:
            del self._loading[match]

    async def _receive(self, entry: Entry) -> None:
        if live := self.loaded.get(entry.match):
            await live.receive(entry)
        elif loading := self._loading.get(entry.match):
            await (await loading).receive(entry)


def _read_stored(connection: Connection) -> _StoredMatches:
    rows = connection.execute(_LIVE).all()
    live = {match: (owner, seq or 0) for match, rules, owner, seq in rows if rules in RULESETS}
    return _StoredMatches(live, _read_absent(connection), {row.id for row in rows} - live.keys())


def _read_absent(connection: Connection) -> list[tuple[int, int]]:
    return [(match, player) for match, player in connection.execute(_ABSENT)]


def _claim(connection: Connection, process: str) -> list[int]:
    is_orphan = matches.c.ended.is_(None) & matches.c.process.is_(None)
    is_orphan &= matches.c.rules.in_(list(RULESETS))
    claim = update(matches).where(is_orphan).values(process=process).returning(matches.c.id)
    return list(connection.scalars(claim))
