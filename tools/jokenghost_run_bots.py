"""The campaign's bots, on runs. `python -m tools.jokenghost_run_bots` prints how far they get."""

import argparse

from game.engine.core.dice import Dice
from game.jokenghost.content.modes import DAILY, ENDLESS
from game.jokenghost.rules import battle
from game.jokenghost.rules.commands import Aim, Attack, RunCommand, Take
from game.jokenghost.rules.daily_date import DAY, daily_seed
from game.jokenghost.rules.run import apply, start
from game.jokenghost.rules.run_state import Ending, Mode, Run
from game.jokenghost.rules.signs import SIGNS
from game.jokenghost.rules.view import view
from tools.jokenghost_bots import BOTS, Bot

_FIRST_NOON = 1_767_279_600  # 2026-01-01 in São Paulo
_CHEAT_PREFERS = ("carranca", "rastilho", "calice", "coracao", "rede", "amolador")


def play_run(mode: Mode, seed: str, bot: Bot, dice: Dice) -> Run:
    """To its end. Every bot takes relics at random."""
    run, _ = start(mode, seed)
    while not run.ending:
        command: RunCommand
        if run.offer:
            command = Take(run.offer[dice.below(len(run.offer))].id)
        else:
            command = bot(view(run.battle, run.notebook), battle.legal(run.battle), dice)
        run, _ = apply(run, command)
    return run


def play_runs(mode: Mode, bot: Bot, count: int) -> list[Run]:
    seeds = (daily_seed(_FIRST_NOON + day * DAY) for day in range(count))
    return [play_run(mode, seed, bot, Dice(day)) for day, seed in enumerate(seeds)]


def long_run(commands: int, seed: str = "long") -> Run:
    """A legal run longer than honest play reaches, from a cheat that reads the secret moves."""
    run, _ = start(ENDLESS, seed)
    while run.commands < commands:
        run, _ = apply(run, _cheat(run))
    return run


def _cheat(run: Run) -> RunCommand:
    if run.offer:
        offered = [relic.id for relic in run.offer if relic.max_hp_change >= 0]
        return Take(next(relic for relic in (*_CHEAT_PREFERS, *offered) if relic in offered))
    state = run.battle
    moves = [state.foes[slot].move for slot in state.living]
    weapon = min(SIGNS, key=lambda sign: (moves.count(sign.beaten_by), -moves.count(sign.beats)))
    beaten = [slot for slot in state.living if state.foes[slot].move is weapon.beats]
    return Aim(beaten[0]) if beaten and state.target not in beaten else Attack(weapon)


def table(count: int) -> str:
    rows = ["| Bot | Desafio won | Noite: median waves | 90th percentile | Most | Most commands |"]
    rows.append("|---" * 6 + "|")
    for name, bot in BOTS.items():
        won = sum(run.ending is Ending.WON for run in play_runs(DAILY, bot, count))
        nights = play_runs(ENDLESS, bot, count)
        waves = sorted(run.score.waves for run in nights)
        cells = name, f"{won / count:.0%}", waves[count // 2], waves[count * 9 // 10], waves[-1]
        rows.append(f"| {' | '.join(map(str, cells))} | {max(run.commands for run in nights)} |")
    return "\n".join(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description="Print how far the bots get in runs.")
    parser.add_argument("--runs", type=int, default=200, help="of each mode (default: 200)")
    print(table(parser.parse_args().runs))


if __name__ == "__main__":
    main()
