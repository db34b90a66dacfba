"""A fighter as it is shown, which follows the events on their way to the latest facts."""

from math import inf, pi, sin
from typing import cast

from pygame import Rect

from game.cartas.art.gallery import Gallery
from game.cartas.facts.combat import Actor
from game.cartas.scenes.fight.badges import (
    ICON_SIDE,
    SHIELD_SIDE,
    bar,
    intent_badge,
    outlined,
    part_of,
)
from game.cartas.scenes.fight.layout import (
    BAR_DEPTH,
    INTENT_HEIGHT,
    STATUS_HEIGHT,
    STATUS_WIDTH,
    Layout,
    Spot,
)
from game.engine.raster.color import WHITE, rgb
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.text import Style, fitted_line, width_of
from game.engine.ui.tween import between, progress

LUNGE_SECONDS = 0.34
_FLINCH_SECONDS, _FALL_SECONDS, _DRAIN_SECONDS = 0.3, 0.5, 0.6
_SMALL, _BLOCK = Style(14, WHITE, "Bold"), Style(15, WHITE, "Bold")
_TROUGH, _BLOOD, _SHIELDED, _LOSS = map(rgb, (0x2A2548, 0xF0506E, 0x4FA8F5, 0xFFE08A))


class Fighter:
    """`actor` is its own copy of the published one. Times are the director's."""

    def __init__(self, actor: Actor, spot: Spot, layout: Layout, gallery: Gallery) -> None:
        self.is_hero = actor["rank"] == "hero"
        self.actor = actor.copy()
        self.lunged_at = self.hit_at = self.fell_at = -inf
        self.foreseen_hp: int | None = None
        self._hp_before_hit: int = actor["hp"]
        self._spot, self._unit, self._gallery = spot, layout.badge_unit, gallery
        category = "heroes" if self.is_hero else "enemies"
        room = round(spot.width * 0.95), max(1, spot.height)
        self._figure = gallery.figure(category, actor["artId"], layout.hero_height, room)
        self._stride = layout.hero_height * (0.5 if self.is_hero else -0.5)
        self.body = self._figure.box(spot.x, spot.y)
        unit = layout.badge_unit
        width = round(min(spot.width - 14 * unit, max(104 * unit, self.body.w * 0.8)))
        self.bar = Rect(spot.x - width // 2, spot.y + round(6 * unit), width, round(16 * unit))
        # Room for an impact, between the intent and the bar, even on a creature that lies low.
        height = max(self.body.h, min(spot.height, round(60 * unit)))
        self.body_room = Rect(spot.x - spot.width // 2, spot.y - height, spot.width, height)
        self.body_room.h += round(4 * unit)
        self.box = self.body.union(self.bar)
        top = self.body_room.top - (0 if self.is_hero else round(INTENT_HEIGHT * unit))
        self.box.top, self.box.h = top, spot.y + spot.depth - top
        self._readouts: list[Sprite] | None = None

    def show(self, **changes: object) -> None:
        if (actor := cast(Actor, {**self.actor, **changes})) != self.actor:
            self.actor = actor
            self._readouts = None

    def flinch(self, now: float) -> None:
        """Call it before the new life is shown."""
        if now - self.hit_at > _DRAIN_SECONDS:
            self._hp_before_hit = self.actor["hp"]
        self.hit_at = now

    def figure(self, now: float, idle: float, reduced_motion: bool) -> list[Sprite]:
        x, y = self._spot[:2]
        opacity = 1.0 if self.actor["alive"] else 1 - progress(now - self.fell_at, 0, _FALL_SECONDS)
        flash, shift = 0.0, 0.0
        if not reduced_motion:
            if (lunge := (now - self.lunged_at) / LUNGE_SECONDS) < 1:
                shift += self._stride * sin(pi * lunge) ** 2
            if (flinch := (now - self.hit_at) / _FLINCH_SECONDS) < 1:
                flash = 1 - flinch
                shift -= self._stride * 0.2 * flash * sin(5 * pi * flinch)
        return self._figure.sprites(x + shift, y, idle + x * 0.0037, flash, opacity)

    def readouts(self, now: float) -> list[Sprite]:
        actor, place, unit = self.actor, self.bar, self._unit
        if not actor["alive"]:
            return []
        if self._readouts is None:
            self._readouts = self._painted()
        hp, most = actor["hp"], actor["maxHp"]
        sprites = [part_of(bar(place.size, _TROUGH, unit), place, 1)]
        drained = progress(now - self.hit_at, _DRAIN_SECONDS / 2, _DRAIN_SECONDS)
        kept = hp if self.foreseen_hp is None else min(hp, self.foreseen_hp)
        if (lost_from := between(self._hp_before_hit, hp, drained)) > kept:
            sprites.append(part_of(bar(place.size, _LOSS, unit), place, lost_from / most))
        fill = bar(place.size, _SHIELDED if actor["block"] else _BLOOD, unit)
        return [*sprites, part_of(fill, place, kept / most), *self._readouts]

    def _painted(self) -> list[Sprite]:
        actor, place, unit, gallery = self.actor, self.bar, self._unit, self._gallery
        sprites, figures = list[Sprite](), place.copy()
        if actor["block"]:
            shield = gallery.icon("icons", "block", round(SHIELD_SIDE * unit))
            x = max(place.left, self.body_room.left + 13 * unit)
            sprites.append(centred(shield, x, place.centery))
            sprites.append(outlined(str(actor["block"]), _BLOCK, unit, x, place.centery))
            figures.left, figures.w = x + 13 * unit, place.right - x - 13 * unit
        life = f"{actor['hp']}/{actor['maxHp']}"
        life = life if width_of(life, _SMALL, unit) <= figures.w else str(actor["hp"])
        sprites.append(outlined(life, _SMALL, unit, *figures.center))
        sprites += self._statuses()
        if actor["intent"] is not None:
            image = intent_badge(gallery, actor["intent"], unit, self._spot.width)
            sprites.append(centred(image, self._spot.x, self.box.y + image.height / 2))
        return sprites

    def _statuses(self) -> list[Sprite]:
        """In rows under the bar, and then over it. Counts come last, so that no icon hides one."""
        spot, unit, statuses = self._spot, self._unit, self.actor["statuses"]
        side, each = round(ICON_SIDE * unit), max(1, int(spot.width / (STATUS_WIDTH * unit)))
        rows_under = round((spot.depth / unit - BAR_DEPTH) / STATUS_HEIGHT)
        icons, counts = [], []
        for index, status in enumerate(statuses):
            row, column = divmod(index, each)
            in_row = min(each, len(statuses) - row * each)
            step = min(side * 1.2, spot.width / in_row)
            x = spot.x + (column - (in_row - 1) / 2) * step
            y = spot.y + (BAR_DEPTH + (row + 0.45) * STATUS_HEIGHT) * unit
            if row >= rows_under:
                y = spot.y - (row - rows_under + 0.45) * STATUS_HEIGHT * unit
            icons.append(centred(self._gallery.icon("statuses", status["artId"], side), x, y))
            stacks = str(status["stacks"])
            style = fitted_line(stacks, _SMALL, unit, step - 3 * unit)
            aside = min(side / 2.6, (step - width_of(stacks, style, unit)) / 2)
            counts.append(outlined(stacks, style, unit, x + aside, y + side / 4))
        return icons + counts
