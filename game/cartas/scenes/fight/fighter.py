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
from game.cartas.scenes.fight.layout import INTENT_HEIGHT, PLATE_HEIGHT, Layout, Spot
from game.engine.raster.color import WHITE, rgb
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.text import Style
from game.engine.ui.tween import between, progress

LUNGE_SECONDS = 0.34
_FLINCH_SECONDS, _FALL_SECONDS, _DRAIN_SECONDS = 0.3, 0.5, 0.6
_SMALL, _BLOCK = Style(13, WHITE, "Bold"), Style(15, WHITE, "Bold")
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
        self.box = self.body.union(self.bar)
        over = 0 if self.is_hero else round(INTENT_HEIGHT * unit)
        self.box.y -= over
        self.box.h = self.body.h + over + round(PLATE_HEIGHT * unit)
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
        x, y, _, _ = self._spot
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
        sprites = [outlined(f"{actor['hp']}/{actor['maxHp']}", _SMALL, unit, *place.center)]
        if actor["block"]:
            shield = gallery.icon("icons", "block", round(SHIELD_SIDE * unit))
            sprites.append(centred(shield, *place.midleft))
            sprites.append(outlined(str(actor["block"]), _BLOCK, unit, *place.midleft))
        side, statuses = round(ICON_SIDE * unit), actor["statuses"]
        step = min(side * 1.2, (self._spot.width - side) / max(1, len(statuses)))
        for i, status in enumerate(statuses):
            x = place.centerx + (i - (len(statuses) - 1) / 2) * step
            y = place.bottom + side * 0.6
            sprites.append(centred(gallery.icon("statuses", status["artId"], side), x, y))
            corner = x + side / 2.6, y + side / 4
            sprites.append(outlined(str(status["stacks"]), _SMALL, unit, *corner))
        if actor["intent"] is not None:
            image = intent_badge(gallery, actor["intent"], unit)
            sprites.append(centred(image, self.body.centerx, self.box.y + image.height / 2))
        return sprites
