import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import Column, Integer, MetaData, Table, select

from game.server.database import Database, insert, lock
from game.server.database_url import parse_url, shown
from game.server.operator_errors import ServerError
from game.server.schema import open_database

TALLY = Table(
    "tally", MetaData(), Column("id", Integer, primary_key=True), Column("count", Integer)
)


@pytest.fixture
def tallied(database_url):
    with closing(Database(database_url)) as database:
        with database.writing() as connection:
            TALLY.create(connection)
            connection.execute(TALLY.insert(), {"id": 1, "count": 0})
        yield database


def count(connection):
    return connection.scalar(select(TALLY.c.count))


def test_an_exception_rolls_a_transaction_back(tallied):
    def fail(connection):
        connection.execute(TALLY.update().values(count=7))
        raise KeyError

    with pytest.raises(KeyError):
        asyncio.run(tallied.write(fail))
    assert asyncio.run(tallied.read(count)) == 0


def test_a_lock_keeps_two_pools_from_losing_each_other_s_updates(tallied, database_url):
    def add_one(database):
        with database.writing() as connection:
            lock(connection, "tally")
            connection.execute(TALLY.update().values(count=count(connection) + 1))

    with closing(Database(database_url)) as other, ThreadPoolExecutor(8) as threads:
        list(threads.map(add_one, [tallied, other] * 30))
    assert asyncio.run(tallied.read(count)) == 60


def test_an_insert_can_yield_to_the_row_that_is_there(tallied):
    with tallied.writing() as connection:
        connection.execute(
            insert(connection, TALLY).on_conflict_do_nothing(), {"id": 1, "count": 9}
        )
        assert count(connection) == 0


def test_sqlite_waits_for_the_disk(sqlite_url):
    with closing(Database(sqlite_url)) as database:
        assert database.durability().endswith("journal_mode=wal, synchronous=FULL")


def test_postgres_waits_for_the_disk_even_when_told_not_to(postgres_url):
    with closing(Database(f"{postgres_url}?options=-c%20synchronous_commit%3Doff")) as database:
        assert database.durability().endswith("synchronous_commit=on, fsync=on")


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
@pytest.mark.parametrize("form", ["{}", " '{}'\r\n"])
def test_a_url_is_taken_as_hosts_give_it(scheme, form):
    given = f"{scheme}://ana:s%40nha@db.example/jogo?sslmode=require&channel_binding=require"
    url = parse_url(form.format(given))
    assert (url.drivername, url.password) == ("postgresql+psycopg", "s@nha")
    assert url.query == {"sslmode": "require", "channel_binding": "require"}
    assert shown(url) == "postgresql://ana:***@db.example/jogo"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://ana:segredo@db.example/jogo", "mysql is not a supported database"),
        ("postgres://ana:segredo@db.example:porta/jogo", "malformed"),
        ("ana:segredo@db.example/jogo", "no scheme"),
        ("host=db.example password=segredo", "no scheme"),
        ("host=db.example dbname=jogo", "no scheme"),
        ("localhost:5432/jogo", "no scheme"),
        ("sqlite:/jogo.sqlite3", "no // after it"),
        ("~ninguem-aqui/jogo.sqlite3", "no home folder"),
        ("sqlite://", "needs a file"),
        (":memory:", "needs a file"),
        (
            "postgres://ana:segredo@ep-1-pooler.aws.neon.tech/jogo",
            "direct host, ep-1.aws.neon.tech",
        ),
    ],
)
def test_a_url_that_cannot_work_is_explained_without_its_password(url, cause):
    with pytest.raises(ServerError, match=cause) as refusal:
        parse_url(url)
    assert "segredo" not in str(refusal.value)


@pytest.mark.parametrize("path", ["jogo.db", "dados/a@b.db", "C:\\Users\\a@b\\jogo.db"])
def test_a_path_is_not_taken_for_a_url(path):
    assert Path(parse_url(path).database) == Path(path)


def test_a_file_s_folder_is_made_whatever_its_name(tmp_path):
    file = tmp_path / "ana@empresa/meus dados 100%/ação?.sqlite3"
    open_database(str(file)).close()
    assert file.stat().st_size


def test_a_file_that_is_no_database_is_named_and_kept(tmp_path):
    (file := tmp_path / "notes.txt").write_text(notes := "not a database\n" * 20)
    with pytest.raises(ServerError, match=r"notes\.txt: file is not a database"):
        open_database(str(file))
    assert file.read_text() == notes


def test_a_database_that_does_not_exist_is_named_without_its_password(postgres_url):
    with pytest.raises(ServerError, match=r"clareira:\*\*\*@.*does not exist"):
        open_database(postgres_url.replace("@", ":segredo@") + "_missing")
