"""The visual effects on a fighter: a slash, a shield, bubbles, flames."""

from math import cos, pi, sin, tau

import pygame
from pygame import Rect, Surface
from pygame.transform import flip, smoothscale

from game.cartas.art.gallery import Gallery
from game.cartas.art.sparks import Sparks
from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import WHITE, Color, dimmed, mixed, rgb
from game.engine.raster.images import ADD, faded, opaque_surface
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.particles import Particle
from game.engine.ui.tween import ease_out, progress

SECONDS = 0.55
_PALE, _GOLD, _BLUE, _VENOM = map(rgb, (0xFFE0C0, 0xFFB020, 0x58B8FF, 0x84E830))
_DRAWN_SIDE = 192


class Effects:
    """For one window size. `side` is about a hero's height, in pixels."""

    def __init__(self, gallery: Gallery, unit: float, side: int) -> None:
        self._gallery, self._side = gallery, max(24, side)
        self._sparks = Sparks(unit)
        self._beads = {color: Particle(color, 20 * unit) for color in (_GOLD, _BLUE)}

    def sprites(self, kind: str, body: Rect, share: float) -> list[Sprite]:
        """`share` runs from 0 to 1. A kind such as "relics/figa" shows that icon, rising."""
        side, (x, y) = self._side, body.center
        category, _, art_id = kind.partition("/")
        if art_id:
            icon = self._gallery.icon(category, art_id, round(side * 0.4))
            return [_fading(icon, body.left, body.top - side * 0.2 * ease_out(share), share)]
        sprites = self._sparks.sprites(kind, x, y, share)
        match kind:
            case "hit":
                sprites += _swept(_slash(side, _PALE, False), x, y, share * 2)
            case "critical":
                sprites += _swept(_slash(side * 4 // 3, _GOLD, False), x, y, share * 2)
                sprites += _swept(_slash(side * 4 // 3, _GOLD, True), x, y, share * 2 - 0.4)
                sprites += self._ring(_GOLD, x, y, side * 0.9, share)
            case "surge":
                sprites += self._ring(_GOLD, x, y, side * 1.5, share)
                sprites += self._ring(_GOLD, x, y, side * 0.9, share)
            case "block":
                shield = self._gallery.icon("icons", "block", round(side * 0.55))
                sprites += self._ring(_BLUE, x, y, side * 0.6, share)
                sprites.append(_fading(shield, x, y + side * 0.1 * (1 - ease_out(share)), share))
            case "poison":
                for i in range(7):
                    bubble = _bubble(round(side * (0.12 + 0.05 * (i % 3))))
                    across = sin(i * 2.4) * 0.4 + sin(share * 7 + i) * 0.06
                    if share < 0.65 + i * 0.05:
                        rise = body.h * (0.1 + i * 0.07 + share * 0.6)
                        sprites.append(
                            centred(bubble, x + across * body.w, body.bottom - rise, ADD)
                        )
            case "burn":
                for i, across in enumerate((-0.3, 0.32, 0)):
                    flame = self._gallery.icon(
                        "statuses", "burn", round(side * (0.36, 0.36, 0.56)[i])
                    )
                    rise = flame.height * 0.45 + body.h * 0.35 * ease_out(share)
                    left = x + across * body.w + sin(share * 22 + i * 2) * side * 0.02
                    sprites.append(_fading(flame, left, body.bottom - rise, share))
        return sprites

    def _ring(self, color: Color, x: int, y: int, radius: float, share: float) -> list[Sprite]:
        reach, at = radius * (0.4 + 0.6 * ease_out(share)), self._beads[color].at
        turns = (tau * i / 16 for i in range(16))
        return [at(x + reach * cos(a), y + reach * sin(a), 0.99 - share) for a in turns]


def _fading(image: Surface, x: float, y: float, share: float) -> Sprite:
    opacity = 1 - progress(share, 0.7, 1)
    return centred(faded(image, opacity) if opacity < 1 else image, x, y)


def _swept(image: Surface, x: int, y: int, share: float) -> list[Sprite]:
    """One picture, uncovered from the top and then wiped away, so that nothing is repainted."""
    top, bottom = (round(image.height * progress(share, *span)) for span in ((0.5, 1), (0, 0.3)))
    if bottom <= top:
        return []
    left, height = x - image.width // 2, bottom - top
    box = left, y - image.height // 2 + top, image.width, height
    return [(image, box, (0, top, image.width, height), ADD)]


@picture_cache(3)
def _slash(side: int, color: Color, is_mirrored: bool) -> Surface:
    """A crescent from corner to corner, white along its edge."""
    drawn, shares = opaque_surface((_DRAWN_SIDE,) * 2), [i / 24 for i in range(25)]

    def arc(bulge: float) -> list[tuple[float, float]]:
        bends = ((s, bulge * sin(pi * s)) for s in shares)
        return [
            ((0.1 + 0.8 * s + b) * _DRAWN_SIDE, (0.1 + 0.8 * s - b) * _DRAWN_SIDE) for s, b in bends
        ]

    layers = (0.0, dimmed(color, 0.3)), (0.05, dimmed(color, 0.8)), (0.09, mixed(color, WHITE, 0.8))
    for inner, paint in layers:
        pygame.draw.polygon(drawn, paint, arc(0.125) + arc(inner)[::-1])
    return flip(smoothscale(drawn, (side, side)), is_mirrored, False)


@picture_cache(3)
def _bubble(side: int) -> Surface:
    drawn = opaque_surface((48, 48))
    pygame.draw.circle(drawn, _VENOM, (24, 24), 22)
    pygame.draw.circle(drawn, dimmed(_VENOM, 0.3), (24, 24), 18)
    pygame.draw.circle(drawn, WHITE, (16, 15), 5)
    return smoothscale(drawn, (side, side))
