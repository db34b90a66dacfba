"""The art catalogue: the models or the image that stand for each artId.

The game's own entries are in `assets/cartas-art/`, and each package's `art.json` goes over them.
"""

import json
import posixpath
from collections.abc import Iterable
from functools import cache
from math import radians
from typing import Any, NamedTuple, TypeVar

from game.cartas.art import entries
from game.cartas.art.entries import SCHEMAS, Entry, Layer, color_of, is_model_file
from game.cartas.art.package_art import ImageFile, ModelFile
from game.engine.assets import assets_folder
from game.engine.core.incremental_work import Work
from game.engine.core.schema import Json, SchemaError
from game.engine.core.user_json import read_user_json
from game.engine.raster.model_files.errors import ModelError
from game.engine.raster.model_files.sources import Files, Source

FILE_NAME = "art.json"
FALLBACK = "*"
MAX_BYTES = 256_000

Package = tuple[str, Files]
"""Its name, for messages, and its files."""
_Key = tuple[str, str]
_File = TypeVar("_File", ModelFile, ImageFile)


class CatalogueError(ValueError):
    """`file` is a path in the package, and `place` a path or a line in that file."""

    def __init__(self, package: str, file: str, place: str, cause: str) -> None:
        super().__init__(": ".join(filter(None, (posixpath.join(package, file), place, cause))))
        self.package, self.file, self.place, self.cause = package, file, place, cause


class Clash(NamedTuple):
    """Two packages give art to one id. The second's is shown."""

    category: str
    art_id: str
    first: str
    second: str


class Catalogue:
    """`load_catalogue` makes one."""

    def __init__(self) -> None:
        self.clashes: list[Clash] = []
        self._entries: dict[_Key, Entry] = {}
        self._landscapes: dict[_Key, Json] = {}
        self._owners: dict[_Key, str] = {}
        self._files: dict[tuple[str, str], Any] = {}

    def has(self, category: str, art_id: str) -> bool:
        return (category, art_id) in self._owners or art_id in _shipped(category)

    def ids(self, category: str) -> list[str]:
        added = (art_id for kind, art_id in self._owners if kind == category)
        return list(dict.fromkeys([*_shipped(category), *added]))

    def find(self, category: str, art_id: str) -> Entry:
        """An unknown id gets its category's fallback."""
        key = category, art_id
        if key not in self._entries:
            if category not in SCHEMAS or not self.has(category, art_id):
                return self.find(category if category in SCHEMAS else "icons", FALLBACK)
            self._entries[key] = self._entry(entries.ENTRY.load(_shipped(category)[art_id]))
        return self._entries[key]

    def landscape(self, category: str, art_id: str) -> Json:
        """A stage or a map, with every field. The same id gives the same object."""
        key = category, art_id if self.has(category, art_id) else FALLBACK
        if key not in self._landscapes:
            self._landscapes[key] = _shipped_landscape(*key)
        return self._landscapes[key]

    def entries_with_files(self) -> list[tuple[str, Entry]]:
        """Each with its category."""
        return [(key[0], e) for key, e in self._entries.items() if e.image or e.model_files]

    def checked(self) -> Work[set[tuple[str, str]]]:
        """Reads every model and picture, which loading does not. Raises CatalogueError.

        Returns the package and path of each file that was read.
        """
        used: set[tuple[str, str]] = set()
        for (package, path), file in self._files.items():
            try:
                if isinstance(file, ModelFile):
                    used.update((package, each) for each in (yield from file.read()).files)
                else:
                    file.read()
                    used.add((package, path))
            except ModelError as error:
                raise CatalogueError(package, error.file, error.place, error.cause) from error
            file.release()
            yield
        return used

    def release(self) -> None:
        """Frees the models and pictures that were read."""
        for file in self._files.values():
            file.release()

    def add(self, package: Package) -> None:
        """Puts the package's entries over those so far. Raises CatalogueError."""
        name, files = package
        if FILE_NAME not in files:
            return
        listed = _read(package)
        for category in SCHEMAS:
            for art_id, data in listed.get(category, {}).items():
                key, place = (category, art_id), f"{category}.{art_id}"
                try:
                    if SCHEMAS[category] is entries.ENTRY:
                        self._entries[key] = self._entry(data, package, place)
                    else:
                        self._landscapes[key] = _completed(category, data, place)
                except ModelError as error:
                    raise CatalogueError(name, FILE_NAME, error.place, error.cause) from error
                if key in self._owners:
                    self.clashes.append(Clash(category, art_id, self._owners[key], name))
                self._owners[key] = name

    def _entry(self, data: Json, package: Package = ("", {}), place: str = "") -> Entry:
        layers = []
        for number, layer in enumerate(data.get("layers", ())):
            mesh = layer if isinstance(layer, str) else layer["mesh"]
            if is_model_file(mesh):
                mesh = self._file(ModelFile, package, mesh, f"{place}.layers[{number}]")
            if isinstance(layer, str):
                layers.append(Layer(mesh))
                continue
            tint = color_of(layer["tint"]) if "tint" in layer else None
            at = layer["x"], layer["y"], layer["size"], radians(layer["roll"])
            layers.append(Layer(mesh, *at, layer["flip"], tint, radians(layer["turn"])))
        image = None
        if "image" in data:
            image = self._file(ImageFile, package, data["image"], f"{place}.image")
        looks = color_of(data["backdrop"]), data["height"], data["hovers"], data["horizon"]
        return Entry(tuple(layers), *looks, image)

    def _file(self, kind: type[_File], package: Package, name: str, place: str) -> _File:
        if kind is ImageFile and not name.lower().endswith(".png"):
            raise ModelError(FILE_NAME, place, "must name a .png file")
        path = Source(package[1]).find(name, FILE_NAME, place)
        # Two packages may share a name, and then must not share a file.
        known: _File | None = self._files.get((package[0], path))
        if known is None or known.files is not package[1]:
            known = self._files[package[0], path] = kind(package[1], path)
        return known


def load_catalogue(packages: Iterable[Package] = ()) -> Catalogue:
    """The game's own art, under that of each package in turn. Raises CatalogueError."""
    catalogue = Catalogue()
    for package in packages:
        catalogue.add(package)
    return catalogue


@cache
def _shipped(category: str) -> dict[str, Json]:
    """The game's own entries, unchecked. Each is checked on first use, to start sooner."""
    if category not in SCHEMAS:
        return {}
    listed: dict[str, Json] = json.loads(
        (assets_folder() / "cartas-art" / f"{category}.json").read_bytes()
    )
    return listed


def _shipped_landscape(category: str, art_id: str) -> Json:
    data = SCHEMAS[category].load(_shipped(category)[art_id])
    return _completed(category, data, art_id) if "like" in data else data


def _completed(category: str, data: Json, place: str) -> Json:
    if (like := data.get("like", FALLBACK)) not in _shipped(category):
        known = ", ".join(_shipped(category))
        raise ModelError(FILE_NAME, f"{place}.like", f"must be one of {known}")
    return _shipped_landscape(category, like) | data


def _read(package: Package) -> Json:
    name, files = package
    try:
        if len(data := files[FILE_NAME]) > MAX_BYTES:
            raise CatalogueError(name, FILE_NAME, "", f"larger than {MAX_BYTES} bytes")
        return entries.ART_FILE.load(read_user_json(data))
    except SchemaError as error:
        raise CatalogueError(name, FILE_NAME, *error.faults[0]) from error
    except OSError as error:
        raise CatalogueError(name, FILE_NAME, "", error.strerror or "unreadable") from error
