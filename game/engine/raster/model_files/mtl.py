"""Reading the materials of an OBJ model from an MTL file."""

import re
from typing import NamedTuple
from unicodedata import normalize

from pygame import Surface

from game.engine.core.incremental_work import Work
from game.engine.raster.model_files.sources import Source, is_absolute, path_beside
from game.engine.raster.model_files.statements import Statement, statements
from game.engine.raster.model_files.textures import (
    CLAMP,
    OPAQUE_WHITE,
    REPEAT,
    ImageError,
    Rgba,
    Textures,
    multiplied,
    texel,
    to_linear,
)

_NUMBER = r"\s+[-+]?[0-9]*\.?[0-9]+(?:[eE][-+]?[0-9]+)?(?=\s)"
_OPTION = re.compile(
    rf"-([ost]|mm)((?:{_NUMBER}){{1,3}})\s+"
    r"|-(blendu|blendv|bm|boost|cc|clamp|imfchan|texres|type|colorspace)\s+(\S+)\s+"
)
_BLACK: Rgba = (0.0, 0.0, 0.0, 1.0)


class TextureMap(NamedTuple):
    image: Surface
    offset: tuple[float, float]
    scale: tuple[float, float]
    wrap: int

    def at(self, u: float, v: float) -> Rgba:
        u, v = u * self.scale[0] + self.offset[0], v * self.scale[1] + self.offset[1]
        return texel(self.image, u, 1 - v, (self.wrap, self.wrap))


class Material:
    """Its statements by keyword. They are read by `load`, once a face uses them."""

    def __init__(self, is_linear: bool = False) -> None:
        self.statements: dict[str, Statement] = {}
        self._is_linear = is_linear
        self._diffuse, self._emissive = OPAQUE_WHITE, _BLACK
        self._diffuse_map: TextureMap | None = None
        self._emissive_map: TextureMap | None = None

    def load(self, source: Source, textures: Textures) -> None:
        self._diffuse, self._diffuse_map = self._channel("kd", OPAQUE_WHITE, source, textures)
        self._emissive, self._emissive_map = self._channel("ke", _BLACK, source, textures)

    def at(self, uv: tuple[float, float] | None) -> tuple[Rgba, Rgba]:
        """The colour and the glow."""
        diffuse, emissive = self._diffuse, self._emissive
        if uv and self._diffuse_map:
            diffuse = multiplied(diffuse, self._diffuse_map.at(*uv))
        if self._emissive_map:
            emissive = multiplied(emissive, self._emissive_map.at(*uv)) if uv else _BLACK
        return diffuse, emissive

    def _channel(
        self, keyword: str, color: Rgba, source: Source, textures: Textures
    ) -> tuple[Rgba, TextureMap | None]:
        if stated := self.statements.get(keyword):
            if stated.rest.startswith(("spectral", "xyz")):
                raise stated.error(f"{stated.rest.split()[0]} colours are not supported; use RGB")
            levels = stated.numbers(1)
            levels = levels * 3 if len(levels) == 1 else stated.numbers(3)[:3]
            red, green, blue = levels if self._is_linear else map(to_linear, levels)
            color = red, green, blue, 1.0
        if not (mapped := self.statements.get(f"map_{keyword}")):
            return color, None
        # Maya writes black where a texture takes the colour's place.
        return OPAQUE_WHITE if color == _BLACK else color, _texture_map(mapped, source, textures)


def material_name(statement: Statement) -> str:
    return normalize("NFC", " ".join(statement.rest.split()))


def read_mtl(source: Source, file: str) -> Work[dict[str, Material]]:
    data, materials = source.read(file), {}
    # The format names no colour space. Blender writes linear light, and others what a screen shows.
    is_linear = b"# Blender" in data[:200]
    material = None
    for statement in statements(data, file):
        if statement.keyword == "newmtl":
            material = materials[material_name(statement)] = Material(is_linear)
        elif material:
            material.statements[statement.keyword] = statement
        elif statement.keyword:
            raise statement.error(f"{statement.keyword!r:.40} comes before any 'newmtl'")
        if statement.line % 200 == 0:
            yield
    return materials


def _texture_map(statement: Statement, source: Source, textures: Textures) -> TextureMap:
    at, options = 0, {}
    while match := _OPTION.match(statement.rest, at):
        options[match[1] or match[3]], at = match[2] or match[4], match.end()
    name = statement.rest[at:].strip('"')
    # Exporters often write a path on the artist's disk, and copy the picture beside the model.
    plain_name = re.split(r"[\\/]", name)[-1]
    if is_absolute(name) and path_beside(statement.file, plain_name) in source.files:
        name = plain_name
    path = source.find(name, statement.file, statement.place)
    try:
        image = textures.get(path, lambda: source.read(path))
    except ImageError as error:
        raise statement.error(f"{path}: {error}") from error
    du, dv, *_ = *statement._replace(rest=options.get("o", "0")).numbers(1), 0.0
    su, sv, *_ = *statement._replace(rest=options.get("s", "1")).numbers(1), 1.0
    return TextureMap(image, (du, dv), (su, sv), CLAMP if options.get("clamp") == "on" else REPEAT)
