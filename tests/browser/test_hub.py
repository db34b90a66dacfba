import re

import pytest
from playwright.sync_api import expect

from tools.browser import PHONE
from tools.web.builds import offline_page


def test_the_hub_leads_to_each_game_and_back(play):
    player = play(PHONE)
    expect(player.button("Ânima do Cristal")).to_be_focused()
    player.press("Créditos")
    expect(player.game.get_by_role("dialog")).to_contain_text("HeroScript")
    player.press_when_ready("Voltar")
    player.button("JokenGhost").wait_for(state="attached")
    for card, title, way_back in (
        ("Ânima do Cristal", "Ânima do Cristal", "« Jogos"),
        ("JokenGhost", "JokenGhost", "Voltar à Clareira"),
    ):
        player.press(card)
        expect(player.page).to_have_title(title)
        player.press(way_back)
        expect(player.page).to_have_title("Clareira")


@pytest.mark.parametrize(
    ("game", "button", "other"),
    [("anima", "ACOPLAR", "jokenghost"), ("jokenghost", "Campanha", "anima")],
)
def test_a_page_of_one_game_has_no_other_and_no_way_out(visitor, site, game, button, other):
    folder = offline_page(site[0] / game, GAME=game)
    assert not re.search(rf"\b{other}\b", (folder / "index.html").read_text("utf-8"))
    player = visitor().open(f"{site[1]}{game}/")
    expect(player.button(button)).to_be_attached()
    expect(player.game.get_by_role("button", name=re.compile("Jogos|Clareira"))).to_have_count(0)


def test_the_full_screen_and_the_tab_s_title_outlast_a_resize(play):
    player = play()
    player.resize(900, 600)
    expect(player.page).to_have_title("Clareira")
    player.press("Tela cheia")
    player.page.wait_for_function("document.fullscreenElement")
    session = player.context.new_cdp_session(player.page)
    screen = {"width": 1500, "height": 700, "deviceScaleFactor": 1, "mobile": False}
    session.send("Emulation.setDeviceMetricsOverride", screen)
    player.page.wait_for_function("canvas.width === 1500")
    player.wait_frames(10)
    assert player.page.evaluate("document.fullscreenElement === document.documentElement")
    player.press("Tela cheia")
    player.page.wait_for_function("!document.fullscreenElement")


def test_a_scene_that_was_left_is_freed(play):
    player = play(query="jogo=jokenghost")
    watch = "import game.web, weakref; left = weakref.ref(game.web.app.stack.top)"
    player.page.evaluate("(code) => pyodide.runPython(code)", watch)
    player.press("Voltar à Clareira")
    player.page.wait_for_function("pyodide.runPython('left() is None')")
