"""One fight as it is shown, which trails the server's view while a round plays out."""

from math import inf
from typing import NamedTuple

from pygame import Rect

from game.jokenghost import art
from game.jokenghost.arena.connection import Json
from game.jokenghost.arena.scenes.fight.layout import FAR, NEAR, Layout, Stand
from game.jokenghost.art import arena
from game.jokenghost.art.catalog import SPRITE_SIZE
from game.jokenghost.art.palette import ACCENT, TEXT
from game.jokenghost.scenes.battle.actors import Actor
from game.jokenghost.scenes.battle.field import EFFECT_SECONDS
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.marks import (
    Mark,
    Words,
    painted,
    paragraph,
    picture,
    plate,
    width_of,
)
from game.jokenghost.scenes.kit.plates import Tone
from game.jokenghost.scenes.kit.scenery import shadow, standing
from game.raster.color import Color
from game.ui.compositor import Sprite, centred
from game.ui.tween import ease_out, overshoot, progress

CLASH_SECONDS = 0.95
_COLLISION_SECONDS = 0.28
_FLOAT_SECONDS = 1.15
_BANNER_SECONDS = 1.3
_EMOTE_SECONDS = 2.4


class Figure(Actor):
    """A fighter, or with no seat the boss. `weapon` is the one just revealed."""

    def __init__(self, name: str, body: Json, side: int, place: int) -> None:
        is_from_behind = side == NEAR
        super().__init__(
            name + "_costas" * is_from_behind, body["hp"], body["max_hp"], 1 - 2 * side
        )
        self.seat: int | None = body.get("seat")
        self.side, self.place = side, place
        self.card: str | None = body.get("card")
        self.card_at = -inf
        self.weapon: str | None = None


class _Passing(NamedTuple):
    """An effect, an emote or some words on a figure, from a moment on."""

    figure: Figure
    name: str
    at: float
    color: Color = TEXT
    size: int = 1
    row: int = 0


class _Clash(NamedTuple):
    emblems: tuple[str, str]
    verdict: str
    tone: Tone
    at: float


class Stage:
    """The viewer's team stands on the near side. `lead` is the seat whose lane is followed."""

    layout: Layout

    def __init__(self, fight: Json, seat: int | None) -> None:
        self.fight = fight
        self.now = 0.0
        fighters = sorted(fight["fighters"], key=lambda fighter: fighter["lane"])
        first = next((fighter for fighter in fighters if fighter["seat"] == seat), fighters[0])
        self.lead: int = first["seat"]
        self.figures: dict[int | None, Figure] = {}
        for fighter in fighters:
            side = NEAR if fighter["team"] == first["team"] else FAR
            place = len(self.side(side))
            self.figures[fighter["seat"]] = Figure(fighter["hunter"], fighter, side, place)
        if boss := fight["boss"]:
            self.figures[None] = Figure(boss["id"], boss, FAR, 0)
        self._effects: list[_Passing] = []
        self._floaters: list[_Passing] = []
        self._emotes: dict[int, _Passing] = {}
        self._clash: _Clash | None = None
        self._banner: tuple[str, Color, float] | None = None
        self.catch_up()

    def side(self, side: int) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.side == side]

    def fighter(self, seat: int | None) -> Json:
        fighters = (fighter for fighter in self.fight["fighters"] if fighter["seat"] == seat)
        found: Json = next(fighters, self.fight["boss"])
        return found

    def stand(self, figure: Figure) -> Stand:
        return self.layout.stand(figure.side, figure.place, figure.seat is None)

    def catch_up(self) -> None:
        for seat, figure in self.figures.items():
            body = self.fighter(seat)
            figure.hp, figure.card = max(0, body["hp"]), body.get("card")
            if self.fight["phase"] not in ("reveal", "over"):
                figure.weapon = None
            if figure.hp == 0:
                figure.act("defeat", self.now - 1, 1)

    def set_hp(self, figure: Figure, hp: int) -> None:
        """Two against two share their life; two against a boss don't."""
        for sharer in [figure] if self.fight["boss"] else self.side(figure.side):
            sharer.set_hp(max(0, hp), self.now)

    def effect(self, figure: Figure, name: str) -> None:
        self._effects.append(_Passing(figure, name, self.now))

    def say(self, figure: Figure, text: str, color: Color, size: int = 1) -> None:
        row = sum(10 * item.size for item in self._floaters if item.figure is figure) % 50
        self._floaters.append(_Passing(figure, text, self.now, color, size, row))

    def emote(self, seat: int, name: str) -> None:
        if figure := self.figures.get(seat):
            self._emotes[seat] = _Passing(figure, name, self.now)

    def clash(self, emblems: tuple[str, str], verdict: str, tone: Tone) -> None:
        self._clash, self._banner = _Clash(emblems, verdict, tone, self.now), None

    def announce(self, text: str, color: Color = ACCENT) -> None:
        self._banner = text, color, self.now

    def advance(self, seconds: float) -> None:
        self.now = now = self.now + seconds
        self._effects = [item for item in self._effects if now - item.at < EFFECT_SECONDS]
        self._floaters = [item for item in self._floaters if now - item.at < _FLOAT_SECONDS]
        self._emotes = {
            s: item for s, item in self._emotes.items() if now - item.at < _EMOTE_SECONDS
        }
        if self._clash and now - self._clash.at >= CLASH_SECONDS:
            self._clash = None
        if self._banner and now - self._banner[2] >= _BANNER_SECONDS:
            self._banner = None

    def bodies(self, idle: float, is_calm: bool) -> list[Sprite]:
        sprites = []
        for figure in (*self.side(FAR), *self.side(NEAR)):
            x, feet, scale, _ = self.stand(figure)
            across, down = (0, 0) if is_calm else figure.shift(self.now)
            image = figure.image(scale, "classico", self.now, idle + figure.place / 3, is_calm)
            sprites.append(shadow(x, feet, scale))
            sprites.append(standing(image, x + across * scale, feet + down * scale))
        return sprites

    def flourishes(self, is_calm: bool) -> list[Sprite]:
        sprites = [] if is_calm else [self._effect_sprite(effect) for effect in self._effects]
        marks: list[Mark] = [self._floating(floater, is_calm) for floater in self._floaters]
        for emote in self._emotes.values():
            marks += self._emoting(emote, is_calm)
        if self._clash:
            marks += self._clashing(self._clash, is_calm)
        if self._banner:
            marks.append(self._announcing(*self._banner, is_calm))
        return sprites + painted(marks, self.layout.grid.dot)

    @property
    def clash_scale(self) -> int:
        grid = self.layout.grid
        return grid.scale_within(64 if grid.is_roomy else 44)

    def _effect_sprite(self, effect: _Passing) -> Sprite:
        x, feet, scale, _ = self.stand(effect.figure)
        frames = art.effect(effect.name, scale)
        frame = frames[int((self.now - effect.at) / EFFECT_SECONDS * len(frames)) % len(frames)]
        return centred(frame, x, feet - 28 * scale)

    def _floating(self, floater: _Passing, is_calm: bool) -> Words:
        grid, (x, feet, scale, _) = self.layout.grid, self.stand(floater.figure)
        risen = 1.0 if is_calm else ease_out(progress(self.now - floater.at, 0, 0.3))
        top = (feet - 44 * scale) // grid.dot + floater.row - round(12 * risen)
        width = width_of(floater.name) * floater.size
        left = max(2, min(x // grid.dot - width // 2, grid.width - width - 2))
        return Words(left, top, floater.name, floater.color, floater.size, "outline")

    def _emoting(self, emote: _Passing, is_calm: bool) -> list[Mark]:
        grid, (x, feet, scale, _) = self.layout.grid, self.stand(emote.figure)
        image = arena.emote(emote.name, grid.scale_within(32, 32))
        side = grid.dots(image.width) + 8
        risen = 1.0 if is_calm else overshoot(progress(self.now - emote.at, 0, 0.25))
        bubble = Rect(0, 0, side, side)
        way = 1 if emote.figure.side == NEAR else -1
        bubble.center = (x + way * 30 * scale) // grid.dot, (feet - 44 * scale) // grid.dot
        bubble = bubble.move(0, -round(8 * risen)).clamp(grid.area)
        return [plate(bubble, plates.PAPER), picture(bubble, image)]

    def _clashing(self, clash: _Clash, is_calm: bool) -> list[Mark]:
        """The two weapons fly together on a plate, which then takes the outcome's colour."""
        grid, scale = self.layout.grid, self.clash_scale
        side = grid.dots(SPRITE_SIZE * scale)
        closed = 1.0 if is_calm else progress(self.now - clash.at, 0, _COLLISION_SECONDS)
        text, tone = (clash.verdict, clash.tone) if closed == 1 else ("", plates.PANEL)
        card = Rect(0, 0, 2 * side + 36, side + 28)
        card.center = self.layout.centre
        reach = side // 2 + round(15 * (1 - closed**3))
        marks: list[Mark] = [plate(card, tone)]
        for name, way in zip(clash.emblems, (-1, 1), strict=True):
            place = Rect(card.centerx + way * reach - side // 2, card.y + 4, side, side)
            marks.append(picture(place, art.emblem(name, scale)))
        caption = Rect(card.x + 2, card.bottom - 27, card.w - 4, 24)
        size = 2 if 2 * width_of(text) <= caption.w else 1
        return marks + paragraph(caption, text, TEXT, "centre", size, "shadow")

    def _announcing(self, text: str, color: Color, at: float, is_calm: bool) -> Words:
        grid = self.layout.grid
        size = max(1, min(4 if grid.is_roomy else 3, (grid.width - 12) // width_of(text)))
        dropped = 1.0 if is_calm else ease_out(progress(self.now - at, 0, 0.2))
        top = self.layout.centre[1] - 10 * size - round(14 * (1 - dropped))
        return Words((grid.width - width_of(text) * size) // 2, top, text, color, size, "outline")
