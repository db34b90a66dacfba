"""The sessions of this process's players. Tells each one where the database says they are."""

import asyncio
from collections.abc import Collection, Iterable
from contextlib import suppress

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.match_log import EntryKind
from game.jokenghost.arena.rules.messages import Place, RematchPush
from game.server.arena import player_locations, presence
from game.server.arena.accounts import api as accounts
from game.server.arena.group_commit import Batcher
from game.server.arena.live_match import LiveMatch
from game.server.arena.live_matches import LiveMatches
from game.server.arena.protocol import ArenaError, Close
from game.server.arena.retrying_store import Store
from game.server.arena.session import Session
from game.server.arena.tasks import Tasks, report

_IDLE_SECONDS = 60
_BATCH_SECONDS = 0.04

PlayerConnection = tuple[int, str]
"""A player, and the name of their connection."""


class PlayerSync:
    def __init__(self, store: Store, matches: LiveMatches, tasks: Tasks) -> None:
        self.sessions: dict[int, Session] = {}
        self._store = store
        self._matches = matches
        self._tasks = tasks
        self._moved: set[int] = set()
        self._lock = asyncio.Lock()
        self._has_work = tasks.repeat(self.sync, _IDLE_SECONDS)
        self._arrivals = Batcher(self._store_arrivals, tasks, _BATCH_SECONDS)
        self._departures = Batcher(self._store_departures, tasks, _BATCH_SECONDS)

    def mark_moved(self, players: Iterable[int]) -> None:
        self._moved.update(player for player in players if player in self.sessions)
        if self._moved:
            self._has_work.set()

    async def arrive(self, session: Session, player: int) -> None:
        try:
            session.arrived_in_lobby = await self._arrivals.submit((player, session.name))
        except ArenaError:
            # The commit may have succeeded despite the error, which would leave them online.
            self._tasks.spawn(self._sign_out(player, session.name))
            raise
        if older := self.sessions.get(player):
            self._disconnect(older, Close.REPLACED)
        session.player = player
        self.sessions[player] = session

    async def send_first_place(self, session: Session) -> None:
        if not session.arrived_in_lobby:
            self.mark_moved([session.signed_in()])
            await self.sync()
        elif self._has_changed(session, "place", {"at": "lobby"}):
            session.send({"type": "place", "at": "lobby"})

    def depart(self, session: Session) -> None:
        live, seat = session.match, session.seat
        session.leave()
        if session.player is not None:
            if self._is_here(session):
                del self.sessions[session.player]
            self._tasks.spawn(self._sign_out(session.player, session.name, live, seat))

    async def _sign_out(
        self, player: int, connection: str, live: LiveMatch | None = None, seat: int | None = None
    ) -> None:
        """Retries for as long as the database is away, or the player would stay online for ever."""
        is_gone = None
        while is_gone is None:
            with suppress(ArenaError):
                is_gone = await self._departures.submit((player, connection))
        if is_gone and live and seat is not None:
            await live.note(EntryKind.AWAY, seat)

    async def _store_arrivals(self, arrivals: list[PlayerConnection]) -> list[bool]:
        in_lobby = await self._store.write_lobby(presence.arrive, dict(arrivals), True)
        return [player in in_lobby for player, _ in arrivals]

    async def _store_departures(self, departures: list[PlayerConnection]) -> list[bool]:
        return await self._store.write_lobby(presence.depart, departures)

    async def disconnect_revoked(self, players: Collection[int]) -> None:
        """Closes the sockets of the banned and the deleted, and of devices signed out."""
        here = (self.sessions.get(player) for player in players)
        devices = {session.device: session for session in here if session and session.device}
        if not devices or await self._store.read(accounts.are_all_valid, devices):
            return
        # First, so that a profile deleted between the two reads still counts as barred.
        revoked = await self._store.read(accounts.revoked, devices)
        for player in await self._store.read(accounts.banned_or_deleted, players):
            if session := self.sessions.get(player):
                if session.match and session.seat is not None:
                    await session.match.note(EntryKind.FORFEIT, session.seat)
                self._disconnect(session, Close.BARRED)
                await self._store.write_lobby(presence.forget, player)
        # The match treats this as a dropped connection, so another device can take the seat.
        for device in revoked:
            devices[device].socket.close(Close.SIGNED_OUT)

    async def sync(self) -> None:
        """Sends `place` to the players who have moved, and seats them in their matches."""
        async with self._lock:
            moved, self._moved = self._moved, set()
            sessions = {player: self.sessions[player] for player in moved & self.sessions.keys()}
            if not sessions:
                return
            store = self._store
            found = await store.read(player_locations.read, sessions, store.clock(), store.speed)
            lost = {}
            for player, session in sessions.items():
                if not self._is_here(session):
                    continue
                if player not in found:
                    lost[player] = session.name
                elif found[player].connection != session.name:
                    self._disconnect(session, Close.REPLACED)
                else:
                    try:
                        await self._update(session, found[player])
                    except Exception as error:
                        report(error)
        # Another process took this one for dead, and marked its players offline.
        if lost := {
            player: name for player, name in lost.items() if self._is_here(sessions[player])
        }:
            await store.write_lobby(presence.arrive, lost, False)

    async def _update(self, session: Session, found: player_locations.PlayerLocations) -> None:
        match, old = found.place.get("match"), session.match
        if old and session.seat is not None and old.header.id != match and not old.is_over:
            # A match's last push must come before the `place` that frees the seat.
            await old.catch_up()
            # After the end they stay, to trade emotes.
            if session.match is old and session.seat is not None and not old.is_over:
                session.leave()
        session.is_queued = found.place["at"] == "queue"
        if self._has_changed(session, "place", found.place):
            session.send({"type": "place", **found.place, **found.times})
        if found.rematch and self._has_changed(session, "rematch", found.rematch):
            session.send(found.rematch)
        if match is not None and not _is_seated(session, match):
            await self._seat(session, match)

    async def _seat(self, session: Session, match: int) -> None:
        try:
            live = await self._matches.get(match)
            session.check_ruleset(live.header.rules)
        except ArenaError as error:
            if error.code != "other_rules":
                raise
            # The client is too old for a match that it was put in, as by a room's host.
            self._disconnect(session, Close.OUTDATED)
            return
        seat = live.seat_of(session.signed_in())
        if seat is None or rules.is_finished(live.state, seat):
            await live.catch_up()
            seat = live.seat_of(session.signed_in())
        # If the seat has finished since its row was read, the session stays where it is.
        if self._is_here(session) and seat is not None and not rules.is_finished(live.state, seat):
            session.enter(live, seat)

    def _has_changed(self, session: Session, topic: str, message: Place | RematchPush) -> bool:
        has_changed = session.last_sent.get(topic) != message
        session.last_sent[topic] = message
        return has_changed

    def _is_here(self, session: Session) -> bool:
        return self.sessions.get(session.signed_in()) is session

    def _disconnect(self, session: Session, code: Close) -> None:
        if self._is_here(session):
            del self.sessions[session.signed_in()]
        session.leave()
        session.socket.close(code)


def _is_seated(session: Session, match: int) -> bool:
    live, seat = session.match, session.seat
    if live is None or seat is None:
        return False
    return live.header.id == match and not rules.is_finished(live.state, seat)
