"""Cuca, the alligator witch, a boss of the backlands."""

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    GOLD,
    GULLET,
    INK,
    VIOLET,
    WOOD,
    eye,
    lumps,
    puffs,
    spike,
    teeth,
)
from game.cartas.art.models.props.elements import flame
from game.cartas.art.models.props.vessels import cauldron
from game.cartas.art.models.rigging import Joint, bent, talons
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import curve, limb, lump, patch, spot, spun, stroke


def cuca(s: Stance) -> Mesh:
    hide, belly, hair = 0x48A858, 0xF0D868, 0xFFD838
    body = Joint(
        s,
        (0.5, 0.4),
        (0, 0.02, 0.02),
        (0.1, 0.05, -0.16),
        (-0.15, 0, 0.25),
        (0.15, 0, -0.28),
        (-0.3, 0.35, -1.45),
    )
    hand = s.at((-0.55 + 0.12 * s.sway, 1.55), (-0.35, 2.7), (-0.9, 2.0), (-0.4, 2.2), (-0.35, 1.7))
    other = s.at((1.3, 1.5), (1.45, 2.6), (1.3, 1.2), (1.55, 2.0), (1.0, 0.9))
    gape = 0.14 + s.mix(0.05, 0.2, 0.5, 0.35, 0.2)
    head = group(
        *(
            curve(
                color,
                (0.05, 0.3, 0.22),
                (x, -0.1, 0.22),
                (x + 0.05 + 0.05 * s.sway, -0.6, 0.17),
                (x + 0.3 + 0.4 * s.strike, -0.95, 0),
            )
            for color, x in ((0xE0A828, 0.55), (hair, 0.32))
        ),
        patch(GULLET, (0, 0), (-0.95, -0.08), (-0.85, -0.14 - gape * 0.8), (0, -0.25)),
        (
            teeth((-1.0, -0.16), (-0.3, -0.16), 5, 0.12)
            + limb(belly, (0.1, -0.24, 0.16), (-1.05, -0.21, 0.07))
        ).swung(0, -0.2, gape),
        lump(0, 0.05, 0.42, 0.36, hide),
        teeth((-1.1, -0.08), (-0.3, -0.1), 6, -0.13),
        limb(hide, (-0.2, 0.04, 0.2), (-0.7, 0.01, 0.12), (-1.14, 0.02, 0.12)),
        lump(-1.08, 0.1, 0.13, 0.11, hide) + spot(-1.1, 0.14, 0.035, 0.03, INK),
        spot(-0.14, 0.28, 0.18, 0.15, VIOLET),
        eye(-0.14, 0.22, 0.14, 0xFF9840, 0.8, s),
        puffs(hair, (0.26, 0.36, 0.2), (0.02, 0.5, 0.17), (0.36, 0.14, 0.15)),
        spun([0x582890, BLOOD, 0x582890], (0.55, 0), (0.28, 0.07), (0.24, 0.2), (0, 0.85)).placed(
            0.2 + 0.2 * s.flinch, 0.52 + 0.25 * s.flinch, 1, -0.3 - 0.4 * s.flinch
        ),
    )
    ladle = limb(WOOD, (0, 0.35, 0.04), (0, -0.8, 0.04)) + lump(0, -0.85, 0.13, 0.16, WOOD)
    spell = 0.2 * s.wind + 0.42 * s.strike
    return group(
        body(
            *(
                spike(0x287848, x, y, roll, 0.3, 0.13)
                for x, y, roll in ((1.3, 0.5, -0.4), (1.6, 0.45, 0), (1.85, 0.6, 0.6))
            ),
            curve(
                hide,
                (0.8, 0.5, 0.3),
                (1.5, 0.28, 0.22),
                (1.95, 0.5, 0.13),
                (2.0 - s.fall * 0.8, 1.0 + 0.1 * s.sway, 0),
            ),
            *(
                talons((x - 0.2, 0.08), 1.7, 0.24) + lump(x, 0.1, 0.28, 0.13, hide)
                for x in (0.15, 0.8)
            ),
            bent(hide, (0.1, 1.8), hand, 0.15, 0.15, 0.1),
            spun(
                [GOLD, 0xC83058, 0xC83058, 0xC83058],
                (0.78, 0.25),
                (0.78, 0.38),
                (0.7, 1.0),
                (0.5, 1.6),
                (0.3, 2.1),
            ).moved(0.5),
            lump(0.3, 1.1, 0.36, 0.62, belly),
            *(
                stroke(0xB89038, 0.03, (0.02, y), (0.3, y - 0.05), (0.58, y))
                for y in (0.85, 1.08, 1.31)
            ),
            head.placed(0.3, 2.35, 1, s.mix(0.03, -0.3, -0.25, -0.4, 0.2)),
            lumps(BONE, (0.1, 1.82, 0.06), (0.26, 1.74, 0.07), (0.44, 1.78, 0.06)),
            talons(other, -0.5, 0.36, BLOOD)
            + bent(hide, (0.85, 1.75), other, -0.2, 0.15, 0.1)
            + lump(*other, 0.13, 0.13, hide),
            ladle.placed(*hand, 1, s.mix(0.1, -2.6, -1.7, -0.8, -1) - 0.3)
            + lump(*hand, 0.13, 0.13, hide),
            flame()
            .dyed((150, 240, 60))
            .placed(hand[0] - 0.5 - 0.7 * s.strike, hand[1] + 0.9 * s.wind, spell, 1.5 * s.strike)
            if spell > 0.1
            else Mesh(),
        ),
        cauldron().placed(-0.95, 0.62 - 0.1 * s.fall, 0.66, s.mix(0, 0, 0.05, -0.1, 1.3)),
    )
