"""The page around the game: loading, failures, embedding and storage."""

import json

import pytest
from playwright.sync_api import expect

from tools.web.hosted import build_hosted
from tools.web.offline import build_offline
from tools.web.server import serving

expect.set_options(timeout=30_000)
CANNOT_LOAD = "Não foi possível carregar o jogo. Confira a conexão e tente de novo."


def ask(player, *request):
    return json.loads(player.page.evaluate("(text) => host.call(text)", json.dumps(request)))


def test_the_loading_screen_shows_how_much_has_arrived(visitor, page_address):
    player, held = visitor(), []
    player.page.route("**/pyodide.asm.wasm?*", lambda route: held.append(route))
    player.page.goto(page_address)
    expect(player.page.get_by_role("status")).to_have_text("Carregando…")
    bar = player.page.get_by_role("progressbar")
    player.page.wait_for_function("document.querySelector('progress').value > 0.15")
    assert bar.evaluate("(bar) => bar.value") < 0.5
    held[0].continue_()
    player.wait_until_finished()
    expect(player.page.locator("#loading")).to_be_hidden()


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("pyodide.asm.wasm", {"status": 404}),
        ("pyodide.asm.wasm", {"body": "not wasm"}),
        ("pyodide.js", {"status": 500}),
        ("stdlib.zip", {"status": 404}),
        ("clareira.apk", {"body": "<html>a host's own error page</html>"}),
    ],
)
def test_a_failed_download_is_explained_and_can_be_tried_again(visitor, page_address, name, reply):
    player = visitor()
    player.page.route(f"**/{name}?*", lambda route: route.fulfill(**reply))
    player.page.goto(page_address)
    expect(player.page.get_by_role("alert")).to_have_text(CANNOT_LOAD)
    expect(player.button("Tentar de novo")).to_be_visible()
    player.page.close()
    player.errors.clear()


def test_a_host_that_mistypes_the_module_still_works(visitor, site, page_address):
    player = visitor()
    module = site[0] / "jogos/clareira/pyodide.asm.wasm"
    player.page.route(
        "**/*.wasm?*", lambda route: route.fulfill(path=module, content_type="text/plain")
    )
    expect(player.open(f"{page_address}?jogo=anima").button("ACOPLAR")).to_be_attached()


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
    build_offline(site[0] / "granted", {"essencia": "42"})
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


def test_pygbag_s_page_hides_the_address_and_explains_a_missing_runtime(visitor, tmp_path):
    build_hosted(tmp_path / "web", {})
    player = visitor()
    # Answered here, so that the request never leaves the browser.
    player.page.route("https://**/*", lambda route: route.abort())
    with serving(tmp_path) as address:
        player.page.goto(f"{address}web/?essencia=9&script.py")
        expect(player.page.get_by_role("alert")).to_have_text(CANNOT_LOAD)
    assert player.page.url.endswith("/web/")
    assert ask(player, "query") == {"essencia": "9", "script.py": ""}
    assert player.outside.pop().endswith("/pythons.js")
    player.errors.clear()
