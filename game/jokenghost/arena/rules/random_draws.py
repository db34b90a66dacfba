"""Random draws. Each has its own generator, seeded by a hash of the seed and the draw's name.

With a single 32-bit generator, a player could work out its state from their own offers, and so
learn the rival's. A hash of a 128-bit seed gives nothing away.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

from game.engine.core.dice import Dice

T = TypeVar("T")


def dice_for(*names: object) -> Dice:
    return Dice(int.from_bytes(sha256("/".join(map(str, names)).encode()).digest()[:4], "big"))


def one_of(choices: Sequence[T], *names: object) -> T:
    return choices[dice_for(*names).below(len(choices))]


def shuffled(items: Iterable[T], *names: object) -> list[T]:
    dice, rest = dice_for(*names), list(items)
    return [rest.pop(dice.below(len(rest))) for _ in range(len(rest))]
