"""The clearing's measures, camera and light, in world units."""

from math import cos, radians, sin

from game.engine.raster.camera import Camera
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh
from game.engine.raster.shading import Fog, Lamp, Light

ELEVATION = radians(34)
# Scenery is projected once with this camera, and painted with any other at the same elevation.
UNIT_CAMERA = Camera(ELEVATION)

RING_RADIUS = 8.6
ARENA_RADIUS = 9.25
HOUSE_PLACE = (-5.9, 0.0, -10.2)
HOUSE_SIZE = 0.9
HOUSE_TURN = 0.5
LANTERN_PLACE = (-2.55, 0.0, -10.1)

NIGHT = rgb(0x060B20)
INK = rgb(0x050818)
INK_WIDTH = 0.028
TOWARD_MOON = (-0.56, 0.78, 0.28)

MOONLIGHT = Light(
    ambient=(0.1, 0.135, 0.26),
    key=(0.26, 0.33, 0.38),
    toward_key=TOWARD_MOON,
    lamp=Lamp((0.0, 2.0, 0.0), (0.36, 0.9, 1.05), 18.5),
    fog=Fog(rgb(0x040814), 11.0, 30.0),
    ink=INK,
)
# The house stands in the light of its own lantern.
HEARTHLIGHT = MOONLIGHT._replace(
    ambient=(0.19, 0.2, 0.32),
    key=(0.27, 0.29, 0.36),
    lamp=Lamp((4.0, 1.0, 2.0), (1.1, 0.74, 0.28), 30.0),
)


def brought_forward(mesh: Mesh, distance: float) -> Mesh:
    """Moved along the line of sight, which changes what hides what and nothing else."""
    return mesh.moved(0, distance * sin(ELEVATION), distance * cos(ELEVATION))
