"""The trees, stones and undergrowth of the woods."""

from game.cartas.art.models.common import spiral
from game.cartas.art.models.solid_parts import block, clump, frond, rosette, stick
from game.clearing import house, plants
from game.clearing.world import INK_WIDTH, brought_forward
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import circle
from game.engine.raster.reliefs import stroke
from game.engine.raster.solids import band, disc, lathe, plate, prism


def broadleaf_tree() -> Mesh:
    return plants.tree(0)


def dark_tree() -> Mesh:
    return plants.tree(1)


def pine_tree() -> Mesh:
    return plants.pine(0)


def shrub() -> Mesh:
    return plants.bush(0)


def boulder() -> Mesh:
    return plants.rock(1)


def grass() -> Mesh:
    return plants.tuft(1)


def wildflowers() -> Mesh:
    return plants.flowers(1)


def glowcaps() -> Mesh:
    return plants.mushrooms(1)


def cottage() -> Mesh:
    return house.house()


def lamp_post() -> Mesh:
    return house.lantern()


def fence() -> Mesh:
    return house.fence()


def araucaria() -> Mesh:
    """The Brazilian pine, shaped like a candelabrum."""

    def bough(y: float, reach: float) -> Mesh:
        arm = stick(0x785040, (0, y, 0), (reach, y + 0.3, 0), 0.06, 0.04, 4)
        return (arm + clump(0x289068, 0.52, (reach, y + 0.5, 0), 0.5)).layered((reach, y, 0))

    trunk = stick(0x986850, (0, 0, 0), (0, 4.5, 0), 0.24, 0.1).layered((0, 3.4, 0))
    return group(
        trunk,
        rosette(bough(3.5, 1.45), 7),
        rosette(bough(4.2, 0.8), 5, 0),
        clump(0x38A878, 0.5, (0, 5, 0), 0.5),
    ).inked(INK_WIDTH)


def flowering_tree() -> Mesh:
    """An ipê, which drops its leaves to bloom."""
    boughs = joined(stick(0x886058, (0, 1.2, 0), (x, 2.8, 0), 0.14, 0.07) for x in (-1.1, 0.1, 1.0))
    trunk = (boughs + stick(0x986860, (0, 0, 0), (0, 1.4, 0), 0.3, 0.18)).layered((0, 0, 0))
    blooms = (
        (-1.3, 2.8, 0.8, 0xE8A828), (1.25, 2.9, 0.85, 0xE8A828), (0, 3.5, 1.15, 0xFFC838),
        (-0.6, 2.8, 0.62, 0xFFD858), (0.6, 3.9, 0.6, 0xFFE070),
    )  # fmt: skip
    crown_ = joined(
        brought_forward(clump(color, radius, (x, y, 0), 0.8, 1), 0.6 * i)
        for i, (x, y, radius, color) in enumerate(blooms)
    )
    return (trunk + crown_.glowing((50, 32, 0))).inked(INK_WIDTH)


def fern() -> Mesh:
    return rosette(frond(0x48B870, 0.85, 0.15, 1.3, 1.0), 6).inked(INK_WIDTH * 0.7)


def stump() -> Mesh:
    wood = lathe([(0.62, 0), (0.44, 0.2), (0.42, 0.6)], 8, rgb(0x986848))
    return (
        wood.inked(INK_WIDTH)
        + disc(0.36, 8, rgb(0xF0C890)).moved(0, 0.6)
        + band(0.16, 0.2, 8, rgb(0xB88050)).moved(0, 0.6)
    ).layered()


def fallen_log() -> Mesh:
    trunk = stick(0x986040, (0, 0.36, -1.3), (0, 0.36, 1.3), 0.36, sides=8).inked(INK_WIDTH)
    return (
        (trunk + plate(circle(0.29, 8), rgb(0xF0C890)).moved(0, 0.36, 1.3)).layered().turned(1.05)
    )


def standing_stone() -> Mesh:
    stone = prism(
        [(-0.5, 0), (0.52, 0), (0.46, 1.7), (0.14, 2.3), (-0.36, 2.05)], 0.6, rgb(0x8898C0)
    )
    rune = stroke(0x70F8C8, 0.07, *spiral(0, 1.25, 0.32, 1.6)).moved(0, 0, 0.3)
    return (
        (
            stone.inked(INK_WIDTH)
            + rune
            + clump(0x48A868, 0.3, (-0.35, 0.12, 0.4), 0.6).inked(INK_WIDTH)
        )
        .layered()
        .turned(0.3)
    )


def ruined_pillar() -> Mesh:
    shaft = lathe([(0.42, 0.3), (0.36, 2.4)], 8, rgb(0xB8B0C8))
    ivy = joined(
        clump(0x48A868, 0.2, (x, y, 0.4))
        for x, y in ((-0.25, 0.5), (-0.05, 0.85), (0.2, 1.15), (0.28, 1.55))
    )
    return (
        group(
            block(0x9890B0, 1.1, 0.3, 1.1),
            shaft,
            block(0xC8C0D8, 1, 0.28, 1, (0, 2.4, 0)).turned(0.3),
            ivy,
        )
        .layered()
        .inked(INK_WIDTH)
    )
