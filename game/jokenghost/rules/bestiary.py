"""The bestiary (Monstruário): what the player has found out. It learns from a battle's events."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.jokenghost.rules import events as ev
from game.jokenghost.rules.tuning import Affinity, Tuning


class Notes(NamedTuple):
    kills: int = 0
    weak_phases: tuple[int, ...] = ()
    resist_phases: tuple[int, ...] = ()


# By monster id. A monster that is missing has never been met.
Notebook = Mapping[str, Notes]


class Fact(Enum):
    MET = auto()
    WEAKNESS = auto()
    RESISTANCE = auto()
    STYLE = auto()


class Discovered(NamedTuple):
    monster: str
    fact: Fact


def learn(
    notebook: Notebook, events: Iterable[ev.BattleEvent], tuning: Tuning
) -> tuple[Notebook, list[ev.BattleEvent | Discovered]]:
    """The new notebook, and the events with each discovery placed after its cause."""
    pages = dict(notebook)
    all_events: list[ev.BattleEvent | Discovered] = []
    for event in events:
        all_events.append(event)
        all_events += _note(pages, event, tuning)
    return pages, all_events


def _note(pages: dict[str, Notes], event: ev.BattleEvent, tuning: Tuning) -> list[Discovered]:
    match event:
        case ev.WaveStarted(_, entrants):
            return _meet(pages, entrants)
        case ev.Summoned(_, entrant):
            return _meet(pages, [entrant])
        case ev.FoeHit(monster=monster, phase=phase, affinity=affinity):
            notes = pages.get(monster, Notes())
            if affinity is Affinity.WEAK and phase not in notes.weak_phases:
                pages[monster] = notes._replace(weak_phases=(*notes.weak_phases, phase))
                return [Discovered(monster, Fact.WEAKNESS)]
            if affinity is Affinity.RESISTS and phase not in notes.resist_phases:
                pages[monster] = notes._replace(resist_phases=(*notes.resist_phases, phase))
                return [Discovered(monster, Fact.RESISTANCE)]
        case ev.Defeated(_, monster):
            notes = pages.get(monster, Notes())
            pages[monster] = notes._replace(kills=notes.kills + 1)
            if pages[monster].kills == tuning.kills_to_learn_style:
                return [Discovered(monster, Fact.STYLE)]
    return []


def _meet(pages: dict[str, Notes], entrants: Iterable[ev.Entrant]) -> list[Discovered]:
    met = dict.fromkeys(entrant.monster for entrant in entrants if entrant.monster not in pages)
    pages.update(dict.fromkeys(met, Notes()))
    return [Discovered(monster, Fact.MET) for monster in met]
