"""The field: who stands on it, and the effects and numbers that fly over it."""

from typing import NamedTuple

from pygame import Rect

from game.jokenghost import art
from game.jokenghost.art.catalog import HUNTER_BACK, SPRITE_SIZE
from game.jokenghost.art.palette import ACCENT, BLOOD, MOSS, STONE, TEXT
from game.jokenghost.content.monsters import MONSTERS
from game.jokenghost.content.weapons import MOVES, WEAPONS
from game.jokenghost.rules.events import Entrant
from game.jokenghost.rules.signs import Outcome, Sign
from game.jokenghost.rules.view import BattleView, FoeView
from game.jokenghost.scenes.battle.actors import Actor, Bubble
from game.jokenghost.scenes.battle.layout import FOE_SPACING, Layout, Place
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
from game.ui.tween import ease_out, progress

EFFECT_SECONDS = 0.4
CLASH_SECONDS = 0.62
_COLLISION_SECONDS = 0.16
_FLOAT_SECONDS = 1.15
_BANNER_SECONDS = 1.0
_VERDICTS = {
    Outcome.WIN: ("Venceu!", Tone(MOSS[5], MOSS[3], MOSS[2], MOSS[1])),
    Outcome.DRAW: ("Empate", Tone(STONE[5], STONE[3], STONE[2], STONE[1])),
    Outcome.LOSS: ("Perdeu!", Tone(BLOOD[5], BLOOD[3], BLOOD[2], BLOOD[1])),
}


class _Effect(NamedTuple):
    actor: Actor
    name: str
    at: float


class _Floater(NamedTuple):
    actor: Actor
    text: str
    color: Color
    size: int
    row: int
    at: float


class Field:
    """`now` is the battle's own clock, which the speed option hurries."""

    layout: Layout

    def __init__(self, view: BattleView, wave: tuple[str, ...]) -> None:
        self.now = self._gained_at = 0.0
        self.gain = 0
        self.hunter = Actor(HUNTER_BACK, view.hp, view.attributes.max_hp, facing=1)
        self.foes: dict[int, Actor] = {}
        self._offsets = _offsets(wave)
        self._effects: list[_Effect] = []
        self._floaters: list[_Floater] = []
        self._clash: tuple[Sign, Sign, float] | None = None
        self._banner: tuple[str, Color, float] | None = None
        self.show(view)

    def show(self, view: BattleView) -> None:
        """Catches up with the rules."""
        self.coins, self.target = view.coins, view.target
        self.is_shielded, self.is_charged, self.streak = view.shielded, view.charged, view.streak
        self.hunter.hp, self.hunter.max_hp = view.hp, view.attributes.max_hp
        known, self.foes = self.foes, {}
        for foe in view.foes:
            actor = known.get(foe.slot) or self._actor(foe.slot, foe.monster, foe.max_hp)
            actor.hp, actor.last_move, actor.bubbles = foe.hp, foe.last_move, _bubbles(foe)
            self.foes[foe.slot] = actor

    def clear_for(self, wave: tuple[str, ...]) -> None:
        self.foes, self._offsets, self.target = {}, _offsets(wave), 0

    def admit(self, entrant: Entrant) -> Actor:
        actor = self.foes[entrant.slot] = self._actor(*entrant)
        actor.entered_at = self.now
        return actor

    def effect(self, actor: Actor, name: str) -> None:
        self._effects.append(_Effect(actor, name, self.now))

    def say(self, actor: Actor, text: str, color: Color, size: int = 1) -> None:
        """Words that rise from an actor, under those that are already there."""
        rows = [item.row + 10 * item.size for item in self._floaters if item.actor is actor]
        row = max(rows, default=0)
        if row > 50:
            self._floaters, row = [item for item in self._floaters if item.actor is not actor], 0
        self._floaters.append(_Floater(actor, text, color, size, row, self.now))

    def earn(self, amount: int, coins: int) -> None:
        """What is earned in quick succession adds up in one figure."""
        self.gain, self._gained_at, self.coins = self.gain + amount, self.now, coins

    def clash(self, weapon: Sign, move: Sign) -> None:
        self._clash, self._floaters = (weapon, move, self.now), []

    def announce(self, text: str, color: Color = ACCENT) -> None:
        self._banner = text, color, self.now

    def advance(self, seconds: float) -> None:
        self.now = now = self.now + seconds
        self._effects = [item for item in self._effects if now - item.at < EFFECT_SECONDS]
        self._floaters = [item for item in self._floaters if now - item.at < _FLOAT_SECONDS]
        if now - self._gained_at >= _FLOAT_SECONDS:
            self.gain = 0
        if self._clash and now - self._clash[2] >= CLASH_SECONDS:
            self._clash = None
        if self._banner and now - self._banner[2] >= _BANNER_SECONDS:
            self._banner = None

    def figures(self, skin: str, idle: float, is_calm: bool) -> list[Sprite]:
        sprites = []
        for actor in (*sorted(self.foes.values(), key=lambda foe: -abs(foe.offset)), self.hunter):
            (x, feet), scale = self._stand(actor)
            across, down = (0, 0) if is_calm else actor.shift(self.now)
            if actor is not self.hunter:
                sprites.append(shadow(x, feet, scale))
            image = actor.image(scale, skin, self.now, idle, is_calm)
            sprites.append(standing(image, x + across * scale, feet + down * scale))
        return sprites

    def flourishes(self, is_calm: bool) -> list[Sprite]:
        sprites = [] if is_calm else [self._effect_sprite(effect) for effect in self._effects]
        marks: list[Mark] = [self._floating(floater, is_calm) for floater in self._floaters]
        if self._clash:
            marks += self._clashing(*self._clash, is_calm)
        if self._banner:
            marks.append(self._announcing(*self._banner, is_calm))
        return sprites + painted(marks, self.layout.grid.dot)

    def _actor(self, slot: int, monster: str, hp: int) -> Actor:
        return Actor(monster, hp, hp, facing=-1, offset=self._offsets[slot])

    def _stand(self, actor: Actor) -> tuple[Place, int]:
        layout = self.layout
        if actor is self.hunter:
            return layout.hunter, layout.hunter_scale
        return layout.foe_place(actor.offset), layout.foe_scale(actor.name)

    def _effect_sprite(self, effect: _Effect) -> Sprite:
        (x, feet), scale = self._stand(effect.actor)
        frames = art.effect(effect.name, self.layout.scale)
        frame = frames[int((self.now - effect.at) / EFFECT_SECONDS * len(frames)) % len(frames)]
        return centred(frame, x, feet - 28 * scale)

    def _floating(self, floater: _Floater, is_calm: bool) -> Words:
        grid = self.layout.grid
        (x, feet), scale = self._stand(floater.actor)
        risen = 1.0 if is_calm else ease_out(progress(self.now - floater.at, 0, 0.3))
        top = (feet - 46 * scale) // grid.dot + floater.row - round(12 * risen)
        width = width_of(floater.text) * floater.size
        left = max(2, min(x // grid.dot - width // 2, grid.width - width - 2))
        return Words(left, top, floater.text, floater.color, floater.size, "outline")

    def _clashing(self, weapon: Sign, move: Sign, at: float, is_calm: bool) -> list[Mark]:
        """The two signs fly together on a plate, which then takes the outcome's colour."""
        grid, (x, y), scale = self.layout.grid, self.layout.clash, self.clash_scale
        side = grid.dots(SPRITE_SIZE * scale)
        closed = 1.0 if is_calm else progress(self.now - at, 0, _COLLISION_SECONDS)
        text, tone = _VERDICTS[weapon.against(move)] if closed == 1 else ("", plates.PANEL)
        card = Rect(0, 0, 2 * side + 24, side + 28)
        card.center = x, y
        card.clamp_ip(grid.area)
        reach = side // 2 + round(10 * (1 - closed * closed))
        marks: list[Mark] = [plate(card, tone)]
        for name, way in ((WEAPONS[weapon].id, -1), (MOVES[move].id, 1)):
            place = Rect(card.centerx + way * reach - side // 2, card.y + 4, side, side)
            marks.append(picture(place, art.emblem(name, scale)))
        caption = Rect(card.x, card.bottom - 27, card.w, 24)
        return marks + paragraph(caption, text, TEXT, "centre", 2, "shadow")

    @property
    def clash_scale(self) -> int:
        grid = self.layout.grid
        return grid.scale_within(64 if grid.is_roomy else 44)

    def _announcing(self, text: str, color: Color, at: float, is_calm: bool) -> Words:
        grid = self.layout.grid
        size = max(1, min(4 if grid.is_roomy else 3, (grid.width - 12) // width_of(text)))
        dropped = 1.0 if is_calm else ease_out(progress(self.now - at, 0, 0.2))
        top = self.layout.floor * 3 // 5 - 6 * size - round(14 * (1 - dropped))
        return Words((grid.width - width_of(text) * size) // 2, top, text, color, size, "outline")


def _offsets(wave: tuple[str, ...]) -> tuple[int, ...]:
    """By slot. A boss holds the middle, with room on both sides for those it may summon."""
    if len(wave) == 1 or MONSTERS[wave[0]].is_boss:
        return 0, -FOE_SPACING, FOE_SPACING
    return (-38, 38) if len(wave) == 2 else (-FOE_SPACING, 0, FOE_SPACING)


def _bubbles(foe: FoeView) -> tuple[Bubble, ...]:
    if foe.move:
        return tuple(Bubble(move, True) for move in (foe.move, foe.second_move) if move)
    return (Bubble(foe.hint, False),) if foe.hint else ()
