"""The JSON of a .gltf or .glb file, with errors that name the path of the bad value."""

import struct
from typing import Any

from game.engine.core.json_text import parse_json
from game.engine.raster.model_files.errors import MAX_COORDINATE, ModelError
from game.engine.raster.model_files.matrices import Numbers
from game.engine.raster.model_files.sources import text_of

# Extensions that we apply, or that change only light which cel shading does not have.
_UNDERSTOOD = (
    *("KHR_texture_transform", "KHR_mesh_quantization", "KHR_lights_punctual"),
    "KHR_materials_",
)
_NAMES = {
    "KHR_draco_mesh_compression": "Draco compression",
    "EXT_meshopt_compression": "meshopt compression",
    "KHR_meshopt_compression": "meshopt compression",
    "KHR_texture_basisu": "a KTX2 texture",
    "EXT_texture_webp": "a WebP texture",
    "EXT_mesh_gpu_instancing": "GPU instancing",
}


class JsonObject:
    """A JSON object. A method with no `default` refuses a key that is missing."""

    def __init__(
        self, fields: object, file: str, place: str, root: "JsonObject | None" = None
    ) -> None:
        self.file, self.place, self.root = file, place, root or self
        if not isinstance(fields, dict):
            raise ModelError(file, place, "must be an object")
        self.fields: dict[str, Any] = fields

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def error(self, cause: str, key: str = "") -> ModelError:
        return ModelError(self.file, self._place_of(key), cause)

    def unsupported(self, extension: str, key: str = "extensions") -> ModelError:
        name = f"{_NAMES[extension]} ({extension})" if extension in _NAMES else f"{extension:.80}"
        return self.error(f"{name} is not supported; export without it", key)

    def child(self, key: str) -> "JsonObject":
        """Empty if it is missing."""
        return JsonObject(self.fields.get(key, {}), self.file, self._place_of(key), self.root)

    def extension(self, name: str) -> "JsonObject":
        return self.child("extensions").child(name)

    def listed(self, key: str) -> list[Any]:
        if not isinstance(found := self.fields.get(key, []), list):
            raise self.error("must be a list", key)
        return found

    def children(self, key: str) -> list["JsonObject"]:
        return [self.nth(key, i) for i in range(len(self.listed(key)))]

    def nth(self, key: str, index: int) -> "JsonObject":
        return JsonObject(
            self.listed(key)[index], self.file, self._place_of(f"{key}[{index}]"), self.root
        )

    def integer(self, key: str, default: int | None = None) -> int:
        value = self.fields.get(key, default)
        if type(value) is not int or value < 0:
            raise self.error("must be a whole number, 0 or more", key)
        return value

    def text(self, key: str, default: str | None = None) -> str:
        if not isinstance(value := self.fields.get(key, default), str):
            raise self.error("must be a text", key)
        return value

    def number(self, key: str, default: float) -> float:
        if not _is_number(value := self.fields.get(key, default)):
            raise self.error(f"must be a number within ±{MAX_COORDINATE:g}", key)
        return float(value)

    def numbers(self, key: str, default: Numbers) -> Numbers:
        """As many as `default` has."""
        values = self.listed(key) if key in self else default
        if len(values) != len(default) or not all(map(_is_number, values)):
            raise self.error(f"must be {len(default)} numbers within ±{MAX_COORDINATE:g}", key)
        return tuple(map(float, values))

    def index(self, key: str, into: str, owner: "JsonObject | None" = None) -> int:
        """A position in the list `into`, of the top level unless `owner` is given."""
        return self._checked(self.integer(key), key, into, owner or self.root)

    def indices(self, key: str, into: str) -> list[int]:
        return [self._checked(value, key, into, self.root) for value in self.listed(key)]

    def follow(self, key: str, into: str) -> "JsonObject":
        return self.root.nth(into, self.index(key, into))

    def _checked(self, value: object, key: str, into: str, owner: "JsonObject") -> int:
        count = len(owner.listed(into))
        if type(value) is not int or not 0 <= value < count:
            raise self.error(f"there is no {into}[{value!r:.20}]: the file has {count}", key)
        return value

    def _place_of(self, key: str) -> str:
        return ".".join(filter(None, (self.place, key)))


def parse_gltf(data: bytes, file: str) -> tuple[JsonObject, memoryview | None]:
    """The top level, and the binary chunk if it is a .glb with one."""
    binary = None
    if data.startswith(b"glTF"):
        chunks = _chunks(data, file)
        data, binary = bytes(chunks[b"JSON"]).rstrip(b"\0"), chunks.get(b"BIN\0")
    elif file.lower().endswith(".glb") and not data.lstrip().startswith(b"{"):
        raise ModelError(file, "byte 0", "not a GLB file, which begins with 'glTF'")
    text = text_of(data, file)
    try:
        parsed = parse_json(text)
    except ValueError as error:
        raise ModelError(file, "", f"not valid JSON: {error}") from error
    root = JsonObject(parsed, file, "")
    if not (version := root.child("asset").text("version")).startswith("2."):
        raise root.error(f"glTF {version:.20} is not supported; export glTF 2.0", "asset.version")
    for extension in map(str, root.listed("extensionsRequired")):
        if not extension.startswith(_UNDERSTOOD):
            raise root.unsupported(extension, "extensionsRequired")
    return root, binary


def _chunks(data: bytes, file: str) -> dict[bytes, memoryview]:
    version, length = struct.unpack_from("<II", data, 4) if len(data) >= 12 else (2, 12)
    if version != 2:
        raise ModelError(file, "byte 4", f"glTF {version} is not supported; export glTF 2.0")
    if length > len(data):
        raise ModelError(file, f"byte {len(data)}", f"cut short: it should have {length} bytes")
    chunks: dict[bytes, memoryview] = {}
    at = 12
    # Only the first two can be ours.
    while at + 8 <= length and len(chunks) < 2:
        size, kind = struct.unpack_from("<I4s", data, at)
        if at + 8 + size > length or kind in chunks:
            raise ModelError(file, f"byte {at}", "a chunk is repeated, or passes the file's end")
        chunks[kind] = memoryview(data)[at + 8 : at + 8 + size]
        at += 8 + size
    if b"JSON" not in chunks:
        raise ModelError(file, "byte 12", "the JSON chunk is missing")
    return chunks


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and -MAX_COORDINATE <= value <= MAX_COORDINATE
