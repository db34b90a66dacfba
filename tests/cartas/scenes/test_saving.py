"""No run is played on unsaved without a lasting sign, or replaced without a question."""

import pytest
from pygame import Rect

from game.cartas.saves.run_saves import KEY
from game.engine.host.inputs import Quit
from game.engine.host.storage import Cause, StorageError
from game.engine.host.viewport import Viewport
from tests.cartas.scenes.player import Player
from tools.cartas_saves import run_in

SIGN = "Jornada não salva"


def fill(player):
    def refuse(key, text):
        raise StorageError(Cause.FULL)

    player.host.storage.write = refuse


def tab(player):
    return Player(seed=None, storage=player.host.storage)


def two_rewards_taken():
    first = Player().until("reward")
    (second := tab(first)).press("Continuar")
    for number, player in enumerate((first, second)):
        player.tap(player.facts.run["reward"]["offers"][number]["offerId"])
        player.press("Pegar")
    return first, second


@pytest.mark.parametrize(("answer", "winner"), [("Abrir a outra", 0), ("Ficar com esta", 1)])
def test_a_conflict_asks_which_run_to_keep(answer, winner):
    players = two_rewards_taken()
    second, kept = players[1], players[winner].facts.run["stateHash"]
    second.wait(60)
    assert second.widgets["window"].text == "Duas jornadas"
    second.press(answer)
    assert second.facts.run["stateHash"] == tab(second).facts.run["stateHash"] == kept
    assert "unsaved" not in second.widgets and "menu" in second.widgets


def test_a_conflict_left_unanswered_chooses_nothing_and_keeps_its_sign():
    first, second = two_rewards_taken()
    second.keys("escape")
    second.wait(60)
    assert tab(first).facts.run == first.facts.run and "window" not in second.widgets
    second.press(SIGN)
    assert second.button("Ficar com esta")


def test_the_sign_stays_until_a_save_succeeds_and_offers_export_and_retry():
    fill(player := Player())
    player.press("Combate", "Entendi")
    player.wait(60)
    player.press("Menu", "Sair para o título", SIGN, "Tentar de novo", "Exportar")
    assert "Não há espaço" in player.widgets["message"].text and player.host.offered
    assert player.host.warns_before_leaving
    del player.host.storage.write
    player.press("Tentar de novo")
    assert "unsaved" not in player.widgets and not player.host.warns_before_leaving
    assert tab(player).facts.phase == "combat"


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_the_sign_is_on_every_screen_and_covers_nothing(size):
    fill(player := Player(Viewport(*size)))
    backend = player.shell.session.backend
    for phase in ("map", "combat", "reward", "shop", "workshop", "rest", "ended"):
        backend.journal = run_in(backend.gateway, phase, 6)
        backend.save()
        player.shell.home()
        player.settle()
        for step in (lambda: None, player.shell.play, lambda: player.keys("b")):
            step()
            player.settle()
            widgets = player.widgets
            sign = Rect(widgets.pop("unsaved").box)
            del widgets["unsaved-cause"]
            others = (w for w in widgets.values() if w.text and w.role != "dialog")
            assert not [w.key for w in others if sign.colliderect(w.box)], phase


def test_closing_the_game_with_an_unsaved_run_asks_first():
    fill(player := Player())
    player.press("Combate", "Entendi")
    player.send(Quit())
    player.settle()
    assert player.widgets["window"].text == "Sair?"
    player.press("Ficar", "Menu", "Sair para o título", "« Jogos")
    assert player.widgets["window"].text == "Sair?"


def test_a_title_opened_before_another_tab_began_asks_before_replacing_its_run():
    title = Player(seed=None)
    other = Player(storage=title.host.storage)
    title.press("Nova jornada")
    assert "Outra aba" in title.widgets["message"].text
    assert tab(title).facts.run == other.facts.run
    title.press("Abrir a outra")
    assert title.facts.run == other.facts.run and "menu" in title.widgets


def test_the_title_says_that_a_cut_run_was_recovered():
    player = Player().until("combat")
    player.host.storage.texts[KEY] = player.host.storage.texts[KEY][:-40]
    title = tab(player)
    assert "recuperada" in title.widgets["note"].text
    title.press("Continuar")
    assert title.facts.run["stateHash"] == player.facts.run["stateHash"]


def test_an_exported_run_is_imported_after_a_question():
    player, elsewhere = Player().until("combat"), Player(seed="8")
    player.press("Menu", "Exportar a jornada")
    elsewhere.press("Menu", "Sair para o título", "Importar")
    elsewhere.host.brought = player.host.offered["cartas-jornada.json"]
    elsewhere.settle()
    assert tab(elsewhere).facts.run["seed"] == 8
    elsewhere.press("Importar")
    assert elsewhere.button("Encerrar turno") and tab(elsewhere).facts.run == player.facts.run
