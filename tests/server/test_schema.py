import multiprocessing
from contextlib import closing

import pytest
from sqlalchemy import inspect

from game.server.database import Database
from game.server.operator_errors import ServerError
from game.server.schema import migrate, open_database
from tools.migration import missing_steps


def test_the_migrations_give_the_declared_tables(database):
    assert missing_steps(database) == ""


def test_a_table_that_no_migration_makes_is_noticed(database):
    with database.writing() as connection:
        connection.exec_driver_sql("CREATE TABLE stray (id INTEGER)")
    assert "stray" in missing_steps(database)


def migrate_with_the_others(together, url):
    together.wait(120)
    open_database(url).close()


def test_servers_that_start_together_migrate_once(database_url):
    # Forked from one clean process where the system can, so that the imports are paid once.
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    context.set_forkserver_preload([__name__, "psycopg"])
    arguments = (context.Barrier(3), database_url)
    starters = [context.Process(target=migrate_with_the_others, args=arguments) for _ in range(3)]
    for starter in starters:
        starter.start()
    for starter in starters:
        starter.join()
    assert [starter.exitcode for starter in starters] == [0, 0, 0]
    with closing(Database(database_url)) as database:
        assert missing_steps(database) == ""


def test_a_database_of_a_later_release_is_refused_and_left_alone(database, database_url):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9000'")
    with pytest.raises(ServerError, match="9000, is of a later release: update Clareira"):
        open_database(database_url)
    with database.reading() as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("9000",)]


def test_a_migration_that_fails_leaves_nothing_half_done(database_url):
    with closing(Database(database_url)) as database:
        with database.writing() as connection:
            connection.exec_driver_sql("CREATE TABLE cartas_commits (id INTEGER)")
        with pytest.raises(ServerError, match="already exists"):
            open_database(database_url)
        assert inspect(database.engine).get_table_names() == ["cartas_commits"]


def test_foreign_keys_hold_after_a_migration(sqlite_url):
    with closing(Database(sqlite_url)) as database:
        migrate(database)
        with database.writing() as connection:
            assert connection.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1
