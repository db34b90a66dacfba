"""What shows over any fight: effects, sparks, rising words, the clash, a banner, and the shake."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from math import inf
from typing import Generic, NamedTuple, TypeVar

from pygame import Surface

from game.engine.raster.color import Color
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.tween import ease_out, progress
from game.jokenghost import art
from game.jokenghost.art.catalog import ANIMATIONS, ICON_SIZE, look_of
from game.jokenghost.art.palette import ACCENT, TEXT, WHITE, Ramp
from game.jokenghost.scenes.battle import impacts
from game.jokenghost.scenes.battle.actors import Actor
from game.jokenghost.scenes.battle.clash import (
    Clash,
    chant_drawables,
    clash_drawables,
    clash_scale,
    title_drawables,
)
from game.jokenghost.scenes.pixel_skin.drawables import Drawable, Icon, Words, painted, width_of
from game.jokenghost.scenes.pixel_skin.grid import Grid

A = TypeVar("A", bound=Actor)
FLOAT_SECONDS = 1.15
_EFFECT_SECONDS = 0.4
_TITLE_SECONDS = 1.4
# In pixels of the art, above the feet.
_CHEST, _WORDS_HEIGHT = 28, 45


class TimedEffect(NamedTuple, Generic[A]):
    """An effect, an emote or some words on an actor, from a moment on."""

    actor: A
    name: str
    at: float
    color: Color = TEXT
    size: int = 1
    row: int = 0
    icon: str | None = None


class FightEffects(ABC, Generic[A]):
    """`now` is the fight's own clock, which an animator advances."""

    def __init__(self, banner_seconds: float) -> None:
        self.now = 0.0
        self._banner_seconds = banner_seconds
        self._effects: list[TimedEffect[A]] = []
        self._floaters: list[TimedEffect[A]] = []
        self._bursts: list[tuple[A, Ramp, bool, float]] = []
        self._shake = 0, -inf
        self._clash: tuple[Clash, float] | None = None
        self._title: tuple[str, tuple[str, str], float] | None = None
        self._banner: tuple[str, Color, float] | None = None

    @property
    @abstractmethod
    def grid(self) -> Grid: ...

    @property
    @abstractmethod
    def _floor(self) -> int:
        """The row of dots at which the field ends."""

    @property
    @abstractmethod
    def _clash_centre(self) -> tuple[int, int]: ...

    @property
    def _title_centre(self) -> tuple[int, int]:
        """Where a boss's title card goes. It must not cover the boss."""
        return self._clash_centre

    @abstractmethod
    def _banner_top(self, size: int) -> int: ...

    @abstractmethod
    def _position(self, actor: A) -> tuple[int, int, int]:
        """The pixel under its feet, and its scale."""

    @abstractmethod
    def _back_to_front(self) -> Iterable[A]:
        """The actors, farthest first."""

    def _effect_scale(self, actor_scale: int) -> int:
        return actor_scale

    def _bubbles(self, reduced_motion: bool) -> list[Drawable]:
        """The bubbles to draw, over the floating words and under the clash."""
        return []

    def effect(self, actor: A, name: str) -> None:
        self._effects.append(TimedEffect(actor, name, self.now))

    def burst(self, actor: A, ramp: Ramp, is_large: bool = False) -> None:
        self._bursts.append((actor, ramp, is_large, self.now))

    def shake(self, strength: int) -> None:
        """`strength` is in pixels of the art."""
        self._shake = strength, self.now

    def say(
        self, actor: A, text: str, color: Color, size: int = 1, icon: str | None = None
    ) -> None:
        """Words that rise from an actor, under those that are already there."""
        own = (item for item in self._floaters if item.actor is actor)
        row = max((item.row + (15 if item.icon else 10 * item.size) for item in own), default=0)
        if row > 50:
            self._floaters, row = [item for item in self._floaters if item.actor is not actor], 0
        self._floaters.append(TimedEffect(actor, text, self.now, color, size, row, icon))

    def announce(self, text: str, color: Color = ACCENT) -> None:
        self._banner, self._clash, self._title = (text, color, self.now), None, None

    def show_title(self, look: str, headline: str, note: str) -> None:
        """A boss's title card."""
        self._title, self._clash, self._banner = (look, (headline, note), self.now), None, None

    def show_clash(self, clash: Clash) -> None:
        self._clash, self._floaters = (clash, self.now), []
        self._banner = self._title = None

    def clear_cards(self) -> None:
        self._clash = self._title = None

    def advance(self, seconds: float) -> None:
        self.now = now = self.now + seconds
        self._effects = [item for item in self._effects if now - item.at < _EFFECT_SECONDS]
        self._floaters = [item for item in self._floaters if now - item.at < FLOAT_SECONDS]
        self._bursts = [item for item in self._bursts if now - item[-1] < impacts.SPARK_SECONDS]
        if self._clash and now - self._clash[-1] >= self._clash[0].seconds:
            self._clash = None
        if self._title and now - self._title[-1] >= _TITLE_SECONDS:
            self._title = None
        if self._banner and now - self._banner[-1] >= self._banner_seconds:
            self._banner = None

    def actor_sprites(
        self, backdrop: Surface, skin: str, idle: float, reduced_motion: bool
    ) -> list[Sprite]:
        """The actors and, while the field shakes, the backdrop behind them. Plates stay still."""
        grid, (strength, shaken_at) = self.grid, self._shake
        across, down = impacts.shake_offset(self.now - shaken_at, strength * (not reduced_motion))
        across, down, sprites = across * grid.zoom, down * grid.zoom, []
        if across or down:
            sprites.append(impacts.shaken(backdrop, (self._floor - 1) * grid.dot, (across, down)))
        for order, actor in enumerate(self._back_to_front()):
            x, feet, scale = self._position(actor)
            place = x + across, feet + down, scale
            sprites += actor.sprites(place, skin, self.now, idle + order * 0.4, reduced_motion)
        return sprites

    def effect_sprites(self, reduced_motion: bool) -> list[Sprite]:
        grid, now, sprites = self.grid, self.now, []
        if not reduced_motion:
            sprites = [self._effect_sprite(effect) for effect in self._effects]
            for actor, ramp, is_large, at in self._bursts:
                x, feet, scale = self._position(actor)
                chest, scale = (x, feet - _CHEST * scale), self._effect_scale(scale)
                sprites += impacts.spark_sprites(chest, scale, ramp, is_large, now - at)
        drawables = [
            drawable for item in self._floaters for drawable in self._floating(item, reduced_motion)
        ]
        drawables += self._bubbles(reduced_motion)
        if self._clash:
            clash, at = self._clash
            drawables += clash_drawables(grid, self._clash_centre, clash, now - at, reduced_motion)
        if self._title:
            look, words, at = self._title
            arrived = 1.0 if reduced_motion else progress(now - at, 0, 0.15)
            drawables += title_drawables(grid, self._title_centre, look, words, arrived)
        if self._banner:
            drawables.append(self._announcing(*self._banner, reduced_motion))
        return sprites + painted(drawables, grid.dot)

    def preload_steps(
        self, skin: str, emblems: Iterable[str], effects: Iterable[str]
    ) -> Iterator[object]:
        """Prepares one of the pictures that a turn may need at each step."""
        grid = self.grid
        yield art.fists(clash_scale(grid))
        for beats in (0, 1, 2):
            for is_popping in (True, False):
                yield painted(chant_drawables(grid, (0, 0), beats, is_popping), grid.dot)
        for name in emblems:
            yield art.emblem(name, clash_scale(grid))
        cast = [(actor, self._position(actor)[2]) for actor in self._back_to_front()]
        for actor, scale in cast:
            for pose in ANIMATIONS[actor.look]:
                yield art.frames(actor.look, pose, scale, skin)
            yield art.frames(actor.look, "hit", scale, skin, WHITE)
        for scale in {self._effect_scale(scale) for _, scale in cast}:
            for name in effects:
                yield art.effect(name, scale)
        for actor, scale in cast:
            for look in {look_of(actor.name, phase) for phase in (1, 2)} - {actor.name}:
                yield art.frames(look, "hit", scale, skin, WHITE)
                yield art.portrait(look, clash_scale(grid))

    def _effect_sprite(self, effect: TimedEffect[A]) -> Sprite:
        x, feet, scale = self._position(effect.actor)
        frames = art.effect(effect.name, self._effect_scale(scale))
        frame = frames[int((self.now - effect.at) / _EFFECT_SECONDS * len(frames)) % len(frames)]
        return centred(frame, x, feet - _CHEST * scale)

    def _floating(self, floater: TimedEffect[A], reduced_motion: bool) -> list[Drawable]:
        grid, (x, feet, scale) = self.grid, self._position(floater.actor)
        risen = 1.0 if reduced_motion else ease_out(progress(self.now - floater.at, 0, 0.3))
        top = (feet - _WORDS_HEIGHT * scale) // grid.dot + floater.row - round(12 * risen)
        lead = ICON_SIZE + 2 if floater.icon else 0
        width = lead + width_of(floater.name) * floater.size
        left = max(2, min(x // grid.dot - width // 2, grid.width - width - 2))
        words = Words(left + lead, top, floater.name, floater.color, floater.size, "outline")
        if floater.icon:
            return [Icon(left, top, floater.icon), words._replace(y=top + 2)]
        return [words]

    def _announcing(self, text: str, color: Color, at: float, reduced_motion: bool) -> Words:
        grid = self.grid
        size = max(1, min(4 if grid.is_roomy else 3, (grid.width - 12) // width_of(text)))
        dropped = 1.0 if reduced_motion else ease_out(progress(self.now - at, 0, 0.2))
        top = self._banner_top(size) - round(14 * (1 - dropped))
        return Words((grid.width - width_of(text) * size) // 2, top, text, color, size, "outline")
