"""The world's polygons, projected when a window first shows them and kept for any later size."""

from collections.abc import Iterator
from functools import cache, cached_property
from math import floor, hypot

from pygame import Surface

from game.clearing import ground
from game.clearing.prop_placement import WORLD_RADIUS, Prop, PropKind
from game.clearing.world import TOWARD_MOON, UNIT_CAMERA
from game.engine.raster.camera import Camera
from game.engine.raster.images import Size
from game.engine.raster.mesh import ORIGIN, Mesh, Point3
from game.engine.raster.painter import paint
from game.engine.raster.pipeline import (
    Bounds,
    PartView,
    Polygon,
    bounds_of,
    lit,
    project,
    shade,
    shadow,
    view,
)
from game.engine.raster.shading import UNLIT

# No prop, with its shadow, reaches farther than this from where it stands, on the screen.
_PROP_REACH = 6.0


class SceneryPiece:
    """Polygons that are painted together, standing at a place, and the box around them there.

    They are placed as they are painted: moved copies of every prop's points would take 10 MiB.
    """

    def __init__(self, polygons: list[Polygon], place: Point3 = ORIGIN, size: float = 1.0) -> None:
        self._polygons, self._place, self._size = polygons, place, size
        self.bounds = placed(bounds_of(polygons), place, size)

    def paint(self, surface: Surface, camera: Camera) -> None:
        zoom = camera.pixels_per_unit * self._size
        paint(
            surface, self._polygons, Camera(camera.elevation, zoom, camera.to_screen(self._place))
        )


class Model:
    """What all the copies of one mesh share."""

    def __init__(self, mesh: Mesh) -> None:
        self.mesh = mesh
        self.parts = view(mesh, UNIT_CAMERA)
        self.bounds = bounds_of(self.parts)

    @cached_property
    def shadow(self) -> list[PartView]:
        return view(shadow(self.mesh, TOWARD_MOON), UNIT_CAMERA)


def window_of(camera: Camera, size: Size) -> Bounds:
    """What a picture of this size shows, in view space."""
    zoom, (x, y) = camera.pixels_per_unit, camera.origin
    return -x / zoom, -y / zoom, (size[0] - x) / zoom, (size[1] - y) / zoom


def overlaps(a: Bounds, b: Bounds) -> bool:
    return a[1] < b[3] and b[1] < a[3] and a[0] < b[2] and b[0] < a[2]


def patches_seen(camera: Camera, size: Size) -> Iterator[tuple[int, int]]:
    """The column and row of each square of ground that a picture shows."""
    left, _, far = camera.to_ground((0, 0))
    right, _, near = camera.to_ground(size)
    for row in _patches(far, near):
        for column in _patches(left, right):
            if hypot(column + 0.5, row + 0.5) * ground.PATCH < WORLD_RADIUS + ground.PATCH:
                yield column, row


def floor_pieces(camera: Camera, size: Size) -> Iterator[SceneryPiece]:
    for column, row in patches_seen(camera, size):
        if not ground.is_under_arena(column, row):
            yield _meadow(column, row)
    yield _pavement()


@cache
def ring() -> SceneryPiece:
    return SceneryPiece(project(ground.ring(), UNIT_CAMERA))


def props_near(props: list[Prop], window: Bounds) -> list[Prop]:
    """Those that may show in the window or shade it, farthest first."""
    left, top, right, bottom = window
    places = UNIT_CAMERA.to_view([prop.place for prop in props])
    return [
        prop
        for prop, (x, y, _) in zip(props, places, strict=True)
        if left - _PROP_REACH < x < right + _PROP_REACH / 2 and top - 1 < y < bottom + _PROP_REACH
    ]


def is_seen(prop: Prop, window: Bounds) -> bool:
    return overlaps(placed(_model(prop.kind, prop.variant).bounds, prop.place, prop.size), window)


@cache
def body_of(prop: Prop) -> SceneryPiece:
    parts = _model(prop.kind, prop.variant).parts
    return SceneryPiece(lit(parts, prop.kind.light, prop.place), prop.place, prop.size)


@cache
def shadow_of(prop: Prop) -> list[Polygon]:
    return shade(_model(prop.kind, prop.variant).shadow, UNIT_CAMERA, UNLIT, prop.place, prop.size)


def placed(bounds: Bounds, place: Point3, size: float) -> Bounds:
    left, top, right, bottom = (edge * size for edge in bounds)
    x, y = UNIT_CAMERA.to_screen(place)
    return left + x, top + y, right + x, bottom + y


def _patches(low: float, high: float) -> range:
    low, high = max(low, -2 * WORLD_RADIUS), min(high, 2 * WORLD_RADIUS)
    return range(floor((low - 0.5) / ground.PATCH), floor((high + 0.5) / ground.PATCH) + 1)


@cache
def _model(kind: PropKind, variant: int) -> Model:
    return Model(kind.build(variant))


@cache
def _meadow(column: int, row: int) -> SceneryPiece:
    return SceneryPiece(project(ground.meadow_patch(column, row), UNIT_CAMERA))


@cache
def _pavement() -> SceneryPiece:
    return SceneryPiece(project(ground.arena() + ground.path(), UNIT_CAMERA))
