"""A plate shows what its monster has played against what, and a reload loses none of it."""

import pytest

from game.engine.host.viewport import fitted
from game.jokenghost.content.modes import ENDLESS
from game.jokenghost.content.weapons import MOVES, WEAPONS
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.commands import Attack, Enter
from game.jokenghost.rules.signs import PAPER, ROCK, SCISSORS, Outcome
from game.jokenghost.saves.run_saves import RunSaves
from game.jokenghost.scenes.battle.history import MoveHistory, Turn
from game.jokenghost.scenes.battle.layout import Layout
from game.jokenghost.scenes.pixel_skin.grid import grid_for
from tests.jokenghost import run_scenarios as runs
from tests.jokenghost.scenarios import play
from tests.jokenghost.scenes.player import SIDEWAYS, Player, veteran
from tests.screens.test_screens import WINDOWS


def shown(player):
    return next(widget.text for widget in player.widgets if widget.key == "history0")


def draws(state, battle_of, apply, count):
    """Draws with the first monster, and says what each turn was."""
    spoken = []
    for _ in range(count):
        move = battle_of(state).foes[0].move
        spoken.append(f"{MOVES[move].name} contra {WEAPONS[move].name}")
        state = apply(state, Attack(move))
    return state, spoken


def resumed_run(run):
    player = Player(SIDEWAYS)
    RunSaves(player.host.storage, ENDLESS).save(run)
    player.press(ENDLESS.name, "play")
    return player


def test_a_resumed_night_shows_the_turns_played_before_and_after():
    run, spoken = draws(runs.begun(), lambda run: run.battle, runs.play, 7)
    player = resumed_run(run)
    spoken += draws(run, lambda run: run.battle, runs.play, 1)[1]
    player.press(WEAPONS[run.battle.foes[0].move].id)
    player.settle()
    player.wait(0.1, frames=8)
    assert shown(player).endswith(": " + "; ".join(spoken) + ".")
    player.press("journal")
    assert "; ".join(spoken) in player.text


def test_a_resumed_stage_shows_them_too():
    campaign = play(veteran(), Enter("floresta", "normal"))
    campaign, spoken = draws(campaign, lambda campaign: campaign.visit.battle, play, 4)
    player = Player(SIDEWAYS, campaign)
    player.press("Campanha", "play1")
    player.wait(0.1, frames=8)
    assert shown(player).endswith(": " + "; ".join(spoken) + ".")


def test_a_log_that_leads_elsewhere_leaves_only_the_turn_that_the_state_knows():
    run, spoken = draws(runs.begun(), lambda run: run.battle, runs.play, 3)
    for log in "@0 @0 @0", "E @2 *x":
        player = resumed_run(run._replace(log=log))
        player.wait(0.1, frames=8)
        assert shown(player).endswith(f": {spoken[-1]}.")


def test_a_second_move_is_left_out_and_a_summoned_monster_starts_afresh():
    history, plays = MoveHistory(), ((0, "TARGET", ROCK), (0, "SECOND", PAPER), (1, "SIDE", PAPER))
    plays = tuple(ev.Play(n, ev.Blow[blow], move, Outcome.DRAW, None) for n, blow, move in plays)
    history.note(ev.Clashed(SCISSORS, plays))
    assert [history.of(0), history.of(1)] == [(Turn(ROCK, SCISSORS),), (Turn(PAPER, SCISSORS),)]
    history.note(ev.Summoned(0, ev.Entrant(1, "zumbi", 80)))
    assert history.of(0) and not history.of(1)


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_every_window_has_room_for_seven_turns(window):
    layout = Layout(grid_for(fitted(*window)), has_relics=True)
    plate = layout.foe_plate(0)
    assert (plate.w - 4) // 8 >= 7
    assert plate.bottom <= layout.floor and not plate.colliderect(layout.triangle)
