"""Fire, water, wind and light."""

from math import cos, sin

from game.cartas.art.models.common import BONE
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import crescent, facet, limb, lump, patch, raised_star, spot, stroke
from game.engine.raster.solids import gem, octahedron


def flame() -> Mesh:
    outer = (
        (0, -1), (0.5, -0.86), (0.76, -0.4), (0.7, 0.34), (0.42, 0.1), (0.3, 0.6), (-0.06, 1.1),
        (-0.2, 0.5), (-0.36, 0.2), (-0.6, 0.5), (-0.76, -0.36), (-0.52, -0.84),
    )  # fmt: skip
    middle = (
        (0, -0.92), (0.42, -0.72), (0.5, -0.3), (0.2, 0.04), (0.02, 0.46), (-0.2, -0.04),
        (-0.46, -0.24), (-0.42, -0.72),
    )  # fmt: skip
    heart = (0, -0.86), (0.24, -0.68), (0.2, -0.42), (0, -0.1), (-0.22, -0.46), (-0.22, -0.7)
    return group(
        facet(0xFF5020, *outer, peak=(0, -0.5), depth=0.4).luminous(),
        facet(0xFFAC38, *middle, peak=(0, -0.5), depth=0.2).luminous(0.8).inked(0),
        patch(0xFFF4B8, *heart),
    )


def drop() -> Mesh:
    body = facet(0x38B0FF, (0, 1.1), *arc(0, -0.34, 0.68, 150, 390), peak=(-0.08, -0.3), depth=0.5)
    return body.luminous(0.3) + spot(-0.3, -0.2, 0.1, 0.2, 0xFFFFFF)


def bolt() -> Mesh:
    corners = (
        (0.56, 1.1), (-0.1, 1.1), (-0.6, -0.14), (-0.1, -0.14), (-0.4, -1.1), (0.64, 0.26),
        (0.16, 0.26),
    )  # fmt: skip
    return facet(0xFFD830, *corners, peak=(0, 0.08), depth=0.12).luminous(0.5)


def sun() -> Mesh:
    return raised_star(0, 0, 1, 0.6, 12, 0xFFA020).luminous(0.6) + lump(
        0, 0, 0.52, 0.52, 0xFFE860
    ).luminous(0.6)


def burst() -> Mesh:
    outer = raised_star(0, 0, 1, 0.52, 9, 0xFF5828).luminous()
    return (
        outer
        + raised_star(0, 0, 0.7, 0.34, 7, 0xFFC030).placed(0, 0, 1, 0.3).luminous(0.8).inked(0)
        + raised_star(0, 0, 0.34, 0.18, 6, 0xFFFFE0).luminous(1).inked(0)
    )


def sparkle() -> Mesh:
    return raised_star(0, 0, 1, 0.3, 4, 0xFFF0A0).luminous(0.7)


def slashes() -> Mesh:
    cut = crescent(0xFFE8E8, 0.12, arc(1.6, -1.0, 2.0, 112, 176)).luminous(0.7)
    return joined(cut.placed(0.44 * i, -0.26 * i, 1 - 0.12 * abs(i)) for i in (-1, 0, 1))


def swoosh() -> Mesh:
    return crescent(0xD8F4FF, 0.14, arc(0, 0, 1, 10, 170)).luminous(0.75).inked(0)


def streaks() -> Mesh:
    rows = (-0.6, 0.34, 0.9), (-1, 0, 1), (-0.4, -0.34, 0.8)
    return joined(
        patch(0xE0F0FF, (left, y), (right, y - 0.06), (right, y + 0.06)) for left, y, right in rows
    )


def wind() -> Mesh:
    def curl(left: float, x: float, y: float, radius: float) -> Mesh:
        turn = [
            (
                x + radius * (1 - i / 20) * sin(i * 0.55),
                y + radius - radius * (1 - i / 20) * cos(i * 0.55),
            )
            for i in range(12)
        ]
        return crescent(
            0xC8F4FF, 0.085, [(left, y + 0.06), ((left + x) / 2, y - 0.03), *turn]
        ).luminous(0.5)

    return (
        curl(-1.2, 0.0, 0.26, 0.36) + curl(-0.9, 0.84, -0.04, 0.32) + curl(-1.2, 0.2, -0.66, 0.24)
    )


def tornado() -> Mesh:
    return joined(
        lump(
            0.2 * sin(i * 1.1),
            -0.9 + 0.3 * i,
            0.14 + 0.135 * i,
            0.14 + 0.018 * i,
            (0xD0F0FF, 0x88C0F0)[i % 2],
            0.1,
        )
        for i in range(7)
    ) + spot(0.06, 0.96, 0.66, 0.1, 0x305898)


def cloud() -> Mesh:
    puffs = (
        (0.2, 0.36, 0.5), (-0.36, 0.2, 0.42), (0.74, -0.1, 0.34), (-0.78, -0.14, 0.3),
        (0.26, -0.1, 0.36), (-0.3, -0.12, 0.34),
    )  # fmt: skip
    motes = (-0.6, -0.66), (-0.2, -0.86), (0.14, -0.64), (0.56, -0.8), (0.92, 0.56), (-0.86, 0.5)
    body = joined(lump(x, y, radius, radius, 0xA0E850) for x, y, radius in puffs).luminous(0.55)
    # Twice, so that only the outline of the whole is left.
    return group(
        body, body.inked(0), *(lump(x, y, 0.07, 0.07, 0xD8FF70).luminous() for x, y in motes)
    )


def mire() -> Mesh:
    boot = (-0.5, 0.9), (0.2, 0.9), (0.2, 0.1), (0.74, -0.1), (0.78, -0.5), (-0.5, -0.5)
    splashes = lump(0.9, 0.14, 0.1, 0.16, 0x98A048, -0.5).paired()
    cuff = limb(BONE, (-0.6, 0.84, 0.13), (0.3, 0.84, 0.13))
    return group(
        facet(0xE08848, *boot, peak=(-0.1, -0.1)), cuff, lump(0, -0.58, 1, 0.3, 0x889040), splashes
    )


def coal() -> Mesh:
    lumps = (0.05, 0.2, 0.56), (-0.56, -0.2, 0.46), (0.6, -0.22, 0.42), (0, -0.34, 0.4)
    crack = stroke(0xFFB030, 0.12, (-0.6, 0.1), (-0.1, -0.1), (0.16, 0.3), (0.6, 0.16))
    stone = lump(0, 0, 1, 0.86, 0xFF6020).luminous().placed(0, -0.08) + lump(
        0, 0.1, 0.9, 0.72, 0x583848
    ).inked(0)
    return joined((stone + crack).placed(x, y, size, x) for x, y, size in lumps)


def crystal() -> Mesh:
    stone = octahedron(0.62, 1, (60, 150, 170)).glowing((20, 90, 170)).turned(0.4)
    edges, faces = gem(stone, (208, 248, 255), 0.12).parts
    return Mesh([edges._replace(ink=0.02), faces])


def puddle() -> Mesh:
    pool = lump(0, 0, 1, 0.3, 0x38A0F0)
    return pool + stroke(
        0xC8F0FF, 0.04, *((x, y * 0.24 + 0.04) for x, y in arc(0, 0, 0.6, 140, 400))
    )


def echoes() -> Mesh:
    return joined(
        crescent(0xFFF0C0, 0.07, arc(0, 0, radius, -42, 42)).luminous()
        for radius in (0.5, 0.9, 1.3)
    )
