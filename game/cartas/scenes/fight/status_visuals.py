"""Statuses that show on the stage itself: companions, a stance, a filling meter, ailments."""

from collections.abc import Mapping
from math import inf, pi, sin

from pygame import Rect, Surface

from game.cartas.api_types.combat import Status
from game.cartas.art.gallery import Gallery
from game.cartas.scenes.fight.badges import light_pool
from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import Color, rgb
from game.engine.raster.images import ADD
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.plates import plate, rimmed
from game.engine.ui.particles import Particle

_HOP_SECONDS = 0.35
_STANCE_HUES = 0x2C80E0, 0xE05828, 0x30B068, 0xA050E0
# By art: the colour of the specks that drift up from whoever has it, and their speed.
_AILMENTS = {"poison": (rgb(0x84E830), 0.35), "burn": (rgb(0xFF6420), 0.9)}
# From the middle of the feet, in heights of the body.
_PERCHES = (-0.52, 0.86), (-0.56, 0.16), (0.54, 0.92), (-0.66, 0.52), (0.62, 0.2)
_MOST_PIPS = 8
# Specks move about a pixel in a frame, and each move redraws the creature behind them.
_SPECK_MOVES_A_SECOND = 30


class StatusSigns:
    """The signs of one list of statuses. Only what moves is worked out in each frame."""

    def __init__(self, statuses: list[Status], body: Rect, gallery: Gallery) -> None:
        self._body = body
        size = body.h
        # A pool of light in the colour of each stance.
        self.under = [
            centred(light_pool((size * 2, size * 3 // 4), _hue(status)), *body.midbottom, ADD)
            for status in statuses
            if status.get("group")
        ]
        companions = [status for status in statuses if status.get("companion")]
        side = max(8, round(size * 0.42))
        self._companions = [
            (status["statusId"], gallery.icon("statuses", status["artId"], side), *perch)
            for status, perch in zip(companions, _PERCHES, strict=False)
        ]
        ailments = filter(None, (_AILMENTS.get(status["artId"]) for status in statuses))
        self._specks = [
            (_speck(color, max(8, size // 40 * 8)).at, speed, i / 3, i * 2.3 + speed * 5)
            for color, speed in ailments
            for i in range(3)
        ]
        self._placed_specks: tuple[int | None, list[Sprite]] = None, []

    def over(self, idle: float, now: float, acted_at: Mapping[str, float]) -> list[Sprite]:
        """`acted_at` says when each companion last made its own move, which is a hop."""
        (x, y), size = self._body.midbottom, self._body.h
        sprites = []
        for key, icon, across, up in self._companions:
            hop = sin(pi * min(1.0, (now - acted_at.get(key, -inf)) / _HOP_SECONDS))
            bob = sin(idle * 2.6 + across * 9) * 0.04 * (up > 0.3)
            sprites.append(
                centred(icon, x + (across + hop * 0.4) * size, y - (up + bob + hop * 0.15) * size)
            )
        if (move := int(idle * _SPECK_MOVES_A_SECOND)) != self._placed_specks[0]:
            self._placed_specks = move, self._specks_at(move / _SPECK_MOVES_A_SECOND)
        return sprites + self._placed_specks[1]

    def _specks_at(self, idle: float) -> list[Sprite]:
        (x, y), (width, size) = self._body.midbottom, self._body.size
        sprites = []
        for at, speed, start, phase in self._specks:
            share = (idle * speed + start) % 1
            sway = sin(phase + share * 3) * width * 0.32
            sprites.append(at(x + sway, y - size * (0.2 + 0.7 * share), 0.99 - share))
        return sprites


def meter(statuses: list[Status], body: Rect, gallery: Gallery, unit: float) -> list[Sprite]:
    """An arch of sockets over the head, for the first status that does something when full."""
    for status in statuses:
        if (most := status.get("fillsAt")) and most <= _MOST_PIPS:
            side, sprites = max(round(13 * unit), body.h // 7), []
            icon = gallery.icon("statuses", status["artId"], side)
            for i in range(most):
                offset = i - (most - 1) / 2
                place = (
                    body.centerx + offset * side * 1.15,
                    body.top + side * (offset**2 * 0.16 - 0.6),
                )
                sprites.append(centred(_socket(side, i < status["stacks"]), *place))
                sprites += [centred(icon, *place)] * (i < status["stacks"])
            return sprites
    return []


def _hue(status: Status) -> Color:
    return rgb(_STANCE_HUES[sum(status["statusId"].encode()) % len(_STANCE_HUES)])


@picture_cache(8)
def _speck(color: Color, diameter: int) -> Particle:
    return Particle(color, diameter)


@picture_cache(2)
def _socket(side: int, is_full: bool) -> Surface:
    rim = (*theme.GOLD, 255) if is_full else (*theme.FAINT, 200)
    return rimmed(plate((side, side), (20, 26, 62), theme.INK), side / 2, side / 14, rim)
