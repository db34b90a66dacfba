"""Instruments, and the things of a festival."""

from game.cartas.art.models.common import BONE
from game.engine.raster.mesh import Mesh
from game.engine.raster.reliefs import limb, lump


def note() -> Mesh:
    stems = limb(BONE, (-0.3, -0.6, 0.07), (-0.3, 0.7, 0.07)) + limb(
        BONE, (0.7, -0.4, 0.07), (0.7, 0.9, 0.07)
    )
    heads = lump(-0.56, -0.62, 0.33, 0.25, BONE, 0.4) + lump(0.44, -0.42, 0.33, 0.25, BONE, 0.4)
    return (stems + limb(BONE, (-0.37, 0.66, 0.15), (0.77, 0.88, 0.15)) + heads).luminous(0.6)
