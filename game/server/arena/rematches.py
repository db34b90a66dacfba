"""The same hunters again, when every one of them asks before going anywhere else."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from game.jokenghost.arena.rules.messages import RematchPush
from game.server.arena import journal, rooms, seating
from game.server.arena.protocol import ArenaError
from game.server.arena.store import Desk
from game.server.arena.tables import places, seats

_IS_STILL_THERE = (
    (places.c.player == seats.c.player)
    & (places.c.last_match == seats.c.match)
    & places.c.offline_since.is_(None)
)
_WISHES = (
    select(seats.c.match, seats.c.seat, places.c.wants_rematch)
    .select_from(seats.outerjoin(places, _IS_STILL_THERE))
    .where(seats.c.match.in_(bindparam("matches", expanding=True)))
    .order_by(seats.c.match, seats.c.seat)
)


def offers(connection: Connection, matches: Collection[int]) -> dict[int, RematchPush]:
    wishes: dict[int, list[bool | None]] = defaultdict(list)
    if matches:
        for match, _, wish in connection.execute(_WISHES, {"matches": list(matches)}):
            wishes[match].append(wish)
    return {
        match: {
            "type": "rematch",
            "match": match,
            "asked": [seat for seat, wish in enumerate(of_seats) if wish],
            "possible": None not in of_seats,
        }
        for match, of_seats in wishes.items()
    }


def ask(desk: Desk, player: int, match: int) -> None:
    place = seating.place_of(desk.connection, player)
    if place.last_match != match or not offers(desk.connection, [match])[match]["possible"]:
        raise ArenaError("no_rematch")
    seating.change(desk, [player], wants_rematch=True)
    company = seating.fresh_from(desk.connection, match)
    desk.moved.update(row.player for row in company)
    if not all(row.wants_rematch for row in company):
        return
    if place.room:
        rooms.begin(desk, seating.members(desk.connection, place.room))
    else:
        mode = journal.header_of(desk.connection, match).mode
        journal.begin(desk, mode, journal.players_of(desk.connection, match))
