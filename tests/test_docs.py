"""The manual's links lead somewhere, and the examples that stand alone run."""

import re
from pathlib import Path

import pytest

from game.cli import main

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
