"""The way in, and what happens when the line is bad."""

import subprocess
import sys

import pytest

from game.engine.core.records import seal
from game.engine.host.headless import HeadlessHost
from game.engine.host.network import Closed, Message
from game.engine.host.storage import Cause, StorageError
from game.engine.launcher import app_for
from game.games import BUILT_IN
from game.jokenghost.saves.arena_device import DeviceStore
from tests.jokenghost.arena.scenes.stand_in import PROFILE, SERVER, Bout, Puppet
from tests.jokenghost.scenes.player import DESKTOP

VERSION_1_BODY = {
    **{"token": "abc", "recovery_code": "K7QX-2MHD", "match": 4, "daily": None},
    **{"muted": [2], "hidden": [], "claim": None},
}


def test_the_menu_loads_nothing_of_the_arena():
    code = (
        "import sys; from tests.jokenghost.scenes.player import Player; Player()\n"
        "names = [name for name in sys.modules if name.startswith('game.jokenghost.arena.')]\n"
        "sys.exit(names != ['game.jokenghost.arena.loader'])"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_with_no_server_it_says_how_to_start_one_and_the_menu_still_works():
    puppet = Puppet(server=None).enter()
    assert "clareira serve" in puppet.text and not puppet.sockets
    puppet.type("escape")
    assert "Campanha" in puppet.buttons


def test_it_waits_for_a_sleeping_host_and_goes_in_when_it_wakes():
    puppet = Puppet(server="https://arena.invalid")
    awake, puppet.welcome = puppet.welcome, [Closed(1006)]
    puppet.enter().wait(50, frames=50)
    assert "Acordando o servidor" in puppet.text and 8 < len(puppet.sockets) < 20
    puppet.welcome = awake
    puppet.wait(8, frames=16)
    assert "ranqueada" in puppet.buttons


def test_something_else_at_the_address_is_no_server():
    puppet = Puppet()
    puppet.welcome = [Message("<html>")]
    assert "O servidor não responde" in puppet.enter().text


@pytest.mark.parametrize(("code", "words"), [(4000, "Atualize o jogo"), (4001, "outra aba")])
def test_a_final_closing_is_explained_and_not_retried(code, words):
    puppet = Puppet().enter()
    puppet.drop(code)
    puppet.wait(30, frames=10)
    assert words in puppet.text and len(puppet.sockets) == 1
    puppet.press("retry")
    puppet.wait(0.1, frames=4)
    assert "ranqueada" in puppet.buttons


def test_a_token_goes_only_to_its_own_server():
    first = Puppet().enter()
    assert first.socket.asked("hello")[0]["token"] == "token"
    other = Puppet(server="http://127.0.0.1:10", token=None, storage=first.host.storage).enter()
    assert other.socket.asked("hello")[0]["token"] is None and "Basta um nome" in other.text


def test_a_pass_of_version_1_opens_and_a_damaged_one_falls_back_on_its_copy():
    storage = HeadlessHost(DESKTOP).storage
    DeviceStore(storage, SERVER).change()
    key = min(storage.texts)
    storage.texts = {f"{key}.backup": seal("clareira/jokenghost/arena", 1, VERSION_1_BODY)}
    storage.write(key, "{cut")
    held = DeviceStore(storage, SERVER).value
    assert (held.token, held.recovery_code, held.match, held.muted) == ("abc", "K7QX-2MHD", 4, (2,))


def test_a_profile_that_cannot_be_stored_still_plays_and_says_so():
    def full(key, text):
        raise StorageError(Cause.FULL)

    puppet = Puppet(token=None).enter()
    puppet.host.storage.write = full
    puppet.write("Ana")
    made = {"token": "new", "recovery_code": "K7QX", "profile": PROFILE}
    puppet.socket.answer(puppet.socket.asked("create")[0], result=made)
    puppet.wait(0.6, frames=4)
    assert "K7QX" in puppet.text
    puppet.type("escape")
    assert "não deixou guardar" in puppet.text


def test_an_unanswered_choice_goes_again_with_its_id_after_the_greeting():
    puppet = Puppet().enter()
    Bout(puppet, "casual").reach("weapons")
    puppet.type("2")
    (first,) = puppet.socket.asked("play")
    puppet.drop()
    assert "Reconectando" in puppet.text
    puppet.wait(1, frames=6)
    assert puppet.socket.sent[0]["match"] == 7 and puppet.socket.sent[1:] == [first]
    puppet.refuse("play", "unavailable")
    puppet.wait(1.5, frames=3)
    assert puppet.socket.asked("play") == [first, first]


def test_a_drop_in_a_queue_is_followed_by_joining_it_again():
    puppet = Puppet().enter()
    puppet.hear("place", at="queue", mode="rei", waited=0, waiting=1, starts_in=None)
    puppet.drop()
    puppet.wait(1, frames=6)
    assert puppet.socket.asked("queue")[0]["mode"] == "rei"


@pytest.mark.parametrize(
    ("place", "joins"),
    [({"at": "lobby"}, 1), ({"at": "match", "match": 7, "mode": "casual"}, 0)],
)
def test_a_link_is_followed_once_and_never_out_of_a_match(place, joins):
    puppet = Puppet()
    puppet.host.room = "k7qx2"
    puppet.enter().hear("place", **place)
    puppet.hear("place", at="lobby")
    assert len(puppet.socket.asked("room_join")) == joins


def test_a_socket_that_falls_silent_is_replaced():
    puppet = Puppet().enter()
    puppet.wait(20, frames=20)
    assert len(puppet.sockets) == 1 and puppet.socket.asked("ping")
    puppet.wait(12, frames=24)
    assert puppet.sockets[0].is_closed and puppet.socket.asked("lobby")[0]["on"]


def test_a_match_that_ended_during_a_long_drop_gives_way_to_the_lobby():
    puppet = Puppet().enter()
    Bout(puppet, "casual").reach("cards")
    puppet.hear("place", at="lobby")
    puppet.wait(4, frames=8)
    assert "ranqueada" in puppet.buttons and "acabou sem você" in puppet.text


def test_a_reload_skips_the_hub_only_for_one_who_was_seated():
    def reloaded(storage):
        host = HeadlessHost(DESKTOP)
        host.storage = storage
        return type(app_for(host, BUILT_IN, "hub").stack.top).__name__

    puppet = Puppet().enter()
    puppet.hear("place", at="match", match=7, mode="casual")
    assert reloaded(puppet.host.storage) == "MenuScreen"
    puppet.hear("place", at="lobby")
    assert reloaded(puppet.host.storage) == "Hub"
