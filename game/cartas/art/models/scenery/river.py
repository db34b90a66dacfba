"""What stands and floats in the flooded forest."""

from itertools import pairwise
from math import pi

from game.cartas.art.models.common import fan
from game.cartas.art.models.solid_parts import block, clump, frond, gabled, pane, rosette, stick
from game.clearing.world import INK_WIDTH, brought_forward
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import rectangle
from game.engine.raster.solids import disc, lathe, plate, prism


def palm_tree() -> Mesh:
    path = (0, 0, 0), (0.25, 1.4, 0), (0.3, 2.8, 0), (0.1, 4.0, 0)
    trunk = joined(stick(0xB89878, a, b, 0.16, 0.12) for a, b in pairwise(path)).layered((0, 0, 0))
    leaves = rosette(frond(0x38A868, 1.9, 0.3, 1.2, 1.9), 7) + rosette(
        frond(0x68C870, 1.3, 0.24, 2.0, 1.4), 4, 0.8
    )
    return (trunk + clump(0x582878, 0.24, (0.3, 3.6, 0.3), 1.3) + leaves.moved(0.1, 4, 0)).inked(
        INK_WIDTH
    )


def mangrove() -> Mesh:
    root = stick(0x886858, (0, 1.5, 0), (0.7, 0.9, 0), 0.11, 0.09, 4) + stick(
        0x786050, (0.66, 0.96, 0), (1.1, 0, 0), 0.09, 0.06, 4
    )
    crowns = (-1.0, 3.0, 0.95, 0x288868), (1.05, 3.1, 0.9, 0x288868), (0, 3.5, 1.2, 0x40A878)
    leaves = joined(
        brought_forward(clump(color, radius, (x, y, 0), 0.66, 1), 0.5 * i)
        for i, (x, y, radius, color) in enumerate(crowns)
    )
    lianas = joined(
        stick(0x68B878, (x, 2.7, 0.4), (x, low, 0.4), 0.035, sides=3)
        for x, low in ((-1.4, 1.3), (-0.7, 1.9), (1.3, 1.5))
    )
    return group(
        rosette(root, 6), stick(0x987860, (0, 1.3, 0), (0, 3, 0), 0.22, 0.16), lianas, leaves
    ).inked(INK_WIDTH)


def kapok_tree() -> Mesh:
    """A sumaúma, with its buttresses."""
    buttress_ = prism([(0.3, 0), (1.5, 0), (0.75, 0.6), (0.3, 2.0)], 0.16, rgb(0xA89880))
    trunk = stick(0xB8A890, (0, 0, 0), (0, 4.4, 0), 0.55, 0.38, 8).layered((0, 0.65, 0))
    crowns = (-1.5, 4.7, 1.1, 0x288060), (1.5, 4.8, 1.1, 0x288060), (0, 5.1, 1.5, 0x38A070)
    leaves = joined(
        brought_forward(clump(color, radius, (x, y, 0), 0.5, 1), 0.5 * i)
        for i, (x, y, radius, color) in enumerate(crowns)
    )
    return group(rosette(buttress_, 5, 0.5), trunk, leaves).inked(INK_WIDTH)


def reeds() -> Mesh:
    blades = (
        plate([(x * 0.3 - 0.04, 0), (x * 0.3 + 0.04, 0), (x, high)], rgb(0x78C070))
        for x, high in ((-0.45, 0.8), (-0.2, 1.15), (0.12, 1.3), (0.42, 0.9))
    )
    cattails = (
        stick(0x78C070, (x / 2, 0, 0), (x, y, 0), 0.02, sides=3)
        + stick(0xB87040, (x, y, 0), (x * 1.15, y + 0.3, 0), 0.06, sides=4)
        for x, y in ((-0.1, 1.15), (0.26, 0.95))
    )
    return group(*blades, *cattails).layered().pitched(-0.25)


def lily_pad() -> Mesh:
    rim = lathe([(0.72, 0), (0.78, 0.12)], 10, rgb(0xB85070)).inked(INK_WIDTH)
    return (rim + disc(0.72, 10, rgb(0x68C860)).moved(0, 0.12)).layered()


def lily_in_bloom() -> Mesh:
    petal = (
        plate([(0, 0), (0.12, 0.24), (0, 0.48), (-0.12, 0.24)], rgb(0x905070))
        .glowing(rgb(0xC888A0))
        .inked(INK_WIDTH * 0.6)
    )
    return (lily_pad().scaled(0.8) + fan(petal, 0.1, 0.12, -1.2, 1.2, 5).pitched(-0.4)).layered()


def canoe() -> Mesh:
    side = (-2, 0.0), (-1.1, 0.42), (1.1, 0.42), (2, 0.0)
    outline = [*side, (1.1, -0.42), (-1.1, -0.42)]
    hull = prism(outline, 0.4, rgb(0xC87848)).inked(INK_WIDTH)
    hollow = plate([(x * 0.86, y * 0.72) for x, y in outline], rgb(0x583020)).moved(0, 0, 0.2)
    seats = joined(plate(rectangle(0.22, 0.7), rgb(0xE8B078)).moved(x, 0, 0.2) for x in (-0.6, 0.6))
    paddle = stick(0xF0C890, (0.2, 0.45, 0.3), (1.3, 0.9, -0.6), 0.04, 0.09, 4).inked(INK_WIDTH)
    return ((hull + hollow + seats).pitched(-pi / 2).moved(0, 0.2) + paddle).layered().turned(0.3)


def stilt_house() -> Mesh:
    posts = joined(
        stick(0x785840, (x, 0, z), (x, 1.1, z), 0.09) for z in (-0.9, 1.5) for x in (-1.3, 0, 1.3)
    )
    deck = block(0xB88858, 3.1, 0.14, 3.0, (0, 1.05, 0.3))
    hut = (
        gabled(0x58A0B0, 0xD8B060, 2.4, 1.4, 2, 0.9)
        + pane(0xFFC060, -0.5, 0, 1, 0.6, 1.15)
        + pane(0xFFB048, 0.55, 0.55, 1, 0.55, 0.55)
    )
    rails = joined(stick(0xC89868, (x, 0, 2.2), (x, 1.3, 1.8), 0.04, sides=4) for x in (-0.8, -0.2))
    rungs = joined(
        stick(0xC89868, (-0.8, y, 2.2 - 0.3 * y), (-0.2, y, 2.2 - 0.3 * y), 0.035, sides=4)
        for y in (0.3, 0.6, 0.9)
    )
    return (
        group(posts, deck, hut.moved(0, 1.19), rails, rungs).layered().turned(-0.4).inked(INK_WIDTH)
    )
