"""What a backdrop shows."""

from collections.abc import Iterator

from pygame import Surface

from game.clearing import atmosphere, ground, prop_placement, scenery
from game.clearing.prop_placement import Prop
from game.clearing.scenery import SceneryPiece
from game.engine.raster.camera import Camera
from game.engine.raster.color import Color, rgb
from game.engine.raster.images import Size
from game.engine.raster.pipeline import Bounds, Polygon


class Landscape:
    """The clearing with its ring. A subclass shows another place."""

    ground_color = ground.MEADOW
    fireflies: tuple[Color, ...] = (rgb(0x58E0D8), rgb(0x58B8FF), rgb(0xC0E070))

    def floor(self, camera: Camera, size: Size) -> Iterator[SceneryPiece]:
        return scenery.floor_pieces(camera, size)

    def unlit(self) -> list[SceneryPiece]:
        """Painted over the floor, and not darkened with it."""
        return [scenery.ring()]

    def props(self) -> list[Prop]:
        return prop_placement.props()

    def is_seen(self, prop: Prop, window: Bounds) -> bool:
        return scenery.is_seen(prop, window)

    def body(self, prop: Prop) -> SceneryPiece:
        return scenery.body_of(prop)

    def shadow(self, prop: Prop) -> list[Polygon]:
        return scenery.shadow_of(prop)

    def ground_light(
        self, camera: Camera, size: Size, shadows: list[Polygon], near: list[Prop]
    ) -> Surface:
        return atmosphere.ground_light(camera, size, shadows, near)

    def air_light(self, camera: Camera, size: Size, near: list[Prop]) -> Surface:
        return atmosphere.air_light(camera, size, near)


RING = Landscape()
