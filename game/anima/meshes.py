"""The entity, the crystal, the sigils and the beam: their models, places and light."""

from math import cos, pi, sin, tau

from game.anima.rules import SIGILS
from game.clearing.world import ELEVATION, brought_forward
from game.engine.raster.color import BLACK, WHITE, Color, dimmed, mixed, rgb
from game.engine.raster.mesh import Mesh, Point3, joined
from game.engine.raster.shading import Light
from game.engine.raster.solids import ball, band, disc, gem, lathe, octahedron, rod

ENTITY_PLACE: Point3 = (0.0, 3.0, 0.0)
BOB = 0.17
AURA_RADIUS = 1.58
GIRL_PLACE: Point3 = (-3.2, 0.0, 0.25)
SIGIL_RING = 6.7
SIGIL_RADIUS = 0.95
MARK_RADIUS = 1.3

CORE_EDGE = WHITE
CRYSTAL_EDGE = rgb(0xC8F4FF)
SIGIL_EDGE = rgb(0x5A20B8)

GEM_LIGHT = Light(
    ambient=(0, 0, 0),
    key=(1, 1, 1),
    toward_key=(-0.5, 0.72, 0.48),
    steps=(0.3, 0.22, 0.14, 0.08, 0.04, 0.0, 0.1, 0.22, 0.38, 0.56, 0.78, 1.0),
)
SIGIL_LIGHT = GEM_LIGHT._replace(ambient=(0.3, 0.3, 0.3), key=(0.7, 0.7, 0.7))
# Lit from the eye, and brightest where it turns away, as a bubble is.
AURA_LIGHT = Light(
    ambient=(0, 0, 0),
    key=(1, 1, 1),
    toward_key=(0.1, sin(ELEVATION) - 0.1, cos(ELEVATION)),
    steps=(1.0,) * 16 + tuple(0.1 + 0.9 * (1 - i / 15) ** 2.2 for i in range(16)),
)


def growth(level: int) -> float:
    """Larger at every level, and never so large that the core leaves its aura."""
    return 1.8 - 0.8 / (1 + 0.33 * (level - 1))


def sigil_place(index: int) -> Point3:
    """Clockwise from the far left."""
    angle = tau * (index - 2) / SIGILS
    return SIGIL_RING * cos(angle), 0.12, SIGIL_RING * sin(angle)


def crystal_place(size: float) -> Point3:
    return 0.0, ENTITY_PLACE[1] - 0.42 - 0.92 * size, 0.9 * size


def core() -> Mesh:
    return gem(ball(0.84, rgb(0xA83408)).glowing(rgb(0x78DCFC)), CORE_EDGE, 0.09)


def crystal() -> Mesh:
    return gem(octahedron(0.52, 0.84, rgb(0x509C10)).glowing(rgb(0x1038E8)), CRYSTAL_EDGE, 0.11)


def aura() -> Mesh:
    shell = ball(AURA_RADIUS, rgb(0x78B4E0), detail=2).pitched(0.3).turned(0.2)
    rim = band(AURA_RADIUS - 0.035, AURA_RADIUS + 0.01, 64, BLACK).glowing(rgb(0x88C4F0))
    glint = band(AURA_RADIUS * 0.8, AURA_RADIUS * 0.86, 8, BLACK, 0.62).glowing(rgb(0x90B4CC))
    lens = (rim + glint.turned(1.95)).moved(0, AURA_RADIUS, 0).pitched(pi / 2 - ELEVATION)
    return shell + lens


def sigil(heat: float) -> Mesh:
    """`heat` is 0 at rest, 1 when chosen, and up to 2 under the beam."""

    def glow(rest: int, chosen: int, struck: int) -> Color:
        if heat <= 1:
            return mixed(rgb(rest), rgb(chosen), heat)
        return mixed(rgb(chosen), rgb(struck), heat - 1)

    stone = lathe([(SIGIL_RADIUS, 0), (SIGIL_RADIUS, 0.2), (0.84, 0.31)], 6, rgb(0x6A2CA8))
    face = disc(0.72, 6, BLACK).glowing(glow(0x3A1078, 0x9A22F0, 0xF0B8FF))
    petal = disc(0.15, 4, BLACK).stretched(1.35, 1, 0.62).moved(0.4, 0, 0)
    runes = band(0.72, 0.8, 6, BLACK) + disc(0.12, 6, BLACK)
    runes += joined(petal.turned(i * tau / 6) for i in range(6))
    top = face + runes.glowing(glow(0xD08CFF, 0xFFE4FF, 0xFFFFFF))
    return (stone.glowing(glow(0x200858, 0x7818E8, 0xC890FF)) + top.moved(0, 0.31, 0)).layered()


def mark() -> Mesh:
    """The frame around the chosen sigil, so that colour is not its only sign."""
    return band(MARK_RADIUS - 0.09, MARK_RADIUS, 6, BLACK).glowing(rgb(0xE6B0FF))


def beam(end: Point3, width: float) -> Mesh:
    """Cylinders within cylinders, from a deep blue sheath to a white heart."""
    layers = (
        (0.3, 0x062460),
        (0.23, 0x0A58B8),
        (0.16, 0x18B8F0),
        (0.105, 0x60F0FF),
        (0.05, 0xFFFFFF),
    )
    tubes = (
        rod(ENTITY_PLACE, end, (radius * width, radius * width * 0.8), 10, BLACK).glowing(rgb(code))
        for radius, code in layers
    )
    # Each shows through those around it, as light does.
    return joined(brought_forward(tube, i) for i, tube in enumerate(tubes))


def shockwave(radius: float, strength: float) -> Mesh:
    skirt = band(radius * 0.86, radius, 32, BLACK).glowing(dimmed(rgb(0x0C4890), strength))
    crest = band(radius, radius + 0.08, 32, BLACK).glowing(dimmed(rgb(0x60ECFF), strength))
    return skirt + crest
