"""The light, ground and plants of a catalogue entry, for both stages and maps."""

from math import sin

from game.cartas.art import models
from game.cartas.art.entries import color_of
from game.clearing.world import ELEVATION, INK, INK_WIDTH, TOWARD_MOON
from game.engine.core.schema import Json
from game.engine.raster.color import Color, mixed
from game.engine.raster.mesh import ORIGIN, Mesh
from game.engine.raster.shading import Light, Strength

# Reliefs are modelled for a camera this high.
_RELIEF_ELEVATION = 0.2


def light_of(style: Json) -> Light:
    return Light(strength_of(style["shade"]), strength_of(style["light"]), TOWARD_MOON, ink=INK)


def strength_of(spelling: str, share: float = 1.0) -> Strength:
    red, green, blue = color_of(spelling)
    return red * share / 255, green * share / 255, blue * share / 255


def ground_color(style: Json, share: float) -> Color:
    """From the first of its colours at 0 to the last at 1."""
    colors = style["ground"]
    index, between = divmod(share * (len(colors) - 1) * 0.9999, 1)
    return mixed(color_of(colors[int(index)]), color_of(colors[int(index) + 1]), between)


def is_wet(style: Json, x: float, z: float) -> bool:
    height = sin(x * 0.31 + 1.7 * sin(z * 0.23)) * sin(z * 0.27 + 1.3 * sin(x * 0.19) + 1)
    return bool(0.5 + 0.499 * height < style["wetness"])


def standing(plant: Json) -> Mesh:
    """Its model at size 1, on the origin. A relief leans back to face the camera."""
    mesh = models.built(plant["mesh"])
    if not models.is_scenery(plant["mesh"]):
        xs, ys, _ = zip(*(point for part in mesh.parts for point in part.vertices), strict=True)
        size = 2 / max(max(xs) - min(xs), max(ys) - min(ys))
        mesh = mesh.placed(-size * (min(xs) + max(xs)) / 2, -size * min(ys), size)
        ink = INK_WIDTH / plant["size"]
        mesh = Mesh(part._replace(ink=part.ink and ink) for part in mesh.parts)
        mesh = mesh.pitched(_RELIEF_ELEVATION - ELEVATION).layered(ORIGIN)
    mesh = mesh.mirrored() if plant["flip"] else mesh
    return mesh.dyed(color_of(plant["tint"])) if "tint" in plant else mesh
