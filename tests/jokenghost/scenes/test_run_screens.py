"""The runs, played through their screens."""

import json

import pytest

from game.jokenghost.saves.notices import Notice
from tests.jokenghost.scenes.player import SIDEWAYS, Player


@pytest.fixture
def runner():
    """Before the first choice of relics."""
    player = Player(SIDEWAYS)
    player.press("Noite Sem Fim", "play")
    player.settle()
    while "estaca" in player.buttons:
        player.win_turn()
    player.wait(1)
    return player


def finish(player):
    player.press("relic1", "pause", "Encerrar a corrida", "answer1")


def test_a_relic_is_chosen_by_its_key_and_stays_in_sight(runner):
    name = runner.buttons["relic1"].text.split(":")[0]
    runner.type("2")
    assert runner.buttons["relics"].text == f"Relíquias: {name}"
    assert "Onda 2" in runner.text


def test_a_run_resumes_at_its_choice_of_relics(runner):
    again = Player(SIDEWAYS, storage=runner.host.storage)
    again.press("Noite Sem Fim", "play")
    assert again.buttons["relic0"].text == runner.buttons["relic0"].text


def test_a_first_score_is_a_record_that_can_be_watched_to_the_same_end(runner):
    finish(runner)
    assert "Recorde!" in runner.text
    points = next(widget.text for widget in runner.widgets if widget.key == "subtitle")
    runner.press("Ir ao menu", "Noite Sem Fim", "watch Recorde")
    stored = dict(runner.host.storage.texts)
    assert "reprise" in runner.buttons["estaca"].why_not
    runner.type("1", "s", "tab")
    runner.wait(60, frames=120)
    assert points in runner.text
    assert runner.host.storage.texts == stored


def test_a_record_exports_from_the_lobby(runner):
    finish(runner)
    runner.press("Exportar")
    from_result = runner.host.offered.popitem()
    runner.press("Ir ao menu", "Noite Sem Fim", "export Última")
    runner.wait_for_check()
    assert runner.host.offered.popitem() == from_result


def test_an_exported_run_goes_on_somewhere_else(runner):
    runner.press("relic0", "pause", "Exportar a corrida")
    (data,) = runner.host.offered.values()
    other = Player(SIDEWAYS)
    other.press("Noite Sem Fim", "import")
    other.host.brought = data
    other.wait_for_check()
    other.press("answer1")
    assert other.scene.mode.run == runner.scene.mode.run


def test_two_players_get_the_same_desafio_and_different_nights(monkeypatch):
    monkeypatch.setattr("game.jokenghost.scenes.runs.lobby.time", lambda: 1_800_000_000)
    seeds = {"Desafio do Dia": set(), "Noite Sem Fim": set()}
    for mode in (*seeds, *seeds):
        player = Player(SIDEWAYS)
        player.press(mode, "play")
        seeds[mode].add(player.scene.mode.run.seed)
    assert seeds["Desafio do Dia"] == {"2027-01-15"} and len(seeds["Noite Sem Fim"]) == 2


def test_a_damaged_run_is_named_and_its_copy_offered(runner):
    runner.host.storage.texts["jokenghost.noite.run"] = "{"
    again = Player(SIDEWAYS, storage=runner.host.storage)
    again.press("Noite Sem Fim")
    assert Notice.DAMAGED.value in again.text
    again.press("answer1", "play")
    assert "relic0" in again.buttons


@pytest.mark.parametrize("key", ["enter", "1"])
def test_a_key_meant_for_the_last_turn_takes_no_relic(runner, key):
    runner.scene._run_mode.go_on()
    runner.wait(0.45)
    runner.type(key)
    assert "relic0" in runner.buttons
    runner.type(key)
    assert "Onda 2" in runner.text


def test_an_old_desafio_is_not_offered_as_todays(monkeypatch):
    clock = "game.jokenghost.scenes.runs.lobby.time"
    monkeypatch.setattr(clock, lambda: 1_800_000_000)
    player = Player(SIDEWAYS)
    player.press("Desafio do Dia", "play", "pause", "Sair para o menu", "Desafio do Dia")
    assert player.buttons["play"].text == "Continuar: onda 1"
    monkeypatch.setattr(clock, lambda: 1_800_086_400)
    player.press("close", "Desafio do Dia")
    assert player.buttons["play"].text == "Continuar o de 15/01"
    assert player.buttons["restart"].text == "Jogar o de hoje"
    player.press("restart", "answer1")
    assert player.scene.mode.run.seed == "2027-01-16"


@pytest.mark.parametrize(
    ("changes", "answer"),
    [
        ({}, "Importada"),
        ({"state_hash": "0"}, Notice.BAD_RUN.value),
        ({"commands": ["bolo"], "state_hash": None}, Notice.BAD_RUN.value),
    ],
)
def test_an_imported_run_is_checked_across_frames(runner, monkeypatch, changes, answer):
    runner.press("pause", "Exportar a corrida", "Sair para o menu", "Noite Sem Fim")
    (data,) = runner.host.offered.values()
    monkeypatch.setattr("game.engine.app.WORK_SECONDS", 0)
    runner.host.brought = json.dumps(json.loads(data) | changes).encode()
    runner.wait(0, frames=1)
    assert "Refazendo" in runner.text
    runner.wait_for_check()
    assert answer in runner.text
