"""Forecasts a rival's next weapon from the rounds that they have played.

Each habit is a way of being predictable. Its weight grows with how well it would have forecast the
rounds so far, against a weight for playing at random. Weapons are 0, 1 and 2, each beating the one
before it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

WHOLE = 1000
"""A probability of one."""


class Round(NamedTuple):
    """`favoured` is the weapon that the rival's card of that round gave a bonus to."""

    weapon: int
    met: int
    favoured: int | None


class Forecast(NamedTuple):
    """`odds` are by weapon. `trust` is the chance that the rival has a habit at all."""

    odds: tuple[int, ...]
    trust: int


Habit = Callable[[Sequence[Round], int | None], tuple[object, int] | None]
"""Takes the past rounds and the favoured weapon. Returns a situation and a reference weapon.

The habit is to play the same offset from that weapon in the same situation. None means no forecast.
"""


def _every(period: int) -> Habit:
    return lambda past, _: ((), past[-period].weapon) if len(past) >= period else None


_HABITS: tuple[Habit, ...] = (
    # A favourite weapon.
    lambda past, _: ((), 0),
    # Repeating, rotating, or a longer cycle.
    *map(_every, (1, 2, 3, 4, 5)),
    # One weapon follows another, or another two.
    lambda past, _: (past[-1].weapon, 0) if past else None,
    lambda past, _: ((past[-2].weapon, past[-1].weapon), 0) if len(past) > 1 else None,
    # Staying after a win and changing after a loss, or the like.
    lambda past, _: ((past[-1].weapon - past[-1].met) % 3, past[-1].weapon) if past else None,
    # Copying or countering the weapon last met.
    lambda past, _: ((), past[-1].met) if past else None,
)
_PRIOR = 10_000
_RANDOM_PRIOR = 5 * _PRIOR
# No habit is ever ruled out, so that a rival who changes is caught again.
_LEAST_WEIGHT = _PRIOR // 10
_EVEN = (WHOLE // 3,) * 3


def forecast(past: Sequence[Round], favoured: int | None) -> Forecast:
    readings = [_read(habit, past, favoured) for habit in _HABITS]
    if favoured is not None:
        readings.append(_read_card(past, favoured))
    total = sum(weight for weight, _ in readings)
    odds = tuple(sum(weight * odds[w] for weight, odds in readings) // total for w in range(3))
    return Forecast(odds, WHOLE * total // (total + _RANDOM_PRIOR))


def _read(habit: Habit, past: Sequence[Round], favoured: int | None) -> tuple[int, Sequence[int]]:
    """The habit's weight, and its odds for the next round."""
    steps: dict[object, list[int]] = {}
    weight = _PRIOR
    for index, played in enumerate(past):
        if found := habit(past[:index], played.favoured):
            counts, step = steps.setdefault(found[0], [0, 0, 0]), (played.weapon - found[1]) % 3
            weight = max(_LEAST_WEIGHT, 3 * weight * _share(counts, step) // WHOLE)
            counts[step] += 1
    if (found := habit(past, favoured)) is None or found[0] not in steps:
        return weight, _EVEN
    return weight, [_share(steps[found[0]], (weapon - found[1]) % 3) for weapon in range(3)]


def _read_card(past: Sequence[Round], favoured: int) -> tuple[int, Sequence[int]]:
    """Most players follow their card's bonus, so this habit starts as if seen once."""
    counts = [1, 0, 0]
    for played in past:
        if played.favoured is not None:
            counts[(played.weapon - played.favoured) % 3] += 1
    return 10 * _PRIOR, [_share(counts, (weapon - favoured) % 3) for weapon in range(3)]


def _share(counts: Sequence[int], step: int) -> int:
    """How often that step was taken, smoothed by adding a third to every count."""
    return WHOLE * (3 * counts[step] + 1) // (3 * sum(counts) + 3)
