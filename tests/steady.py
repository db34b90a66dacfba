"""Gives the games the same date, chance and speed in every run of a test, on any machine."""

import random
import re
import time
from collections import Counter
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

import game
from game.server import clock as server_clock

TODAY = 1_804_680_000
"""What `time()` tells the games: noon UTC on 10 March 2027. Servers' clocks run on from then."""
SHIFT_NS = TODAY * 10**9 - time.time_ns()
PATIENCE_SECONDS = 120
"""For any wait. It only makes a fault fail a test instead of hanging it."""

# Work that is spread over frames reads `perf_counter` after each step, and here each reading takes
# a fixed time. The frame loop's steps are long, and those inside one are short.
_FRAME_LOOP_STEP_SECONDS, _STEP_SECONDS = 0.004, 0.0005
_READS_THE_MACHINE = re.compile(
    r"^from time import .*\b(perf_counter|time)\b|Random\(\)", re.MULTILINE
)

_test, _date = "", TODAY
_calls = Counter()


def _count(name):
    _calls[name] += 1
    return _calls[name]


def seeded_random(*seed):
    """As `Random`. With no seed, each call gets the next of the running test's own."""
    return random.Random(*seed or [f"{_test} {_count('seeds')}"])


def date_set_to(seconds):
    """A context in which `time()` tells the games this instead."""
    return patch(f"{__name__}._date", seconds)


def _stand_ins(module):
    step = _FRAME_LOOP_STEP_SECONDS if module == "game.engine.app" else _STEP_SECONDS
    return [
        (time.perf_counter, lambda: step * _count(module)),
        (time.time, lambda: _date),
        (random.Random, seeded_random),
        (random.SystemRandom, seeded_random),
    ]


def _modules_that_read_the_machine():
    """Found by their source, since the games import most modules only when they need them."""
    root = Path(game.__file__).parent
    for path in sorted(root.rglob("*.py")):
        parts = path.relative_to(root).with_suffix("").parts
        # These compare the time with that of files, or need real threads or a browser.
        is_exempt = {"server", "packer", "host"}.intersection(parts)
        if not is_exempt and _READS_THE_MACHINE.search(path.read_text("utf-8")):
            yield import_module(".".join(("game", *parts)))


@pytest.fixture(scope="session", autouse=True)
def _steady_games():
    with pytest.MonkeyPatch.context() as monkeypatch:
        for module in _modules_that_read_the_machine():
            for real, stand_in in _stand_ins(module.__name__):
                if vars(module).get(real.__name__) is real:
                    monkeypatch.setattr(module, real.__name__, stand_in)
        shifted = SimpleNamespace(**vars(time) | {"time_ns": lambda: time.time_ns() + SHIFT_NS})
        monkeypatch.setattr(server_clock, "time", shifted)
        yield


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    global _test
    _test = item.name
    _calls.clear()
