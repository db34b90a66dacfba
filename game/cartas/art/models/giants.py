"""The golem and the two bosses."""

from game.cartas.art.clay import (
    BONE,
    ICE,
    INK,
    LEAF,
    VIOLET,
    arc,
    eye,
    facet,
    group,
    lit,
    lump,
    mark,
    mirrored,
    paired,
    put,
    rope,
    slab,
    star,
    stroke,
    swung,
    tube,
)
from game.cartas.art.models.forces import flame
from game.cartas.art.models.growth import rock, toadstool
from game.engine.raster.mesh import Mesh


def golem(sway: float) -> Mesh:
    def boulder(x: float, y: float, size: float, roll: float) -> Mesh:
        return put(rock(), x, y, size, roll)

    def arm(swing: float) -> Mesh:
        stones = (
            boulder(1.0, 1.06, 0.28, 1)
            + boulder(1.08, 0.56, 0.44, 2)
            + boulder(0.84, 1.56, 0.42, 0)
        )
        return swung(stones + lump(0.86, 1.84, 0.3, 0.12, LEAF, -0.3), 0.8, 1.6, swing)

    upper = group(
        boulder(0, 0.7, 0.46, 3),
        boulder(0, 1.3, 0.82, 0.2),
        mirrored(arm(0.06 * sway)),
        arm(0.06 * sway),
        put(toadstool(), 0.9, 2.08, 0.18, -0.2),
        slab(
            0xA8B4D8,
            (-0.46, 1.66),
            (0.14, 1.66),
            (0.2, 2.06),
            (0.04, 2.24),
            (-0.42, 2.22),
            (-0.52, 2.0),
        ),
        lump(-0.12, 2.25, 0.34, 0.11, LEAF),
        mark(INK, (-0.52, 2.04), (0.08, 2.04), (0.06, 1.82), (-0.5, 1.82)),
        paired(mark(0x70F8FF, (0.05, 1.86), (0.22, 1.87), (0.22, 2.0), (0.05, 1.94))).moved(-0.22),
        stroke(0x58E8FF, 0.06, *arc(-0.08, 1.16, 0.27, 110, 430)),
        lit(star(-0.08, 1.16, 0.17 + 0.03 * sway, 0.09, 4, ICE), 0.9),
    )
    return paired(boulder(0.42, 0.26, 0.38, 0.1)) + upper.moved(0, 0.03 * sway)


def hollow_tree(sway: float) -> Mesh:
    bark, dark, light = 0x886478, 0x58405C, 0xE088FF
    bough = group(
        tube(dark, (0.42, 0.44, 0.07), (0.36, 0.84, 0.05), (0.5, 1.14, 0)),
        tube(dark, (0.72, 0.56, 0.05), (1.04, 0.5, 0.04), (1.22, 0.66, 0)),
        tube(bark, (0, 0, 0.2), (0.34, 0.4, 0.12), (0.76, 0.58, 0.08), (0.92, 1.0, 0)),
        lit(star(0.76, 0.26, 0.13, 0.07, 4, VIOLET), 0.9),
    )
    claws = (
        tube(bark, (1.0, 0.1, 0.08), (1.0 + dx, dy, 0.05), (1.1 + dx * 1.3, dy - 0.26, 0))
        for dx, dy in ((0.26, 0.3), (0.3, 0.04), (0.08, -0.16))
    )
    arm = group(*claws, tube(bark, (0, 0, 0.2), (0.52, -0.24, 0.14), (1.04, 0.12, 0.1)))
    root = tube(dark, (0.3, 0.5, 0.24), (0.8, 0.14, 0.16), (1.4, 0.02, 0))
    splinter = facet(dark, (-0.2, 0), (0.2, 0), (0.04, 0.7))
    maw = (-0.46, 0.5), (-0.4, 1.0), (-0.1, 1.14), (0.24, 1.0), (0.3, 0.5), (-0.08, 0.3)
    upper = group(
        *(put(splinter, x, 2.1, size) for x, size in ((-0.26, 0.8), (0.3, 0.7), (0.02, 1.15))),
        put(bough, 0.36, 1.96, 1, 0.05 * sway),
        put(mirrored(bough), -0.36, 1.9, 1.1, 0.05 * sway),
        put(arm, 0.5, 1.36, 0.85, -0.2 - 0.1 * sway),
        put(mirrored(arm), -0.5, 1.36, 0.95, -0.1 + 0.12 * sway),
        tube(
            bark, (0, 0.06, 0.84), (0, 0.5, 0.66), (-0.04, 1.3, 0.62), (0, 1.9, 0.6), (0, 2.2, 0.5)
        ),
        *(
            stroke(0x382440, 0.035, (x, y), (x + 0.04, y + 0.26), (x, y + 0.5))
            for x, y in ((0.46, 0.3), (0.42, 1.0), (-0.06, 1.7), (-0.6, 0.2))
        ),
        mark(0x200838, *maw).inked(0.02),
        lit(star(-0.08, 0.68, 0.27 + 0.04 * sway, 0.15, 6, 0xC060FF), 0.9),
        *(
            mark(0xC8A8B8, (x - 0.09, y), (x + 0.09, y), (x, y - 0.24))
            for x, y in ((-0.3, 1.04), (-0.08, 1.12), (0.14, 1.04))
        ),
        paired(mark(0x200838, (0.05, 1.34), (0.38, 1.34), (0.48, 1.76), (0.05, 1.52))).moved(-0.08),
        paired(mark(light, (0.11, 1.39), (0.34, 1.39), (0.4, 1.64), (0.11, 1.49))).moved(-0.08),
        put(toadstool(), 0.72, 0.56, 0.16, -0.6),
    )
    toes = paired(tube(bark, (0.36, 0.26, 0.2), (0.56, -0.02, 0.13), (0.9, -0.12, 0)))
    return paired(root) + swung(upper, 0, 0, 0.015 * sway) + toes


def fire_serpent(sway: float) -> Mesh:
    scales, belly, lean = 0xF04820, 0xFFD868, 0.07 * sway

    def coil(y: float, wide: float) -> Mesh:
        path = [(0.3 + wide * x, y + 0.2 * v) for x, v in arc(0, 0, 1, 180, 360)[1:-1]]
        ends = paired(lump(wide * 0.88, y - 0.06, 0.3, 0.28, 0xD03820)).moved(0.3)
        studs = (
            mark(belly, (x - 0.1, v), (x, v - 0.12), (x + 0.1, v), (x, v + 0.12)) for x, v in path
        )
        return group(ends, lit(rope(scales, 0.27, path), 0.3), *studs)

    neck = [
        (0.3, 0.7),
        (0.0, 1.1),
        (0.1 + lean, 1.5),
        (0.42 + lean, 1.9),
        (0.4 + lean, 2.3),
        (0.04 + lean, 2.56),
        (-0.4 + lean, 2.5),
    ]
    crest = (
        (0.56, 1.62, -1.3), (0.8, 2.06, -1.1), (0.66, 2.6, -0.7), (0.2, 2.98, -0.4),
        (-0.3, 3.02, -0.3),
    )  # fmt: skip
    jaw = tube(belly, (-0.4, 2.26, 0.17), (-0.8, 2.06, 0.12), (-1.16, 1.98, 0.05))
    tongue = stroke(0xFF70A0, 0.05, (-0.7, 2.24), (-1.16, 2.16), (-1.4, 2.22 + lean))
    tongue += stroke(0xFF70A0, 0.04, (-1.22, 2.17), (-1.4, 2.06 + lean))
    head = group(
        mark(0x601028, (-0.4, 2.44), (-1.1, 2.44), (-0.96, 2.08), (-0.4, 2.2)),
        tongue,
        swung(jaw, -0.4, 2.3, 0.08 * sway),
        *(
            facet(BONE, (x, 2.42), (x + 0.13, 2.42), (x + 0.08, 2.12), depth=0.04)
            for x in (-1.16, -0.9)
        ),
        lit(lump(-0.92, 2.5, 0.38, 0.17, scales, 0.1), 0.3),
        lit(lump(-0.46, 2.54, 0.44, 0.32, scales), 0.3),
        tube(BONE, (-0.3, 2.74, 0.09), (0.0, 2.9, 0.06), (0.26, 2.86, 0)),
        eye(-0.6, 2.6, 0.15, 0xFFF890, 0.9),
    )
    return group(
        tube(scales, (1.1, 0.3, 0.22), (1.56, 0.6, 0.15), (1.56 - lean, 1.1, 0.07)),
        put(flame(), 1.56 - lean, 1.36, 0.36, lean * 2),
        *(
            put(flame(), x + lean, y, 0.4 + 0.05 * sway * (-1) ** i, roll)
            for i, (x, y, roll) in enumerate(crest)
        ),
        lit(rope(scales, 0.3, neck), 0.3),
        lit(rope(belly, 0.11, [(x - 0.17, y - 0.04) for x, y in neck[:5]]), 0.3),
        coil(0.84, 0.7),
        coil(0.42, 1.04),
        head.moved(lean, 0.03 * sway),
    )
