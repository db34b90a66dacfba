import os
from collections import Counter

import pytest
from hypothesis import HealthCheck, settings

from game.engine.text import languages
from tools.runtime.build import find_runtime

pytest_plugins = ["tests.steady", "tests.serving"]

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# Seeded and untimed, so that a busy machine gives the same verdict as a quiet one.
settings.register_profile(
    "steady",
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
    derandomize=True,
    database=None,
)
settings.load_profile("steady")

# Whatever needs a browser, a database or a server asks for one of these, directly or not.
SLOW_FIXTURES = {"require", "database_url", "serve", "server_process"}


def pytest_itemcollected(item):
    if SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker("slow")


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter):
    """Ends the run with what was skipped, by reason."""
    result = yield
    skipped = terminalreporter.stats.get("skipped", [])
    if skipped:
        terminalreporter.section("skipped on this machine")
    for reason in sorted({report.longrepr[2] for report in skipped}):
        files = Counter(r.nodeid.partition("::")[0] for r in skipped if r.longrepr[2] == reason)
        terminalreporter.line(f"{files.total()} × {reason.removeprefix('Skipped: ')}")
        for file, count in sorted(files.items()):
            terminalreporter.line(f"    {file} ({count})")
    return result


@pytest.fixture(autouse=True)
def _back_to_portuguese():
    yield
    languages.use(languages.PORTUGUESE)


@pytest.fixture(scope="session")
def require():
    """Skips a test that this machine can't run, and says why. In CI it fails instead."""

    def check(is_there, why):
        if not is_there:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(why)

    return check


@pytest.fixture(scope="session")
def runtime(require):
    why = "needs the offline runtime: run `make runtime`, or `make offline RUNTIME=FILE-or-URL`"
    require(found := find_runtime(), why)
    return found
