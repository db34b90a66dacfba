"""The matches that this process holds: those it keeps the timers of, and those seen from it."""

import asyncio
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select, update

from game.jokenghost.arena.rules.referee import Entry, Kind
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.rulesets import RULESETS
from game.server.arena import journal, presence
from game.server.arena.appender import Appender
from game.server.arena.live import LiveMatch
from game.server.arena.protocol import ArenaError
from game.server.arena.store import Store
from game.server.arena.tables import entries, matches, places
from game.server.arena.tasks import Tasks, log

_NEWEST = select(func.max(entries.c.seq)).where(entries.c.match == matches.c.id).scalar_subquery()
_LIVE = select(matches.c.id, matches.c.rules, matches.c.process, _NEWEST).where(
    matches.c.ended.is_(None)
)
_ABSENT = select(places.c.match, places.c.player).where(
    places.c.match.is_not(None), places.c.offline_since.is_not(None)
)


class _Survey(NamedTuple):
    live: dict[int, tuple[str | None, int]]
    """The keeper and the last entry of each match."""
    absent: list[tuple[int, int]]
    unknown: set[int]
    """The matches of a later release's rulesets, which are left for a server that has them."""


class LiveMatches:
    def __init__(self, store: Store, tasks: Tasks) -> None:
        self.held: dict[int, LiveMatch] = {}
        self._store = store
        self._tasks = tasks
        self._appender = Appender(store, tasks)
        self._loading: dict[int, asyncio.Task[LiveMatch]] = {}
        self._unwatched: set[int] = set()
        self._unknown: set[int] = set()

    async def hold(self, match: int, *, is_orphan: bool = False) -> LiveMatch:
        self._unwatched.discard(match)
        if match in self.held:
            return self.held[match]
        if match not in self._loading:
            self._loading[match] = asyncio.create_task(self._load(match, is_orphan))
        return await self._loading[match]

    def hear(self, items: list[Any]) -> None:
        for item in items:
            entry = Entry(*item)
            if entry.match in self.held or entry.match in self._loading:
                self._tasks.spawn(self._hear(entry))

    async def survey(self) -> None:
        """Does all that a lost hint, or a lost process, has left undone."""
        known = list(self.held)
        survey = await self._store.read(_survey)
        for match in sorted(survey.unknown - self._unknown):
            log.warning("match %d waits, since its ruleset is of a later release: update", match)
        self._unknown = survey.unknown
        me = self._store.process
        orphans = []
        if any(keeper is None for keeper, _ in survey.live.values()):
            orphans = await self._store.write(_claim, me)
        missing = {match for match, (keeper, _) in survey.live.items() if keeper == me}
        for match in self.held.keys() & orphans:
            self.held[match].clock.note_outage()
        for match in missing.union(orphans).difference(self.held):
            await self._take_up(match, match in orphans)
        incomplete = {match for match, _ in survey.absent}
        for match in known:
            keeper, seq = survey.live.get(match, (None, None))
            self.held[match].check_pause(is_everyone_online=match not in incomplete)
            self._review(self.held[match], keeper == me or match in orphans, seq)
        for match, player in survey.absent:
            live = self.held.get(match)
            if live and not live.is_interrupted and (seat := live.seat_of(player)) is not None:
                self._tasks.spawn(live.note(Kind.AWAY, seat))

    def stop(self) -> None:
        for loading in self._loading.values():
            loading.cancel()
        for live in self.held.values():
            live.alarm.clear()

    def _review(self, live: LiveMatch, is_mine: bool, seq: int | None) -> None:
        match = live.header.id
        live.is_kept_here = is_mine
        if is_mine or live.audience:
            self._unwatched.discard(match)
        elif match in self._unwatched:
            self._unwatched.remove(match)
            self.held.pop(match).alarm.clear()
            return
        else:
            # It may have been loaded for someone who is about to look.
            self._unwatched.add(match)
        if not live.is_over and (seq is None or seq > live.seq):
            self._tasks.spawn(live.catch_up(seq))
        live.check_alarm()

    async def _take_up(self, match: int, is_orphan: bool) -> None:
        try:
            await self.hold(match, is_orphan=is_orphan)
        except (ArenaError, Refused) as error:
            if error.code == "unavailable":
                raise
            log.warning("match %d ends unpaid, since its log is illegal: %s", match, error.code)
            await self._store.arrange(journal.abandon, match)

    async def _load(self, match: int, is_orphan: bool) -> LiveMatch:
        try:
            record = await self._store.read(journal.read, match)
            live = LiveMatch(record, self._store, self._appender, self._tasks)
            keeper = record.header.process
            live.is_kept_here = is_orphan or keeper == self._store.process
            # A player may be back before this process has taken over from the last.
            is_unkept = not (live.is_kept_here or live.is_over) and not await self._store.read(
                presence.is_renewing, keeper, self._store.clock()
            )
            if is_orphan or is_unkept:
                live.clock.note_outage()
                await live.pause_after_outage()
            live.wind()
            self.held[match] = live
            return live
        finally:
            del self._loading[match]

    async def _hear(self, entry: Entry) -> None:
        if live := self.held.get(entry.match):
            await live.hear(entry)
        elif loading := self._loading.get(entry.match):
            await (await loading).hear(entry)


def _survey(connection: Connection) -> _Survey:
    rows = connection.execute(_LIVE).all()
    live = {match: (keeper, seq or 0) for match, rules, keeper, seq in rows if rules in RULESETS}
    absent = [(match, player) for match, player in connection.execute(_ABSENT)]
    return _Survey(live, absent, {row.id for row in rows} - live.keys())


def _claim(connection: Connection, process: str) -> list[int]:
    is_orphan = matches.c.ended.is_(None) & matches.c.process.is_(None)
    is_orphan &= matches.c.rules.in_(list(RULESETS))
    claim = update(matches).where(is_orphan).values(process=process).returning(matches.c.id)
    return list(connection.scalars(claim))
