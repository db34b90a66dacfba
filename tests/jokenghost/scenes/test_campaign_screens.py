"""The campaign, played through its screens."""

import pytest

from game.engine.host.inputs import Assist
from game.engine.storage.settings import SettingsStore
from game.jokenghost.content.lessons import LESSONS
from game.jokenghost.content.stages import STAGES
from game.jokenghost.content.story import STORY
from game.jokenghost.rules.battle_state import Status
from game.jokenghost.rules.signs import SCISSORS
from game.jokenghost.saves.options import load_options
from tests.jokenghost.scenes.player import SIDEWAYS, Player, veteran


@pytest.fixture
def fighter():
    """In the first wave of the Pátio, against two Morcegos."""
    player = Player(SIDEWAYS, veteran())
    player.press("Campanha", "play1", "patio", "normal", "enter")
    player.settle()
    return player


def test_a_stage_is_won_by_keyboard_alone():
    player = Player(SIDEWAYS)
    player.type("enter", "enter")
    for _ in range(200):
        if "Ir ao mapa" in player.buttons:
            break
        if "estaca" in player.buttons:
            player.settle()
        is_turn = "estaca" in player.buttons
        weapons = {"estaca": "1", "aspirador": "2", "cruz": "3"}
        player.type(weapons[player.winning_weapon()] if is_turn else "enter")
    assert "Vitória!" in player.text and "Nova fase: Pátio da Mansão!" in player.text
    player.type("enter")
    assert player.buttons["patio"].is_chosen
    assert player.saved.stars_at("floresta", "normal")


def test_a_stage_is_won_through_the_mirror_alone():
    player = Player(SIDEWAYS)
    for _ in range(200):
        if "estaca" in player.buttons:
            player.settle()
        if "Ir ao mapa" in player.buttons:
            break
        is_turn = "estaca" in player.buttons
        key = player.winning_weapon() if is_turn else player.scene.tree.first
        player.host.pending.append(Assist("press", key or next(iter(player.buttons))))
        player.wait(0.6)
    assert player.saved.stars_at("floresta", "normal")


def test_every_stage_and_scene_can_be_played_to_the_end():
    levels = {"vida": 3, "descanso": 2, "estaca": 3, "aspirador": 3, "cruz": 3}
    player = Player(SIDEWAYS, veteran(stars={}, seen=(), levels=levels))
    player.press("Campanha", "play1", "skip_talk")
    for stage in STAGES:
        assert player.buttons[stage].is_chosen
        player.press("enter")
        while "Ir ao mapa" not in player.buttons:
            player.settle()
            if "skip_talk" in player.buttons:
                player.press("skip_talk")
            else:
                player.win_turn()
        player.press("Ir ao mapa")
    assert set(player.saved.seen) == set(STORY)


def test_the_first_battle_teaches_again_after_a_mistake_and_praises_a_win():
    player = Player(SIDEWAYS, veteran(taught=False))
    player.press("Campanha", "play1", "floresta", "enter")
    player.settle()
    lesson = LESSONS[SCISSORS]
    assert lesson.prompt.text in player.text
    player.press("cruz")
    player.settle()
    assert lesson.retry.text in player.text
    player.win_turn()
    assert lesson.praise.text in player.text


def test_the_status_line_tells_what_each_monster_played_and_the_sum_of_a_hit(fighter):
    weapon = fighter.winning_weapon()
    fighter.win_turn()
    status = next(widget.text for widget in fighter.widgets if widget.key == "turn")
    sums = {"estaca": "40 (25, fraqueza ×1,6)", "aspirador": "25.", "cruz": "13 (25, resiste ×0,5)"}
    assert f"Morcego leva {sums[weapon]}" in status
    assert " vence " in status and "Morcego jogou " in status


def test_tab_and_a_tap_change_the_target(fighter):
    fighter.type("tab")
    assert fighter.buttons["foe1"].is_chosen
    fighter.press("foe0")
    assert fighter.saved.visit.battle.target == 0


@pytest.mark.parametrize(
    ("key", "title"), [("s", "Loja"), ("b", "Monstruário"), ("escape", "Pausa")]
)
def test_a_key_opens_its_window_which_takes_all_input_until_escape(fighter, key, title):
    fighter.type(key, "1")
    assert fighter.scene.dialog.title == title
    assert fighter.saved.visit.battle.turns == 0
    fighter.type("escape")
    assert fighter.scene.dialog is None


def test_a_brings_the_focus_to_the_weapons_and_a_window_gives_it_back(fighter):
    fighter.type("a")
    assert fighter.app.controls.focused == "estaca"
    fighter.type("right", "right", "right")
    opener = fighter.app.controls.focused
    fighter.type("enter", "escape")
    assert fighter.app.controls.focused == opener in ("shop", "book")


def test_a_press_during_a_turn_only_ends_its_animation(fighter):
    fighter.type("1", "2")
    assert not fighter.scene.animator.is_busy
    assert fighter.saved.visit.battle.turns == 1


def test_a_double_click_pays_once_and_never_for_what_it_uncovers():
    player = Player(SIDEWAYS, veteran(coins=1000))
    player.press("Campanha", "play1")
    player.tap("Oficina", wait=0.45)
    player.tap("Estaca Afiada")
    assert player.saved.coins == 1000
    player.tap("Estaca Afiada", wait=0.45)
    player.tap("Estaca Afiada")
    assert player.saved.coins == 940


def test_the_shop_says_why_an_item_is_off(fighter):
    fighter.press("shop")
    assert fighter.buttons["Poção"].why_not == "Sua vida já está cheia."
    fighter.press("Amuleto", "shop")
    assert "bolsa" in fighter.buttons["Elixir"].why_not
    assert fighter.saved.visit.battle.shielded


def test_a_faster_battle_takes_less_time_and_is_remembered(fighter):
    fighter.press("speed", "speed")
    fighter.tap("estaca", wait=0.6)
    assert not fighter.scene.animator.is_busy
    assert load_options(fighter.host.storage).battle_speed == 3


def test_under_reduced_motion_a_waiting_battle_stands_still(fighter):
    fighter.host.reduced_motion = True
    fighter.wait(2)
    changes = []
    fighter.host.present = changes.extend
    fighter.wait(1, frames=20)
    assert changes == []


def test_the_oficina_has_its_own_piece_and_gives_the_maps_back(monkeypatch):
    player, pieces = Player(SIDEWAYS, veteran()), []
    monkeypatch.setattr(player.scene.shell.jukebox, "play", pieces.append)
    player.press("Campanha", "play1", "Oficina")
    assert pieces[-1] == "atelie"
    player.press("close", "back", "Voltar à Clareira")
    assert list(dict.fromkeys(pieces[pieces.index("atelie") :]))[:4] == [
        "atelie",
        "mapa",
        "menu",
        None,
    ]
    assert player.has_left


def test_the_note_button_is_remembered():
    player = Player(SIDEWAYS)
    player.press("music")
    again = Player(SIDEWAYS, storage=player.host.storage)
    assert again.buttons["music"].text == "Música: desligada"
    assert not again.scene.shell.jukebox.music_on


@pytest.mark.parametrize("is_wanted", [True, False])
def test_the_piece_is_named_unless_the_options_say_no(is_wanted, monkeypatch):
    player = Player(SIDEWAYS)
    player.press("Opções", f"names_music{is_wanted}")
    monkeypatch.setattr(type(player.scene.shell.jukebox), "title", "Valsa")
    player.wait(0.1)
    assert ("Tocando: Valsa" in player.text) == is_wanted


@pytest.mark.parametrize(("between", "has_bought"), [((), False), (("tab", "backtab"), True)])
def test_a_quick_second_enter_buys_only_after_the_focus_was_moved(between, has_bought):
    player = Player(SIDEWAYS, veteran())
    player.press("Campanha", "play1")
    player.app.controls.focused = "Oficina"
    player.type("enter", wait=0.45)
    player.type(*between, "enter", wait=0)
    assert (player.saved.coins < 1234) == has_bought


def test_giving_up_counts_during_the_kill_that_brings_a_boss_scene():
    levels = {"vida": 3, "estaca": 3, "aspirador": 3, "cruz": 3}
    player = Player(SIDEWAYS, veteran(seen=(), levels=levels))
    player.press("Campanha", "play1")
    while "skip_talk" in player.buttons:
        player.press("skip_talk")
    player.press("camara", "normal", "enter", "skip_talk")
    while not player.saved.due_scene:
        player.settle()
        player.wait(0.6)
        player.tap(player.winning_weapon(), wait=0)
    assert player.saved.visit.battle.status is Status.FIGHTING
    player.press("pause", "Desistir da fase", "answer1")
    assert player.saved.visit is None and "enter" in player.buttons


def test_a_second_window_keeps_the_options_that_the_first_changed():
    first = Player(SIDEWAYS)
    second = Player(SIDEWAYS, storage=first.host.storage)
    first.press("music")
    second.press("Opções", "names_musicFalse")
    options = load_options(first.host.storage)
    assert (SettingsStore(first.host.storage).value.music_on, options.names_music) == (False, False)
