"""A grey wolf."""

from game.cartas.art.models.common import GULLET, eye, teeth
from game.cartas.art.models.rigging import Joint, leg
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import facet, limb, lump, patch, raised_star


def wolf(s: Stance) -> Mesh:
    fur, dark, pale = 0x98A4C4, 0x606C94, 0xE8F0FF
    body = Joint(
        s,
        (0.7, 0.9),
        (0, 0, 0),
        (0.25, -0.15, 0.14),
        (-0.45, 0.2, -0.25),
        (0.25, 0, -0.2),
        (0, -0.55, 0),
    )

    def paw(color: int, x: float, knee: float) -> Mesh:
        rest, is_fore = (x + knee / 2, 0.06), x < 0
        leap = (x - 1.2, 0.85) if is_fore else (x + 0.4, 0.06)
        foot = s.at(
            rest, rest, leap, (x, 0.36) if is_fore else rest, (x + (-0.8 if is_fore else 0.7), 0.06)
        )
        return leg(color, body.at(x, 0.9), foot, knee * 0.75 + 0.15 * s.wind, 0.2)

    jaw = limb(pale, (-0.9, 1.1, 0.14), (-1.46, 1.0, 0.06)) + teeth(
        (-1.42, 1.04), (-1.32, 1.06), 1, 0.13
    )
    gape = 0.07 + s.mix(0.07, -0.15, 0.55, 0.25, 0)
    head = group(
        facet(dark, (-1.1, 1.56), (-0.84, 1.64), (-1.04, 2.04)),
        patch(GULLET, (-0.9, 1.3), (-1.44, 1.26), (-1.3, 1.06 - gape * 0.4), (-0.9, 1.08)),
        jaw.swung(-0.9, 1.14, gape),
        lump(-0.86, 1.38, 0.4, 0.35, fur),
        *(teeth((x, 1.24), (x + 0.1, 1.24), 1, -0.16) for x in (-1.52, -1.3)),
        limb(0xB8C4E0, (-1.06, 1.36, 0.19), (-1.6, 1.3, 0.1)),
        lump(-1.6, 1.36, 0.09, 0.08, 0x282040),
        facet(fur, (-0.82, 1.62), (-0.52, 1.52), (-0.56, 2.06)).swung(
            -0.66, 1.55, -s.mix(0, 0.6, 0.5, 0.8, 0.9)
        ),
        eye(-0.98, 1.48, 0.1, 0xFFD030, 0.9, s),
    )
    tail = limb(fur, (0.9, 1.04, 0.08), (1.26, 1.14, 0.2), (1.5, 1.46, 0.18), (1.5, 1.9, 0))
    return group(
        paw(dark, -0.56, -0.14),
        paw(dark, 0.56, 0.1),
        body(
            tail.swung(0.9, 1.04, s.mix(0.16, 0.4, -0.5, -1.3, -1.2)),
            lump(0.26, 0.96, 0.82, 0.38, fur, -0.06),
        ),
        paw(fur, 0.78, 0.26),
        paw(fur, -0.24, 0.04),
        body(
            raised_star(-0.44, 1.14 + 0.02 * s.sway, 0.68 + 0.12 * s.wind, 0.48, 8, 0xC0CCE8),
            head.swung(-0.5, 1.2, s.mix(0.04, 0.15, 0.1, -0.5, 0.5)).moved(0, -0.2 * s.fall),
        ),
    )
