"""A stage of the catalogue, as a landscape that the backdrop can paint."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from math import dist, hypot
from random import Random

from pygame import Surface

from game.cartas.art import stage_floors
from game.cartas.art.entries import color_of
from game.cartas.art.landscape_parts import is_wet, light_of, standing, strength_of
from game.cartas.art.stage_floors import HORIZON, Tile, flat, is_on_floor
from game.clearing import scenery
from game.clearing.atmosphere import add_halo, add_pool, add_shadows
from game.clearing.landscape import Landscape
from game.clearing.prop_placement import WORLD_RADIUS, Prop, PropKind
from game.clearing.scenery import Model, SceneryPiece
from game.clearing.world import UNIT_CAMERA
from game.engine.core.schema import Json
from game.engine.raster.camera import Camera
from game.engine.raster.color import WHITE, Color, dimmed, mixed
from game.engine.raster.images import Size, broad, opaque_surface, soft
from game.engine.raster.mesh import Point3, joined
from game.engine.raster.pipeline import Bounds, Polygon, lit, project, shade
from game.engine.raster.shading import UNLIT, Fog, Lamp

_TILES_IN_A_STEP = 16
_LAMP_REACH = 9.0
_MIST = (-10, -11), (0.5, -13), (10, -11), (-13, 4), (13, 5), (-4, -21), (5, 14), (-6, 22)


class StageLandscape(Landscape):
    """It keeps what it projects, so all is freed when another stage takes its place."""

    def __init__(self, style: Json) -> None:
        self.style = style
        self.ground_color = color_of(style["ground"][0])
        self.fireflies = (motes := color_of(style["motes"])), mixed(motes, WHITE, 0.35)
        self._light = light_of(style)._replace(fog=Fog(color_of(style["fog"]), 11.5, 44.0))
        self._glows: dict[PropKind, str] = {}
        self._kinds: dict[tuple[object, ...], PropKind] = {}
        self._models: dict[PropKind, Model] = {}
        self._bodies: dict[Prop, SceneryPiece] = {}
        self._sky: list[SceneryPiece] = []

    def floor(self, camera: Camera, size: Size) -> Iterator[SceneryPiece]:
        for column, row in scenery.patches_seen(camera, size):
            yield SceneryPiece(
                project(stage_floors.ground_patch(self.style, column, row), UNIT_CAMERA)
            )
        yield from _pieces(stage_floors.floor_tiles(self.style))
        if self.style["sky"] and not self._sky:
            sky = []
            for piece in _pieces(stage_floors.sky_tiles(self.style)):
                sky.append(piece)
                # Nothing for the floor: only a pause.
                yield SceneryPiece([])
            self._sky = sky

    def unlit(self) -> list[SceneryPiece]:
        return self._sky

    def props(self) -> list[Prop]:
        return self._props

    def is_seen(self, prop: Prop, window: Bounds) -> bool:
        bounds = scenery.placed(self._model(prop).bounds, prop.place, prop.size)
        return scenery.overlaps(bounds, window)

    def body(self, prop: Prop) -> SceneryPiece:
        if prop not in self._bodies:
            light = self._light
            if self._lamps:
                lamp = min(self._lamps, key=lambda lamp: dist(lamp.position, prop.place))
                light = light._replace(lamp=lamp)
            if self._is_in_the_sky(prop.place):
                light = light._replace(fog=None)
            polygons = lit(self._model(prop).parts, light, prop.place)
            self._bodies[prop] = SceneryPiece(polygons, prop.place, prop.size)
        return self._bodies[prop]

    def shadow(self, prop: Prop) -> list[Polygon]:
        if prop.place[1]:
            return []
        return shade(self._model(prop).shadow, UNIT_CAMERA, UNLIT, prop.place, prop.size)

    def ground_light(
        self, camera: Camera, size: Size, shadows: list[Polygon], near: list[Prop]
    ) -> Surface:
        ambient, key = color_of(self.style["shade"]), color_of(self.style["light"])
        light = opaque_surface(size, dimmed(ambient, 0.6))
        add_pool(light, camera, (0, 0, -3), 60, _code(dimmed(ambient, 0.3)), broad)
        add_pool(light, camera, (0, 0, -3), 34, _code(dimmed(key, 0.62)), broad)
        add_shadows(light, camera, shadows)
        for prop, color in self._glowing(near):
            place = prop.place[0], 0, prop.place[2] + 0.6
            add_pool(
                light, camera, place, 4 + 3 * min(2, prop.size), _code(dimmed(color, 0.8)), soft
            )
        return light

    def air_light(self, camera: Camera, size: Size, near: list[Prop]) -> Surface:
        fog = color_of(self.style["fog"])
        air = opaque_surface(size, dimmed(fog, 0.16))
        for across, back in _MIST:
            add_pool(air, camera, (across, 0.5, back), 16, _code(dimmed(fog, 0.55)), broad)
        for prop, color in self._glowing(near):
            _, top, _, bottom = self._model(prop).bounds
            x, y, z = prop.place
            place, width = (
                (x, y - 0.72 * top * prop.size, z),
                1.6 + 1.3 * (bottom - top) * prop.size,
            )
            add_halo(air, camera, place, min(12, width), _code(dimmed(color, 0.34)))
        return air

    @cached_property
    def _props(self) -> list[Prop]:
        style, chance = self.style, Random(11)
        placed = [
            Prop(self._kind(p), 0, (p["x"], p["y"], p["z"]), p["size"]) for p in style["props"]
        ]
        taken = [prop.place for prop in placed]

        def plant(kind: str, x: float, z: float, room: float) -> None:
            plants, place = style[kind], (x, 0.0, z)
            is_free = all(dist(place, other) > room for other in taken)
            if (
                plants
                and is_free
                and hypot(x, z) < WORLD_RADIUS
                and not self._is_in_the_sky((x, 0, z - 0.4))
            ):
                chosen = chance.choice(plants)
                size = chosen["size"] * chance.uniform(0.8, 1.12)
                placed.append(Prop(self._kind(chosen, kind == "undergrowth"), 0, place, size))

        for row in range(-9, 10):
            for column in range(-10, 11):
                x = (column + row % 2 / 2 + chance.uniform(-0.22, 0.22)) * 3.3
                z = (row + chance.uniform(-0.25, 0.25)) * 3.9
                # A tree hides what is behind it, so those in front keep farther from the floor.
                if (
                    hypot(x / 12.4, z / (19 if z > 0 else 11)) > 1
                    and chance.random() < style["density"]
                ):
                    plant("woods", x, z, 2.6)
        for _ in range(420):
            x, z = chance.triangular(-24, 24), chance.triangular(-26, 28)
            if not is_on_floor(style, x, z) and not (is_wet(style, x, z) and chance.random() < 0.4):
                plant("undergrowth", x, z, 1.1)
        return sorted(placed, key=lambda prop: prop.place[2])

    @cached_property
    def _lamps(self) -> list[Lamp]:
        return [
            Lamp((x, y + 1.5, z + 1.5), strength_of(self._glows[kind], 0.45), _LAMP_REACH)
            for kind, _, (x, y, z), _ in self._props
            if kind in self._glows and not kind.is_detail
        ]

    def _kind(self, plant: Json, is_detail: bool = False) -> PropKind:
        key = plant["mesh"], plant["flip"], plant.get("tint"), plant.get("glow"), is_detail
        if key not in self._kinds:
            self._kinds[key] = PropKind(lambda _: standing(plant), 1, is_detail)
            if "glow" in plant:
                self._glows[self._kinds[key]] = plant["glow"]
        return self._kinds[key]

    def _model(self, prop: Prop) -> Model:
        if prop.kind not in self._models:
            self._models[prop.kind] = Model(prop.kind.build(0))
        return self._models[prop.kind]

    def _glowing(self, props: list[Prop]) -> Iterator[tuple[Prop, Color]]:
        """The small lights of the undergrowth are fainter, and only so many are lit."""
        glowing = [prop for prop in props if prop.kind in self._glows]
        for prop in sorted(glowing, key=lambda prop: prop.kind.is_detail)[:24]:
            yield prop, dimmed(color_of(self._glows[prop.kind]), 0.5 if prop.kind.is_detail else 1)

    def _is_in_the_sky(self, place: Point3) -> bool:
        return bool(self.style["sky"]) and place[2] < HORIZON


def _pieces(tiles: Iterator[Tile]) -> Iterator[SceneryPiece]:
    while some := list(islice(tiles, _TILES_IN_A_STEP)):
        yield SceneryPiece(project(joined(map(flat, some)).layered(), UNIT_CAMERA))


def _code(color: Color) -> int:
    return color[0] << 16 | color[1] << 8 | color[2]
