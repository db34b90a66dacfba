import pytest

from game.jokenghost.content.first_ruleset import R1
from game.jokenghost.content.monsters import FANTASMA, GARGULA, MORCEGO, MUMIA
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.attributes import Modifier, Stat, scale, with_modifiers
from game.jokenghost.rules.battle import legal
from game.jokenghost.rules.battle_state import Status
from game.jokenghost.rules.commands import Aim, Attack, IllegalCommand, Refusal
from game.jokenghost.rules.events import Blow, Milestone
from game.jokenghost.rules.signs import ASPIRADOR, CRUZ, ESTACA, PAPER, ROCK, SCISSORS, Outcome
from game.jokenghost.rules.tuning import Affinity, Reward
from tests.jokenghost.scenarios import Fight, amounts, of


@pytest.mark.parametrize(("weapon", "move"), [(ESTACA, SCISSORS), (ASPIRADOR, ROCK), (CRUZ, PAPER)])
def test_the_triangle(weapon, move):
    assert weapon.against(move) is Outcome.WIN
    assert move.against(weapon) is Outcome.LOSS
    assert move.beaten_by is weapon


def test_halves_round_up_and_only_once():
    assert [scale(25, 50), scale(13, 50), scale(12, 120), scale(1, 50, 50)] == [13, 7, 14, 0]


def test_every_stat_folds_into_its_own_attribute():
    folded = with_modifiers(
        R1.tuning.hunter, [Modifier(stat, add) for add, stat in enumerate(Stat, 1)]
    )
    assert list(folded) == [base + add for add, base in enumerate(R1.tuning.hunter, 1)]


def test_sums_fold_before_percentages():
    assert (
        with_modifiers(
            R1.tuning.hunter, [Modifier(Stat.MAX_HP, percent=150), Modifier(Stat.MAX_HP, 10)]
        ).max_hp
        == 165
    )


@pytest.mark.parametrize(
    ("weapon", "affinity", "damage", "coins"),
    [
        (CRUZ, Affinity.NEUTRAL, 25, 6),
        (ASPIRADOR, Affinity.WEAK, 40, 12),
        (ESTACA, Affinity.RESISTS, 13, 6),
    ],
)
def test_a_win_hurts_and_pays_by_affinity(weapon, affinity, damage, coins):
    fight = Fight(FANTASMA)
    [hit] = of(ev.FoeHit, fight.win(weapon))
    assert (hit.base, hit.affinity, hit.amount) == (25, affinity, damage)
    assert (fight.state.foes[0].hp, fight.state.coins) == (60 - damage, coins)


def test_a_bonus_counts_before_the_weakness():
    assert amounts(ev.FoeHit, Fight(FANTASMA, aspirador_damage=29).win(ASPIRADOR)) == [46]


def test_a_draw_does_nothing():
    assert [type(event) for event in Fight(FANTASMA).turn(ESTACA, ROCK)] == [ev.Clashed]


def test_a_loss_costs_the_full_damage_of_the_target():
    fight = Fight(FANTASMA)
    assert amounts(ev.HunterHit, fight.turn(ESTACA, PAPER)) == [14]
    assert fight.state.hp == 86


@pytest.mark.parametrize("target_move", [SCISSORS, ROCK, PAPER])
def test_bystanders_that_win_deal_half_whatever_the_target_did(target_move):
    fight = Fight(FANTASMA, GARGULA, MORCEGO).set_foe(0, hp=1)
    hits = of(ev.HunterHit, fight.turn(ESTACA, target_move, PAPER, PAPER))
    assert [(hit.slot, hit.amount) for hit in hits if hit.blow is Blow.SIDE] == [(1, 9), (2, 7)]


def test_only_the_target_is_hurt_and_every_move_is_shown():
    fight = Fight(FANTASMA, GARGULA)
    fight.play(Aim(1))
    [clash] = of(ev.Clashed, fight.win(ASPIRADOR))
    assert [(play.slot, play.move) for play in clash.plays] == [(1, ROCK), (0, ROCK)]
    assert [foe.hp for foe in fight.state.foes] == [60, 60]


def test_a_kill_pays_and_passes_the_aim_to_the_living():
    fight = Fight(FANTASMA, GARGULA).set_foe(0, hp=1)
    assert amounts(ev.Paid, fight.win(CRUZ)) == [6, 15]
    assert of(Aim, legal(fight.state)) == [Aim(fight.state.target)] == [Aim(1)]
    assert not of(ev.HunterHit, fight.turn(ESTACA, PAPER, ROCK))


def test_a_streak_raises_weakness_coins_and_only_a_loss_ends_it():
    fight = Fight(MUMIA, FANTASMA, monster_hp_percent=1000)
    paid = []
    for _ in range(5):
        paid += amounts(ev.Paid, fight.win(CRUZ))
        fight.turn(CRUZ, SCISSORS, ROCK)
    fight.turn(CRUZ, ROCK)
    paid += amounts(ev.Paid, fight.win(CRUZ))
    assert paid == [12, 14, 17, 19, 19, 12]


@pytest.mark.parametrize(("before", "after"), [(50, 65), (95, 100)])
def test_the_hunter_heals_between_waves(before, after):
    fight = Fight(FANTASMA, then=[(GARGULA,)]).set(hp=before).set_foe(0, hp=1)
    [wave] = of(ev.WaveStarted, fight.win(CRUZ))
    assert (fight.state.hp, wave.entrants) == (after, (ev.Entrant(0, "gargula", 85),))


def test_a_victory_without_damage_pays_more():
    events = Fight(FANTASMA, coin_percent=150).set_foe(0, hp=1).win(CRUZ)
    assert {paid.reward: paid.amount for paid in of(ev.Paid, events)} == {
        Reward.HIT: 9,
        Reward.KILL: 23,
        Reward.VICTORY: 45,
        Reward.FLAWLESS: 30,
    }
    assert events[-1] is Milestone.WON


def test_healing_does_not_bring_the_flawless_reward_back():
    fight = Fight(FANTASMA).set_foe(0, hp=1)
    fight.turn(ESTACA, PAPER)
    assert amounts(ev.Paid, fight.set(hp=100).win(CRUZ)) == [6, 15, 30]


def test_the_battle_ends_when_the_hunter_falls():
    fight = Fight(FANTASMA, GARGULA).set(hp=5)
    events = fight.turn(ESTACA, PAPER, PAPER)
    assert [hit.hp for hit in of(ev.HunterHit, events)] == [0]
    assert (events[-1], fight.state.status, legal(fight.state)) == (Milestone.LOST, Status.LOST, [])
    with pytest.raises(IllegalCommand) as caught:
        fight.play(Attack(CRUZ))
    assert caught.value.refusal is Refusal.BATTLE_OVER
