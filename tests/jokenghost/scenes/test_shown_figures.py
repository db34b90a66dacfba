"""The figures, dates and choices on screen are the true ones."""

import re

import pytest

from game.jokenghost.content.modes import DAILY, ENDLESS
from game.jokenghost.rules.commands import Enter, Leave
from game.jokenghost.saves.run_file import export_run
from game.jokenghost.saves.run_saves import RunSaves
from tests.jokenghost import run_scenarios as runs
from tests.jokenghost.scenarios import play, win_battle
from tests.jokenghost.scenes.player import DESKTOP, SIDEWAYS, UPRIGHT, Player, veteran

# 2027-01-15 in São Paulo.
NOON, MIDNIGHT = 1_800_025_200, 1_800_068_400


@pytest.fixture
def now(monkeypatch):
    now = [NOON]
    for module in ("scenes.runs.lobby", "saves.run_saves"):
        monkeypatch.setattr(f"game.jokenghost.{module}.time", lambda: now[0])
    return now


def resumed(run):
    player = Player(SIDEWAYS)
    RunSaves(player.host.storage, run.mode).save(run)
    player.press(run.mode.name, "play")
    return player


def shown(player, key):
    return next(widget.text for widget in player.widgets if widget.key == key)


def test_the_weapon_button_counts_the_streak_of_rastilho_aceso():
    run = runs.with_battle(runs.holding("rastilho"), streak=9)
    foe = run.battle.foes[0]._replace(hp=900, max_hp=900)
    player = resumed(runs.with_battle(run, foes=(foe,))._replace(notebook=veteran().notebook))
    promised = int(re.search(r"dano (\d+)", player.buttons[player.winning_weapon()].text)[1])
    player.win_turn()
    assert player.scene.mode.battle.foes[0].hp == 900 - promised


def test_the_monstruario_shows_the_figures_of_the_battle():
    player = Player(SIDEWAYS, play(veteran(), Enter("cripta", "pesadelo")))
    player.press("Campanha", "play1", "book")
    foe = player.saved.visit.battle.foes[0]
    assert foe.max_hp > foe.monster.hp
    assert shown(player, "figures") == f"Vida {foe.max_hp} · Dano {foe.damage}"


def test_the_running_score_of_a_night_is_the_one_that_its_end_keeps():
    player = resumed(runs.holding("rede"))
    points = re.search(r"(\d+) pts", shown(player, "heading"))[1]
    player.press("pause", "Encerrar a corrida", "answer1")
    assert shown(player, "subtitle") == f"{points} pontos"


@pytest.mark.parametrize("day", ["2027-01-14", "2099-01-01"])
def test_ending_an_imported_desafio_of_another_day_keeps_todays_best(now, day):
    player = Player(SIDEWAYS)
    for seed, earned in ("2027-01-10", 900), ("2027-01-15", 80):
        run = runs.play(runs.with_battle(runs.begun(DAILY, seed), earned=earned), Leave.BATTLE)
        RunSaves(player.host.storage, DAILY).save(run)
    player.press("Desafio do Dia", "import")
    player.host.brought = export_run(runs.begun(DAILY, day))
    player.wait_for_check()
    player.press("answer1", "pause", "Encerrar a corrida", "answer1")
    player.press("Ir ao menu", "Desafio do Dia")
    assert "Melhor de hoje: 40 pts" in player.text


def test_the_desafios_window_follows_the_clock_past_midnight(now):
    now[0] = MIDNIGHT - 150
    player = Player(SIDEWAYS)
    RunSaves(player.host.storage, DAILY).save(runs.begun(DAILY, "2027-01-15"))
    player.press("Desafio do Dia")
    assert "Hoje: 15/01/2027. O próximo sai em 0h02." in player.text
    now[0] += 60
    player.wait(0.1)
    assert "sai em 0h01." in player.text
    now[0] = MIDNIGHT + 1
    player.wait(0.1)
    assert "Hoje: 16/01/2027" in player.text
    assert player.buttons["play"].text == "Continuar o de 15/01"


def test_the_map_keeps_the_stage_and_difficulty_just_played_even_over_a_reload():
    player = Player(SIDEWAYS, veteran())
    player.press("Campanha", "play1", "torre", "pesadelo", "enter")
    player.settle()
    player.press("pause", "Desistir da fase", "answer1")
    reloaded = Player(SIDEWAYS, storage=player.host.storage)
    reloaded.press("Campanha", "play1")
    for each in player, reloaded:
        assert each.buttons["torre"].is_chosen and each.buttons["pesadelo"].is_chosen


@pytest.mark.parametrize(
    ("played", "chosen"),
    [(Enter("interior", "normal"), "interior"), (Enter("torre", "pesadelo"), "portal")],
)
def test_only_a_first_win_moves_the_map_on(played, chosen):
    player = Player(SIDEWAYS, won(played))
    player.press("Campanha", "play1", "Ir ao mapa")
    assert player.buttons[chosen].is_chosen and player.buttons[played.difficulty].is_chosen


def won(entry):
    campaign = play(veteran(), entry)
    battle = campaign.visit.battle
    sturdy = battle.setup._replace(attributes=battle.setup.attributes._replace(max_hp=9000))
    battle = battle._replace(setup=sturdy, hp=9000)
    return win_battle(campaign._replace(visit=campaign.visit._replace(battle=battle)))[0]


def test_a_slot_says_em_luta_only_while_the_fight_goes_on():
    entry = Enter("floresta", "normal")
    for campaign, is_fighting in (play(veteran(), entry), True), (won(entry), False):
        player = Player(SIDEWAYS, campaign)
        player.press("Campanha")
        assert ("Em luta" in player.text) == is_fighting


def test_the_skin_outlasts_a_reload():
    player = Player(SIDEWAYS, veteran())
    player.press("Campanha", "play1", "Visuais", "carmesim")
    reloaded = Player(SIDEWAYS, storage=player.host.storage)
    reloaded.press(ENDLESS.name, "play")
    assert reloaded.scene.mode.heading.skin == "carmesim"


@pytest.mark.parametrize("viewport", [DESKTOP, UPRIGHT])
def test_the_map_gives_each_stages_own_figures_on_pesadelo(viewport):
    player = Player(viewport, veteran())
    player.press("Campanha", "play1", "torre", "pesadelo")
    assert re.search("ida ×1,9 .*ano ×1,8", shown(player, "note"))
