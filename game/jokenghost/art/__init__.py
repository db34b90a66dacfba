"""JokenGhost's pictures and font, as the screens use them. `tools/art` draws them."""

from game.jokenghost.art.pictures import (
    backdrop_corner,
    effect,
    emblem,
    fists,
    frames,
    icon,
    mini,
    paint_backdrop,
    platform,
    portrait,
)

__all__ = [
    "backdrop_corner",
    "effect",
    "emblem",
    "fists",
    "frames",
    "icon",
    "mini",
    "paint_backdrop",
    "platform",
    "portrait",
]
