import json
from contextlib import closing

from sqlalchemy import MetaData, insert, select

from game.server.database import Database
from game.server.schema import migrate, open_database
from game.server.tokens import hash_token
from tests.server.arena.accounts.harness import AccountsHarness, given_up_duel

CODE = "K7QX-2MHD-9RTW-4BCF"
LOADOUTS = json.dumps({"own": {"hunter": "luna", "deck": ["trevo", "escudo"]}})
TALLY = {"status": "active", "wins": 60, "losses": 4, "draws": 1, "loadouts": LOADOUTS}
OLD_ROWS = {
    "arena_players": [
        {"name": name, "name_key": name.lower(), "recovery_hash": hash_token(code), **TALLY}
        | {"trophies": 1300, "best": 1350}
        for name, code in [("Ana", CODE), ("Bia", "other")]
    ],
    "arena_tokens": [{"hash": hash_token("token"), "player": 1, "issued": 5}],
    "arena_settlements": [{"match": 1, "seat": 0, "player": 1, "at": 5, "reward": '{"ecto": 0}'}],
    "arena_daily_runs": [
        {"day": "2027-03-09", "player": 1, "points": 1234, "turns": 80, "waves": 10, "at": 5}
    ],
}


def contents(database, tables):
    with database.reading() as connection:
        return {name: connection.execute(select(tables[name])).all() for name in OLD_ROWS}


def test_a_database_from_before_the_economy_opens_whole(database_url, clock):
    old = MetaData()
    with closing(Database(database_url)) as database:
        migrate(database, "0003")
        old.reflect(database.engine)
        assert "arena_ledger" not in old.tables
        with database.writing() as connection:
            for name, rows in OLD_ROWS.items():
                connection.execute(insert(old.tables[name]), rows)
        before = contents(database, old.tables)
    with closing(open_database(database_url)) as database:
        assert contents(database, old.tables) == before
        accounts = AccountsHarness(database, clock)
        assert accounts.owner_of("token") == 1
        profile = accounts.ask(None, "recover", code=CODE)["profile"]
        assert (profile["trophies"], profile["ecto"], profile["face"]) == (1300, 0, "cacador")
        assert profile["loadouts"]["own"]["deck"][:2] == ["trevo", "escudo"]
        board = accounts.ask(1, "daily_ranking", day="2027-03-09")
        assert (board["you"]["points"], board["ruleset"]) == (1234, "r1")
        assert accounts.settle(given_up_duel(), [1, 2], match=2)[0]["total"] == 1320
        assert accounts.join("Caio") == 3
