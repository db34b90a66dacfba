import pytest

from game.jokenghost.content.monsters import COVEIRO, KASTLE, MORGANA, RELOJOEIRO
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.battle_state import Status
from game.jokenghost.rules.commands import Aim
from game.jokenghost.rules.signs import ASPIRADOR, CRUZ, ESTACA, PAPER, SIGNS
from tests.jokenghost.scenarios import Fight, amounts, of


@pytest.mark.parametrize(
    ("boss", "weak", "resists"),
    [
        (KASTLE, [CRUZ, ESTACA, ASPIRADOR], [ASPIRADOR, CRUZ, ESTACA]),
        (MORGANA, [ASPIRADOR, CRUZ, ESTACA], [ESTACA, ASPIRADOR, CRUZ]),
    ],
)
def test_a_boss_changes_its_weakness_at_each_third(boss, weak, resists):
    for hp, phase in [(240, 0), (161, 0), (160, 1), (81, 1), (80, 2), (1, 2)]:
        assert amounts(ev.FoeHit, Fight(boss).set_foe(0, hp=hp).win(weak[phase])) == [40]
        assert amounts(ev.FoeHit, Fight(boss).set_foe(0, hp=hp).win(resists[phase])) == [13]


def test_a_change_of_phase_is_announced():
    fight = Fight(KASTLE)
    assert [of(ev.PhaseChanged, fight.win(CRUZ)) for _ in range(2)] == [[], [(0, 1)]]


@pytest.mark.parametrize(
    ("boss", "arrivals"), [(COVEIRO, {4: "zumbi", 8: "zumbi"}), (MORGANA, {5: "banshee"})]
)
def test_a_boss_summons_on_time_and_up_to_its_limit(boss, arrivals):
    fight = Fight(boss)
    assert arrivals == {
        turn: event.entrant.monster
        for turn in range(1, 21)
        for event in of(ev.Summoned, fight.turn(CRUZ))
    }


def with_a_zumbi(**attributes):
    fight = Fight(COVEIRO, **attributes)
    for _ in range(4):
        fight.turn(CRUZ)
    return fight


def test_a_summoned_monster_gives_nothing_and_is_replaced():
    fight = with_a_zumbi(drop_percent=100)
    fight.play(Aim(1))
    events = fight.win(CRUZ) + fight.win(CRUZ)
    assert of(ev.Defeated, events) == [(1, "zumbi")]
    assert (fight.state.coins, fight.state.bag) == (0, 1)
    [summoned] = of(ev.Summoned, fight.turn(CRUZ) + fight.turn(CRUZ))
    assert summoned.entrant.slot == 1


def test_a_summoned_monster_is_as_strong_as_the_difficulty():
    zumbi = with_a_zumbi(monster_hp_percent=140, monster_damage_percent=130).state.foes[1]
    assert (zumbi.hp, zumbi.damage) == (112, 20)


def test_summoned_monsters_leave_with_their_master():
    fight = with_a_zumbi().set_foe(0, hp=1)
    assert of(ev.Dismissed, fight.win(CRUZ)) == [(1,)]
    assert fight.state.status is Status.WON


@pytest.mark.parametrize(
    ("move", "hits"), [(ESTACA.beats, [9]), (ESTACA, [9]), (ESTACA.beaten_by, [18, 9])]
)
def test_the_relojoeiro_plays_a_second_move_at_half_damage(move, hits):
    fight = Fight(RELOJOEIRO).set_foe(0, second_move=PAPER)
    assert amounts(ev.HunterHit, fight.turn(ESTACA, move)) == hits


def test_the_second_move_can_be_any_sign():
    seconds = {Fight(RELOJOEIRO, seed=seed).state.foes[0].second_move for seed in range(30)}
    assert seconds == set(SIGNS)


def test_a_fallen_relojoeiro_has_no_second_move():
    fight = Fight(RELOJOEIRO).set_foe(0, hp=1, second_move=PAPER)
    assert not of(ev.HunterHit, fight.win(ESTACA))
