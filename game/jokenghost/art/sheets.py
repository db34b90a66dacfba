"""From the indexed PNGs to surfaces that are quick to blit."""

import zlib
from pathlib import Path

import pygame
from pygame import Surface

from game.engine.assets import assets_folder
from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import Color
from game.engine.raster.images import transparent_surface
from game.jokenghost.art.palette import COLORS, SKIN_SWAPS


def art_folder() -> Path:
    return assets_folder() / "jokenghost"


@picture_cache(24)
def sheet(name: str) -> Surface:
    """A byte for each pixel: 0 is transparent, and the rest count through `COLORS`."""
    # The browser's PNG loader throws the indexes away, and skins need them. These files have one
    # chunk of pixels and unfiltered rows, each after a zero byte, so they are simple to unpack.
    data = (art_folder() / f"{name}.png").read_bytes()
    width, height = int.from_bytes(data[16:20]), int.from_bytes(data[20:24])
    rows = zlib.decompress(data[data.index(b"IDAT") + 4 :])
    padded = pygame.image.frombytes(rows, (width + 1, height), "P")
    padded.set_palette([_KEY, *COLORS])
    padded.set_colorkey(_KEY)
    return padded.subsurface(1, 0, width, height).copy()


def recolored(indexed: Surface, skin: str, solid: Color | None) -> Surface:
    """A copy in a skin's colours, or all in one. Only its palette changes."""
    swaps = {
        old: new
        for ramp, other in SKIN_SWAPS[skin].items()
        for old, new in zip(ramp, other, strict=True)
    }
    colors = [solid or swaps.get(color, color) for color in COLORS]
    result = indexed.copy()
    result.set_palette([_KEY, *colors])
    result.set_colorkey(_KEY)
    return result


def enlarged(image: Surface, scale: int) -> Surface:
    """With alpha, in the screen's pixel order, and run-length encoded for a plain `blit`."""
    if scale < 1:
        raise ValueError(f"the scale must be a whole number from 1 up, not {scale}")
    small = transparent_surface(image.size)
    small.blit(image, (0, 0))
    result = pygame.transform.scale(small, (small.width * scale, small.height * scale))
    result.set_alpha(255, pygame.RLEACCEL)
    return result


# Stands for transparency, so it must be a colour that nobody asks for.
_KEY = (255, 1, 254)
