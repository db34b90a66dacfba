"""What flies over any fight: effects, rising words, the clash of two signs, and a banner."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

from pygame import Rect

from game.engine.raster.color import Color
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.tween import ease_out, progress
from game.jokenghost import art
from game.jokenghost.art.catalog import SPRITE_SIZE
from game.jokenghost.art.palette import ACCENT, TEXT
from game.jokenghost.scenes.battle.actors import Actor
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.grid import Grid
from game.jokenghost.scenes.pixel_skin.marks import (
    Mark,
    Words,
    painted,
    paragraph,
    picture,
    plate,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.plates import Tone

A = TypeVar("A", bound=Actor)
FLOAT_SECONDS = 1.15
_EFFECT_SECONDS = 0.4


class EffectStyle(NamedTuple):
    """Where a battle and an Arena fight differ.

    The signs start `run_up` dots short of the middle, on a plate `margin` wider than both, and
    close in by that `power` of the time. Words start `words_height` pixels of the art above the
    feet.
    """

    clash_seconds: float
    collision_seconds: float
    banner_seconds: float
    run_up: int
    margin: int
    power: int
    words_height: int


class TimedEffect(NamedTuple, Generic[A]):
    """An effect, an emote or some words on an actor, from a moment on."""

    actor: A
    name: str
    at: float
    color: Color = TEXT
    size: int = 1
    row: int = 0


class FightEffects(ABC, Generic[A]):
    """`now` is the fight's own clock, which a director moves."""

    def __init__(self, style: EffectStyle) -> None:
        self.now = 0.0
        self._style = style
        self._effects: list[TimedEffect[A]] = []
        self._floaters: list[TimedEffect[A]] = []
        self._clash: tuple[tuple[str, str], str, Tone, float] | None = None
        self._banner: tuple[str, Color, float] | None = None

    @property
    @abstractmethod
    def grid(self) -> Grid: ...

    @property
    @abstractmethod
    def _clash_centre(self) -> tuple[int, int]: ...

    @abstractmethod
    def _banner_top(self, size: int) -> int: ...

    @abstractmethod
    def _position(self, actor: A) -> tuple[int, int, int]:
        """The pixel under its feet, and its scale."""

    def _effect_scale(self, actor_scale: int) -> int:
        return actor_scale

    def _bubbles(self, reduced_motion: bool) -> list[Mark]:
        """Over the words, and under the clash."""
        return []

    @property
    def clash_scale(self) -> int:
        return self.grid.scale_within(64 if self.grid.is_roomy else 44)

    def effect(self, actor: A, name: str) -> None:
        self._effects.append(TimedEffect(actor, name, self.now))

    def announce(self, text: str, color: Color = ACCENT) -> None:
        self._banner = text, color, self.now

    def advance(self, seconds: float) -> None:
        self.now = now = self.now + seconds
        self._effects = [item for item in self._effects if now - item.at < _EFFECT_SECONDS]
        self._floaters = [item for item in self._floaters if now - item.at < FLOAT_SECONDS]
        if self._clash and now - self._clash[-1] >= self._style.clash_seconds:
            self._clash = None
        if self._banner and now - self._banner[-1] >= self._style.banner_seconds:
            self._banner = None

    def effect_sprites(self, reduced_motion: bool) -> list[Sprite]:
        sprites = (
            [] if reduced_motion else [self._effect_sprite(effect) for effect in self._effects]
        )
        marks: list[Mark] = [self._floating(floater, reduced_motion) for floater in self._floaters]
        marks += self._bubbles(reduced_motion)
        if self._clash:
            marks += self._clashing(*self._clash, reduced_motion)
        if self._banner:
            marks.append(self._announcing(*self._banner, reduced_motion))
        return sprites + painted(marks, self.grid.dot)

    def _effect_sprite(self, effect: TimedEffect[A]) -> Sprite:
        x, feet, scale = self._position(effect.actor)
        frames = art.effect(effect.name, self._effect_scale(scale))
        frame = frames[int((self.now - effect.at) / _EFFECT_SECONDS * len(frames)) % len(frames)]
        return centred(frame, x, feet - 28 * scale)

    def _floating(self, floater: TimedEffect[A], reduced_motion: bool) -> Words:
        grid, (x, feet, scale) = self.grid, self._position(floater.actor)
        risen = 1.0 if reduced_motion else ease_out(progress(self.now - floater.at, 0, 0.3))
        start = (feet - self._style.words_height * scale) // grid.dot
        top = start + floater.row - round(12 * risen)
        width = width_of(floater.name) * floater.size
        left = max(2, min(x // grid.dot - width // 2, grid.width - width - 2))
        return Words(left, top, floater.name, floater.color, floater.size, "outline")

    def _clashing(
        self, emblems: tuple[str, str], verdict: str, tone: Tone, at: float, reduced_motion: bool
    ) -> list[Mark]:
        """The two signs fly together on a plate, which then takes the outcome's colour."""
        style, scale = self._style, self.clash_scale
        side = self.grid.dots(SPRITE_SIZE * scale)
        closed = 1.0 if reduced_motion else progress(self.now - at, 0, style.collision_seconds)
        if closed < 1:
            verdict, tone = "", plates.PANEL
        card = Rect(0, 0, 2 * side + style.margin, side + 28)
        card.center = self._clash_centre
        card.clamp_ip(self.grid.area)
        reach = side // 2 + round(style.run_up * (1 - closed**style.power))
        marks: list[Mark] = [plate(card, tone)]
        for name, way in zip(emblems, (-1, 1), strict=True):
            place = Rect(card.centerx + way * reach - side // 2, card.y + 4, side, side)
            marks.append(picture(place, art.emblem(name, scale)))
        caption = Rect(card.x + 2, card.bottom - 27, card.w - 4, 24)
        size = 2 if 2 * width_of(verdict) <= caption.w else 1
        return marks + paragraph(caption, verdict, TEXT, "centre", size, "shadow")

    def _announcing(self, text: str, color: Color, at: float, reduced_motion: bool) -> Words:
        grid = self.grid
        size = max(1, min(4 if grid.is_roomy else 3, (grid.width - 12) // width_of(text)))
        dropped = 1.0 if reduced_motion else ease_out(progress(self.now - at, 0, 0.2))
        top = self._banner_top(size) - round(14 * (1 - dropped))
        return Words((grid.width - width_of(text) * size) // 2, top, text, color, size, "outline")
