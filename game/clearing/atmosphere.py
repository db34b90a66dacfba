"""The two soft pictures over the scenery: light on the ground, and light in the air.

Both are drawn small, since they hold no sharp edge, and stretched a strip at a time.
"""

from math import sin

from pygame import Surface
from pygame.transform import box_blur

from game.clearing import house
from game.clearing.prop_placement import MUSHROOMS, Prop
from game.clearing.world import HOUSE_PLACE, HOUSE_SIZE, HOUSE_TURN, LANTERN_PLACE, RING_RADIUS
from game.engine.raster.camera import Camera
from game.engine.raster.color import WHITE, dimmed, rgb
from game.engine.raster.images import (
    ADD,
    MULTIPLY,
    Falloff,
    Size,
    blurred,
    broad,
    glow,
    opaque_surface,
    soft,
)
from game.engine.raster.mesh import Mesh, Point3, solid
from game.engine.raster.painter import paint
from game.engine.raster.pipeline import Polygon, project
from game.engine.raster.solids import band

_SHADE = rgb(0x5C6490)
# x, height, z, width and brightness.
_MIST = (
    (-11, 0.6, -11.5, 15, 0.9),
    (0.5, 0.5, -13.5, 17, 1.0),
    (11, 0.8, -11.5, 15, 0.9),
    (-4, 1.0, -22, 22, 0.7),
    (7, 1.0, -28, 22, 0.55),
    (-13, 0.2, 8, 11, 0.55),
    (13, 0.2, 8, 11, 0.55),
    (-5, 0.3, 15.5, 16, 0.5),
    (6, 0.3, 24, 18, 0.5),
    (-22, 0.6, -2, 15, 0.6),
    (22, 0.6, -1, 15, 0.6),
)


def ground_light(camera: Camera, size: Size, shadows: list[Polygon], near: list[Prop]) -> Surface:
    """To multiply the floor by: moonlight with the shadows in it, and the pools of the lamps."""
    light = opaque_surface(size, rgb(0x060918))
    add_pool(light, camera, (0, 0, 0), 52, 0x080A0E, broad)
    add_pool(light, camera, (0, 0, 0), 31, 0x444440, broad)
    add_shadows(light, camera, shadows)
    add_pool(light, camera, (0, 0, 0), 14, 0x308888, soft)
    add_pool(light, camera, _on_house((0.3, 0, 2.3)), 6.5, 0xFF7010, soft)
    add_pool(light, camera, _on_house((-2.1, 0, 0.1)), 3.6, 0xE05008, soft)
    for prop in near:
        if prop.kind is MUSHROOMS:
            add_pool(light, camera, prop.place, 3.2, 0x286484, soft)
    return light


def air_light(camera: Camera, size: Size, near: list[Prop]) -> Surface:
    """To add to the whole picture: the ring's bloom, moonbeams, mist and the lamps' halos."""
    air = opaque_surface(size)
    bloom = band(RING_RADIUS - 0.3, RING_RADIUS + 0.3, 64, rgb(0x0A2C84))
    paint(air, project(bloom + _moonbeams(), camera), camera)
    air = blurred(air, 0.36 * camera.pixels_per_unit)
    air.blit(opaque_surface(size, rgb(0x020308)), (0, 0), special_flags=ADD)
    for x, y, z, width, strength in _MIST:
        color = dimmed(rgb(0x222E48), strength)
        _add(air, camera, (x, y, z), glow(_pixels(camera, width, width / 4.2), color, broad))
    add_halo(air, camera, (0, 3, 0), 10, 0x0C3068)
    for window in house.WINDOWS:
        add_halo(air, camera, _on_house(window), 2.5, 0x80440E)
    x, y, z = (a + b for a, b in zip(LANTERN_PLACE, house.LANTERN_LIGHT, strict=True))
    add_halo(air, camera, (x, y, z), 3.0, 0xB06418)
    x, y, z = _on_house(house.CHIMNEY_TOP)
    for i in range(1, 7):
        add_halo(air, camera, (x + 0.06 * i * i, y + 0.36 * i, z), 0.7 + 0.28 * i, 0x141820)
    for prop in near:
        if prop.kind is MUSHROOMS:
            add_halo(air, camera, (prop.place[0], 0.35, prop.place[2]), 1.9, 0x0A2C46)
    return air


def _moonbeams() -> Mesh:
    beams = Mesh()
    for x, width in ((-15.5, 1.5), (-12.4, 0.7), (-1.0, 1.1), (1.4, 0.5)):
        for reach, code in ((17, 0x020305), (14, 0x04060A), (11, 0x060910), (8, 0x080C15)):
            top, foot = (x - 8.0, 22.0, 0.0), (x + reach * 0.62, 12.0 - reach * 0.8, 0.0)
            corners = [top, foot, (foot[0] + width * 1.5, *foot[1:]), (top[0] + width, *top[1:])]
            beams += solid(corners, [(0, 1, 2, 3)], rgb(code))
    return beams.layered((0, 0, -50))


def _on_house(point: Point3) -> Point3:
    marker = solid([point], [], WHITE).turned(HOUSE_TURN).scaled(HOUSE_SIZE).moved(*HOUSE_PLACE)
    return marker.parts[0].anchor


def _pixels(camera: Camera, width: float, height: float) -> tuple[float, float]:
    return width * camera.pixels_per_unit, height * camera.pixels_per_unit


def add_shadows(light: Surface, camera: Camera, shadows: list[Polygon]) -> None:
    shade = opaque_surface(light.get_size(), WHITE)
    paint(shade, [polygon._replace(color=_SHADE) for polygon in shadows], camera)
    light.blit(box_blur(box_blur(shade, 1), 1), (0, 0), special_flags=MULTIPLY)


def add_pool(
    light: Surface, camera: Camera, at: Point3, width: float, code: int, falloff: Falloff
) -> None:
    size = _pixels(camera, width, width * sin(camera.elevation))
    _add(light, camera, at, glow(size, rgb(code), falloff))


def add_halo(air: Surface, camera: Camera, at: Point3, width: float, code: int) -> None:
    _add(air, camera, at, glow(_pixels(camera, width, width), rgb(code)))


def _add(picture: Surface, camera: Camera, at: Point3, light: Surface) -> None:
    x, y = camera.to_screen(at)
    corner = round(x - light.get_width() / 2), round(y - light.get_height() / 2)
    picture.blit(light, corner, special_flags=ADD)
