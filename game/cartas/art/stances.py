"""A creature's pose at one moment, and the sequence of poses of each action."""

from enum import Enum
from math import sin, tau
from typing import NamedTuple

from game.engine.raster.polygons import Point2


class Action(Enum):
    """The values are the names of a model file's animations."""

    IDLE = "idle"
    ATTACK = "attack"
    HURT = "hurt"
    DEATH = "death"


class Stance(NamedTuple):
    """`sway` swings between -1 and 1 as a creature idles. The next four run from 0 to 1.

    A model file is posed by the last two: a share of the length of an action's animation.
    """

    sway: float = 0.0
    wind: float = 0.0
    strike: float = 0.0
    flinch: float = 0.0
    fall: float = 0.0
    action: Action = Action.IDLE
    share: float = 0.0

    def mix(self, sway: float, wind: float, strike: float, flinch: float, fall: float) -> float:
        """Blends an angle or an offset. Each argument is its value at the peak of a movement."""
        moving = self.sway * sway + self.wind * wind + self.strike * strike
        return moving + self.flinch * flinch + self.fall * fall

    def at(
        self, rest: Point2, wind: Point2, strike: Point2, flinch: Point2, fall: Point2
    ) -> Point2:
        """Blends a hand's or a foot's position, from rest and the peak of each movement."""
        x, y = (
            start + self.mix(0, a - start, b - start, c - start, d - start)
            for start, a, b, c, d in zip(rest, wind, strike, flinch, fall, strict=True)
        )
        return x, y


REST = Stance()
WIND_UP, STRIKE, FLINCH, FALLEN = Stance(wind=1), Stance(strike=1), Stance(flinch=1), Stance(fall=1)
KEY_STANCES = WIND_UP, STRIKE, FLINCH, FALLEN

# Each takes an equal slice of its action's time. The blow lands at the middle of an attack.
_STEPS = {
    Action.ATTACK: (Stance(wind=0.6), WIND_UP, WIND_UP, STRIKE, STRIKE, Stance(strike=0.45)),
    Action.HURT: (FLINCH, FLINCH, Stance(flinch=0.5)),
    Action.DEATH: (FLINCH, Stance(flinch=0.4, fall=0.35), Stance(fall=0.72), FALLEN),
}


def steps_of(action: Action, is_animated: bool) -> list[Stance]:
    """The action's stances in order. An animated model file gets a new moment for each."""
    steps = _STEPS[action]
    if not is_animated:
        return list(steps)
    # A death is held on its last moment. The others return to rest, which is not worth a picture.
    slices = len(steps) + (action is not Action.DEATH)
    return [step._replace(action=action, share=i / slices) for i, step in enumerate(steps, 1)]


def idle_loop(pictures: int, is_animated: bool) -> list[Stance]:
    """At most `pictures` different stances. A sway reuses them on its way back."""
    count = pictures if is_animated else 4 * (pictures // 2)
    shares = (i / count for i in range(count))
    return [Stance(round(sin(tau * s), 4), share=s if is_animated else 0) for s in shares]
