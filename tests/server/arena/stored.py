"""What the database holds, read with no server in the way."""

from contextlib import closing

from sqlalchemy import select

from game.jokenghost.arena.rules import match_log
from game.server.arena import match_store
from game.server.arena.tables import matches
from game.server.database import Database, in_one_snapshot


def records(database_url):
    with closing(Database(database_url)) as database, database.reading() as connection:
        return _read_all(connection)


# A running server may discard a match between two statements.
@in_one_snapshot
def _read_all(connection):
    ids = connection.scalars(select(matches.c.id).order_by(matches.c.id)).all()
    return [match_store.read(connection, match) for match in ids]


def change(database_url, statement):
    with closing(Database(database_url)) as database, database.writing() as connection:
        connection.execute(statement)


def last_state(record):
    *_, last = match_log.moments(record.header, record.entries)
    return last.state
