"""The offline runtime's SIMD loops, against the arithmetic that they stand for."""

import json

import pytest

# The width leaves pixels over after each group of four, and the blit starts off a boundary.
BLIT = """
import json, random, pygame
from game.engine.raster import images

def blit(flag, opacity, has_alpha):
    dice = random.Random(7)
    source = images.transparent_surface((23, 9))
    target = (images.transparent_surface if has_alpha else images.opaque_surface)((26, 9))
    for image in (source, target):
        for x in range(image.width):
            for y in range(image.height):
                alpha = (0, 255)[y] if y < 2 else dice.choice((0, 255, dice.randrange(256)))
                image.set_at((x, y), (*dice.randbytes(3), alpha))
    read = lambda image, x: [tuple(image.get_at((x, y))) for y in range(image.height)]
    columns = lambda image: [read(image, x) for x in range(image.width)]
    before = columns(target)
    source.set_alpha(opacity)
    target.blit(source, (1, 0), None, getattr(images, flag))
    return json.dumps([columns(source), before, columns(target)])
"""


def over(source, target, opacity):
    share = source[3] * opacity / 255**2
    return [s * share + t * (1 - share) for s, t in zip((*source[:3], 255), target, strict=True)]


def add(source, target, _):
    return [*(min(255, s + t) for s, t in zip(source[:3], target[:3], strict=True)), target[3]]


def multiply(source, target, _):
    return [*(s * t / 255 for s, t in zip(source[:3], target[:3], strict=True)), target[3]]


def python(player, code):
    return player.page.evaluate("(code) => pyodide.runPython(code)", code)


def test_blends_follow_their_formulas_and_stay_inside_their_area(play_shared):
    player = play_shared(query="jogo=anima")
    python(player, BLIT)
    blends = [("OVER", over, 255), ("OVER", over, 90), ("ADD", add, 255)]
    for flag, formula, opacity in [*blends, ("MULTIPLY", multiply, 255)]:
        for has_alpha in (False, True):
            source, before, after = json.loads(python(player, f"blit{flag, opacity, has_alpha}"))
            assert after[:1] + after[24:] == before[:1] + before[24:]
            for columns in zip(source, before[1:], after[1:], strict=False):
                for drawn, under, seen in zip(*columns, strict=True):
                    is_plain = flag == "OVER" and opacity == 255 and drawn[3] in (0, 255)
                    expected = formula(drawn, under, opacity)
                    assert seen == pytest.approx(expected, abs=0 if is_plain else 2.5)


def test_smooth_scaling_takes_the_simd_path(play_shared):
    code = "import pygame; pygame.transform.get_smoothscale_backend()"
    assert python(play_shared(query="jogo=anima"), code) == "SSE2"
