"""Statuses that show on the stage itself: companions, a stance, a filling meter, ailments."""

from math import pi, sin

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

HOP_SECONDS = 0.35
_STANCE_HUES = 0x2C80E0, 0xE05828, 0x30B068, 0xA050E0
# By art: the colour of the specks that drift up from whoever has it, and their speed.
_AILMENTS = {"poison": (rgb(0x84E830), 0.35), "burn": (rgb(0xFF6420), 0.9)}
# From the middle of the feet, in heights of the body.
_PERCHES = (-0.52, 0.86), (-0.56, 0.16), (0.54, 0.92), (-0.66, 0.52), (0.62, 0.2)
_MOST_PIPS = 8


def under(statuses: list[Status], body: Rect) -> list[Sprite]:
    """A pool of light in the colour of each stance."""
    return [
        centred(light_pool((body.h * 2, body.h * 3 // 4), _hue(s)), *body.midbottom, ADD)
        for s in statuses
        if s.get("group")
    ]


def over(
    statuses: list[Status], body: Rect, gallery: Gallery, idle: float, hops: dict[str, float]
) -> list[Sprite]:
    """`hops` says how far each companion is into its own move."""
    sprites, size = [], body.h
    companions = [status for status in statuses if status.get("companion")]
    for status, (across, up) in zip(companions, _PERCHES, strict=False):
        icon = gallery.icon("statuses", status["artId"], max(8, round(size * 0.42)))
        hop = sin(pi * min(1.0, hops.get(status["statusId"], 1)))
        bob = sin(idle * 2.6 + across * 9) * 0.04 * (up > 0.3)
        x, y = across + hop * 0.4, up + bob + hop * 0.15
        sprites.append(centred(icon, body.centerx + x * size, body.bottom - y * size))
    for status in statuses:
        if ailment := _AILMENTS.get(status["artId"]):
            color, speed = ailment
            for i in range(3):
                share = (idle * speed + i / 3) % 1
                x = body.centerx + sin(i * 2.3 + share * 3 + speed * 5) * body.w * 0.32
                y = body.bottom - body.h * (0.2 + 0.7 * share)
                sprites.append(_mote(color, max(8, body.h // 40 * 8)).at(x, y, 0.99 - share))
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
def _mote(color: Color, diameter: int) -> Particle:
    return Particle(color, diameter)


@picture_cache(2)
def _socket(side: int, is_full: bool) -> Surface:
    rim = (*theme.GOLD, 255) if is_full else (*theme.FAINT, 200)
    return rimmed(plate((side, side), (20, 26, 62), theme.INK), side / 2, side / 14, rim)
