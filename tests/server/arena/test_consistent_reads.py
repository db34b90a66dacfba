"""A read of several statements answers for one moment, whatever is committed between them."""

import asyncio
from itertools import count

from sqlalchemy import event, update

from game.jokenghost.arena.rules import match_log
from game.server.arena import history, match_results, match_store, spectators
from game.server.arena.accounts import player_rows, rankings
from game.server.arena.live_matches import LiveMatches
from game.server.arena.protocol import ArenaError
from game.server.arena.retrying_store import LobbyTransaction, Store
from game.server.arena.tables import matches
from game.server.arena.tasks import Tasks
from game.server.services import Services
from game.server.settings import Settings
from tests.server.arena.accounts.harness import AccountsHarness

READS = {
    "load": lambda connection, player, match: match_store.read(connection, match),
    "history": lambda connection, player, match: history.finished(connection, player, None),
    "replay": lambda connection, player, match: history.replay(connection, player, match, 0),
    "watch": lambda connection, player, match: spectators.by_id(connection, None, match, True),
    "ranking": lambda connection, player, match: rankings.of_season(connection, player, 0),
}


def add_finished_duel(connection, players):
    tx = LobbyTransaction(connection, "process", now=1, speed=1)
    match_store.begin(tx, [match_store.Lineup("casual", players)])
    header = tx.begun[0].header
    surrender = match_log.Entry(header.id, 1, 0, 1, "play", 1, "id", '{"type":"surrender"}')
    ending = match_log.advance(match_log.opening(header).state, surrender)
    match_results.finish(tx, [match_results.FinishingEntry(header, ending, players, {0, 1})])
    connection.execute(update(matches).values(discard_at=None))
    player_rows.change(connection, players[0], trophies=10)
    return header.id


def erase_duel_and_trophies(connection, player, match):
    match_results.erase(connection, [match])
    player_rows.change(connection, player, trophies=0)


def answer(accounts, read, player, match, changed_after=None):
    """The read's answer, and whether the change was committed after that many statements."""
    statements, changes = count(1), []

    def change(*_):
        if next(statements) == changed_after:
            changes.append(accounts.call(erase_duel_and_trophies, player, match))

    with accounts.database.reading() as connection:
        event.listen(connection, "after_cursor_execute", change)
        try:
            return read(connection, player, match), bool(changes)
        except ArenaError as error:
            return error.code, bool(changes)


def test_a_read_gives_the_answer_from_before_a_change_or_from_after_it(database, clock):
    accounts = AccountsHarness(database, clock)
    players = ana, _ = accounts.join(), accounts.join()
    for name, read in READS.items():
        for statement in count(1):
            match = accounts.call(add_finished_duel, players)
            before, _ = answer(accounts, read, ana, match)
            during, was_changed = answer(accounts, read, ana, match, changed_after=statement)
            accounts.call(erase_duel_and_trophies, ana, match)
            after, _ = answer(accounts, read, ana, match)
            assert during in (before, after), (name, statement)
            if not was_changed:
                break
        assert statement > 2, name


def test_a_match_discarded_since_it_was_listed_is_not_taken_for_illegal(database, clock, caplog):
    store = Store(Services(Settings(""), database, clock), on_commit=lambda tx: None)
    asyncio.run(LiveMatches(store, Tasks())._adopt(7, is_orphan=True))
    assert caplog.records == []
