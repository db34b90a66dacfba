"""Reading, writing and optimising WebAssembly modules."""

from collections.abc import Callable, Iterable
from pathlib import Path

from tools.shell import run

IMPORTS, EXPORTS, DATA = 2, 7, 11
_FUNCTION, _TABLE, _MEMORY = 0, 1, 2
_HEADER = b"\0asm\1\0\0\0"
# What Pyodide itself uses. Any other feature would raise the browser versions that the page needs.
_FEATURES = """mutable-globals sign-ext nontrapping-float-to-int bulk-memory exception-handling
    reference-types multivalue"""


def optimise(toolchain: Path, source: Path, target: Path, *options: str) -> None:
    features = [f"--enable-{name}" for name in _FEATURES.split()]
    # The list of features in the file has names that this version of wasm-opt doesn't know.
    strip = "--strip-target-features"
    run(toolchain / "bin/wasm-opt", source, *features, *options, strip, "-o", target)


def sections_of(module: bytes) -> list[tuple[int, bytes]]:
    """Each section's id and contents."""
    reader, sections = Reader(module[len(_HEADER) :]), []
    while not reader.is_done:
        sections.append((reader.number(), reader.sized()))
    return sections


def module_of(sections: Iterable[tuple[int, bytes]]) -> bytes:
    return _HEADER + b"".join(bytes([kind]) + _sized(body) for kind, body in sections)


def imported_names(module: bytes) -> set[str]:
    reader, names = Reader(dict(sections_of(module))[IMPORTS]), set()
    for _ in range(reader.number()):
        reader.sized()
        names.add(reader.sized().decode())
        kind = reader.number()
        if kind == _TABLE:
            reader.number()
        has_maximum = reader.number() & 1
        extra = 1 + has_maximum if kind in (_TABLE, _MEMORY) else int(kind != _FUNCTION)
        for _ in range(extra):
            reader.number()
    return names


def filtered_exports(section: bytes, keep: Callable[[str], bool]) -> bytes:
    reader, kept = Reader(section), []
    for _ in range(reader.number()):
        name, kind, index = reader.sized(), reader.number(), reader.number()
        if keep(name.decode()):
            kept.append(_sized(name) + bytes([kind]) + _number(index))
    return _number(len(kept)) + b"".join(kept)


class Reader:
    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    @property
    def is_done(self) -> bool:
        return self._at == len(self._data)

    def number(self) -> int:
        """An unsigned LEB128."""
        value = shift = 0
        while True:
            byte = self._data[self._at]
            value, shift, self._at = value | (byte & 0x7F) << shift, shift + 7, self._at + 1
            if byte < 0x80:
                return value

    def sized(self) -> bytes:
        size = self.number()
        self._at += size
        return self._data[self._at - size : self._at]


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data
