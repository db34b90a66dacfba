"""Players' reports of a name or a drawing. Each keeps what was seen, until the operator acts."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, select

from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import player_rows
from game.server.arena.accounts.tables import DELETED, players, reports
from game.server.database import insert

NAME, DRAWING = SUBJECTS = "name", "drawing"


def add(connection: Connection, reporter: int, player: int, subject: str, now: int) -> None:
    """A player's second report of the same thing takes the place of the first."""
    row = player_rows.rows_of(connection, [player]).get(player)
    if row is None or row.status == DELETED or player == reporter:
        raise Refused("no_player", PHRASES("no_player"))
    if subject == DRAWING and row.drawing is None:
        raise Refused("no_player", PHRASES("nothing_drawn"))
    seen = {"name": row.name, "drawing": row.drawing if subject == DRAWING else None, "at": now}
    key = {"player": player, "subject": subject, "reporter": reporter}
    statement = insert(connection, reports).values(**key, **seen)
    connection.execute(statement.on_conflict_do_update(index_elements=list(key), set_=seen))


def open_reports(connection: Connection) -> Sequence[Row[Any]]:
    """Oldest first, each with its player's `current_name` and its `reporter_name`."""
    reporter = players.alias()
    query = (
        select(
            reports, players.c.name.label("current_name"), reporter.c.name.label("reporter_name")
        )
        .join(players, players.c.id == reports.c.player)
        .join(reporter, reporter.c.id == reports.c.reporter)
        .order_by(reports.c.at, reports.c.reporter)
    )
    return connection.execute(query).all()


def close(connection: Connection, player: int, subjects: Sequence[str] = SUBJECTS) -> int:
    """Returns how many there were."""
    about = (reports.c.player == player) & reports.c.subject.in_(subjects)
    return connection.execute(delete(reports).where(about)).rowcount


def erase(connection: Connection, player: int) -> None:
    """Deletes the reports about a player, and those that the player made."""
    is_theirs = (reports.c.player == player) | (reports.c.reporter == player)
    connection.execute(delete(reports).where(is_theirs))
