"""The page around the game: loading, failures, embedding and storage."""

import json
import re

import pytest
from playwright.sync_api import expect

from game.engine.host.server_address import is_blocked
from game.packer.config import PageConfig
from game.packer.hosted import build_hosted
from tools.web.builds import offline_page
from tools.web.server import serving

CANNOT_LOAD = "Não foi possível carregar o jogo. Confira a conexão e tente de novo."


def ask(player, *request):
    return json.loads(player.page.evaluate("(text) => host.call(text)", json.dumps(request)))


def test_an_error_in_the_game_is_shown_in_portuguese_and_logged_in_full(play):
    player = play(query="jogo=anima")
    player.page.evaluate(
        "pyodide.runPython('import game.engine.app; game.engine.app.App.frame = lambda *_: 1 / 0')"
    )
    expect(player.page.get_by_role("alert")).to_contain_text("O jogo encontrou um erro")
    assert "ZeroDivisionError" in player.errors.pop()


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("essencia=1000", "“essencia” deve ser um número inteiro de 0 a 999"),
        ("jogo=<img src=x onerror=alert(1)>", "O jogo “<img src=x onerror=alert(1)>” não existe"),
    ],
)
def test_a_bad_address_is_explained_and_stays_text(visitor, page_address, query, message):
    player = visitor()
    player.page.goto(f"{page_address}?{query}")
    expect(player.page.get_by_role("alert")).to_contain_text(message)
    assert player.page.locator("img").count() == 0


def test_keys_and_clicks_reach_a_build_with_a_grant_in_a_cross_origin_iframe(
    visitor, site, tmp_path
):
    offline_page(site[0] / "granted", ESSENCE="42")
    frame = f'<iframe src="{site[1]}granted/?jogo=anima" width=960 height=600></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,"><input autofocus>{frame}')
    player = visitor()
    with serving(tmp_path) as other_origin:
        player.page.goto(other_origin)
        player.game = player.page.frames[1]
        player.wait_until_finished()
        player.key("Enter")
        expect(player.game.get_by_text("Essência 42")).to_be_attached()
        player.page.click("input")
        player.press("Sigilo 6")
        for key in ["Tab"] * 7 + ["Enter"]:
            player.key(key)
        expect(player.game.get_by_text("Essência 37")).to_be_attached()


def test_storage_is_prefixed_keeps_any_text_and_says_when_it_is_full(play):
    player = play()
    assert ask(player, "load", "a") == {"value": None}
    ask(player, "save", "a", "ação 👻")
    assert player.page.evaluate("localStorage['clareira:a']") == "ação 👻"
    assert player.page.evaluate("""host.call('["load", "a"]')""").isascii()
    assert ask(player, "save", "a", "x" * 6_000_000) == {"error": "full"}
    assert ask(player, "load", "a") == {"value": "ação 👻"}


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    return build_hosted(tmp_path_factory.mktemp("hosted") / "web", PageConfig())


def with_stand_in_loader(player, script=""):
    """The requests are answered here, so that they never leave the browser."""
    reply = {"body": script, "content_type": "text/javascript"}
    headers = {"Access-Control-Allow-Origin": "*"}
    player.page.route("https://**/*", lambda route: route.fulfill(**reply, headers=headers))
    return player


def test_pygbag_s_page_leaves_localhost_8000_where_its_loader_would_not_find_pygame(
    visitor, hosted
):
    player = with_stand_in_loader(visitor())
    player.page.route(
        re.compile(r"http://[\w.]+:8000/"), lambda route: route.fulfill(path=hosted / "index.html")
    )
    player.page.goto("http://localhost:8000/?sala=K7QX2", wait_until="commit")
    player.page.wait_for_url(re.compile(r"http://127\.0\.0\.1:8000/"))
    assert ask(player, "query") == {"sala": "K7QX2"}
    player.outside.clear()


def test_pygbag_s_loader_cannot_take_the_focus_from_a_text_field(visitor, hosted):
    loader = "addEventListener('focus', () => { canvas.focus(); window.hasTried = true; });"
    player = with_stand_in_loader(visitor(), loader)
    with serving(hosted) as address:
        player.page.goto(address)
    player.page.evaluate("document.body.appendChild(document.createElement('input')).focus()")
    player.page.evaluate("dispatchEvent(new Event('focus'))")
    assert player.page.evaluate("[hasTried, document.activeElement.tagName]") == [True, "INPUT"]
    player.outside.clear()


def test_a_frame_has_no_address_to_link_to_but_knows_that_it_is_on_https(visitor, hosted):
    player, site = with_stand_in_loader(visitor()), "https://portal.test"
    frame = '<link rel="icon" href="data:,"><iframe src="game/"></iframe>'
    player.page.route(f"{site}/", lambda route: route.fulfill(body=frame, content_type="text/html"))
    player.page.route(f"{site}/game/", lambda route: route.fulfill(path=hosted / "index.html"))
    player.page.goto(site)
    _, address, origin = json.loads(
        player.page.frames[1].evaluate("""host.call('["addresses"]')""")
    )
    assert address is None and is_blocked(origin, "http://192.168.0.5:8000")
    player.outside.clear()


def test_pygbag_s_page_hides_the_address_and_explains_a_missing_runtime(visitor, hosted):
    player = visitor()
    # Answered here, so that the request never leaves the browser.
    player.page.route("https://**/*", lambda route: route.abort())
    with serving(hosted.parent) as address:
        player.page.goto(f"{address}web/?essencia=9&script.py")
        expect(player.page.get_by_role("alert")).to_have_text(CANNOT_LOAD)
    assert player.page.url.endswith("/web/")
    assert ask(player, "query") == {"essencia": "9", "script.py": ""}
    assert player.outside.pop().endswith("/pythons.js")
    player.errors.clear()
