"""The entity of light on screen, with the girl before the pact and the crystal after it."""

from collections.abc import Iterator
from functools import cache
from math import cos, floor, pi, sin, tau
from random import Random

from game.anima import meshes
from game.anima.girl import GIFT_PLACE, GIRL_LIGHT, OUTLINE, girl
from game.anima.meshes import BOB, ENTITY_PLACE, GEM_LIGHT, GIRL_PLACE
from game.anima.sprite_painter import MEGABYTE, SpritePainter, placed
from game.clearing.world import ELEVATION, UNIT_CAMERA
from game.engine.raster.color import rgb
from game.engine.raster.images import ADD, broad, faded, glow, soft_shadow
from game.engine.raster.mesh import ORIGIN, Point3
from game.engine.raster.pipeline import Polygon, project
from game.engine.raster.poses import Pose, PoseCache
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.particles import Burst, Particle
from game.engine.ui.tween import between, ease_in_out, progress

# One loop is one bob, a fifth of a turn of the core and a quarter of the crystal's. Each then
# looks as it began, so one loop's poses are cached and reused.
LOOP_SECONDS = 4.0
LOOP_POSES = 120
COUPLING_SECONDS = 0.8
_GIFT_SIZE = 0.52
_AURA_STEPS = 3


class Entity:
    def __init__(self, painter: SpritePainter) -> None:
        self._painter = painter
        zoom = painter.zoom
        self._core, self._crystal = meshes.core(), meshes.crystal()
        self._stills = PoseCache(12 * MEGABYTE)
        self._loop = PoseCache(20 * MEGABYTE)
        self._loop_size = 1.0
        self._centre = painter.pixel(ENTITY_PLACE)
        self._world = painter.pixel(ORIGIN)
        self._feet = painter.pixel(GIRL_PLACE)
        self._gift: Point3 = (
            GIRL_PLACE[0] + GIFT_PLACE[0],
            GIFT_PLACE[1],
            GIRL_PLACE[2] + GIFT_PLACE[2],
        )
        self._gift_glow = glow((2.0 * zoom,) * 2, rgb(0x2060E0))
        self._crystal_glow = glow((2.6 * zoom,) * 2, rgb(0x1440A0))
        shade = soft_shadow((2.3 * zoom, 1.1 * zoom), rgb(0x02030F), 0.8)
        self._girl_shadow = centred(shade, self._feet[0] - 0.25 * zoom, self._feet[1])
        self._spark = Particle(rgb(0x78D8FF), 0.27 * zoom)
        self._vanishing_burst = Burst(
            Particle(rgb(0xFF90D8), 0.34 * zoom), 18, 1.3 * zoom, 1.8 * zoom
        )
        self._evolution_burst = Burst(self._spark, 26, 3.4 * zoom, 0.6 * zoom)
        chance = Random(4)
        self._orbits = [
            (chance.uniform(1.75, 2.3) * zoom, chance.uniform(-0.9, 0.9) * zoom, tau * i / 10)
            for i in range(10)
        ]

    def light(self, seconds: float, size: float, is_steady: bool) -> list[Sprite]:
        """The aura, the core and the particles around them. Poses are cached if `is_steady`."""
        step = _step(seconds)
        if is_steady and size != self._loop_size:
            self._loop.clear()
            self._loop_size = size

        def core() -> Pose:
            mesh = self._core.turned(tau / 5 * step / LOOP_POSES).pitched(-0.2).rolled(0.3)
            mesh = mesh.scaled(size).moved(0, _lift(step), 0)
            return self._painter.pose(mesh, GEM_LIGHT, meshes.CORE_EDGE)

        pose = self._loop.get(("core", step), core) if is_steady else core()
        return [self._aura(step), placed(pose, self._centre), *self._orbiting_particles(seconds)]

    def crystal(
        self, seconds: float, size: float, coupling: float, is_steady: bool
    ) -> list[Sprite]:
        """In the girl's hands at `coupling` 0, under the core at 1, and flying in between."""
        step, share = _step(seconds), ease_in_out(coupling)
        end = meshes.crystal_place(size)
        x, y, z = (between(a, b, share) for a, b in zip(self._gift, end, strict=True))
        y += 0.5 * sin(pi * share)

        def paint() -> Pose:
            mesh = self._crystal.turned(0.4 - tau / 4 * step / LOOP_POSES)
            mesh = mesh.scaled(between(_GIFT_SIZE, size, share))
            lift = _lift(step) * between(0.3, 1, share)
            return self._painter.pose(mesh.moved(x, y + lift, z), GEM_LIGHT, meshes.CRYSTAL_EDGE)

        is_kept = is_steady and coupling in (0, 1)
        pose = self._loop.get((coupling, step), paint) if is_kept else paint()
        halo = self._crystal_glow if coupling else self._gift_glow
        return [centred(halo, *self._painter.pixel((x, y, z)), ADD), placed(pose, self._world)]

    def girl(self, seconds: float, coupling: float) -> list[Sprite]:
        if coupling >= 1:
            return []
        image, dx, dy = self._girl(is_blinking=not coupling and seconds % 3.7 > 3.56)
        if not coupling:
            return [self._girl_shadow, placed((image, dx, dy), self._feet)]
        x, y = self._feet
        sparks = self._vanishing_burst.sprites(x, y - 1.1 * self._painter.zoom, coupling)
        opacity = 1 - progress(coupling, 0, 0.55)
        return [placed((faded(image, opacity), dx, dy), self._feet), *sparks] if opacity else sparks

    def paint_ahead(self) -> Iterator[None]:
        """Paint the girl's blink early, since painting it takes longer than a frame."""
        _girl_polygons(True)
        yield
        self._girl(is_blinking=True)

    def evolution_sparks(self, share: float) -> list[Sprite]:
        """The particles that an evolution throws off."""
        return self._evolution_burst.sprites(*self._centre, share)

    def _girl(self, is_blinking: bool) -> Pose:
        return self._stills.get(
            ("girl", is_blinking),
            lambda: self._painter.pose_of(_girl_polygons(is_blinking), OUTLINE),
        )

    def _aura(self, step: int) -> Sprite:
        # Whole pixels of the bob move the picture; the rest chooses one of a few copies.
        per_unit = self._painter.zoom * cos(ELEVATION)
        rise, part = divmod(floor(_lift(step) * per_unit * _AURA_STEPS), _AURA_STEPS)

        def paint() -> Pose:
            zoom = self._painter.zoom
            margin, lift = round(0.22 * zoom), part / _AURA_STEPS
            image, dx, dy = self._painter.pose_of(_aura_polygons(), None, margin, lift)
            for width, code in ((2 * meshes.AURA_RADIUS + 0.44, 0x184C78), (2.9, 0x187888)):
                heart = centred(glow((width * zoom,) * 2, rgb(code), broad), -dx, -dy, ADD)
                image.blit(*heart)
            return image, dx, dy

        x, y = self._centre
        return placed(self._stills.get(("aura", part), paint), (x, y - rise), ADD)

    def _orbiting_particles(self, seconds: float) -> list[Sprite]:
        (x, y), at, squash = self._centre, self._spark.at, sin(ELEVATION)
        sprites = []
        for radius, height, phase in self._orbits:
            angle = seconds * 0.3 + phase
            depth = sin(angle)
            sprites.append(
                at(
                    x + radius * cos(angle),
                    y + radius * depth * squash - height,
                    0.66 + 0.33 * depth,
                )
            )
        return sprites


# The two large models are projected once, for every window size.
@cache
def _girl_polygons(is_blinking: bool) -> list[Polygon]:
    return project(girl(is_blinking), UNIT_CAMERA, GIRL_LIGHT)


@cache
def _aura_polygons() -> list[Polygon]:
    return project(meshes.aura(), UNIT_CAMERA, meshes.AURA_LIGHT)


def _step(seconds: float) -> int:
    return int(seconds / LOOP_SECONDS * LOOP_POSES) % LOOP_POSES


def _lift(step: int) -> float:
    return BOB * sin(tau * step / LOOP_POSES)
