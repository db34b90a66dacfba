import pytest

from game.engine.core.dice import Dice
from game.jokenghost.art.catalog import ICONS
from game.jokenghost.content.first_ruleset import R1
from game.jokenghost.content.modes import ENDINGS
from game.jokenghost.content.monsters import COVEIRO, FANTASMA, GARGULA, RELOJOEIRO, ZUMBI
from game.jokenghost.content.relics import RELICS
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.attributes import Stat, with_modifiers
from game.jokenghost.rules.battle_state import Status
from game.jokenghost.rules.commands import Attack
from game.jokenghost.rules.relics import draw_offer, modifiers
from game.jokenghost.rules.run import Taken, apply
from game.jokenghost.rules.run_state import Ending
from game.jokenghost.rules.signs import ASPIRADOR, CRUZ, ESTACA, PAPER, ROCK, SCISSORS
from game.jokenghost.rules.view import view
from tests.jokenghost.run_scenarios import begun, clear_wave, holding, take, with_battle
from tests.jokenghost.scenarios import Fight, amounts, of
from tests.jokenghost.text_limits import covers


def all_weapons(damage):
    return dict.fromkeys(("estaca_damage", "aspirador_damage", "cruz_damage"), damage)


# With one copy, and with two.
FIGURES = {
    "amolador": (all_weapons(30), all_weapons(35)),
    "aroeira": ({"estaca_damage": 37}, {"estaca_damage": 49}),
    "redemoinho": ({"aspirador_damage": 37}, {"aspirador_damage": 49}),
    "rosario": ({"cruz_damage": 37}, {"cruz_damage": 49}),
    "coracao": ({"max_hp": 125}, {"max_hp": 150}),
    "calice": ({"kill_healing": 8}, {"kill_healing": 16}),
    "mandacaru": ({"thorns": 8}, {"thorns": 16}),
    "minerva": ({"draw_damage": 12}, {"draw_damage": 24}),
    "rastilho": ({"streak_damage": 4}, {"streak_damage": 8}),
    "carranca": ({"side_hit_percent": 50}, {"side_hit_percent": 25}),
    "rede": ({"wave_healing": 30}, {"wave_healing": 45}),
    "embornal": ({"bag": 2}, {"bag": 3}),
    "figa": ({"drop_percent": 40}, {"drop_percent": 60}),
    "pataca": ({"coin_percent": 150}, {"coin_percent": 225}),
    "pacto": ({**all_weapons(37), "max_hp": 75}, {**all_weapons(49), "max_hp": 50}),
    "patua": ({"wave_shield": 1},),
    "buzios": ({"wave_reveal": 1},),
}


def offerable(copies, max_hp=100):
    offers = [
        draw_offer(RELICS, R1.modes["noite"].offers, copies, max_hp, Dice(seed))
        for seed in range(100)
    ]
    assert all(len(set(offer)) == 3 for offer in offers)
    return {relic.id for offer in offers for relic in offer}


def triggered(events):
    return [(R1.relic_behind(event.stat).id, event.amount) for event in of(ev.Triggered, events)]


@pytest.mark.parametrize("relic", RELICS)
def test_a_relic_reaches_the_battle_and_stacks(relic):
    for copies, figures in enumerate(FIGURES[relic], 1):
        attributes = holding(*[relic] * copies).battle.setup.attributes
        unscaled = attributes._replace(monster_hp_percent=100, monster_damage_percent=100)
        assert unscaled == R1.tuning.hunter._replace(**figures)


def test_all_17_are_offered_again_but_the_shield_and_the_reveal():
    assert offerable({}) == set(FIGURES)
    assert offerable(dict.fromkeys(RELICS, 1)) == set(FIGURES) - {"patua", "buzios"}


def test_multipliers_stop_at_ten_copies():
    assert offerable({"pataca": 9, "carranca": 10}) == set(FIGURES) - {"carranca"}
    assert (
        with_modifiers(R1.tuning.hunter, modifiers(RELICS, {"carranca": 10})).side_hit_percent == 0
    )


def test_the_pact_is_not_offered_if_it_would_leave_less_than_25():
    assert "pacto" in offerable({}, max_hp=50)
    assert "pacto" not in offerable({}, max_hp=49)


@pytest.mark.parametrize(
    ("relic", "before", "taken", "rested"),
    [("coracao", 40, 65, 80), ("pacto", 90, 75, 75), ("pacto", 10, 10, 25), ("rede", 40, 40, 70)],
)
def test_hp_after_a_relic_and_after_the_rest(relic, before, taken, rested):
    run, events = take(with_battle(clear_wave(begun())[0], hp=before), relic)
    assert (of(Taken, events)[0].hp, run.battle.hp) == (taken, rested)


def test_a_kill_heals_up_to_the_maximum():
    fight = Fight(FANTASMA, FANTASMA, kill_healing=8).set(hp=90).set_foe(0, hp=1).set_foe(1, hp=1)
    assert triggered(fight.win(CRUZ) + fight.win(CRUZ)) == [("calice", 8), ("calice", 2)]
    assert fight.state.hp == 100


def test_a_summoned_kill_heals_nothing():
    fight = Fight(ZUMBI, COVEIRO, kill_healing=8).set(hp=50).set_foe(0, hp=1, summoned=True)
    assert of(ev.Defeated, fight.win(CRUZ))
    assert fight.state.hp == 50


def test_thorns_answer_each_blow():
    events = Fight(FANTASMA, GARGULA, thorns=8).turn(ESTACA, PAPER, PAPER)
    assert of(ev.FoeHurt, events) == [(0, 8, 52), (1, 8, 77)]
    assert triggered(events) == [("mandacaru", 8)] * 2


@pytest.mark.parametrize("hunter", [{"shielded": True}, {"hp": 1}])
def test_a_blocked_or_fatal_blow_meets_no_thorns(hunter):
    fight = Fight(FANTASMA, thorns=8, kill_healing=8).set(**hunter).set_foe(0, hp=1)
    assert of(ev.FoeHurt, fight.turn(ESTACA, PAPER)) == []


def test_thorns_can_win_the_wave_before_a_second_move():
    fight = Fight(RELOJOEIRO, thorns=8).set_foe(0, hp=8, second_move=PAPER)
    assert amounts(ev.HunterHit, fight.turn(ESTACA, PAPER)) == [18]
    assert fight.state.status is Status.WON


def test_a_draw_deals_flat_damage_to_the_target_alone():
    fight = Fight(FANTASMA, GARGULA, draw_damage=12).set(charged=True, streak=2)
    events = fight.turn(ASPIRADOR)
    assert (of(ev.FoeHurt, events), triggered(events)) == ([(0, 12, 48)], [("minerva", 12)])
    assert (fight.state.charged, fight.state.streak, fight.state.coins) == (True, 2, 0)


def test_the_streak_adds_damage_before_the_weakness_until_a_loss():
    fight = Fight(FANTASMA._replace(hp=999), streak_damage=4)
    events = fight.win(CRUZ) + fight.win(CRUZ) + fight.win(ASPIRADOR)
    events += fight.turn(CRUZ, ROCK) + fight.win(CRUZ)
    assert amounts(ev.FoeHit, events) == [25, 29, 53, 25]
    assert triggered(events) == [("rastilho", 4), ("rastilho", 8)]


def test_only_side_hits_are_halved():
    fight = Fight(RELOJOEIRO, GARGULA, side_hit_percent=50).set_foe(0, second_move=SCISSORS)
    events = fight.turn(ASPIRADOR, SCISSORS, SCISSORS)
    assert amounts(ev.HunterHit, events) == [18, 9, 5]
    assert triggered(events) == [("carranca", 4)]


def test_each_wave_brings_a_new_shield():
    run = holding("patua")
    assert run.battle.shielded
    run, events = take(with_battle(clear_wave(run)[0], shielded=False), "rede")
    assert run.battle.shielded
    assert of(ev.Triggered, events) == [(Stat.WAVE_SHIELD, 1)]


def test_each_wave_shows_its_first_moves_only():
    run = holding("buzios", "rede")
    assert all(foe.move for foe in view(run.battle, {}).foes)
    run, _ = apply(run, Attack(run.battle.foes[0].move))
    assert not any(foe.move for foe in view(run.battle, {}).foes)


def test_icons_exist_and_texts_keep_to_the_font():
    assert set(RELICS) <= set(ICONS)
    entries = [*RELICS.values(), *R1.modes.values()]
    texts = [f"{entry.name} {entry.text}" for entry in entries] + [ENDINGS[end] for end in Ending]
    assert [text for text in texts if not covers(text)] == []
