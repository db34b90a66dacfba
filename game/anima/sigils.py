"""The sigils on screen: turning, chosen, and struck by the beam."""

from collections.abc import Iterator
from math import sin, tau

from game.anima import meshes
from game.anima.meshes import SIGIL_EDGE, SIGIL_LIGHT
from game.anima.rules import SIGILS
from game.anima.sprite_painter import MEGABYTE, SpritePainter, placed
from game.clearing.world import ELEVATION
from game.engine.raster.color import dimmed, rgb
from game.engine.raster.images import ADD, blurred, glow
from game.engine.raster.mesh import ORIGIN
from game.engine.raster.poses import Pose, PoseCache
from game.engine.raster.shading import UNLIT
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.particles import Burst, Particle
from game.engine.ui.tween import ease_out, progress

SHOT_SECONDS = 0.8
# A sixth of a turn brings a sigil back to how it looked, so all six share these poses.
SIXTH_SECONDS = 2.4
TURN_POSES = 72
_STRIKE_POSES = 24
# The beam's width, up to each share of the shot.
_BEAM_WIDTHS = ((0.05, 0.55), (0.56, 1.0), (0.65, 0.55), (0.72, 0.25))


def turn_step(index: int, seconds: float) -> int:
    """Neighbours turn opposite ways."""
    # Half a step after the entity, so that the two are painted in alternate frames.
    step = int(seconds / SIXTH_SECONDS * TURN_POSES + 0.5)
    return ((-step if index % 2 else step) + index * TURN_POSES // 6) % TURN_POSES


class Sigils:
    def __init__(self, painter: SpritePainter) -> None:
        self._painter = painter
        zoom = painter.zoom
        self._pixels = [painter.pixel(meshes.sigil_place(i)) for i in range(SIGILS)]
        self._meshes = {False: meshes.sigil(0), True: meshes.mark() + meshes.sigil(1)}
        self._poses = PoseCache(24 * MEGABYTE)
        self._beams = PoseCache(12 * MEGABYTE)
        self._beams_target: int | None = None
        flat = sin(ELEVATION)
        self._resting = glow((4.0 * zoom, 4.0 * zoom * flat), rgb(0x7018A8))
        self._hovered = glow((4.4 * zoom, 4.4 * zoom * flat), rgb(0xC050FF))
        self._chosen = glow((5.4 * zoom, 3.9 * zoom), rgb(0xD048FF))
        self._sparks = Burst(Particle(rgb(0xD8A0FF), 0.34 * zoom), 16, 2.1 * zoom, 1.3 * zoom)

    def standing(
        self, index: int, seconds: float, is_chosen: bool, is_hovered: bool
    ) -> list[Sprite]:
        step, pixel = turn_step(index, seconds), self._pixels[index]

        def paint() -> Pose:
            mesh = self._meshes[is_chosen].turned(tau / 6 * step / TURN_POSES)
            return self._painter.pose(mesh, SIGIL_LIGHT, SIGIL_EDGE)

        pool = self._chosen if is_chosen else self._hovered if is_hovered else self._resting
        return [
            centred(pool, *pixel, ADD),
            placed(self._poses.get((is_chosen, step), paint), pixel),
        ]

    def struck(self, index: int, share: float, reduced_motion: bool) -> list[Sprite]:
        """A sigil `share` of the way through its shot. Reduced motion has no swell or sparks."""
        pixel = self._pixels[index]
        step = 0 if reduced_motion else int(share * _STRIKE_POSES)
        sprites = [placed(self._flash(step), pixel, ADD), placed(self._dying(step), pixel)]
        width = (
            1.0 if reduced_motion else next((w for until, w in _BEAM_WIDTHS if share < until), 0)
        )
        if width:
            sprites.append(placed(self._beam(index, width), self._painter.pixel(ORIGIN), ADD))
        return sprites if reduced_motion else sprites + self._sparks.sprites(*pixel, share)

    def paint_ahead(self, index: int) -> Iterator[None]:
        """Paint a shot ahead, one picture at a step, while the player reaches for the button."""
        for _, width in _BEAM_WIDTHS:
            self._beam(index, width)
            yield
        for step in range(_STRIKE_POSES):
            for paint in (self._flash, self._dying):
                paint(step)
                yield

    def _dying(self, step: int) -> Pose:
        def paint() -> Pose:
            share = step / _STRIKE_POSES
            size = (1 + 0.5 * ease_out(progress(share, 0, 0.4))) * (
                1 - progress(share, 0.5, 1) ** 2
            )
            mesh = meshes.sigil(1.25 + 0.75 * progress(share, 0, 0.7)).turned(3 * share * share)
            return self._painter.pose(mesh.scaled(size), SIGIL_LIGHT, rgb(0xC060FF))

        return self._poses.get(("dying", step), paint)

    def _flash(self, step: int) -> Pose:
        def paint() -> Pose:
            share, zoom = step / _STRIKE_POSES, self._painter.zoom
            strength = 1 - share * share
            wave = meshes.shockwave(1.35 + 0.95 * ease_out(share), strength)
            image, dx, dy = self._painter.pose(wave, UNLIT, None, round(0.1 * zoom))
            image.blit(glow(image.get_size(), dimmed(rgb(0xE070FF), strength)), (0, 0), None, ADD)
            return image, dx, dy

        return self._poses.get(("flash", step), paint)

    def _beam(self, index: int, width: float) -> Pose:
        if index != self._beams_target and self._beams.bytes > self._beams.max_bytes // 2:
            self._beams.clear()
        self._beams_target = index

        def paint() -> Pose:
            x, y, z = meshes.sigil_place(index)
            reach = 0.4 * self._painter.zoom
            mesh = meshes.beam((x, y + 0.3, z), width)
            image, dx, dy = self._painter.pose(mesh, UNLIT, None, round(reach))
            image.blit(blurred(image, reach * 0.7), (0, 0), None, ADD)
            return image, dx, dy

        return self._beams.get((index, width), paint)
