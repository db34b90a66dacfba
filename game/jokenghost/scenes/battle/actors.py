"""The hunter and the monsters on screen. They lag behind the rules during an animation."""

from enum import Enum, auto
from math import inf, pi, sin
from typing import NamedTuple

from pygame import Surface

from game.engine.ui.compositor import Sprite
from game.engine.ui.tween import between, ease_out, progress
from game.jokenghost import art
from game.jokenghost.art.catalog import GROUND_ROW
from game.jokenghost.art.palette import VIOLET, WHITE
from game.jokenghost.rules.signs import Outcome, Sign
from game.jokenghost.scenes.pixel_skin.scenery import idle_frame, shadow, standing

SILHOUETTE = VIOLET[1]
_FLASH_SECONDS = 0.09
_DRAIN_FROM, _DRAIN_TO = 0.2, 0.5
# In pixels of the art.
_LUNGE, _RECOIL, _SWOOP, _DASH = 16, 3, 70, 90


class Entrance(Enum):
    RISE = auto()
    SWOOP = auto()
    DASH = auto()


class Bubble(NamedTuple):
    """A move over a monster's head: a hint, one revealed, or one played, with the outcome."""

    move: Sign
    is_certain: bool
    outcome: Outcome | None = None


class Actor:
    """`facing` is 1 for the hunter, who strikes up and to the right, and -1 for a monster.

    `look` names its pictures, which change with a boss's phase. Besides the poses of its sheet, a
    boss can "charge" and "roar".
    """

    def __init__(self, name: str, hp: int, max_hp: int, facing: int, offset: int = 0) -> None:
        self.name = self.look = name
        self.hp, self.max_hp = hp, max_hp
        self.offset = offset
        self.bubbles: tuple[Bubble, ...] = ()
        self._facing = facing
        self._entrance, self._entered_at, self._entrance_seconds = Entrance.RISE, -inf, 1.0
        self._pose, self._pose_at, self._pose_seconds = "idle", -inf, 1.0
        self._hp_before, self._hp_changed_at = hp, -inf

    def enter(self, entrance: Entrance, at: float, seconds: float) -> None:
        self._entrance, self._entered_at, self._entrance_seconds = entrance, at, seconds

    def act(self, pose: str, now: float, seconds: float) -> None:
        self._pose, self._pose_at, self._pose_seconds = pose, now, seconds

    def set_hp(self, hp: int, now: float) -> None:
        self._hp_before, self._hp_changed_at, self.hp = self.hp, now, hp

    def trail(self, now: float) -> float:
        """The share of the bar that is still draining."""
        drained = progress(now - self._hp_changed_at, _DRAIN_FROM, _DRAIN_TO)
        return between(self._hp_before, self.hp, drained) / self.max_hp

    def sprites(
        self, place: tuple[int, int, int], skin: str, now: float, idle: float, reduced_motion: bool
    ) -> list[Sprite]:
        """Its shadow and its body. `place` is the pixel under its feet, and its scale."""
        x, feet, scale = place
        arrived = (now - self._entered_at) / self._entrance_seconds
        if arrived < 1 and not reduced_motion:
            return self._entering(place, skin, idle, arrived) if arrived > 0 else []
        across, down = (0, 0) if reduced_motion else self._shift(now)
        image = self._image(scale, skin, now, idle, reduced_motion)
        return [shadow(x, feet, scale), standing(image, x + across * scale, feet + down * scale)]

    def _entering(
        self, place: tuple[int, int, int], skin: str, idle: float, arrived: float
    ) -> list[Sprite]:
        """A monster is a silhouette until it has arrived."""
        (x, feet, scale), left = place, 1 - ease_out(arrived)
        if self._entrance is Entrance.DASH:
            x -= self._facing * round(_DASH * left) * scale
            image = idle_frame(self.look, scale, idle, skin)
            return [shadow(x, feet, scale), standing(image, x, feet)]
        image = art.frames(self.look, "idle", scale, skin, SILHOUETTE)[0]
        if self._entrance is Entrance.SWOOP:
            across, up = round(_SWOOP * left) * scale, round(_SWOOP * left**2) * scale
            return [shadow(x + across, feet, scale), standing(image, x + across, feet - up)]
        rows = round(GROUND_ROW * (1 - (1 - arrived) ** 2)) * scale
        _, (start, _, width, _), _, blend = standing(image, x, feet)
        above_ground = image, (start, feet - rows, width, rows), (0, 0, width, rows), blend
        return [shadow(x, feet, scale), above_ground]

    def _image(
        self, scale: int, skin: str, now: float, idle: float, reduced_motion: bool
    ) -> Surface:
        pose, elapsed = self._pose, now - self._pose_at
        if elapsed >= self._pose_seconds and pose not in ("defeat", "victory"):
            return idle_frame(self.look, scale, idle, skin)
        is_flashing = elapsed < _FLASH_SECONDS and not reduced_motion
        if pose == "charge":
            return art.frames(self.look, "hit", scale, skin, None if reduced_motion else WHITE)[-1]
        if pose == "roar" and not is_flashing:
            return art.frames(self.look, "attack", scale, skin)[1]
        if pose in ("hit", "roar"):
            frames = art.frames(self.look, "hit", scale, skin)
            if is_flashing:
                return art.frames(self.look, "hit", scale, skin, WHITE)[0]
            return frames[0 if elapsed < 1.5 * _FLASH_SECONDS and not reduced_motion else -1]
        frames = art.frames(self.look, pose, scale, skin)
        share = 1.0 if reduced_motion else elapsed / self._pose_seconds
        return frames[min(len(frames) - 1, int(share * len(frames)))]

    def _shift(self, now: float) -> tuple[int, int]:
        """How far it is from its place, in pixels of the art."""
        share = (now - self._pose_at) / self._pose_seconds
        if share >= 1 or self._pose in ("idle", "defeat", "victory"):
            return 0, 0
        if self._pose == "hit":
            return round(-self._facing * _RECOIL * (1 - share) * sin(5 * pi * share + 1)), 0
        if self._pose == "charge":
            return round(_RECOIL * share * sin(9 * pi * share)), -round(5 * share)
        if self._pose == "roar":
            return 0, -round(5 * (1 - share**3))
        reach = _LUNGE * sin(pi * share) ** 2 * self._facing
        return round(reach), -round(reach / 2)
