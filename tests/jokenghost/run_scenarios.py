"""Runs set up for a test."""

from pathlib import Path

from game.jokenghost.content.modes import ENDLESS
from game.jokenghost.content.relics import RELICS
from game.jokenghost.content.rulesets import RULESETS, newest
from game.jokenghost.rules.commands import Attack, Take
from game.jokenghost.rules.run import apply, start

SAMPLES = Path(__file__).parent / "samples"


def steeper_ruleset(daily_from="2027-03-10"):
    """A later release's: monsters gain 8% of HP a wave, not 7%."""
    modes = newest().modes.values()
    steeper = [mode._replace(ladder=mode.ladder._replace(hp_step_percent=8)) for mode in modes]
    return newest().revised("steeper", modes=steeper, daily_from=daily_from)


def release(monkeypatch, ruleset):
    monkeypatch.setitem(RULESETS, ruleset.id, ruleset)
    return ruleset


def play(run, *commands):
    for command in commands:
        run, _ = apply(run, command)
    return run


def begun(mode=ENDLESS, seed="test"):
    return start(mode, seed)[0]


def with_battle(run, **changes):
    return run._replace(battle=run.battle._replace(**changes))


def winning_attack(run):
    return Attack(run.battle.foes[run.battle.target].move.beaten_by)


def clear_wave(run):
    """Reads the secret moves, and never falls. Gives the run and the last command's events."""
    while not (run.offer or run.ending):
        run, events = apply(with_battle(run, hp=run.battle.max_hp), winning_attack(run))
    return run, events


def take(run, relic):
    """Takes the relic at a cleared wave, offered or not. Gives the run and the events."""
    return apply(run._replace(offer=(RELICS[relic],)), Take(relic))


def holding(*relics):
    run = begun()
    for relic in relics:
        run, _ = take(clear_wave(run)[0], relic)
    return run


def waves_of(run, count, relic="amolador"):
    """The run at the start of each wave."""
    yield run
    for _ in range(count - 1):
        run, _ = take(clear_wave(run)[0], relic)
        yield run
