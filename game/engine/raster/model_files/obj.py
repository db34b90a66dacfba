"""Reading a Wavefront OBJ file."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.core.incremental_work import Work
from game.engine.raster.mesh import Point3
from game.engine.raster.model_files.errors import MAX_TRIANGLES, TOO_MANY_TRIANGLES, ModelError
from game.engine.raster.model_files.model import Model, Node
from game.engine.raster.model_files.mtl import Material, material_name, read_mtl
from game.engine.raster.model_files.shapes import TRIANGLES_IN_A_STEP, Painted, shapes_of
from game.engine.raster.model_files.sources import Source, encoding_hint, path_beside
from game.engine.raster.model_files.statements import Statement, statements
from game.engine.raster.model_files.textures import Textures, to_color, to_linear
from game.engine.raster.polygons import Triangle, signed_area, triangulated

_LINES_IN_A_STEP = 100
# Groups, normals, lines and curves change nothing in a flat-shaded picture.
_IGNORED = {
    *("", "o", "g", "s", "mg", "vn", "vp", "l", "p", "bevel", "c_interp", "d_interp", "lod"),
    *("shadow_obj", "trace_obj", "ctech", "stech", "maplib", "usemap", "cstype", "deg", "bmat"),
    *("step", "curv", "curv2", "parm", "end", "\x1a"),
}
_REFUSED = {
    "surf": "free-form surfaces (NURBS) are not supported; convert them to a mesh",
    "call": "'call', which includes another file, is not supported",
    "csh": "'csh', which runs a command, is not supported",
}
# What exporters write for faces that have no material.
_NO_MATERIAL = ("", "none", "(null)", "default", "_default_", "off")


class _Polygon(NamedTuple):
    line: int
    corners: list[int]
    uvs: list[int]
    material: str


class _Contents:
    """The statements of a file, with every index counted from 0."""

    def __init__(self) -> None:
        self.positions: list[Point3] = []
        self.colors: dict[int, Sequence[float]] = {}
        self.uvs: list[Sequence[float]] = []
        self.polygons: list[_Polygon] = []
        self.libraries: list[Statement] = []
        self.uses: dict[str, Statement] = {}
        self.triangles = 0
        self._material = ""

    def add(self, statement: Statement) -> None:
        keyword = statement.keyword
        if keyword == "v":
            x, y, z, *more = statement.numbers(3)
            if len(more) >= 3:
                self.colors[len(self.positions)] = more[:3]
            elif len(more) == 2:
                raise statement.error("a vertex has 3 coordinates, or 3 and a colour; this has 5")
            self.positions.append((x, y, z))
        elif keyword == "vt":
            self.uvs.append((*statement.numbers(1), 0.0))
        elif keyword in ("f", "fo"):
            self._add_polygon(statement)
        elif keyword == "usemtl":
            self._material = material_name(statement)
            self.uses.setdefault(self._material, statement)
        elif keyword == "mtllib":
            self.libraries.append(statement)
        elif keyword not in _IGNORED:
            raise statement.error(_REFUSED.get(keyword, f"{keyword!r:.40} is no OBJ statement"))
        if max(len(self.positions), len(self.uvs)) > 3 * MAX_TRIANGLES:
            raise statement.error(f"more than {3 * MAX_TRIANGLES:,} vertices; decimate the model")

    def _add_polygon(self, statement: Statement) -> None:
        words = statement.rest.partition("#")[0].split()
        if len(words) < 3:
            raise statement.error(f"a face needs 3 corners, and has {len(words)}")
        self.triangles += len(words) - 2
        if self.triangles > MAX_TRIANGLES:
            raise statement.error(TOO_MANY_TRIANGLES)
        corners, uvs = [], []
        for word in words:
            corner, uv, *_ = *word.split("/"), ""
            corners.append(_index(corner, len(self.positions), statement))
            if uv:
                uvs.append(_index(uv, len(self.uvs), statement))
        uvs = uvs if len(uvs) == len(corners) else []
        self.polygons.append(_Polygon(statement.line, corners, uvs, self._material))


def read_obj(source: Source, file: str) -> Work[Model]:
    data, contents = source.read(file), _Contents()
    if data.count(b"\nf ") > MAX_TRIANGLES:
        raise ModelError(file, "", TOO_MANY_TRIANGLES)
    for count, statement in enumerate(statements(data, file)):
        contents.add(statement)
        if count % _LINES_IN_A_STEP == 0:
            yield
    materials = yield from _materials(source, contents)
    triangles = yield from _painted(contents, materials, file)
    # The format does not say which side of a face is seen, so both are.
    shapes = yield from shapes_of(triangles, contents.positions, is_two_sided=True)
    return Model({0: Node(shapes=shapes)}, {}, contents.triangles, len(materials))


def _index(word: str, count: int, statement: Statement) -> int:
    try:
        number = int(word)
    except ValueError:
        raise statement.error(f"{word!r:.40} is not the number of a vertex") from None
    if number == 0 or number < -count:
        raise statement.error(f"there is no vertex {word:.40}: they count from 1, or back from -1")
    return number - 1 if number > 0 else count + number


def _materials(source: Source, contents: _Contents) -> Work[dict[str, Material]]:
    """Those that faces use."""
    known: dict[str, Material] = {}
    for statement in contents.libraries:
        # One name with spaces in it, or several names.
        names = [statement.rest.strip('"')]
        if path_beside(statement.file, names[0]) not in source.files:
            words = statement.rest.split()
            names = words if all(word.lower().endswith(".mtl") for word in words) else names
        for name in names:
            if (path := source.find(name, statement.file, statement.place)) not in source.used:
                known |= yield from read_mtl(source, path)
    used, textures = {}, Textures(source.takes_jpeg)
    for name in dict.fromkeys(polygon.material for polygon in contents.polygons):
        if name in known:
            used[name] = known[name]
            known[name].load(source, textures)
            yield
        elif contents.libraries and name.lower() not in _NO_MATERIAL:
            cause = f"no MTL file defines the material {name!r:.80}"
            raise contents.uses[name].error(cause + encoding_hint(name, *known))
    return used


def _painted(contents: _Contents, materials: dict[str, Material], file: str) -> Work[list[Painted]]:
    positions, colors, uvs = contents.positions, contents.colors, contents.uvs
    # Vertex colours run to 1, except from programs that write bytes.
    full = 3 * (255 if max(map(max, colors.values()), default=0) > 2 else 1)
    plain, encode = Material(), lru_cache(1024)(to_color)
    painted: list[Painted] = []
    for line, corners, corner_uvs, name in contents.polygons:
        for indices, kind, known in ((corners, "vertex", positions), (corner_uvs, "'vt'", uvs)):
            if indices and max(indices) >= len(known):
                cause = f"there is no {kind} {max(indices) + 1}: the file has {len(known)}"
                raise ModelError(file, f"line {line}", cause)
        for i, j, k in _triangles([positions[corner] for corner in corners]):
            uv = None
            if corner_uvs:
                a, b, c = uvs[corner_uvs[i]], uvs[corner_uvs[j]], uvs[corner_uvs[k]]
                uv = (a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3
            (red, green, blue, _), glow = materials.get(name, plain).at(uv)
            triangle = corners[i], corners[j], corners[k]
            if colors and all(corner in colors for corner in triangle):
                tints = zip(*map(colors.__getitem__, triangle), strict=True)
                r, g, b_ = (to_linear(sum(levels) / full) for levels in tints)
                red, green, blue = red * r, green * g, blue * b_
            painted.append((triangle, encode(red, green, blue), encode(*glow[:3])))
            if len(painted) % TRIANGLES_IN_A_STEP == 0:
                yield
    return painted


def _triangles(corners: list[Point3]) -> Iterator[Triangle]:
    if len(corners) == 3:
        return iter([(0, 1, 2)])
    # Seen along the axis from which it looks largest, and from the side that it faces.
    views = ([(p[a], p[b]) for p in corners] for a, b in ((0, 1), (1, 2), (2, 0)))
    area, outline = max(((signed_area(v), v) for v in views), key=lambda pair: abs(pair[0]))
    return triangulated(outline if area >= 0 else [(y, x) for x, y in outline])
