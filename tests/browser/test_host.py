"""The page's side of the host: its network, real inputs and clipboard."""

import json

from playwright.sync_api import expect

from tests.engine.host.peers import http_peer, socket_peer
from tools.browser import PHONE

ADDRESS = "Endereço do servidor"
FIND_APP = """
import json
from game.web import app
"""


def python(player, code):
    """The value of the last line, run beside the game."""
    *steps, last = code.splitlines()
    source = "\n".join([FIND_APP, *steps, f"json.dumps({last})"])
    return json.loads(player.page.evaluate("(code) => pyodide.runPython(code)", source))


def eventually(player, code):
    for _ in range(600):
        if found := python(player, code):
            return found
        player.wait_frames()
    raise AssertionError(f"never: {code}")


def typed(player):
    player.wait_frames()
    return python(player, "app.controls.typing.field.state")


def open_address_field(player):
    player.press("Opções")
    player.skip_ahead()
    player.press("Servidor da Arena")
    expect(player.field(ADDRESS)).to_be_focused()


def test_requests_and_sockets_wait_in_the_page_until_python_asks(play):
    player = play(query="jogo=anima")
    with http_peer() as address, socket_peer() as (socket, _):
        python(
            player,
            "kind = 'text/plain'\n"
            f"post = app.host.request('POST', '{address}/200', 'ação', {{'Content-Type': kind}})\n"
            f"mute = app.host.request('POST', '{address}/mute', 'a', timeout=0.05)\n"
            f"line, events = app.host.connect('{socket}'), []\nNone",
        )
        status, text, headers = eventually(player, "post.poll()")
        assert (status, text, headers["content-type"]) == (200, "AÇÃO", "text/plain")
        assert eventually(player, "mute.poll()") == [0, "", {}]
        assert eventually(player, "line.receive()") == [[]]
        assert python(player, "[line.send('olá 👻'), line.send('tchau')]") == [True, True]
        events = eventually(player, "events += line.receive()\nevents * (len(events) == 2)")
    assert events == [["OLÁ 👻"], [4001]]
    assert python(player, "[line.send('a'), app.host.connect('no:').receive()]") == [
        False,
        [[1006]],
    ]


def test_a_field_takes_accents_pastes_and_editing_keys_and_enter_confirms(play):
    player = play(query="jogo=jokenghost&server=http://127.0.0.1:1")
    assert python(player, "[app.host.server, app.host.page_address]") == [
        None,
        player.page.url.partition("?")[0],
    ]
    open_address_field(player)
    keyboard = player.page.keyboard
    # A dead key shows its accent first, and then gives way to the letter.
    composer = player.context.new_cdp_session(player.page)
    keyboard.type("aç")
    composer.send("Input.imeSetComposition", {"text": "~", "selectionStart": 1, "selectionEnd": 1})
    assert typed(player)[0] == "aç~"
    composer.send("Input.insertText", {"text": "ã"})
    keyboard.type("o 2x")
    player.field(ADDRESS).click(position={"x": 4, "y": 10})
    assert typed(player) == ["ação 2x", 0, 0]
    for key in ["ArrowRight"] * 5 + ["1", "End"]:
        keyboard.press(key)
    keyboard.press("Backspace")
    keyboard.press("Shift+ArrowLeft")
    assert typed(player) == ["ação 12", 7, 6]
    player.key("Enter")
    expect(player.game.get_by_text("Use um endereço como")).to_be_attached()
    # As over plain HTTP, where a page has no such object.
    player.page.evaluate("delete Navigator.prototype.clipboard")
    player.key("Tab")
    expect(player.button("Limpar")).to_be_focused()
    assert python(player, "app.host.copy('10.0.0.2:8000')") is True
    player.key("Enter")
    player.key("Shift+Tab")
    keyboard.press("ControlOrMeta+v")
    assert typed(player) == ["10.0.0.2:8000", 13, 13]
    player.key("Enter")
    expect(player.button("Servidor da Arena: 10.0.0.2:8000")).to_be_focused()


def test_a_tap_gives_a_phone_a_real_input_and_a_tap_elsewhere_takes_it_away(play):
    player = play(PHONE, "jogo=jokenghost")
    open_address_field(player)
    player.page.touchscreen.tap(195, 20)
    expect(player.field(ADDRESS)).not_to_be_focused()
    player.fill(ADDRESS, "sala.local")
    # A phone's keyboard sends text with no keys.
    player.page.keyboard.insert_text(":8000")
    assert typed(player)[0] == "sala.local:8000"
    player.press("Salvar")
    expect(player.button("Servidor da Arena: sala.local:8000")).to_be_attached()
