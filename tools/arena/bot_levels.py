"""Measures Treino's bots by simulation: `python -m tools.arena.bot_levels`."""

import argparse
from collections.abc import Sequence
from itertools import pairwise

from game.engine.core.dice import Dice
from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.bots.levels import LEVELS, Bot, choose
from game.jokenghost.arena.rules.bots.simple import Veteran
from game.jokenghost.arena.rules.bots.situation import Situation, allowed
from game.jokenghost.arena.rules.local_match import MODE_OF, new_setup
from game.jokenghost.arena.rules.random_draws import dice_for
from game.jokenghost.arena.rules.rulesets import newest
from game.jokenghost.arena.rules.view_types import MatchView


class Pattern(Veteran):
    """Plays cards as Veterano does, and weapons in a cycle. With no cycle they are random."""

    def __init__(self, *cycle: int) -> None:
        self._cycle = cycle

    def weapon(self, now: Situation, dice: Dice) -> int:
        weapons = allowed(now.me)
        wanted = self._cycle[now.fight["round"] % len(self._cycle)] if self._cycle else -1
        return wanted if wanted in weapons else weapons[dice.below(len(weapons))]


PATTERNS = {
    "one weapon": Pattern(0),
    "two in turn": Pattern(0, 2),
    "all three in turn": Pattern(0, 1, 2),
    "two and two": Pattern(0, 0, 1, 1),
    "random": Pattern(),
}


def winners(bots: Sequence[Bot], kind: str, seed: str) -> tuple[int, ...]:
    """Plays one match, with the hunters and decks that Treino would deal."""
    ruleset, entrants = newest(), new_setup(kind, "", seed, ()).entrants
    state, _ = rules.start(ruleset, MODE_OF[kind], seed, entrants, 0)
    dice = dice_for(seed, "bots")
    while (deadline := rules.deadline(state)) is not None:
        views = (rules.view(state, seat) for seat in range(len(bots)))
        if view := next(filter(_can_choose, views), None):
            seat = view["seat"] or 0
            state, _ = rules.apply(state, seat, choose(bots[seat], ruleset, view, dice), 0)
        else:
            state, _ = rules.tick(state, deadline)
    return state.winners or ()


def win_percent(bot: Bot, rival: Bot, duels: int) -> int:
    """Each deal is played from both seats, so that hunters and decks favour neither."""
    wins = sum(
        seat in winners((rival, bot) if seat else (bot, rival), "duelo", str(deal))
        for deal in range(duels // 2)
        for seat in (0, 1)
    )
    return round(100 * wins / duels)


def boss_percent(bot: Bot, fights: int) -> int:
    wins = sum(bool(winners((bot, bot), "chefe", str(deal))) for deal in range(fights))
    return round(100 * wins / fights)


def _can_choose(view: MatchView) -> bool:
    secrets = view["fights"][view["focus"]]["you"]
    is_waiting = secrets is not None and secrets["has_vision"] and not secrets["seen"]
    return bool(rules.legal(view)) and not is_waiting


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=1000, help="for each figure")
    duels = parser.parse_args().duels
    for lower, higher in pairwise(LEVELS):
        print(f"{higher} beats {lower}: {win_percent(LEVELS[higher], LEVELS[lower], duels)}%")
    for name, pattern in PATTERNS.items():
        print(f"mestre beats {name}: {win_percent(LEVELS['mestre'], pattern, duels)}%")
    for name, bot in LEVELS.items():
        print(f"two of {name} next_move_at the boss: {boss_percent(bot, duels)}%")


if __name__ == "__main__":
    main()
