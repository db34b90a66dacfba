"""The visual catalogue: which models show each artId. It holds no rules."""

import json
import re
from collections.abc import Collection
from math import radians
from pathlib import Path
from typing import Any, NamedTuple

from game.cartas.art.models import MODELS
from game.engine.core.json_text import decode_json, parse_json
from game.engine.host.assets import assets_folder
from game.engine.raster.color import Color, rgb

FILE_NAME = "art.json"
VERSION = 1
FALLBACK = "*"
CATEGORIES = (
    *("cards", "modifier_items", "upgrades", "heroes", "enemies", "keepers"),
    *("intents", "statuses", "nodes", "icons"),
)
MAX_BYTES = 256_000
MAX_LAYERS = 12
_LAYER_KEYS = ("mesh", "x", "y", "size", "roll", "flip", "tint")


class CatalogueError(ValueError):
    """Names the file, the path in it and the cause."""


class Layer(NamedTuple):
    """A model, centred on (x, y) in a square of side 2 × `size`. `roll` is in radians."""

    mesh: str
    x: float = 0.0
    y: float = 0.0
    size: float = 1.0
    roll: float = 0.0
    flip: bool = False
    tint: Color | None = None


class Entry(NamedTuple):
    """A creature's `height`, and how far it `hovers` over the ground, are in heroes."""

    layers: tuple[Layer, ...]
    backdrop: Color = rgb(0x3C5CC8)
    height: float = 1.0
    hovers: float = 0.0


class Catalogue(NamedTuple):
    entries: dict[tuple[str, str], Entry]

    def find(self, category: str, art_id: str) -> Entry:
        """An unknown id gets its category's fallback."""
        entries = self.entries
        known = entries.get((category, art_id)) or entries.get((category, FALLBACK))
        return known or entries["icons", FALLBACK]


def load_catalogue(content: Path | None = None) -> Catalogue:
    """The game's own, under that of a content folder that has one."""
    entries = _read(assets_folder() / "cartas-art" / FILE_NAME)
    if content is not None and (content / FILE_NAME).exists():
        entries |= _read(content / FILE_NAME)
    return Catalogue(entries)


def _read(file: Path) -> dict[tuple[str, str], Entry]:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise CatalogueError(f"larger than {MAX_BYTES} bytes")
        return _entries(parse_json(decode_json(data), _without_repeats))
    except OSError as error:
        raise CatalogueError(f"{file}: {error.strerror}") from error
    except json.JSONDecodeError as error:
        raise CatalogueError(f"{file}: not valid JSON: {error}") from error
    except ValueError as error:
        raise CatalogueError(f"{file}: {error}") from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise CatalogueError(f"{key!r} is written twice")
        fields[key] = value
    return fields


def _entries(data: object) -> dict[tuple[str, str], Entry]:
    fields = _object(data, "top level", ("version", *CATEGORIES))
    if fields.pop("version", None) != VERSION:
        raise CatalogueError(f"version: must be the number {VERSION}")
    return {
        (category, art_id): _entry(entry, f"{category}.{art_id}")
        for category, entries in fields.items()
        for art_id, entry in _object(entries, category).items()
    }


def _entry(data: object, path: str) -> Entry:
    fields = _object(data, path, ("layers", "backdrop", "height", "hovers"))
    layers = fields.get("layers")
    if not isinstance(layers, list) or not 1 <= len(layers) <= MAX_LAYERS:
        raise CatalogueError(f"{path}.layers: must be a list of 1 to {MAX_LAYERS}")
    entry = Entry(tuple(_layer(layer, f"{path}.layers[{i}]") for i, layer in enumerate(layers)))
    return entry._replace(
        backdrop=_color(fields, "backdrop", path) or entry.backdrop,
        height=_number(fields, "height", path, 1, (0.3, 2)),
        hovers=_number(fields, "hovers", path, 0, (0, 1)),
    )


def _layer(data: object, path: str) -> Layer:
    fields = _object({"mesh": data} if isinstance(data, str) else data, path, _LAYER_KEYS)
    mesh, flip = fields.get("mesh"), fields.get("flip", False)
    if not isinstance(mesh, str) or mesh not in MODELS:
        known = ", ".join(sorted(MODELS))
        raise CatalogueError(f"{path}.mesh: no model {mesh!r:.60}; there are {known}")
    if not isinstance(flip, bool):
        raise CatalogueError(f"{path}.flip: must be true or false")
    return Layer(
        mesh,
        _number(fields, "x", path, 0, (-4, 4)),
        _number(fields, "y", path, 0, (-4, 4)),
        _number(fields, "size", path, 1, (0.05, 4)),
        radians(_number(fields, "roll", path, 0, (-360, 360))),
        flip,
        _color(fields, "tint", path),
    )


def _object(data: object, path: str, keys: Collection[str] = ()) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise CatalogueError(f"{path}: must be an object")
    for key in data:
        if keys and key not in keys:
            raise CatalogueError(f"{path}: unknown key {key!r}; use {', '.join(keys)}")
    return data


def _number(
    fields: dict[str, Any], key: str, path: str, default: float, limits: tuple[float, float]
) -> float:
    value = fields.get(key, default)
    if type(value) not in (int, float) or not limits[0] <= value <= limits[1]:
        raise CatalogueError(f"{path}.{key}: must be a number from {limits[0]} to {limits[1]}")
    return float(value)


def _color(fields: dict[str, Any], key: str, path: str) -> Color | None:
    if key not in fields:
        return None
    if not isinstance(fields[key], str) or not re.fullmatch("#[0-9a-fA-F]{6}", fields[key]):
        raise CatalogueError(f'{path}.{key}: must be a colour such as "#40A0FF"')
    return rgb(int(fields[key][1:], 16))
