"""The `lobby` push: who is online and what is being played. Read once for all its readers."""

import asyncio
from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, Row, func, select

from game.jokenghost.arena.rules.messages import LobbyPush, PlaceKind
from game.jokenghost.arena.rules.modes import MODES
from game.server.arena import queues
from game.server.arena.accounts import api as accounts
from game.server.arena.client_socket import ClientSocket
from game.server.arena.protocol import encode
from game.server.arena.retrying_store import Store
from game.server.arena.tables import matches, places, seats
from game.server.arena.tasks import Tasks
from game.server.database import in_one_snapshot

MAX_PLAYERS = 40
MAX_MATCHES = 30
_PAUSE_SECONDS = 2

_IS_ONLINE = places.c.offline_since.is_(None)
_ONLINE = select(func.count()).select_from(places).where(_IS_ONLINE)
# Those who are free to play come first.
_PLAYERS = (
    select(places)
    .where(_IS_ONLINE)
    .order_by(places.c.match.is_not(None), places.c.player.desc())
    .limit(MAX_PLAYERS)
)
_MATCHES = (
    select(matches.c.id, matches.c.mode)
    .where(matches.c.ended.is_(None), matches.c.room.is_(None))
    .order_by(matches.c.id.desc())
    .limit(MAX_MATCHES)
)


class LobbyFeed:
    def __init__(self, store: Store, tasks: Tasks) -> None:
        self._store = store
        self._readers: set[ClientSocket] = set()
        self._text = b""
        self._lock = asyncio.Lock()
        tasks.repeat(self._update, store.interval(_PAUSE_SECONDS))

    async def show(self, socket: ClientSocket) -> None:
        is_fresh = bool(self._readers and self._text)
        self._readers.add(socket)
        if is_fresh:
            socket.send(self._text)
        else:
            self._text = b""
            await self._update()

    def hide(self, socket: ClientSocket) -> None:
        self._readers.discard(socket)

    async def _update(self) -> None:
        async with self._lock:
            if self._readers and (text := encode(await self._store.read(_read))) != self._text:
                self._text = text
                for socket in self._readers:
                    socket.send(text)


def count_online(connection: Connection) -> int:
    return connection.execute(_ONLINE).scalar_one()


@in_one_snapshot
def _read(connection: Connection) -> LobbyPush:
    online = connection.execute(_PLAYERS).all()
    live = {match: mode for match, mode in connection.execute(_MATCHES)}  # noqa: C416
    seated = connection.execute(
        select(seats.c.match, seats.c.player).where(seats.c.match.in_(live)).order_by(seats.c.seat)
    ).all()
    public = accounts.public(connection, list({row.player for row in (*online, *seated)}))
    names = defaultdict(list)
    # A player who left Rei da Arena and came back has two seats.
    for match, player in dict.fromkeys(map(tuple, seated)):
        names[match].append(public[player]["name"])
    waiting = queues.waiting(connection)
    return {
        "type": "lobby",
        "online": count_online(connection),
        "waiting": {mode: len(waiting[mode]) for mode in MODES},
        "players": [
            {
                **public[row.player],
                "at": _place_kind(row),
                "match": None if row.room else row.match,
            }
            for row in online
        ],
        "matches": [
            {"match": match, "mode": mode, "names": names[match]} for match, mode in live.items()
        ],
    }


def _place_kind(place: Row[Any]) -> PlaceKind:
    if place.match:
        return "match"
    if place.room:
        return "room"
    return "queue" if place.mode else "lobby"
