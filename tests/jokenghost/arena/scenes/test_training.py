"""Treino on the Arena's own screens, with no server."""

import pytest

from game.engine.host.storage import Cause, StorageError
from game.jokenghost.arena.rules import tutorial
from game.jokenghost.arena.rules.cards import CARDS, WEAPONS
from game.jokenghost.arena.training.record import FORMAT, KEY
from tests.jokenghost.arena.scenes.stand_in import Bout, Puppet
from tests.jokenghost.arena.scenes.trainee import choose, play_to_the_end, reloaded, trainee, until
from tests.jokenghost.scenes.player import UPRIGHT


def fight_of(player):
    return player.scene.field.fight


def card_key(player, card):
    named = (key for key, button in player.buttons.items() if CARDS[card].name in button.text)
    return next(named) if card else "card0"


def test_the_first_duel_teaches_each_lesson_and_takes_no_other_choice():
    ana = trainee()
    assert "Comece aqui" in ana.buttons["aula"].text
    ana.press("aula")
    for lesson in tutorial.LESSONS:
        until(ana, "card0")
        key = card_key(ana, lesson.card) if lesson.card else "card0"
        allowed = [k for k, button in ana.buttons.items() if "card" in k and not button.why_not]
        assert lesson.card_text in ana.text and allowed == [key]
        choose(ana, key)
        right = WEAPONS[lesson.weapon].value + 1
        choose(ana, f"weapon{right % 3 + 1}")
        assert "Tente outra" in ana.text
        ana.wait(15, frames=30)
        choose(ana, f"weapon{right}")
        ana.press("skip")
    assert tutorial.FREE_PLAY in ana.text and "Bot Zé: vida 20 de 120" in ana.text
    play_to_the_end(ana)
    ana.press("Voltar")
    assert "Comece aqui" not in ana.text


@pytest.mark.parametrize("kind", ["duplas", "chefe", "torneio"])
def test_a_mode_is_played_with_labelled_bots_and_pays_nothing(kind):
    ana = trainee()
    ana.press("mestre", kind)
    first, *bots = ana.scene.match.players
    assert len({bot["name"] for bot in bots if bot["name"].startswith("Bot ")}) == len(bots) > 0
    assert ana.scene.match.host.setup.level == "mestre" and first["name"] == "Você"
    play_to_the_end(ana)
    assert "não vale troféus nem Ecto" in ana.text and "Ecto: " not in ana.text
    ana.wait(0.6)
    ana.press("Voltar")
    assert "resume" not in ana.buttons and ana.sockets == []


def test_two_players_never_see_each_other_s_hand_or_choice():
    pair = trainee()
    pair.press("dois", "sombra")
    assert [each["card"]["hunter"] for each in pair.scene.match.players] == ["cacador", "sombra"]
    screens = []
    for seat, keys in ((0, ["card0"]), (1, ["card0", "weapon2"]), (0, ["weapon1"])):
        until(pair, f"ready{seat}")
        pair.wait(15, frames=30)
        screens.append(fight_of(pair))
        assert not any(key.startswith(("card", "weapon")) for key in pair.buttons)
        choose(pair, f"ready{seat}")
        assert not any(button.is_chosen for button in pair.buttons.values())
        for key in keys:
            choose(pair, key)
    assert [fight["you"] for fight in screens] == [None] * 3
    until(pair, "ready0")
    assert "Jogador 1: vida 80" in pair.text and "Você" not in pair.text
    play_to_the_end(pair)
    winners = pair.scene.client.match.view["winners"]
    assert (f"Jogador {winners[0] + 1} vence!" if winners else "Empate!") in pair.text


def test_a_reload_resumes_the_match_and_its_clock_waits_for_the_player():
    ana = trainee()
    ana.press("duelo")
    for key in ("card0", "weapon1", "card0"):
        choose(ana, key)
    until(ana, "weapon1")
    before = fight_of(ana)
    ana = reloaded(ana)
    until(ana, "weapon1")
    ana.wait(60, frames=30)
    assert fight_of(ana)["round"] == 2 and "Relógio parado" in ana.text
    assert [one["history"] for one in fight_of(ana)["fighters"]] == [
        one["history"] for one in before["fighters"]
    ]


def test_a_hidden_tab_or_a_dialog_pauses_it_and_a_match_that_was_left_waits_in_the_menu():
    ana = trainee()
    ana.press("duelo")
    until(ana, "card0")
    ana.wait(600, frames=1)
    ana.wait(0.1, frames=10)
    ana.press("menu")
    ana.wait(60, frames=30)
    ana.press("exit", "chefe")
    assert "Começar outro o apaga" in ana.text
    ana = trainee(storage=ana.host.storage)
    ana.press("resume")
    assert (fight_of(ana)["round"], fight_of(ana)["phase"]) == (1, "cards")


@pytest.mark.parametrize(
    ("change", "words"),
    [({"ruleset": 99}, "versão mais nova"), ({"kind": "torneio"}, "danificado")],
)
def test_a_saved_match_that_cannot_be_replayed_says_why_and_is_kept(change, words):
    ana = trainee()
    ana.press("duelo")
    body = FORMAT.unseal(ana.host.storage.read(KEY))
    ana.host.storage.write(KEY, text := FORMAT.seal({**body, "setup": body["setup"] | change}))
    ana = reloaded(ana)
    assert words in ana.text and ana.host.storage.read(KEY) == text


def test_two_windows_that_both_train_ask_which_match_to_keep():
    first = trainee()
    second = trainee(storage=first.host.storage)
    first.press("chefe")
    second.press("duelo")
    assert "outra aba" in second.text
    second.wait(0.6)
    second.press("answer0")
    assert second.scene.match.host.setup == first.scene.match.host.setup


def test_with_full_storage_it_plays_on_under_a_lasting_sign():
    def refuse(key, text):
        raise StorageError(Cause.FULL)

    ana = trainee()
    ana.host.storage.write = refuse
    ana.press("duelo", "answer0")
    choose(ana, "card0")
    assert until(ana, "weapon1") and "unsaved" in ana.buttons


def test_one_who_trains_in_a_queue_keeps_their_place_and_is_called():
    ana = Puppet(UPRIGHT).enter()
    ana.hear("place", at="queue", mode="casual", waited=5000, waiting=1, starts_in=None)
    ana.hear("lobby", online=7, waiting={"casual": 1}, players=[], matches=[])
    assert "7 online" in ana.text and ana.socket.asked("lobby")[-1]["on"]
    ana.press("training", "duelo")
    choose(ana, "card0")
    assert "na fila" in ana.text and ana.socket.asked("leave") == ana.socket.asked("play") == []
    ana.hear("place", at="match", match=7, mode="casual")
    Bout(ana, "casual").reach("cards")
    assert "Bartolomeu" in ana.text and "Bot " not in ana.text
    assert FORMAT.unseal(ana.host.storage.read(KEY))["setup"]["kind"] == "duelo"
