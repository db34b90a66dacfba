"""Poses, faces, and the camera that turns a posed model into a sprite."""

from collections.abc import Callable
from enum import Enum, auto
from math import cos, sin
from typing import NamedTuple

from game.engine.raster.camera import Camera
from game.engine.raster.mesh import Mesh, Point3, detail
from game.engine.raster.pixel_art import Pixels, outlined, rasterized
from game.jokenghost.art.catalog import BADGE_SIZE, GROUND_ROW, SPRITE_SIZE
from tools.art.pixels import PALETTE, cropped, decals_of, doubled

ELEVATION = 0.2
# Keeps round coordinates off the pixels' centres, where the last bit of a sine would decide.
NUDGE = 0.0137
_SIZE = SPRITE_SIZE, SPRITE_SIZE


class Mood(Enum):
    CALM = auto()
    FIERCE = auto()
    HURT = auto()
    BEATEN = auto()


class Pose(NamedTuple):
    """`phase` goes once round in an idle loop; `strike` runs from -1, wound up, to 1, landed."""

    phase: float = 0.0
    strike: float = 0.0
    mood: Mood = Mood.CALM

    @property
    def sway(self) -> float:
        return sin(self.phase)

    @property
    def swing(self) -> float:
        return cos(self.phase)


class Figure(NamedTuple):
    """`face` is the middle of its portrait, and `turn` how far it faces left."""

    model: Callable[[Pose], Mesh]
    face: Point3
    turn: float = 0.35


def eyes(pose: Pose, at: Point3, left: str, right: str = "", ink: str = "#") -> Mesh:
    """A pair, either side of x = 0. Unless it is given, the right one mirrors the left."""
    if pose.mood is Mood.HURT:
        left, right = "##... .###. ...## .###. ##...".replace("#", ink), ""
    elif pose.mood is Mood.BEATEN:
        left, right = "#...# .#.#. ..#.. .#.#. #...#".replace("#", ink), ""
    x, y, z = at
    one = detail((-x, y, z), left)
    return (one + detail(at, right)) if right else one + one.mirrored()


def mouth(pose: Pose, at: Point3, calm: str, wide: str) -> Mesh:
    return detail(at, calm if pose.mood is Mood.CALM else wide)


def sprite(model: Mesh) -> Pixels:
    """Standing on the ground row, then moved and shrunk by as little as keeps it in its frame."""
    points = Camera(ELEVATION).to_view([v for part in model.parts for v in part.vertices])
    xs, ys, _ = zip(*points, strict=True)
    room = SPRITE_SIZE - 2
    zoom = min(1.0, room / (max(xs) - min(xs)), room / (max(ys) - min(ys)))
    x = max(1 - min(xs) * zoom, min(SPRITE_SIZE / 2, room + 1 - max(xs) * zoom))
    y = max(1 - min(ys) * zoom, min(GROUND_ROW, room + 1 - max(ys) * zoom))
    return shot(model, Camera(ELEVATION, zoom, (x + NUDGE, y + NUDGE)))


def miniature(model: Mesh) -> Pixels:
    """In the middle of a badge, at half size or as much less as fits."""
    points = Camera(0.1).to_view([v for part in model.parts for v in part.vertices])
    xs, ys, _ = zip(*points, strict=True)
    room = BADGE_SIZE - 2
    zoom = min(0.5, room / (max(xs) - min(xs)), room / (max(ys) - min(ys)))
    x, y = (BADGE_SIZE / 2 - zoom * (min(ends) + max(ends)) / 2 + NUDGE for ends in (xs, ys))
    return shot(model, Camera(0.1, zoom, (x, y)))


def close_up(figure: Figure) -> Pixels:
    x, y, z = figure.face
    model = figure.model(Pose()).moved(-x, -y, -z).turned(-figure.turn * 0.8)
    camera = Camera(0.1, 2, (SPRITE_SIZE / 2 + NUDGE, SPRITE_SIZE / 2 + NUDGE))
    decals = decals_of(model)
    larger = [decal._replace(pixels=doubled(decal.pixels)) for decal in decals]
    picture = rasterized(model, camera, _SIZE, PALETTE, larger)
    return cropped(outlined(picture, PALETTE), *_SIZE)


def shot(model: Mesh, camera: Camera) -> Pixels:
    decals = decals_of(model)
    return outlined(rasterized(model, camera, _SIZE, PALETTE, decals), PALETTE)
