"""The manual's links lead somewhere, and the examples that stand alone run."""

import re
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.engine.descriptor import Game
from game.engine.host.headless import HeadlessHost
from game.engine.host.viewport import Viewport
from game.engine.launcher import app_for
from game.engine.ui.shell import Shell
from tests.playing import Table

ROOT = Path(__file__).parents[1]
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [*ROOT.glob("*.md"), *MANUAL, *(ROOT / "examples").rglob("*.md")]
CODE_BLOCK = re.compile(r"^ *```\w*\n(.*?)^ *```", re.S | re.M)


def prose(page):
    return CODE_BLOCK.sub("", page.read_text("utf-8"))


def links(page):
    """Each local link: as written, its file and its anchor."""
    for link in re.findall(r'(?:\]\(|src=")([^)"\s]+)', prose(page)):
        path, _, anchor = link.partition("#")
        if "://" not in path:
            yield link, (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def first_example(name, after="#"):
    return CODE_BLOCK.search((ROOT / "docs" / name).read_text("utf-8").split(after, 1)[1])[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_and_anchors_resolve(page):
    broken = [
        link
        for link, file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_every_page_is_linked_from_another():
    linked = {file for page in PAGES for _, file, _ in links(page) if file != page}
    assert set(MANUAL) - linked == set()


def test_the_paths_that_the_manual_names_exist():
    path = re.compile(r"`((?:game|tools|tests|assets|deploy|examples)/[a-z0-9_./-]*)`")
    named = {found for page in MANUAL for found in path.findall(prose(page))}
    assert named
    assert {name for name in named if not (ROOT / name).exists()} == set()


def test_the_first_score_is_valid(tmp_path, capsys):
    score = tmp_path / "vela.scrim"
    score.write_text(first_example("modding/music.md"), "utf-8")
    assert main(["music", "check", str(score)]) == 0
    assert '"Vela"' in capsys.readouterr().out


def test_the_card_engines_example_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {}
    exec(first_example("api/cartas.md", after="## In Python"), names)
    assert names["facts"]["run"]["sequence"] == 1


def test_the_run_file_replays(tmp_path, capsys):
    run = tmp_path / "run.json"
    run.write_text(first_example("playing/jokenghost.md"), "utf-8")
    assert main(["replay", str(run)]) == 0
    assert "gave up" in capsys.readouterr().out


def test_the_pixel_arts_example_draws():
    screen = pygame.Surface((800, 600))
    exec(first_example("developing/art.md", after="## Drawing with it"), {"screen": screen})
    assert pygame.transform.average_color(screen)[:3] != (0, 0, 0)


class ScreenTable(Table):
    def __init__(self, screen):
        def load(launch):
            return Shell(launch.host, launch.stack, screen, launch.leave).first_screen

        self.host, self.now = HeadlessHost(Viewport(400, 400)), 0.0
        self.app = app_for(self.host, {"counter": Game("counter", "Counter", load)}, "counter")
        self.finish_painting()


def test_the_first_screen_counts_and_asks_before_it_resets():
    names = {}
    exec(first_example("developing/adding-a-screen.md"), names)
    table = ScreenTable(names["Counter"])
    table.click("Add", "Add")
    assert "Score: 2" in table.texts()
    table.click("Reset")
    assert "The score goes back to 0." in table.texts()
    table.wait(1)  # Any sooner, and it would count as a double click.
    table.click("Reset")
    assert "Score: 0" in table.texts()
