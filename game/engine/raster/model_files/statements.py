"""The lines of an OBJ or MTL file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.engine.raster.model_files.errors import MAX_COORDINATE, ModelError
from game.engine.raster.model_files.sources import text_of

_LINE = re.compile(r"([^\r\n]*)(?:\r*\n|\r|\Z)")
_COMMENT = re.compile(r"(?:^|\s)#.*")


class Statement(NamedTuple):
    """`rest` is what follows the keyword."""

    file: str
    line: int
    keyword: str
    rest: str

    @property
    def place(self) -> str:
        return f"line {self.line}"

    def error(self, cause: str) -> ModelError:
        return ModelError(self.file, self.place, cause)

    def numbers(self, least: int) -> list[float]:
        found = []
        for word in self.rest.partition("#")[0].split():
            try:
                found.append(number := float(word))
            except ValueError:
                hint = "; write decimals with a point" if "," in word else ""
                raise self.error(f"{word!r:.40} is not a number{hint}") from None
            if not -MAX_COORDINATE <= number <= MAX_COORDINATE:
                raise self.error(f"{word!r:.40} is not a number within ±{MAX_COORDINATE:g}")
        if len(found) < least:
            raise self.error(f"{self.keyword!r} needs {least} numbers, and has {len(found)}")
        return found


def statements(data: bytes, file: str) -> Iterator[Statement]:
    """A blank line or a comment has an empty keyword. A backslash joins a line to the next."""
    begun: list[str] = []
    for number, match in enumerate(_LINE.finditer(text_of(data, file)), 1):
        line = match[1]
        line = (_COMMENT.sub("", line) if "#" in line else line).strip()
        if line.endswith("\\"):
            begun.append(line[:-1])
            continue
        keyword, *rest = " ".join([*begun, line]).split(None, 1) or [""]
        yield Statement(file, number - len(begun), keyword.lower(), rest[0] if rest else "")
        begun = []
