"""A phone on a game night: the page comes from `clareira serve`, over plain HTTP."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from game.server.arena.accounts.tables import players
from tools.browser import PHONE, chromium
from tools.environment import find_chromium

# Browsers trust 127.0.0.1 as they trust https, so it goes by another name here.
NAME = "arena.test"


@pytest.fixture(scope="module")
def browser(require):
    require(find_chromium(), "needs Chromium: install it, or set CLAREIRA_CHROMIUM")
    with chromium(
        f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--no-proxy-server", is_light=True
    ) as running:
        yield running


def press(player, *names):
    for name in names:
        expect(player.button(name).first).to_have_attribute("aria-disabled", "false")
        # A press on a new window counts only once it can't be half of a double tap.
        player.skip_ahead()
        player.press(name)


def stroke(player, *cells):
    box, touch = player.button("Tela de desenho").bounding_box(), player.touch
    for index, (column, row) in enumerate(cells):
        x = box["x"] + box["width"] * (0.5 + (column - 7.5) / 16.5)
        y = box["y"] + box["height"] * (0.5 + (row - 7.5) / 16.5)
        kind = "touchMove" if index else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        player.wait_frames()
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.wait_frames()


def test_a_name_is_typed_a_code_copied_and_an_avatar_drawn_by_touch(visitor, serve, site):
    server = serve(page=site[0] / "jogos/clareira")
    address = server.url.replace("127.0.0.1", NAME)
    player = visitor(PHONE).open(f"{address}/?jogo=jokenghost")
    player.touch = player.context.new_cdp_session(player.page)
    assert player.page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    press(player, "Arena")
    player.fill("Nome", "Zé Ninguém")
    player.key("Enter")
    press(player, "Copiar")
    expect(player.game.get_by_text("Código copiado.")).to_be_attached()

    press(player, "Anotei", "Ateliê", "Cor: vermelho", "Espelho")
    player.skip_ahead()
    stroke(player, (1, 1), (1, 6), (1, 12))
    stroke(player, (4, 4), (6, 4))
    player.key("ControlOrMeta+z")
    press(player, "Salvar e usar")
    expect(player.game.get_by_text("Desenho salvo.")).to_be_attached()

    with server.services.database.reading() as connection:
        name, drawing = connection.execute(select(players.c.name, players.c.drawing)).one()
    painted = {(i % 16, i // 16): paint for i, paint in enumerate(drawing) if paint}
    assert name == "Zé Ninguém"
    assert painted == {(x, y): 10 for x in (1, 14) for y in range(1, 13)}
    assert all(url.startswith(f"{address}/") for url in player.outside)
    player.outside.clear()
