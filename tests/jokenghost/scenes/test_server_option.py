import pytest

from game.engine.host.inputs import Key, Typed
from game.engine.launcher import app_for
from game.games import BUILT_IN
from tests.jokenghost.scenes.player import DESKTOP, SIDEWAYS, UPRIGHT, Player
from tests.screens.faults import faults_of_widgets


def enter_address(player, text):
    player.press("Opções", "server")
    player.host.pending += [Key("select_all"), Key("delete"), Typed(text)]
    player.type("enter")


@pytest.mark.parametrize("viewport", [DESKTOP, SIDEWAYS, UPRIGHT])
def test_an_address_is_typed_in_the_options_and_kept(viewport):
    player = Player(viewport)
    enter_address(player, "uma-arena-de-nome-muito-muito-comprido.example.com")
    assert (player.scene.dialog.title, faults_of_widgets(player.app)) == ("Opções", [])
    again = Player(storage=player.host.storage).scene.shell
    assert again.server == "https://uma-arena-de-nome-muito-muito-comprido.example.com"
    player.press("server")
    assert faults_of_widgets(player.app) == []


def test_a_bad_address_stays_in_the_field_with_the_reason():
    player = Player()
    enter_address(player, "minha casa")
    assert "Use um endereço como" in player.app.controls.button_to_explain().why_not
    assert player.scene.shell.server is None


def test_an_empty_address_goes_back_to_the_hosts():
    player = Player()
    player.host.server = "http://10.0.0.2:8000"
    enter_address(player, "10.0.0.3:8000")
    assert player.scene.shell.server == "http://10.0.0.3:8000"
    player.type("escape")
    enter_address(player, "")
    assert player.scene.shell.server == "http://10.0.0.2:8000"


def test_the_command_line_goes_before_the_options_until_they_change():
    player = Player()
    enter_address(player, "10.0.0.3:8000")
    shell = app_for(player.host, BUILT_IN, "jokenghost", server="http://a.local").stack.top.shell
    assert shell.server == "http://a.local"
    shell.choose_server("http://b.local")
    assert shell.server == "http://b.local"
