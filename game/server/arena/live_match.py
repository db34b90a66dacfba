"""A match in play: a copy of its state, its timer, and its viewers in this process.

Any process may add the next entry. The database accepts one entry for each sequence number, so a
process that loses the race reads what it missed and tries again. Nothing is shown before it is
stored.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from sqlalchemy import Connection

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules import match_log
from game.jokenghost.arena.rules.match_log import Entry, EntryKind, Moment
from game.jokenghost.arena.rules.messages import EmotePush, MatchPush
from game.jokenghost.arena.rules.profile_types import Reward
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.views import SharedViews
from game.server.arena import match_store
from game.server.arena.accounts import api as accounts
from game.server.arena.client_socket import ClientSocket
from game.server.arena.deadline_timer import DeadlineTimer
from game.server.arena.match_clock import MatchClock
from game.server.arena.match_record import MatchRecord
from game.server.arena.match_results import FinishingEntry
from game.server.arena.match_writer import MatchWriter
from game.server.arena.protocol import ArenaError, encode, require_known_ruleset
from game.server.arena.retrying_store import STALL_MS, Store
from game.server.arena.tasks import Tasks

# Other processes run a match's timer this much later than its owner, and so seldom race it.
_OWNER_HEAD_START_SECONDS = 0.3
_LATE_MS = 500


class LiveMatch:
    def __init__(
        self, record: MatchRecord, store: Store, writer: MatchWriter, tasks: Tasks
    ) -> None:
        self.header = record.header
        self.players = record.players
        self.viewers: dict[ClientSocket, int | None] = {}
        self.is_owned = False
        self.clock = MatchClock(store)
        self.timer = DeadlineTimer(lambda: tasks.spawn(self._tick()), store.speed)
        self._store = store
        self._writer = writer
        self._tasks = tasks
        self._lock = asyncio.Lock()
        self._receipts: dict[tuple[int | None, str], int] = {}
        self._rewards: dict[int, Reward | None] = {}
        require_known_ruleset(record.header.rules)
        for moment in match_log.moments(record.header, record.entries):
            self._remember(moment)

    @property
    def seq(self) -> int:
        return self._moment.entry.seq

    @property
    def state(self) -> match_log.State:
        return self._moment.state

    @property
    def is_over(self) -> bool:
        return rules.is_over(self.state)

    @property
    def is_interrupted(self) -> bool:
        """Whether an outage has happened for which no pause has been stored yet."""
        return self.clock.needs_pause and not self.is_over

    def seat_of(self, player: int) -> int | None:
        return match_log.seat_of(player, self.players)

    def add_viewer(self, socket: ClientSocket, seat: int | None) -> None:
        self.viewers[socket] = seat
        socket.send(self.snapshot(seat))
        self._mark_returned()

    def snapshot(self, seat: int | None) -> bytes:
        """The first push for a new viewer: the players and the state, with no events."""
        push = self._push(self._moment._replace(events=()), seat, {})
        push["now"], push["players"] = self.clock.now(), self.players
        return encode(push)

    def broadcast(self, push: EmotePush) -> None:
        text = encode(push)
        for socket in self.viewers:
            socket.send(text)

    async def play(self, seat: int, request: str, command: str) -> int:
        """Returns the command's `seq` once it is stored. A repeated request isn't played again."""
        async with self._lock:
            while (seat, request) not in self._receipts:
                if self.is_interrupted:
                    await self._pause()
                    continue
                entry = self._entry(EntryKind.PLAY, seat, request, command)
                try:
                    moment = match_log.advance(self.state, entry)
                except Refused:
                    # Our copy may be behind, and only the newest state may refuse a command.
                    if not await self._read_new_entries():
                        raise
                else:
                    await self._commit(moment)
            return self._receipts[seat, request]

    async def note(self, kind: EntryKind, seat: int | None = None) -> None:
        """Stores a drop, a return or a forfeit, unless that changes nothing."""
        async with self._lock:
            while not (self.is_over or (kind == EntryKind.AWAY and seat in self.viewers.values())):
                moment = match_log.advance(self.state, self._entry(kind, seat))
                if moment.state is self.state:
                    break
                if self.is_interrupted:
                    await self._pause()
                elif await self._commit(moment):
                    break

    async def pause_after_outage(self) -> None:
        async with self._lock:
            await self._pause()

    def check_pause(self, is_everyone_online: bool) -> None:
        """Called each second. Stops the clock after an outage, and later sets it going again."""
        if self._lock.locked() or self.is_over:
            return
        if self.is_interrupted:
            self._tasks.spawn(self.pause_after_outage())
        elif self.clock.check_resume(is_everyone_online, self.state.ruleset.return_ms):
            self._tasks.spawn(self._resume(self.seq))

    async def join(self, player: int, entrant: rules.Entrant) -> bool:
        """Seats a player in the running match. False if it is full."""
        async with self._lock:
            await self._pause()
            while rules.can_join(self.state):
                entry = self._entry(EntryKind.JOIN, body=encode(entrant).decode())
                is_stored = await self._store.write_lobby_first(
                    match_store.append_and_seat, self.header, entry, player
                )
                await self._read_new_entries()
                if is_stored:
                    return True
            return False

    async def receive(self, entry: Entry) -> None:
        """Takes an entry that another process has stored."""
        async with self._lock:
            if entry.seq == self.seq + 1 and entry.kind != EntryKind.JOIN:
                moment = match_log.advance(self.state, entry)
                if not self._leavers(moment):
                    self._show(moment)
            if entry.seq > self.seq:
                await self._read_new_entries()

    async def catch_up(self, seq: int | None = None) -> None:
        async with self._lock:
            if seq is None or seq > self.seq:
                await self._read_new_entries()

    async def read_rewards(self, seats: Iterable[int]) -> None:
        players = {seat: self.players[seat]["player"] for seat in seats}
        self._rewards |= await self._store.read(_rewards, self.header.id, players)

    def set_timer(self) -> None:
        if not self.timer.is_set_for(deadline := self._deadline()):
            delay = 0 if self.is_owned else _OWNER_HEAD_START_SECONDS
            self.timer.set(deadline, self.clock.now(), delay)

    def check_timer(self) -> None:
        """Runs a time-out that is overdue, as after an outage or a jump of the clock."""
        if self.timer.deadline is not None and self.timer.deadline + _LATE_MS < self.clock.now():
            self._tasks.spawn(self._tick())

    async def _tick(self) -> None:
        async with self._lock:
            await self._pause()
            while (deadline := self._deadline()) is not None and deadline <= self.clock.now():
                await self._commit(match_log.advance(self.state, self._entry(EntryKind.TICK)))
        self.set_timer()

    async def _pause(self) -> None:
        """After an outage, stores a pause, which sets the clock back to the last entry."""
        while self.is_interrupted:
            outages = self._store.outages
            if await self._append(match_log.advance(self.state, self._entry(EntryKind.PAUSE))):
                self.clock.outages_seen = outages

    async def _resume(self, seq: int) -> None:
        async with self._lock:
            if self.seq == seq and not self.is_interrupted:
                await self._commit(match_log.advance(self.state, self._entry(EntryKind.RESUME)))

    def _deadline(self) -> int | None:
        return rules.deadline(self.state) if self.clock.is_running else None

    def _entry(
        self,
        kind: EntryKind,
        seat: int | None = None,
        request: str | None = None,
        body: str | None = None,
    ) -> Entry:
        now, written = self.clock.now(), self._store.clock()
        return Entry(self.header.id, self.seq + 1, now, written, kind.value, seat, request, body)

    def _leavers(self, moment: Moment) -> set[int]:
        return moment.state.results.keys() - self.state.results.keys()

    async def _commit(self, moment: Moment) -> bool:
        """False if another process stored that sequence number first. Its entry is then loaded."""
        is_stored = await self._append(moment)
        if self._store.clock() - moment.entry.written > STALL_MS:
            self.clock.note_outage()
        if self.is_interrupted:
            # A failure to store the pause must not hide that the entry itself was stored.
            with suppress(ArenaError):
                await self._pause()
        return is_stored

    async def _append(self, moment: Moment) -> bool:
        if leavers := self._leavers(moment):
            players = [public["player"] for public in self.players]
            rewards = await self._writer.finish(
                FinishingEntry(self.header, moment, players, leavers)
            )
            self._rewards |= rewards
            is_stored = bool(rewards)
        else:
            is_stored = await self._writer.append(moment.entry)
        if is_stored:
            self._show(moment)
        else:
            await self._read_new_entries()
        return is_stored

    async def _read_new_entries(self) -> bool:
        """Loads the entries that other processes have stored. True if there were any."""
        entries = await self._store.read(match_store.entries_after, self.header.id, self.seq)
        for entry in entries:
            moment = match_log.advance(self.state, entry)
            if entry.kind == EntryKind.JOIN:
                players = await self._store.read(match_store.public_players, self.header.id)
                self.players = players[: len(moment.state.entrants)]
            elif leavers := self._leavers(moment):
                await self.read_rewards(leavers)
            self._show(moment)
        return bool(entries)

    def _remember(self, moment: Moment) -> None:
        self._moment = moment
        if (entry := moment.entry).request is not None:
            self._receipts[entry.seat, entry.request] = entry.seq
        self.clock.follow(entry)

    def _show(self, moment: Moment) -> None:
        self._remember(moment)
        texts: dict[int | None, bytes] = {}
        shared: SharedViews = {}
        for socket, seat in self.viewers.items():
            if seat not in texts:
                push = self._push(moment, seat, shared)
                if moment.entry.kind == EntryKind.JOIN:
                    push["players"] = self.players
                texts[seat] = encode(push)
            socket.send(texts[seat])
        self.set_timer()
        if moment.entry.kind == EntryKind.AWAY:
            self._mark_returned()

    def _mark_returned(self) -> None:
        for seat in rules.absences(self.state):
            if seat in self.viewers.values():
                self._tasks.spawn(self.note(EntryKind.BACK, seat))

    def _push(self, moment: Moment, seat: int | None, shared: SharedViews) -> MatchPush:
        push: MatchPush = {
            "type": "match",
            "match": self.header.id,
            "mode": self.header.mode,
            "ruleset": self.header.rules,
            "private": self.header.room is not None,
            "seat": seat,
            "paused": self.clock.is_paused and not rules.is_over(moment.state),
            **match_log.frame(moment, seat, shared),  # type: ignore[typeddict-item]
        }
        if seat in self._rewards:
            push["reward"] = self._rewards[seat]
        return push


def _rewards(
    connection: Connection, match: int, players: dict[int, int]
) -> dict[int, Reward | None]:
    return {
        seat: accounts.rewards(connection, [match], player).get(match)
        for seat, player in players.items()
    }
