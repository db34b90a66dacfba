"""A fighter on screen. Its values lag behind the engine's while events are animated."""

from math import inf, pi, sin
from typing import cast

from pygame import Rect

from game.cartas.api_types.combat import Actor
from game.cartas.art.figure import Figure
from game.cartas.art.gallery import Gallery
from game.cartas.art.stances import Action
from game.cartas.scenes.fight import fighter_labels, status_visuals
from game.cartas.scenes.fight.badges import bar, intent_badge, part_of
from game.cartas.scenes.fight.layout import INTENT_HEIGHT, Layout, Spot
from game.engine.raster.color import rgb
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.tween import between, ease_out, progress

ATTACK_SECONDS, ENTER_SECONDS = 0.5, 0.5
_FLINCH_SECONDS, _FALL_SECONDS, _FADE_SECONDS, _DRAIN_SECONDS = 0.36, 0.55, 0.4, 0.6
_TROUGH, _BLOOD, _SHIELDED, _LOSS = map(rgb, (0x2A2548, 0xF0506E, 0x4FA8F5, 0xFFE08A))


class Fighter:
    """`actor` is its own copy of the published one. Times are the director's.

    Call `place` before it is shown.
    """

    def __init__(self, actor: Actor, gallery: Gallery) -> None:
        self.is_hero = actor["rank"] == "hero"
        self.actor = actor.copy()
        self.struck_at = self.cast_at = self.hit_at = self.fell_at = self.entered_at = -inf
        # When each of its companions last acted, by status.
        self.companions_at: dict[str, float] = {}
        self.foreseen_hp: int | None = None
        self._hp_before_hit: int = actor["hp"]
        self._gallery = gallery
        self._figure: Figure
        self._hero_height = 0

    def place(self, spot: Spot, layout: Layout) -> None:
        self._spot, self._has_plate = spot, bool(layout.name_height)
        self._unit = unit = layout.badge_unit
        room = round(spot.width * 0.95), max(1, spot.height)
        # A creature that only moves aside for a summon keeps its painted poses.
        if self._hero_height != layout.hero_height or not Rect((0, 0), room).contains(
            (0, 0), self.body.size
        ):
            category, art_id = "heroes" if self.is_hero else "enemies", self.actor["artId"]
            self._hero_height = layout.hero_height
            self._figure = self._gallery.figure(category, art_id, layout.hero_height, room, True)
        self._stride = layout.hero_height * (0.5 if self.is_hero else -0.5)
        self.body: Rect = self._figure.box(spot.x, spot.y)
        width = round(min(spot.width - 14 * unit, max(104 * unit, self.body.w * 0.8)))
        top = spot.y + layout.name_height + round(6 * unit)
        self.bar = Rect(spot.x - width // 2, top, width, round(16 * unit))
        # Room for an impact, between the intent and the bar, even on a creature that lies low.
        height = max(self.body.h, min(spot.height, round(60 * unit)))
        self.body_room = Rect(spot.x - spot.width // 2, spot.y - height, spot.width, height)
        self.body_room.h += round(4 * unit) * (not self._has_plate)
        self.box = self.body.union(self.bar)
        top = self.body_room.top - (0 if self.is_hero else round(INTENT_HEIGHT * unit))
        self.box.top, self.box.h = top, spot.y + spot.depth - top
        self._readouts: list[Sprite] | None = None
        self._signs: status_visuals.StatusSigns | None = None
        self._name: list[Sprite] = []
        self._meter: list[Sprite] = []

    def show(self, **changes: object) -> None:
        if (actor := cast(Actor, {**self.actor, **changes})) != self.actor:
            self.actor = actor
            self._readouts = self._signs = None

    def flinch(self, now: float) -> None:
        """Call it before the new life is shown."""
        if now - self.hit_at > _DRAIN_SECONDS:
            self._hp_before_hit = self.actor["hp"]
        self.hit_at = now

    def figure(self, now: float, idle: float, reduced_motion: bool) -> list[Sprite]:
        x, y, actor = self._spot.x, self._spot.y, self.actor
        action, share, shift, flash = self._pose(now)
        opacity = progress(now - self.entered_at, 0, ENTER_SECONDS)
        shift -= self._stride * 1.4 * (1 - ease_out(opacity))
        if not actor["alive"] and not self.is_hero:
            opacity = 1 - progress(now - self.fell_at - _FALL_SECONDS, 0, _FADE_SECONDS)
        if reduced_motion:
            shift = flash = 0
            action, share = (action, 1) if action is Action.DEATH else (Action.IDLE, 0)
        body = self._figure.sprites(x + shift, y, idle + x * 0.0037, flash, opacity, action, share)
        if not (actor["statuses"] and actor["alive"] and opacity == 1):
            return body
        if self._signs is None:
            self._signs = status_visuals.StatusSigns(actor["statuses"], self.body, self._gallery)
        over = self._signs.over(idle, now, {} if reduced_motion else self.companions_at)
        return self._signs.under + body + over

    def _pose(self, now: float) -> tuple[Action, float, float, float]:
        """The action, how far it has gone, the step to one side, and the flash of a hit."""
        if not self.actor["alive"]:
            share = min(2.0, (now - self.fell_at) / _FALL_SECONDS)
            if self.actor["fled"]:
                return Action.IDLE, 0, -self._stride * share**2, 0
            return Action.DEATH, min(1.0, share), 0, 0
        if (share := (now - self.hit_at) / _FLINCH_SECONDS) < 1 and self.hit_at > self.struck_at:
            return Action.HURT, share, -self._stride * sin(pi * share) / 4, max(0.0, 1 - 2 * share)
        if 0 <= (share := (now - self.struck_at) / ATTACK_SECONDS) < 1:
            # Back a little as it winds up, and then forward with the blow.
            back, forward = progress(share, 0, 0.4), progress(share, 0.4, 1)
            step = sin(pi * forward**0.5) - 0.15 * sin(pi * back)
            return Action.ATTACK, share, self._stride * step, 0
        if (share := (now - self.cast_at) / ATTACK_SECONDS) < 1:
            # Any other move is the wind-up alone.
            return Action.ATTACK, 0.4 * sin(pi * share) ** 2, 0, 0
        return Action.IDLE, 0, 0, 0

    def readouts(self, now: float) -> list[Sprite]:
        actor, place, unit = self.actor, self.bar, self._unit
        if not actor["alive"] or now < self.entered_at + ENTER_SECONDS / 2:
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
        sprites.append(part_of(fill, place, kept / most))
        # An impact takes the place of these.
        if self.foreseen_hp is None:
            sprites += self._meter
        has_name = self.foreseen_hp is None or self._has_plate
        return sprites + self._readouts + self._name * has_name

    def _painted(self) -> list[Sprite]:
        actor, spot, unit, gallery = self.actor, self._spot, self._unit, self._gallery
        statuses = actor["statuses"]
        each, rows = fighter_labels.status_rows(spot, self.bar, unit)
        is_covered = len(statuses) > each * rows
        self._name = (
            []
            if is_covered
            else fighter_labels.name_plate(actor, self.bar, spot, unit, self._has_plate)
        )
        sprites = fighter_labels.life(actor, self.bar, spot, gallery, unit)
        sprites += fighter_labels.statuses(statuses, self.bar, spot, gallery, unit)
        if self.is_hero:
            self._meter = status_visuals.meter(statuses, self.body, gallery, unit)
        if actor["intent"] is not None:
            image = intent_badge(gallery, actor["intent"], unit, spot.width)
            # A tall one grows upward where there is room.
            top = min(
                self.box.y,
                max(spot.y - spot.height - INTENT_HEIGHT * unit, self.body_room.y - image.height),
            )
            sprites.append(centred(image, spot.x, top + image.height / 2))
        return sprites
