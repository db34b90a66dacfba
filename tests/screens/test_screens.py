"""Every screen and dialog of every game reads well, in every language, on any phone."""

import os
from importlib import import_module
from inspect import isabstract
from pathlib import Path

import pytest

from game.engine.host.viewport import fitted
from game.engine.text import languages
from game.engine.ui.dialog import Dialog
from game.engine.ui.scene import Scene
from tests.screens.walker import Walker

TOURS = [
    tour
    for path in sorted(Path(__file__).with_name("tours").glob("*.py"))
    for tour in import_module(f"tests.screens.tours.{path.stem}").TOURS
]
# In CSS pixels, with the density: the two smallest windows, then what phones and frames leave.
WINDOWS = (
    *((360, 540, 1), (640, 320, 1), (375, 548, 2), (750, 342, 2), (780, 390, 1), (844, 390, 1)),
    *((360, 640, 1), (375, 553, 1), (375, 667, 1), (390, 664, 1), (390, 720, 1), (390, 844, 1)),
    (1280, 720, 1),
)


LANGUAGES = "pt", "en", "pseudo"
HARDEST = WINDOWS[0], "pseudo"
# The longest language is the hardest to fit, so the others are walked in fewer windows.
CASES = [
    pytest.param(window, language, marks=() if (window, language) == HARDEST else pytest.mark.slow)
    for window in WINDOWS
    for language in LANGUAGES
    if language == "pseudo" or window in WINDOWS[:2] or os.environ.get("SCREENS") == "all"
]


def name_of(value):
    return value if isinstance(value, str) else "{}x{}@{}".format(*value)


def walk(tour, window, language):
    languages.use(language)
    tour(walker := Walker(fitted(*window)))
    return walker


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
@pytest.mark.parametrize(("window", "language"), CASES, ids=name_of)
def test_no_text_is_cut_covered_small_or_untranslated(window, language, tour):
    faults = walk(tour, window, language).faults
    assert not faults, "".join(f"\n{place}: {fault}" for fault, place in faults.items())


def descendants(base):
    return {kind for child in base.__subclasses__() for kind in (child, *descendants(child))}


@pytest.mark.slow
def test_the_tours_visit_every_screen_and_dialog():
    visited = set().union(*(walk(tour, WINDOWS[0], "pt").visited for tour in TOURS))
    kinds = descendants(Scene) | descendants(Dialog)
    ours = {kind for kind in kinds if kind.__module__.startswith("game.") and not isabstract(kind)}
    assert len(ours) > 50
    assert sorted(kind.__name__ for kind in ours - visited) == [], "add these to a tour"
