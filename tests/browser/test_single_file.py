"""The page as one HTML file, opened from the disk."""

import pytest
from playwright.sync_api import expect

from game.packer.config import page_config
from game.packer.offline import build_single_file
from tests.browser.firefox import firefox
from tools.environment import find_firefox
from tools.shell import ROOT


@pytest.fixture(scope="module")
def example(runtime, tmp_path_factory):
    config = page_config({"GAME": str(ROOT / "examples/crystal.py")})
    return build_single_file(
        tmp_path_factory.mktemp("a folder") / "é.html", config, runtime
    ).as_uri()


def opened(player, address):
    """With no network. The page's own address is the one request that it may make."""
    player.context.set_offline(True)
    player.open(address)
    assert set(player.outside) == {address}
    player.outside.clear()
    return player


def test_the_example_plays_and_saves_in_chromium(visitor, example):
    opened(player := visitor(), example).press("Polish")
    expect(opened(player, example).game.get_by_text("Score: 1")).to_be_attached()
    expect(player.page).to_have_title("Crystal")


def test_the_example_plays_and_saves_in_firefox(require, example, tmp_path):
    require(find_firefox(), "needs Firefox: install firefox-esr")
    with firefox(find_firefox(), tmp_path) as browser:
        browser.open(example)
        browser.press("Polish")
        browser.wait_for_text("Score: 1")
        browser.open(example)
        browser.wait_for_text("Score: 1")
        assert browser.errors == []


def test_the_whole_file_leads_from_the_hub_to_a_game(visitor, runtime, tmp_path):
    file = build_single_file(tmp_path / "clareira.html", page_config({"IDIOMA": "en"}), runtime)
    player = opened(visitor(), file.as_uri())
    player.press("JokenGhost")
    expect(player.button("Campaign")).to_be_attached()
