"""The hollow tree, a boss of the clearing."""

from game.cartas.art.models.common import spike, teeth
from game.cartas.art.models.props.nature import toadstool
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import OUTLINED, limb, patch, raised_star, stroke


def hollow_tree(s: Stance) -> Mesh:
    wood, dark = 0x886478, 0x58405C
    light = 0x402850 if s.fall > 0.6 else 0xE088FF
    bough = group(
        limb(dark, (0.42, 0.44, 0.07), (0.36, 0.84, 0.05), (0.5, 1.14, 0)),
        limb(dark, (0.72, 0.56, 0.05), (1.04, 0.5, 0.04), (1.22, 0.66, 0)),
        limb(wood, (0, 0, 0.2), (0.34, 0.4, 0.12), (0.76, 0.58, 0.08), (0.92, 1.0, 0)),
        raised_star(0.76, 0.26, 0.13 + 0.12 * s.wind, 0.07, 4, light).luminous(0.9),
    )
    fingers = (
        limb(wood, (1.0, 0.1, 0.08), (1.0 + dx, dy, 0.05), (1.1 + dx * 1.3, dy - 0.26, 0))
        for dx, dy in ((0.26, 0.3), (0.3, 0.04), (0.08, -0.16))
    )
    arm = group(*fingers, limb(wood, (0, 0, 0.2), (0.52, -0.24, 0.14), (1.04, 0.12, 0.1)))
    root = limb(dark, (0.3, 0.5, 0.24), (0.8, 0.14, 0.16), (1.4, 0.02 + 0.5 * s.strike, 0))
    gape, droop = s.mix(0, -0.2, 0.2, 0.1, -0.1), s.mix(0.05, 0.2, -0.15, -0.3, -1.0)
    maw = (
        (-0.46, 0.5 - gape), (-0.4, 1.0), (-0.1, 1.14), (0.24, 1.0), (0.3, 0.5 - gape),
        (-0.08, 0.3 - gape),
    )  # fmt: skip
    grain = (0.46, 0.3), (0.42, 1.0), (-0.06, 1.7), (-0.6, 0.2)
    squint = s.mix(0, 0, 0, 0.2, 0.2)
    upper = group(
        *(
            spike(dark, x, 2.1, 0, 0.7 * size, 0.2 * size)
            for x, size in ((-0.26, 0.8), (0.3, 0.7), (0.02, 1.15))
        ),
        bough.placed(0.36, 1.96, 1, droop),
        bough.mirrored().placed(-0.36, 1.9, 1.1, 0.1 * s.sway - droop),
        arm.placed(0.5, 1.36, 0.85, s.mix(-0.1, 1.0, -0.5, 0.7, -0.7) - 0.2),
        arm.mirrored().placed(
            -0.5, 1.36, 0.95 + 0.45 * s.strike, s.mix(0.12, -1.0, 0.1, -0.6, 1.3) - 0.1
        ),
        limb(
            wood, (0, 0.06, 0.84), (0, 0.5, 0.66), (-0.04, 1.3, 0.62), (0, 1.9, 0.6), (0, 2.2, 0.5)
        ),
        *(stroke(0x382440, 0.035, (x, y), (x + 0.04, y + 0.26), (x, y + 0.5)) for x, y in grain),
        patch(0x200838, *maw).inked(OUTLINED),
        raised_star(
            -0.08, 0.68, 0.27 + s.mix(0.04, -0.08, 0.14, -0.1, -0.1), 0.15, 6, light
        ).luminous(0.9),
        *(
            teeth((x - 0.09, y), (x + 0.09, y), 1, -0.24, 0xC8A8B8)
            for x, y in ((-0.3, 1.04), (-0.08, 1.12), (0.14, 1.04))
        ),
        patch(0x200838, (0.05, 1.34), (0.38, 1.34), (0.48, 1.76), (0.05, 1.52))
        .paired()
        .moved(-0.08),
        patch(light, (0.11, 1.39), (0.34, 1.39), (0.4, 1.64 - squint), (0.11, 1.49))
        .paired()
        .moved(-0.08),
        toadstool().placed(0.72, 0.56, 0.16, -0.6),
    )
    lean, height = s.mix(-0.006, 0.05, -0.09, 0.08, 0.13), 1 - 0.22 * s.fall
    upper = upper.mapped(lambda points: [(x + lean * y * y, y * height, z) for x, y, z in points])
    toes = limb(wood, (0.36, 0.26, 0.2), (0.56, -0.02, 0.13), (0.9, -0.12, 0)).paired()
    return root.paired() + upper + toes
