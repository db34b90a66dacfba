"""What the offline page downloads and when, and what it says meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from game.games import GAMES

CANNOT_LOAD = "Não foi possível carregar o jogo. Confira a conexão e tente de novo."
PACKS_FETCHED = """() => {
  const playable = performance.getEntriesByName("playable")[0].startTime;
  const [first, later] = [[], []];
  for (const { name, startTime } of performance.getEntriesByType("resource")) {
    const label = name.match(/([^/]+)-[^-]+[.]pack$/)?.[1];
    if (label) (startTime < playable ? first : later).push(label);
  }
  return [first, later];
}"""
IMPORT_EVERYTHING = """
import pathlib
files = sorted(pathlib.Path("/app/game").rglob("[a-z]*.py"))
len([__import__(".".join(file.with_suffix("").parts[2:])) for file in files])
"""


def python(player, code):
    return player.page.evaluate("(code) => pyodide.runPython(code)", code)


def test_a_game_comes_first_and_the_rest_when_idle_in_one_language(play, site):
    player = play(query="jogo=anima")
    count = len([f for f in (site[0] / "jogos/clareira").glob("*.pack") if f.name[:3] != "en-"])
    player.page.wait_for_function(f"({PACKS_FETCHED})().flat().length >= {count}")
    first, later = player.page.evaluate(PACKS_FETCHED)
    assert all(re.search("^(python|pygame|all)$|anima|hub", label) for label in first)
    assert "hub" in first and {"jokenghost", "cartas"} <= set(later)
    assert not [label for label in first + later if label.startswith("en-")]
    # Each game, as it arrives, has every module that its code imports.
    player.context.set_offline(True)
    counts = [python(player, IMPORT_EVERYTHING)]
    for game in reversed(GAMES):
        assert python(player, f"import game.web; game.web.app.host.download({game!r})") == "ready"
        counts.append(python(player, IMPORT_EVERYTHING))
    assert counts[0] < counts[1] < counts[2]


def test_the_loading_screen_has_the_title_and_the_bytes_and_recovers_from_a_stall(
    visitor, page_address, site
):
    player, held = visitor(), []
    player.page.clock.install()
    player.page.route("**/python-*.pack", lambda route: held.append(route), times=1)
    player.page.goto(f"{page_address}?jogo=anima&idioma=en")
    expect(player.page.locator("#loading-name")).to_have_text("Ânima do Cristal")
    expect(player.page.get_by_role("status")).to_have_text("Loading…")
    sizes = {f.name: f.stat().st_size for f in (site[0] / "jogos/clareira").glob("*.pack")}
    needed = (n for n in sizes if re.match("python-|pygame-|all-|.*anima-|.*hub", n))
    total = sum(sizes[name] for name in needed)
    rest = total - next(size for name, size in sizes.items() if name.startswith("python-"))
    shown = f"{rest / 1e6:.1f} of {total / 1e6:.1f} MB"
    expect(player.page.locator("#loading-bytes")).to_have_text(shown)
    player.page.wait_for_function(f"document.querySelector('progress').value == {rest} / {total}")
    player.page.clock.fast_forward(16_000)
    expect(player.page.get_by_role("status")).to_contain_text("The download has stalled")
    player.button("Try again").click()
    player.wait_until_finished()
    expect(player.page.locator("#loading")).to_be_hidden()
    expect(player.page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.parametrize(
    ("pack", "reply"),
    [("python", {"status": 500}), ("python", {"body": "x\x01"}), ("all", {"body": "<html>Oops"})],
)
def test_a_failed_download_is_explained(visitor, page_address, pack, reply):
    player = visitor()
    player.page.route(f"**/{pack}-*.pack", lambda route: route.fulfill(**reply))
    player.page.goto(page_address)
    expect(player.page.get_by_role("alert")).to_have_text(CANNOT_LOAD)
    expect(player.button("Tentar de novo")).to_be_focused()
    player.page.close()
    player.errors.clear()


def test_a_game_that_fails_to_arrive_later_can_be_left_or_tried_again(visitor, page_address):
    player = visitor()
    player.page.route(re.compile(r"/cartas-\w+\.pack"), lambda route: route.abort())
    player.open(page_address).press("Cartas")
    expect(player.page.get_by_role("alert")).to_have_text(CANNOT_LOAD)
    expect(player.page.locator("#loading-name")).to_have_text("Cartas")
    player.page.locator("#loading-back").click()
    expect(player.page.locator("#loading")).to_be_hidden()
    player.wait_frames()
    player.press("Cartas")
    expect(player.page.get_by_role("alert")).to_be_visible()
    player.page.unroute_all()
    player.page.keyboard.press("Enter")
    expect(player.button("Nova jornada")).to_be_attached()
    assert all("Failed to load resource" in error for error in player.errors)
    player.errors.clear()


def test_another_language_is_fetched_when_it_is_chosen_and_then_kept(play, page_address):
    player = play(query="idioma=pt")
    player.press("English")
    expect(player.page.locator("html")).to_have_attribute("lang", "en")
    assert "idioma" not in player.page.url
    player.press_when_ready("JokenGhost")
    expect(player.button("Campaign")).to_be_attached()
    player.page.route("**/*.pack", lambda route: None)
    player.page.reload(wait_until="commit")
    expect(player.page.get_by_role("status")).to_have_text("Loading…")
