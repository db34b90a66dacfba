"""Files, the clipboard and the full screen, in a page that keeps WebKit's rule."""

import pytest
from playwright.sync_api import expect

from tools.browser import DESKTOP, PHONE

# Each of these works only while a gesture's own event is being handled.
WEBKIT_RULE = """(() => {
  window.done = [];
  const GESTURES = ["touchend", "mouseup", "click", "keydown"];
  const inGesture = (name) => GESTURES.includes(window.event?.type) && done.push(name) > 0;
  HTMLInputElement.prototype.click = () => inGesture("picker");
  HTMLAnchorElement.prototype.click = () => inGesture("download");
  Element.prototype.requestFullscreen = async () => inGesture("full screen");
  document.execCommand = inGesture;
  delete Navigator.prototype.clipboard;
})()"""


def by_keyboard(player, name):
    for _ in range(40):
        if player.button(name).evaluate("(button) => button === document.activeElement"):
            return player.key("Enter")
        player.key("Tab")
    raise AssertionError(f"Tab never reached {name}")


def by_mirror(player, name):
    player.button(name).dispatch_event("click")


def by_pointer(player, name):
    player.press(name)


@pytest.fixture
def strict(visitor, page_address):
    def open_page(device, game):
        player = visitor(device._replace(density=1))
        player.page.add_init_script(WEBKIT_RULE)
        return player.open(f"{page_address}?jogo={game}")

    return open_page


def done_by(ways, player, name):
    player.button(name).wait_for(state="attached")
    for press in ways:
        press(player, name)
    return player.page.evaluate("done.splice(0)")


def test_the_mouse_the_keyboard_and_the_mirror_all_act_inside_their_gesture(strict):
    player, ways = strict(DESKTOP, "jokenghost"), (by_pointer, by_keyboard, by_mirror)
    player.press("Opções")
    assert done_by(ways, player, "Tela cheia") == ["full screen"] * 3
    player.key("Escape")
    player.press("Campanha")
    assert done_by(ways, player, "Importar o save 1") == ["picker"] * 3
    for name in ("Save 2: Novo jogo", "Pular", "Lutar!", "Pular", "Pausar"):
        player.press(name)
    assert done_by(ways, player, "Exportar o save") == ["download"] * 3


def test_a_tap_copies_inside_its_gesture(strict):
    player = strict(PHONE, "cartas")
    for name in ("Nova jornada", "Menu"):
        player.press(name)
    assert done_by([by_pointer], player, "Copiar a semente") == ["copy"]
    expect(player.game.get_by_text("Semente copiada.")).to_be_attached()


def test_an_error_inside_a_gesture_stops_the_game_as_any_other(play):
    player = play(query="jogo=anima")
    player.page.evaluate(
        "pyodide.runPython('import game.web; game.web.app.stack.top.command = lambda _: 1 / 0')"
    )
    player.press("ACOPLAR")
    expect(player.page.get_by_role("alert")).to_contain_text("O jogo encontrou um erro")
    assert "ZeroDivisionError" in player.errors.pop()


def test_where_python_cannot_be_called_back_the_frames_take_the_inputs(play):
    player = play(PHONE._replace(density=1), "jogo=anima")
    player.page.evaluate("() => { host.takeInputs = () => { throw new Error('gone'); }; }")
    player.press("ACOPLAR")
    expect(player.game.get_by_text("Essência 8")).to_be_attached()
