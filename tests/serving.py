"""Fixtures for any test that needs a database or a server. All listen on loopback alone.

They import the server only when used: it takes a second, which other tests should not pay.
"""

import sys
from contextlib import ExitStack, closing
from itertools import count

import pytest

from tests.steady import PATIENCE_SECONDS, SHIFT_NS, TODAY, seeded_random
from tools.postgres import Postgres, find_postgres
from tools.server_process import ServerProcess
from tools.shell import ROOT

# Missions change at midnight and trophies with the month, so no test may meet either by chance.
_ON_THE_TESTS_DATE = (
    sys.executable,
    "-c",
    f"""import sys, time
time.time_ns = lambda real=time.time_ns: real() + {SHIFT_NS}
sys.path[0] = {str(ROOT)!r}
import main""",
)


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
def serve(tmp_path, monkeypatch):
    from game.server.arena import maintenance, match_store
    from tests.server.served import Served

    monkeypatch.setattr(match_store, "_new_seed", lambda: seeded_random().randbytes(16).hex())
    # A busy machine must not pass for an outage, which would pause every match.
    monkeypatch.setattr(maintenance, "STALL_MS", 1000 * PATIENCE_SECONDS)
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

        def start(*words, program=_ON_THE_TESTS_DATE, **options):
            return stack.enter_context(ServerProcess(*words, program=program, **options))

        yield start
