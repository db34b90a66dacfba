"""The golem and the two bosses."""

from game.cartas.art.models.common import BONE, ICE, INK, LEAF, VIOLET, eye
from game.cartas.art.models.forces import flame
from game.cartas.art.models.growth import rock, toadstool
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import facet, limb, lump, patch, raised_star, rope, slab, stroke


def golem(sway: float) -> Mesh:
    def boulder(x: float, y: float, size: float, roll: float) -> Mesh:
        return rock().placed(x, y, size, roll)

    def arm(swing: float) -> Mesh:
        stones = (
            boulder(1.0, 1.06, 0.28, 1)
            + boulder(1.08, 0.56, 0.44, 2)
            + boulder(0.84, 1.56, 0.42, 0)
        )
        return (stones + lump(0.86, 1.84, 0.3, 0.12, LEAF, -0.3)).swung(0.8, 1.6, swing)

    upper = group(
        boulder(0, 0.7, 0.46, 3),
        boulder(0, 1.3, 0.82, 0.2),
        arm(0.06 * sway).mirrored(),
        arm(0.06 * sway),
        toadstool().placed(0.9, 2.08, 0.18, -0.2),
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
        patch(INK, (-0.52, 2.04), (0.08, 2.04), (0.06, 1.82), (-0.5, 1.82)),
        patch(0x70F8FF, (0.05, 1.86), (0.22, 1.87), (0.22, 2.0), (0.05, 1.94))
        .paired()
        .moved(-0.22),
        stroke(0x58E8FF, 0.06, *arc(-0.08, 1.16, 0.27, 110, 430)),
        raised_star(-0.08, 1.16, 0.17 + 0.03 * sway, 0.09, 4, ICE).luminous(0.9),
    )
    return boulder(0.42, 0.26, 0.38, 0.1).paired() + upper.moved(0, 0.03 * sway)


def hollow_tree(sway: float) -> Mesh:
    bark, dark, light = 0x886478, 0x58405C, 0xE088FF
    bough = group(
        limb(dark, (0.42, 0.44, 0.07), (0.36, 0.84, 0.05), (0.5, 1.14, 0)),
        limb(dark, (0.72, 0.56, 0.05), (1.04, 0.5, 0.04), (1.22, 0.66, 0)),
        limb(bark, (0, 0, 0.2), (0.34, 0.4, 0.12), (0.76, 0.58, 0.08), (0.92, 1.0, 0)),
        raised_star(0.76, 0.26, 0.13, 0.07, 4, VIOLET).luminous(0.9),
    )
    claws = (
        limb(bark, (1.0, 0.1, 0.08), (1.0 + dx, dy, 0.05), (1.1 + dx * 1.3, dy - 0.26, 0))
        for dx, dy in ((0.26, 0.3), (0.3, 0.04), (0.08, -0.16))
    )
    arm = group(*claws, limb(bark, (0, 0, 0.2), (0.52, -0.24, 0.14), (1.04, 0.12, 0.1)))
    root = limb(dark, (0.3, 0.5, 0.24), (0.8, 0.14, 0.16), (1.4, 0.02, 0))
    splinter = facet(dark, (-0.2, 0), (0.2, 0), (0.04, 0.7))
    maw = (-0.46, 0.5), (-0.4, 1.0), (-0.1, 1.14), (0.24, 1.0), (0.3, 0.5), (-0.08, 0.3)
    upper = group(
        *(splinter.placed(x, 2.1, size) for x, size in ((-0.26, 0.8), (0.3, 0.7), (0.02, 1.15))),
        bough.placed(0.36, 1.96, 1, 0.05 * sway),
        bough.mirrored().placed(-0.36, 1.9, 1.1, 0.05 * sway),
        arm.placed(0.5, 1.36, 0.85, -0.2 - 0.1 * sway),
        arm.mirrored().placed(-0.5, 1.36, 0.95, -0.1 + 0.12 * sway),
        limb(
            bark, (0, 0.06, 0.84), (0, 0.5, 0.66), (-0.04, 1.3, 0.62), (0, 1.9, 0.6), (0, 2.2, 0.5)
        ),
        *(
            stroke(0x382440, 0.035, (x, y), (x + 0.04, y + 0.26), (x, y + 0.5))
            for x, y in ((0.46, 0.3), (0.42, 1.0), (-0.06, 1.7), (-0.6, 0.2))
        ),
        patch(0x200838, *maw).inked(0.02),
        raised_star(-0.08, 0.68, 0.27 + 0.04 * sway, 0.15, 6, 0xC060FF).luminous(0.9),
        *(
            patch(0xC8A8B8, (x - 0.09, y), (x + 0.09, y), (x, y - 0.24))
            for x, y in ((-0.3, 1.04), (-0.08, 1.12), (0.14, 1.04))
        ),
        patch(0x200838, (0.05, 1.34), (0.38, 1.34), (0.48, 1.76), (0.05, 1.52))
        .paired()
        .moved(-0.08),
        patch(light, (0.11, 1.39), (0.34, 1.39), (0.4, 1.64), (0.11, 1.49)).paired().moved(-0.08),
        toadstool().placed(0.72, 0.56, 0.16, -0.6),
    )
    toes = limb(bark, (0.36, 0.26, 0.2), (0.56, -0.02, 0.13), (0.9, -0.12, 0)).paired()
    return root.paired() + upper.swung(0, 0, 0.015 * sway) + toes


def fire_serpent(sway: float) -> Mesh:
    scales, belly, lean = 0xF04820, 0xFFD868, 0.07 * sway

    def coil(y: float, wide: float) -> Mesh:
        path = [(0.3 + wide * x, y + 0.2 * v) for x, v in arc(0, 0, 1, 180, 360)[1:-1]]
        ends = lump(wide * 0.88, y - 0.06, 0.3, 0.28, 0xD03820).paired().moved(0.3)
        studs = (
            patch(belly, (x - 0.1, v), (x, v - 0.12), (x + 0.1, v), (x, v + 0.12)) for x, v in path
        )
        return group(ends, rope(scales, 0.27, path).luminous(0.3), *studs)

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
    jaw = limb(belly, (-0.4, 2.26, 0.17), (-0.8, 2.06, 0.12), (-1.16, 1.98, 0.05))
    tongue = stroke(0xFF70A0, 0.05, (-0.7, 2.24), (-1.16, 2.16), (-1.4, 2.22 + lean))
    tongue += stroke(0xFF70A0, 0.04, (-1.22, 2.17), (-1.4, 2.06 + lean))
    head = group(
        patch(0x601028, (-0.4, 2.44), (-1.1, 2.44), (-0.96, 2.08), (-0.4, 2.2)),
        tongue,
        jaw.swung(-0.4, 2.3, 0.08 * sway),
        *(
            facet(BONE, (x, 2.42), (x + 0.13, 2.42), (x + 0.08, 2.12), depth=0.04)
            for x in (-1.16, -0.9)
        ),
        lump(-0.92, 2.5, 0.38, 0.17, scales, 0.1).luminous(0.3),
        lump(-0.46, 2.54, 0.44, 0.32, scales).luminous(0.3),
        limb(BONE, (-0.3, 2.74, 0.09), (0.0, 2.9, 0.06), (0.26, 2.86, 0)),
        eye(-0.6, 2.6, 0.15, 0xFFF890, 0.9),
    )
    return group(
        limb(scales, (1.1, 0.3, 0.22), (1.56, 0.6, 0.15), (1.56 - lean, 1.1, 0.07)),
        flame().placed(1.56 - lean, 1.36, 0.36, lean * 2),
        *(
            flame().placed(x + lean, y, 0.4 + 0.05 * sway * (-1) ** i, roll)
            for i, (x, y, roll) in enumerate(crest)
        ),
        rope(scales, 0.3, neck).luminous(0.3),
        rope(belly, 0.11, [(x - 0.17, y - 0.04) for x, y in neck[:5]]).luminous(0.3),
        coil(0.84, 0.7),
        coil(0.42, 1.04),
        head.moved(lean, 0.03 * sway),
    )
