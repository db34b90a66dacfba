"""What an English speaker meets in the Arena."""

from game.engine.text import languages
from game.server.arena.accounts.identity import DELETED_NAME
from tests.jokenghost.arena.scenes.stand_in import Bout, Puppet, someone


def test_the_sign_in_offers_english_to_a_foreign_browser():
    puppet = Puppet(token=None)
    puppet.host.system_language = "en-US"
    puppet.enter().press("language")
    assert languages.current() == "en"
    assert "language" not in puppet.buttons and puppet.buttons["training"].text != "Treino"


def test_a_deleted_profile_is_named_in_english_in_the_history_and_in_a_match():
    languages.use("en")
    puppet = Puppet().enter()
    players = [someone(0), {**someone(1), "name": DELETED_NAME}]
    puppet.press("history")
    past = {"match": 1, "mode": "casual", "ended": 10**9, "players": players, "reward": None}
    puppet.socket.answer(puppet.socket.asked("history")[0], matches=[past])
    puppet.wait(0.1)
    assert "(deleted profile)" in puppet.text
    puppet.type("escape")
    bout = Bout(puppet, "casual")
    bout.players[1] = players[1]
    puppet.socket.events.clear()
    bout.reach("cards")
    assert "(deleted profile)" in puppet.text and DELETED_NAME not in puppet.text
