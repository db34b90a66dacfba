"""A veiled ghost with a candle."""

from game.cartas.art.models.common import closed_eye
from game.cartas.art.models.props.elements import flame
from game.cartas.art.models.props.ritual import candle
from game.cartas.art.models.rigging import Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh
from game.engine.raster.reliefs import facet, lump, spot


def lost_soul(s: Stance) -> Mesh:
    veil, drift = 0xC8E0F8, s.mix(0.12, -0.2, 0.5, -0.3, 0)
    hem = [
        (-0.55 + drift, 0.45),
        (-0.3 + drift, 0.15),
        (-0.1 + drift, 0.4),
        (0.25 + drift, 0),
        (0.42 + drift, 0.35),
        (0.95 + drift * 1.5, 0.2),
    ]
    body = Joint(
        s, (0, 1.2), (0, 0.07, 0), (0.2, 0.2, -0.2), (-0.4, 0, 0.35), (0.3, 0, -0.35), (0, 0, 0.2)
    )
    hand = s.at((-0.72, 1.1), (-0.6, 1.8), (-1.15, 1.45), (-0.6, 1.45), (-0.9, 0.6))
    glow = 0x304868 if s.fall > 0.6 else 0x78F8E8
    wail = 0.05 + s.mix(0.01, 0.03, 0.13, 0.08, 0)
    ghost = body(
        bent(0x98B0D8, (-0.2, 1.35), hand, 0.1, 0.14, 0.1),
        facet(
            veil, (-0.42, 1.6), *hem, (0.62, 0.9), (0.42, 1.6), peak=(0, 1.0), depth=0.45
        ).luminous(0.4),
        facet(
            veil,
            (0.1, 2.35),
            (-0.3, 2.16),
            (-0.52, 1.7),
            (-0.36, 1.25),
            (0.3, 1.15),
            (0.66 + drift * 0.4, 1.3),
            (0.5, 1.95),
            depth=0.45,
        ).luminous(0.45),
        spot(-0.1, 1.72, 0.3, 0.36, 0x182048),
        *(
            closed_eye(x, 1.8, 0.06, s, glow)
            if s.flinch + s.fall > 0.3
            else spot(x, 1.8, 0.06, 0.1, glow)
            for x in (-0.23, 0.02)
        ),
        spot(-0.11, 1.54, 0.05, wail, glow),
        bent(
            veil, (0.25, 1.25), (-0.2 + 0.9 * s.flinch, 0.95 + 0.5 * s.flinch), 0.14, 0.14, 0.09
        ).luminous(0.4),
        candle().dyed((130, 240, 230)).placed(hand[0], hand[1] + 0.3, 0.36),
        lump(*hand, 0.11, 0.1, veil),
        flame()
        .dyed((90, 230, 220))
        .placed(hand[0] - 0.5 * s.strike, hand[1] + 0.75, 0.36, 1.2 * s.strike)
        if s.wind + s.strike > 0.5
        else Mesh(),
    )
    return ghost.stretched(1 + 0.25 * s.fall, 1 - 0.6 * s.fall, 1).moved(0, -0.3 * s.fall)
