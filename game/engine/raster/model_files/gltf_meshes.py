"""The primitives of a glTF mesh, as coloured triangles."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import cos, sin

from game.engine.core.incremental_work import Work, batches
from game.engine.raster.model_files.gltf_buffers import Buffers, Rows
from game.engine.raster.model_files.gltf_json import JsonObject
from game.engine.raster.model_files.model import Influences, Shape
from game.engine.raster.model_files.shapes import TRIANGLES_IN_A_STEP, Painted, shapes_of
from game.engine.raster.model_files.textures import (
    OPAQUE_WHITE,
    REPEAT,
    ImageError,
    Rgba,
    Textures,
    multiplied,
    texel,
    to_color,
)
from game.engine.raster.polygons import Triangle

TRIANGLES, STRIP, FAN = 4, 5, 6
_DRACO = "KHR_draco_mesh_compression"
# Nothing is drawn half transparent: a blended face is opaque, unless it is fainter than this.
_FAINTEST = 0.1

_Sampler = Callable[[Triangle], Rgba]


def triangle_count(primitive: JsonObject) -> int:
    """Without reading any of them. Points and lines have none."""
    mode, attributes = primitive.integer("mode", TRIANGLES), primitive.child("attributes")
    if mode > FAN:
        raise primitive.error(f"must be from 0 to {FAN}", "mode")
    if mode < TRIANGLES or "POSITION" not in attributes:
        return 0
    positions = attributes.follow("POSITION", "accessors")
    if _DRACO in primitive.child("extensions") and "bufferView" not in positions:
        raise primitive.unsupported(_DRACO)
    corners = primitive.follow("indices", "accessors") if "indices" in primitive else positions
    count = corners.integer("count")
    if mode == TRIANGLES and count % 3:
        raise corners.error(f"{count} corners do not make whole triangles", "count")
    return count // 3 if mode == TRIANGLES else max(0, count - 2)


class PrimitiveReader:
    def __init__(self, primitive: JsonObject, buffers: Buffers, textures: Textures) -> None:
        self._primitive, self._buffers, self._textures = primitive, buffers, textures
        self._attributes = primitive.child("attributes")
        self._count = self._attributes.follow("POSITION", "accessors").integer("count")

    def shapes(self) -> Work[list[Shape]]:
        primitive = self._primitive
        positions = yield from self._attribute("POSITION", "VEC3")
        material = JsonObject({}, primitive.file, "")
        if "material" in primitive:
            material = primitive.follow("material", "materials")
        painted = yield from self._painted((yield from self._triangles()), material)
        targets = []
        for target in primitive.children("targets"):
            self._buffers.spend(self._count, target)
            offsets: Rows = [(0.0, 0.0, 0.0)] * self._count
            if "POSITION" in target:
                offsets = yield from self._attribute("POSITION", "VEC3", owner=target)
            targets.append(offsets)
        is_two_sided = material.fields.get("doubleSided") is True
        influences = yield from self._influences()
        return (yield from shapes_of(painted, positions, is_two_sided, influences, targets))

    def _attribute(self, name: str, *types: str, owner: JsonObject | None = None) -> Work[Rows]:
        owner = owner or self._attributes
        rows = yield from self._buffers.rows(owner, name, *types, is_whole="JOINTS" in name)
        if len(rows) != self._count:
            raise owner.error(f"has {len(rows)} elements, for {self._count} vertices", name)
        return rows

    def _triangles(self) -> Work[list[Triangle]]:
        primitive = self._primitive
        at: Sequence[int] = range(self._count)
        if "indices" in primitive:
            rows = yield from self._buffers.rows(primitive, "indices", "SCALAR", is_whole=True)
            at = [index for (index,) in rows]
            if max(at) >= self._count:
                cause = f"there is no vertex {max(at)}: the primitive has {self._count}"
                raise primitive.error(cause, "indices")
        yield
        if (mode := primitive.integer("mode", TRIANGLES)) == TRIANGLES:
            return list(zip(at[0::3], at[1::3], at[2::3], strict=True))
        if mode == STRIP:
            return [(at[i], at[i + 1 + i % 2], at[i + 2 - i % 2]) for i in range(len(at) - 2)]
        return [(at[i + 1], at[i + 2], at[0]) for i in range(len(at) - 2)]

    def _painted(self, triangles: list[Triangle], material: JsonObject) -> Work[list[Painted]]:
        surface, prefix = material.child("pbrMetallicRoughness"), "baseColor"
        if (older := material.extension("KHR_materials_pbrSpecularGlossiness")).fields:
            surface, prefix = older, "diffuse"
        red, green, blue, alpha = surface.numbers(f"{prefix}Factor", OPAQUE_WHITE)
        base = red, green, blue, alpha
        tints = [(yield from self._sampler(surface.child(f"{prefix}Texture")))]
        if "COLOR_0" in self._attributes:
            tints.append(_averaging((yield from self._attribute("COLOR_0", "VEC3", "VEC4"))))
        power = material.extension("KHR_materials_emissive_strength").number("emissiveStrength", 1)
        red, green, blue = material.numbers("emissiveFactor", (0, 0, 0))
        # Past full strength a glow would only turn white.
        power = min(power, 1 / max(red, green, blue, 1e-6))
        emissive = red * power, green * power, blue * power, 1.0
        glow_map = yield from self._sampler(material.child("emissiveTexture"))
        cutoffs = {"MASK": material.number("alphaCutoff", 0.5), "BLEND": _FAINTEST}
        cutoff = cutoffs.get(material.text("alphaMode", "OPAQUE"))
        painted, encode = [], lru_cache(1024)(to_color)
        for some in batches(triangles, TRIANGLES_IN_A_STEP):
            for triangle in some:
                color = base
                for tint in filter(None, tints):
                    color = multiplied(color, tint(triangle))
                if cutoff is None or color[3] >= cutoff:
                    glow = multiplied(emissive, glow_map(triangle)) if glow_map else emissive
                    painted.append((triangle, encode(*color[:3]), encode(*glow[:3])))
            yield
        return painted

    def _sampler(self, reference: JsonObject) -> Work[_Sampler | None]:
        if not reference.fields:
            return None
        change = reference.extension("KHR_texture_transform")
        name = f"TEXCOORD_{change.integer('texCoord', reference.integer('texCoord', 0))}"
        if name not in self._attributes:
            return None
        texture = reference.follow("index", "textures")
        if "source" not in texture:
            for extension in texture.child("extensions").fields:
                raise texture.unsupported(extension)
            return None
        picture, buffers = texture.follow("source", "images"), self._buffers
        try:
            image = self._textures.get(
                picture.place,
                lambda: bytes(
                    buffers.at_uri(picture) if "uri" in picture else buffers.viewed(picture)
                ),
            )
        except ImageError as error:
            raise picture.error(str(error)) from error
        yield
        sampler = texture.follow("sampler", "samplers") if "sampler" in texture else texture
        wraps = sampler.integer("wrapS", REPEAT), sampler.integer("wrapT", REPEAT)
        (du, dv), (su, sv) = change.numbers("offset", (0, 0)), change.numbers("scale", (1, 1))
        c, s = cos(change.number("rotation", 0)), sin(change.number("rotation", 0))
        uvs = yield from self._attribute(name, "VEC2")

        def sample(triangle: Triangle) -> Rgba:
            (au, av), (bu, bv), (cu, cv) = uvs[triangle[0]], uvs[triangle[1]], uvs[triangle[2]]
            u, v = (au + bu + cu) / 3 * su, (av + bv + cv) / 3 * sv
            return texel(image, du + c * u + s * v, dv + c * v - s * u, wraps)

        return sample

    def _influences(self) -> Work[list[Influences]]:
        sets: list[tuple[Rows, Rows]] = []
        while f"JOINTS_{len(sets)}" in self._attributes:
            joints = yield from self._attribute(f"JOINTS_{len(sets)}", "VEC4")
            sets.append((joints, (yield from self._attribute(f"WEIGHTS_{len(sets)}", "VEC4"))))
        influences: list[Influences] = []
        for i in range(self._count if sets else 0):
            pairs = [
                (joint, weight)
                for joints, weights in sets
                for joint, weight in zip(joints[i], weights[i], strict=True)
                if weight > 0
            ] or [(0, 1.0)]
            total = sum(weight for _, weight in pairs)
            influences.append(tuple([(joint, weight / total) for joint, weight in pairs]))
            if i % (2 * TRIANGLES_IN_A_STEP) == 0:
                yield
        return influences


def _averaging(colors: Rows) -> _Sampler:
    def sample(triangle: Triangle) -> Rgba:
        corners = zip(*(colors[i] for i in triangle), strict=True)
        red, green, blue, alpha, *_ = *(sum(levels) / 3 for levels in corners), 1.0
        return red, green, blue, alpha

    return sample
