"""The plants and landmarks of the dry backlands."""

from math import cos, sin
from random import Random

from game.cartas.art.models.solid_parts import block, clump, gabled, pane, stick
from game.clearing import plants
from game.clearing.world import INK_WIDTH
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import circle
from game.engine.raster.solids import lathe, prism


def tall_cactus() -> Mesh:
    def column(x: float, low: float, high: float, radius: float) -> Mesh:
        return lathe(
            [
                (radius, low),
                (radius, high - radius),
                (radius * 0.6, high - radius * 0.25),
                (0, high),
            ],
            8,
            rgb(0x58A878),
        ).moved(x)

    arms = (
        stick(0x489068, (0, y, 0), (x, y + 0.25, 0), 0.16) + column(x, y + 0.12, high, 0.18)
        for x, y, high in ((-0.7, 1.0, 2.6), (0.68, 1.5, 2.9), (1.0, 0.5, 1.5))
    )
    return (
        group(*arms, column(0, 0, 3.5, 0.26), clump(0xFF6888, 0.12, (0.1, 3.5, 0.1)))
        .layered((0, 0, 0))
        .inked(INK_WIDTH)
    )


def prickly_pear() -> Mesh:
    pads = (0, 0.35, 0), (-0.36, 0.8, 0.5), (0.32, 0.85, -0.4), (0.62, 0.36, -1.0)
    green = joined(
        prism([(u * 0.27, v * 0.38) for u, v in circle(1, 8)], 0.12, rgb(0x78B868))
        .turned(0.4)
        .placed(x, y, 1, roll)
        for x, y, roll in pads
    )
    return (
        (green + clump(0xF04868, 0.09, (-0.55, 1.15, 0)) + clump(0xF04868, 0.09, (0.46, 1.22, 0)))
        .layered()
        .inked(INK_WIDTH)
    )


def bare_tree() -> Mesh:
    chance = Random(5)

    def branches(x: float, y: float, angle: float, length: float, radius: float) -> Mesh:
        end = x - length * sin(angle), y + length * cos(angle)
        wood = stick(0xE0D0C8, (x, y, 0), (*end, 0), radius, radius * 0.62, 5)
        if radius < 0.06:
            return wood
        forks = (
            branches(
                *end,
                angle + side * chance.uniform(0.3, 0.7),
                length * chance.uniform(0.62, 0.85),
                radius * 0.6,
            )
            for side in (-1, 1)
        )
        return joined(forks) + wood

    return branches(0, 0, 0.1, 1.3, 0.24).layered((0, 0, 0)).inked(INK_WIDTH)


def rock_stack() -> Mesh:
    stones = (
        (0xC07858, 1.15, (0, 0.5, 0)), (0xD08860, 0.85, (0.15, 1.5, 0)),
        (0xE0A070, 0.55, (-0.05, 2.25, 0)), (0xB87050, 0.45, (1.1, 0.2, 0.7)),
    )  # fmt: skip
    return joined(clump(color, radius, at, 0.7) for color, radius, at in stones).inked(INK_WIDTH)


def dry_grass() -> Mesh:
    return plants.tuft(2).dyed(rgb(0xF0C878)).scaled(1.2)


def chapel() -> Mesh:
    nave = gabled(0xF8F0E0, 0xC85838, 2.3, 1.7, 2.4, 0.8)
    belfry = gabled(0xF8F0E0, 0xC85838, 0.7, 0.75, 0.5, 0.3).moved(0, 2.4, 0.95) + pane(
        0xFFC860, 0, 2.65, 1.2, 0.3, 0.45
    )
    trim = joined(block(0x4878D0, 0.18, 1.7, 0.06, (x, 0, 1.2)) for x in (-1.06, 1.06))
    cross_ = block(0xF8F0E0, 0.08, 0.6, 0.08, (0, 3.55, 1)) + block(
        0xF8F0E0, 0.36, 0.08, 0.08, (0, 3.85, 1)
    )
    return (
        group(
            nave,
            belfry,
            cross_,
            trim,
            block(0x4878D0, 0.92, 1.36, 0.06, (0, 0, 1.2)),
            pane(0xFFA840, 0, 0, 1.24, 0.66, 1.2),
        )
        .layered()
        .turned(0.45)
        .inked(INK_WIDTH)
    )


def stick_fence() -> Mesh:
    posts = (
        stick(
            0xB89878,
            (x * 0.42, 0, 0),
            (x * 0.42 + 0.08 * sin(3 * x), 1 + 0.2 * sin(5 * x), 0),
            0.06,
            0.04,
            4,
        )
        for x in range(-3, 4)
    )
    rails = (
        stick(0x987858, (-1.4, y, 0.06), (1.4, y + 0.08, 0.06), 0.035, sides=4) for y in (0.3, 0.65)
    )
    return group(*posts, *rails).layered().turned(0.15).inked(INK_WIDTH)
