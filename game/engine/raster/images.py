"""Surfaces and soft light, by the paths that stay quick in WebAssembly.

Without SIMD, pygame's own alpha blit is seven times slower than SDL's, a blended `fill` is three
times slower than a blended blit, and any blit between two pixel orders converts every pixel.
"""

from collections.abc import Callable
from functools import cache
from math import hypot

import pygame
from pygame import Surface
from pygame.transform import box_blur, smoothscale

from game.engine.raster.color import BLACK, WHITE, Color

OVER = pygame.BLEND_ALPHA_SDL2
ADD = pygame.BLEND_RGB_ADD
MULTIPLY = pygame.BLEND_RGB_MULT

Size = tuple[int, int]
Falloff = Callable[[float], float]
"""Brightness, 0 to 1, from the distance to the centre, 0 to 1."""


def opaque_surface(size: Size, color: Color = BLACK) -> Surface:
    """An opaque surface in the screen's pixel order."""
    surface = Surface(size)
    if color != BLACK:
        surface.fill(color)
    return surface


def transparent_surface(size: Size, fringe: Color = BLACK) -> Surface:
    """A transparent surface in the screen's pixel order. Scaling bleeds `fringe` into edges."""
    surface = Surface(size, pygame.SRCALPHA, 32, _alpha_masks())
    if fringe != BLACK:
        surface.fill((*fringe, 0))
    return surface


def with_alpha(image: Surface) -> Surface:
    """A copy that has an alpha channel, in the screen's pixel order."""
    copy = image.convert(transparent_surface((1, 1)))
    copy.set_alpha(255)  # Turns blending on, which a copy of an opaque image has off.
    return copy


def tinted(image: Surface, color: Color) -> Surface:
    result = image.copy()
    result.blit(opaque_surface(image.get_size(), color), (0, 0), special_flags=MULTIPLY)
    return result


def faded(image: Surface, opacity: float) -> Surface:
    """For drawing with OVER."""
    result = image.copy()
    result.set_alpha(round(255 * opacity))
    return result


def blurred(image: Surface, radius: float) -> Surface:
    """Nearly a Gaussian blur, done on a smaller copy."""
    shrink = max(1.0, radius / 2)
    width, height = image.get_size()
    small = smoothscale(image, (max(4, round(width / shrink)), max(4, round(height / shrink))))
    return smoothscale(box_blur(box_blur(small, 1), 1), (width, height))


def soft(distance: float) -> float:
    """The falloff of a glow: a bright centre and a long, faint edge."""
    return (1 - distance * distance) ** 2 / (1 + 7 * distance * distance)


def broad(distance: float) -> float:
    """The falloff of a pool of light or a bank of mist."""
    return (1 - distance * distance) ** 2


def glow(size: tuple[float, float], color: Color, falloff: Falloff = soft) -> Surface:
    """An ellipse of light on black, for drawing with ADD."""
    width, height = max(2, round(size[0])), max(2, round(size[1]))
    return smoothscale(tinted(_radial(falloff), color), (width, height))


def soft_shadow(size: tuple[float, float], color: Color, opacity: float) -> Surface:
    """A soft ellipse of colour, for drawing with OVER."""
    level = round(255 * opacity)
    return stencilled(glow(size, (level, level, level), broad), color)


def stencilled(mask: Surface, color: Color) -> Surface:
    """One colour, as opaque as the grey mask is bright."""
    size = mask.get_size()
    pixels = bytearray(bytes((*color, 0)) * (size[0] * size[1]))
    pixels[3::4] = pygame.image.tobytes(mask, "RGBX")[::4]
    return with_alpha(pygame.image.frombuffer(pixels, size, "RGBA"))


@cache
def _radial(falloff: Falloff) -> Surface:
    half = 24
    quarter = opaque_surface((half, half))
    for y in range(half):
        for x in range(half):
            level = round(WHITE[0] * falloff(min(1.0, hypot(x + 0.5, y + 0.5) / (half - 1))))
            quarter.set_at((x, y), (level, level, level))
    whole = opaque_surface((2 * half, 2 * half))
    for left in (False, True):
        for up in (False, True):
            whole.blit(
                pygame.transform.flip(quarter, left, up), (half * (not left), half * (not up))
            )
    return whole


def _alpha_masks() -> tuple[int, int, int, int]:
    red, green, blue, _ = Surface((1, 1)).get_masks()
    if red | green | blue != 0xFFFFFF:
        red, green, blue = 0xFF0000, 0xFF00, 0xFF
    return red, green, blue, 0xFF000000
