"""Fixtures for any test that needs a database or a server. All listen on loopback alone.

They import the server only when used: it takes a second, which other tests should not pay.
"""

from contextlib import ExitStack, closing
from itertools import count

import pytest

from tests.steady import TODAY
from tools.postgres import Postgres, find_postgres
from tools.server_process import ServerProcess


class ManualClock:
    def __init__(self, now=1000 * TODAY):
        self.now = now

    def __call__(self):
        return self.now

    def advance(self, milliseconds):
        self.now += milliseconds


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture(scope="session")
def postgres(require):
    require(find_postgres(), "needs PostgreSQL: install it, or set CLAREIRA_POSTGRES")
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def reused_postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture
def postgres_url(postgres, reused_postgres_url):
    postgres.empty(reused_postgres_url)
    yield reused_postgres_url
    postgres.start()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'server.sqlite3'}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def database(database_url):
    from game.server.schema import open_database

    with closing(open_database(database_url)) as opened:
        yield opened


@pytest.fixture
def serve(tmp_path):
    from tests.server.served import Served

    numbers = count()
    with ExitStack() as stack:

        def start(database_url=None, **options):
            server = Served(database_url or str(tmp_path / f"{next(numbers)}.sqlite3"), **options)
            stack.callback(server.stop)
            return server

        yield start


@pytest.fixture
def server_process():
    with ExitStack() as stack:
        yield lambda *words, **options: stack.enter_context(ServerProcess(*words, **options))
