import gc
import os
from collections import Counter
from fnmatch import fnmatch

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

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
# Hypothesis mixes in the literals of whichever modules are loaded, so a test's examples would
# depend on the tests that ran before it. It has no setting for this.
assert hasattr(providers, "_get_local_constants")
providers._get_local_constants = providers.Constants

# Whatever needs a browser, a database or a server asks for one of these, directly or not.
SLOW_FIXTURES = {"require", "database_url", "serve", "server_process"}
# Most of these files' tests play or simulate at length.
SLOW_FILES = (
    "cartas/engine/test_properties",
    "cartas/mods/*",
    "cartas/scenes/journey/*",
    "cartas/scenes/test_between_runs",
    "cartas/scenes/test_fit",
    "cartas/scenes/test_saving",
    "cartas/test_shipped_*",
    "engine/audio/test_properties",
    "engine/audio/test_sound",
    "engine/storage/test_backup_windows",
    "jokenghost/arena/rules/test_any_play",
    "jokenghost/arena/rules/test_bots",
    "stored/*",
    "tools/*",
)


def pytest_itemcollected(item):
    is_in_slow_file = any(fnmatch(item.nodeid, f"tests/{name}.py::*") for name in SLOW_FILES)
    if is_in_slow_file or SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker("slow")


def pytest_collection_finish():
    # Searching the tests and their modules for garbage would take a tenth of the run.
    gc.freeze()
    gc.set_threshold(5_000)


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
