"""A run: `apply(run, command)` beside `legal(run)`. It feeds waves to one open battle."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.core.canonical_json import digest
from game.engine.core.dice import Dice
from game.jokenghost.rules import battle, command_log, relics
from game.jokenghost.rules.attributes import Attributes, with_modifiers
from game.jokenghost.rules.battle_state import Setup, Status
from game.jokenghost.rules.bestiary import Discovered, learn
from game.jokenghost.rules.commands import (
    BattleCommand,
    IllegalCommand,
    Leave,
    Refusal,
    RunCommand,
    Take,
)
from game.jokenghost.rules.events import BattleEvent
from game.jokenghost.rules.relics import Relic
from game.jokenghost.rules.run_state import MAX_COMMANDS, Ending, Mode, Run, Score


class Offered(NamedTuple):
    relics: tuple[Relic, ...]


class Taken(NamedTuple):
    relic: Relic
    copies: int
    hp: int
    max_hp: int


class Ended(NamedTuple):
    ending: Ending
    score: Score


RunEvent = BattleEvent | Discovered | Offered | Taken | Ended


def start(mode: Mode, seed: str) -> tuple[Run, list[RunEvent]]:
    waves = Dice(_dice_state(seed, "waves"))
    monsters, attributes = mode.ladder.draw(1, waves), _attributes(mode, 1, {})
    combat = _dice_state(seed, "combat")
    setup = Setup(mode.tuning, (monsters,), attributes, mode.shop, combat, mode.coins, is_open=True)
    state, events = battle.start(setup)
    notebook, all_events = learn({}, events, mode.tuning)
    return Run(mode, seed, state, waves.state, _dice_state(seed, "relics"), notebook, {}), [
        *all_events
    ]


def refusal(run: Run, command: RunCommand) -> Refusal | None:
    """Why the command can't be played now, or None when it can."""
    if run.ending:
        return Refusal.RUN_OVER
    match command:
        case Leave.BATTLE:
            return None
        case Take(relic):
            return None if any(relic == each.id for each in run.offer) else Refusal.NOT_OFFERED
        case _:
            return Refusal.RELIC_FIRST if run.offer else battle.refusal(run.battle, command)


def legal(run: Run) -> list[RunCommand]:
    if run.ending:
        return []
    return [*battle.legal(run.battle), *(Take(relic.id) for relic in run.offer), Leave.BATTLE]


def apply(run: Run, command: RunCommand) -> tuple[Run, list[RunEvent]]:
    """The next state and what happened. Raises IllegalCommand for a command that isn't legal."""
    if (why := refusal(run, command)) is not None:
        raise IllegalCommand(why)
    word = command_log.word_for(command)
    run = run._replace(commands=run.commands + 1, log=f"{run.log} {word}" if run.log else word)
    match command:
        case Leave.BATTLE:
            return _end(run, Ending.GAVE_UP, [])
        case Take(relic):
            run, events = _take(run, run.mode.relics[relic])
        case _:
            run, events = _fight(run, command)
    return _settle(run, events)


def _dice_state(seed: str, purpose: str) -> int:
    return int(digest(f"{purpose} {seed}")[:8], 16)


def _attributes(mode: Mode, wave: int, copies: Mapping[str, int]) -> Attributes:
    modifiers = [*mode.ladder.modifiers(wave), *relics.modifiers(mode.relics, copies)]
    return with_modifiers(mode.tuning.hunter, modifiers)


def _fight(run: Run, command: BattleCommand) -> tuple[Run, list[RunEvent]]:
    state, events = battle.apply(run.battle, command)
    notebook, all_events = learn(run.notebook, events, run.mode.tuning)
    return run._replace(battle=state, notebook=notebook), [*all_events]


def _take(run: Run, relic: Relic) -> tuple[Run, list[RunEvent]]:
    copies = {**run.relics, relic.id: run.relics.get(relic.id, 0) + 1}
    wave, dice = run.wave + 1, Dice(run.wave_dice)
    attributes = _attributes(run.mode, wave, copies)
    hp = min(attributes.max_hp, run.battle.hp + max(0, relic.max_hp_change))
    monsters = run.mode.ladder.draw(wave, dice)
    state, events = battle.next_wave(run.battle._replace(hp=hp), monsters, attributes)
    notebook, all_events = learn(run.notebook, events, run.mode.tuning)
    run = run._replace(
        battle=state, wave_dice=dice.state, notebook=notebook, relics=copies, offer=()
    )
    return run, [Taken(relic, copies[relic.id], hp, attributes.max_hp), *all_events]


def _settle(run: Run, events: list[RunEvent]) -> tuple[Run, list[RunEvent]]:
    status = run.battle.status
    if status is Status.LOST:
        return _end(run, Ending.FELL, events)
    if status is Status.WON and run.wave == run.mode.last_wave:
        return _end(run, Ending.WON, events)
    if run.commands >= MAX_COMMANDS:
        return _end(run, Ending.OUT_OF_COMMANDS, events)
    if status is Status.FIGHTING:
        return run, events
    dice = Dice(run.relic_dice)
    offer = relics.draw_offer(run.mode.relics, run.mode.offers, run.relics, run.battle.max_hp, dice)
    return run._replace(offer=offer, relic_dice=dice.state), [*events, Offered(offer)]


def _end(run: Run, ending: Ending, events: list[RunEvent]) -> tuple[Run, list[RunEvent]]:
    run = run._replace(ending=ending, offer=())
    return run, [*events, Ended(ending, run.score)]
