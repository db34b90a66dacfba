"""Anhangá, the white stag with fiery eyes, a boss of the backlands."""

from game.cartas.art.models.common import blade, eye, spike, spiral, spots
from game.cartas.art.models.props.animal_parts import antlers
from game.cartas.art.models.props.elements import flame
from game.cartas.art.models.rigging import Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import limb, lump, stroke


def anhanga(s: Stance) -> Mesh:
    coat, shade = 0xF0F4FF, 0xA8B8E0
    body = Joint(
        s,
        (0.75, 1.3),
        (0, 0.02, 0),
        (0.1, -0.05, -0.42),
        (-0.45, -0.05, 0.12),
        (0.25, 0, -0.16),
        (0, -0.92, 0),
    )

    def shank(color: int, x: float) -> Mesh:
        rest = x + 0.04, 0.08
        if x < 0:
            foot = s.at(
                rest if x < -0.5 else (x - 0.1, 0.35 + 0.05 * s.sway),
                (x - 0.25, 1.1 - x * 0.5),
                (x - 0.9, 0.08),
                (x, 0.3),
                (x - 0.6, 0.08),
            )
        else:
            foot = s.at(rest, rest, (x + 0.4, 0.1), rest, (x + 0.8, 0.08))
        return bent(color, body.at(x, 1.3), foot, -0.16 if x < 0 else 0.2, 0.2, 0.05).luminous(
            0.3
        ) + spike(0x5878C8, foot[0], foot[1] - 0.08, 0, 0.26, 0.1)

    fire = flame().placed(0.06, 0.24, 0.2 + 0.08 * (s.wind + s.strike), -1.0 + 0.15 * s.sway)
    head = group(
        antlers().dyed((150, 230, 255)).luminous(0.55).placed(0.1, 0.98, 1.0),
        lump(0, 0, 0.32, 0.26, coat).luminous(0.35),
        limb(shade, (-0.15, -0.14, 0.08), (-0.55, -0.24, 0.04)).swung(
            -0.1, -0.1, s.mix(0, 0.4, 0.1, 0.5, 0)
        ),
        limb(coat, (-0.12, 0, 0.2), (-0.62, -0.14, 0.09)).luminous(0.35),
        lump(-0.62, -0.11, 0.07, 0.07, 0x384070),
        blade(coat, 0.2, 0.08, -1.3 - 0.5 * s.flinch, 0.5, 0.12).luminous(0.3),
        fire if s.fall < 0.6 else Mesh(),
        eye(-0.1, 0.05, 0.095, 0xFF6020, 0.9, s),
    )
    neck = group(
        limb(coat, (0, -0.15, 0.38), (-0.06, 0.4, 0.24), (-0.04, 0.85, 0.18)).luminous(0.3),
        *(blade(shade, -0.16, y, 2.7, 0.5, 0.14).luminous(0.35) for y in (0.1, 0.35, 0.6)),
        head.placed(-0.1, 0.95, 1, -0.3 + s.mix(0.03, 0, 0.35, -0.3, -0.7)),
    )
    lights = (
        flame().dyed((110, 210, 255)).placed(x, y + 0.1 * s.sway * x, 0.14 * (1 - 0.9 * s.fall))
        for x, y in ((-1.3, 0.9), (1.35, 2.0), (0.7, 2.45))
    )
    return group(
        shank(shade, -0.55),
        shank(shade, 0.55),
        body(
            blade(coat, 0.9, 1.6, -0.8 + 0.2 * s.sway, 0.5, 0.14),
            lump(0.18, 1.42, 0.9, 0.4, coat).luminous(0.3),
        ),
        shank(coat, 0.8),
        shank(coat, -0.3),
        body(
            stroke(0x58C8F8, 0.04, *spiral(0.62, 1.48, 0.2, 1.5)),
            spots(0x58C8F8, (0.2, 1.62, 0.04), (0.02, 1.54, 0.035), (0.22, 1.44, 0.03)),
            neck.placed(-0.45, 1.52, 1, 0.3 + s.mix(0.02, 0, 0.6, -0.3, 1.1)),
        ),
        *lights,
    )
