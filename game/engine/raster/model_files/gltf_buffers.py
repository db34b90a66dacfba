"""The binary data of a glTF file: buffers, their views, and the accessors that give them types."""

import struct
from binascii import a2b_base64
from math import isfinite
from typing import Any
from urllib.parse import unquote

from game.engine.core.incremental_work import Work
from game.engine.raster.model_files.errors import MAX_NUMBERS
from game.engine.raster.model_files.gltf_json import JsonObject
from game.engine.raster.model_files.sources import Source

Rows = list[Any]
"""A tuple of numbers for each element."""

_FORMATS = {5120: "b", 5121: "B", 5122: "h", 5123: "H", 5125: "I", 5126: "f"}
_FULL_SCALE = {"b": 127, "B": 255, "h": 32767, "H": 65535}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_ROWS_IN_A_STEP = 1500


class Buffers:
    def __init__(self, source: Source, binary: memoryview | None) -> None:
        self._source = source
        self._buffers = {} if binary is None else {"buffers[0]": binary}
        self._rows: dict[str, Rows] = {}
        self._numbers_left = MAX_NUMBERS

    def spend(self, numbers: int, item: JsonObject) -> None:
        """Counts work against the limit, before it is done."""
        self._numbers_left -= numbers
        if self._numbers_left < 0:
            raise item.error(f"the model holds more than {MAX_NUMBERS:,} numbers")

    def at_uri(self, item: JsonObject) -> bytes:
        uri = item.text("uri")
        if not uri.startswith("data:"):
            return self._source.read(
                self._source.find(unquote(uri), item.file, f"{item.place}.uri")
            )
        try:
            return a2b_base64(uri[uri.index(";base64,") + 8 :])
        except ValueError:
            raise item.error("the embedded data is not valid base64", "uri") from None

    def viewed(self, owner: JsonObject) -> memoryview:
        """The bytes of its `bufferView`."""
        view = owner.follow("bufferView", "bufferViews")
        buffer = view.follow("buffer", "buffers")
        if buffer.place not in self._buffers:
            self._buffers[buffer.place] = memoryview(self.at_uri(buffer))
        data, start = self._buffers[buffer.place], view.integer("byteOffset", 0)
        if (end := start + view.integer("byteLength")) > len(data):
            raise view.error(f"ends at byte {end}, but {buffer.place} has {len(data)}")
        return data[start:end]

    def rows(self, owner: JsonObject, key: str, *types: str, is_whole: bool = False) -> Work[Rows]:
        """The elements of the accessor that `key` names. The list is shared."""
        accessor = owner.follow(key, "accessors")
        if (kind := accessor.text("type")) not in types:
            raise accessor.error(f"must be {' or '.join(types)} for {key}, not {kind:.20}", "type")
        code, count = _format_of(accessor), accessor.integer("count")
        is_normalised = accessor.fields.get("normalized") is True and code in _FULL_SCALE
        if is_whole and (code not in "BHI" or is_normalised):
            raise accessor.error(f"must be unsigned whole numbers for {key}", "componentType")
        self.spend(count * _WIDTHS[kind], accessor)
        if accessor.place in self._rows:
            return self._rows[accessor.place]
        layout, scale = f"<{_WIDTHS[kind]}{code}", _FULL_SCALE[code] if is_normalised else 0
        if "bufferView" in accessor:
            rows = yield from self._unpacked(accessor, layout, count, scale)
        else:
            rows = [(0,) * _WIDTHS[kind]] * count
        if "sparse" in accessor:
            yield from self._patch(rows, accessor.child("sparse"), layout, scale)
        self._rows[accessor.place] = rows
        return rows

    def _patch(self, rows: Rows, sparse: JsonObject, layout: str, scale: int) -> Work[None]:
        if (count := sparse.integer("count")) > len(rows):
            raise sparse.error(f"is more than the accessor's {len(rows)}", "count")
        indices = sparse.child("indices")
        if (code := _format_of(indices)) not in "BHI":
            raise indices.error("must be unsigned whole numbers", "componentType")
        places = yield from self._unpacked(indices, f"<{code}", count, 0)
        values = yield from self._unpacked(sparse.child("values"), layout, count, scale)
        for (place,), value in zip(places, values, strict=True):
            if place >= len(rows):
                raise indices.error(f"there is no element {place}: the accessor has {len(rows)}")
            rows[place] = value

    def _unpacked(self, owner: JsonObject, layout: str, count: int, scale: int) -> Work[Rows]:
        data, size = self.viewed(owner), struct.calcsize(layout)
        view = owner.follow("bufferView", "bufferViews")
        stride, start = view.integer("byteStride", 0) or size, owner.integer("byteOffset", 0)
        if not size <= stride <= 252:
            raise view.error(f"must be from {size} to 252 for {owner.place}", "byteStride")
        if count and (end := start + stride * (count - 1) + size) > len(data):
            raise owner.error(f"ends at byte {end}, but {view.place} has {len(data)}")
        rows: Rows = []
        for first in range(0, count, _ROWS_IN_A_STEP):
            length = stride * min(_ROWS_IN_A_STEP, count - first)
            # The gap after the last element need not be in the file.
            chunk = bytes(data[start + first * stride :][:length]).ljust(length, b"\0")
            some: Rows = list(struct.iter_unpack(f"{layout}{stride - size}x", chunk))
            if scale:
                some = [tuple([max(-1.0, value / scale) for value in row]) for row in some]
            elif layout.endswith("f") and not isfinite(sum(map(sum, some))):
                raise owner.error("holds a value that is not a number, or is infinite")
            rows += some
            yield
        return rows


def _format_of(item: JsonObject) -> str:
    if (code := item.integer("componentType")) not in _FORMATS:
        raise item.error(f"{code} is none of {', '.join(map(str, _FORMATS))}", "componentType")
    return _FORMATS[code]
