import pytest

from game.jokenghost.content.monsters import FANTASMA, GARGULA, MORCEGO, RELOJOEIRO
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.battle import refusal
from game.jokenghost.rules.battle_state import Status
from game.jokenghost.rules.commands import Aim, Buy, Refusal
from game.jokenghost.rules.signs import ASPIRADOR, CRUZ, ESTACA, PAPER
from game.jokenghost.rules.view import view
from tests.jokenghost.scenarios import Fight, amounts, of


@pytest.mark.parametrize(
    ("item", "before", "after", "coins"),
    [("pocao", 10, 40, 70), ("elixir", 10, 80, 35), ("elixir", 90, 100, 35)],
)
def test_a_cure_acts_at_once_and_costs_no_turn(item, before, after, coins):
    fight = Fight(FANTASMA, coins=100).set(hp=before)
    expected = fight.state._replace(hp=after, coins=coins, bag=0)
    fight.play(Buy(item))
    assert fight.state == expected


def test_the_eye_shows_every_move_for_one_turn():
    def shown():
        return [(foe.move, foe.second_move) for foe in view(fight.state, {}).foes]

    fight = Fight(FANTASMA, RELOJOEIRO, coins=100)
    assert shown() == [(None, None)] * 2
    fight.play(Buy("olho"))
    assert shown() == [(foe.move, foe.second_move) for foe in fight.state.foes]
    fight.turn(CRUZ)
    assert shown() == [(None, None)] * 2


def test_the_amulet_waits_for_one_hit_and_blocks_it():
    fight = Fight(FANTASMA, GARGULA, coins=100)
    fight.play(Buy("amuleto"))
    fight.turn(CRUZ)
    hits = of(ev.HunterHit, fight.turn(ESTACA, PAPER, PAPER))
    assert [(hit.blocked, hit.amount) for hit in hits] == [(True, 0), (False, 9)]


def test_the_powder_waits_for_one_hit_and_doubles_it():
    fight = Fight(GARGULA, coins=100)
    fight.play(Buy("polvora"))
    fight.turn(ESTACA, PAPER)
    assert amounts(ev.FoeHit, fight.win(ESTACA) + fight.win(ESTACA)) == [26, 13]


def test_the_bomb_hurts_every_monster():
    fight = Fight(FANTASMA, GARGULA, coins=55).set_foe(0, hp=20)
    fight.play(Buy("bomba"))
    assert [foe.hp for foe in fight.state.foes] == [0, 65]
    assert (fight.state.coins, fight.state.target, fight.state.turns) == (15, 1, 0)


def test_the_bomb_can_win_the_battle():
    fight = Fight(FANTASMA, coins=55).set_foe(0, hp=20)
    fight.play(Buy("bomba"))
    assert fight.state.status is Status.WON


@pytest.mark.parametrize(
    ("command", "changes", "why"),
    [
        (Buy("bomba"), {"coins": 54}, Refusal.TOO_DEAR),
        (Buy("bomba"), {"bag": 0}, Refusal.BAG_EMPTY),
        (Buy("pocao"), {}, Refusal.HP_FULL),
        (Buy("olho"), {"revealed": True}, Refusal.ALREADY_ACTIVE),
        (Buy("amuleto"), {"shielded": True}, Refusal.ALREADY_ACTIVE),
        (Buy("polvora"), {"charged": True}, Refusal.ALREADY_ACTIVE),
        (Buy("pastel"), {}, Refusal.UNKNOWN),
        (Aim(-1), {}, Refusal.NO_SUCH_FOE),
    ],
)
def test_a_refusal_says_why(command, changes, why):
    assert refusal(Fight(FANTASMA, coins=100).set(**changes).state, command) is why


@pytest.mark.parametrize("left", [0, 2])
def test_each_wave_starts_with_a_fresh_bag(left):
    fight = Fight(FANTASMA, then=[(GARGULA,)], bag=2).set(bag=left).set_foe(0, hp=1)
    fight.win(CRUZ)
    assert fight.state.bag == 2


def test_kills_add_to_the_bag_twice_a_wave_at_most():
    fight = Fight(MORCEGO, MORCEGO, MORCEGO, then=[(GARGULA,)], drop_percent=100, cruz_damage=999)
    assert [len(of(ev.Dropped, fight.win(CRUZ))) for _ in range(2)] == [1, 1]
    assert fight.state.bag == 3
    assert not of(ev.Dropped, fight.win(CRUZ))


def test_the_drop_that_ends_a_wave_goes_into_the_next_bag():
    fight = Fight(FANTASMA, then=[(GARGULA,)], drop_percent=100).set_foe(0, hp=1)
    fight.win(CRUZ)
    assert fight.state.bag == 2


def test_one_kill_in_five_drops():
    fights = (Fight(FANTASMA, GARGULA, seed=seed, drop_percent=20) for seed in range(600))
    drops = sum(len(of(ev.Dropped, fight.set_foe(0, hp=1).win(ASPIRADOR))) for fight in fights)
    assert drops == pytest.approx(120, abs=30)
