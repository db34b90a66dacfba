"""The hunter and the monsters as they are shown, which trails the rules while a turn plays out."""

from math import inf, pi, sin
from typing import NamedTuple

from pygame import Surface

from game.engine.ui.tween import between, ease_out, progress
from game.jokenghost import art
from game.jokenghost.art.palette import WHITE
from game.jokenghost.rules.signs import Outcome, Sign
from game.jokenghost.scenes.pixel_skin.scenery import idle_frame

_FLASH_SECONDS = 0.09
_ENTRANCE_SECONDS = 0.35
_DRAIN_FROM, _DRAIN_TO = 0.2, 0.5
# In pixels of the art.
_LUNGE, _RECOIL, _DROP = 16, 3, 26


class Bubble(NamedTuple):
    """A move over a monster's head: a hint, one revealed, or one played, with the outcome."""

    move: Sign
    is_certain: bool
    outcome: Outcome | None = None


class Actor:
    """`facing` is 1 for the hunter, who strikes up and to the right, and -1 for a monster."""

    def __init__(self, name: str, hp: int, max_hp: int, facing: int, offset: int = 0) -> None:
        self.name = name
        self.hp, self.max_hp = hp, max_hp
        self.offset = offset
        self.bubbles: tuple[Bubble, ...] = ()
        self.last_move: Sign | None = None
        self.entered_at = -inf
        self._facing = facing
        self._pose, self._pose_at, self._pose_seconds = "idle", -inf, 1.0
        self._hp_before, self._hp_changed_at = hp, -inf

    def act(self, pose: str, now: float, seconds: float) -> None:
        self._pose, self._pose_at, self._pose_seconds = pose, now, seconds

    def set_hp(self, hp: int, now: float) -> None:
        self._hp_before, self._hp_changed_at, self.hp = self.hp, now, hp

    def trail(self, now: float) -> float:
        """The share of the bar that is still draining."""
        drained = progress(now - self._hp_changed_at, _DRAIN_FROM, _DRAIN_TO)
        return between(self._hp_before, self.hp, drained) / self.max_hp

    def image(
        self, scale: int, skin: str, now: float, idle: float, reduced_motion: bool
    ) -> Surface:
        elapsed = now - self._pose_at
        if elapsed >= self._pose_seconds and self._pose not in ("defeat", "victory"):
            return idle_frame(self.name, scale, idle, skin)
        is_flashing = self._pose == "hit" and elapsed < _FLASH_SECONDS and not reduced_motion
        frames = art.frames(self.name, self._pose, scale, skin, WHITE if is_flashing else None)
        share = 1.0 if reduced_motion else elapsed / self._pose_seconds
        return frames[min(len(frames) - 1, int(share * len(frames)))]

    def shift(self, now: float) -> tuple[int, int]:
        """How far it is from its place, in pixels of the art."""
        if (arrived := (now - self.entered_at) / _ENTRANCE_SECONDS) < 1:
            return 0, -round(_DROP * (1 - ease_out(arrived)))
        share = (now - self._pose_at) / self._pose_seconds
        if share >= 1 or self._pose in ("idle", "defeat", "victory"):
            return 0, 0
        if self._pose == "hit":
            return round(-self._facing * _RECOIL * (1 - share) * sin(5 * pi * share + 1)), 0
        reach = _LUNGE * sin(pi * share) ** 2 * self._facing
        return round(reach), -round(reach / 2)
