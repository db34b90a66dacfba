"""One package: its manifest, its JSON files, its translations and its scores."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar
from unicodedata import normalize

from game.cartas.engine.content import kinds
from game.cartas.engine.content.fields import text
from game.cartas.engine.errors import ContentError, Json, Problem
from game.cartas.engine.packages.files import MANIFEST, PackageFiles
from game.cartas.engine.versions import FIRST_RELEASED_VERSION
from game.engine.core.json_text import decode_json, parse_json
from game.engine.core.schema import Schema, SchemaError, mapping, quoted, string

T = TypeVar("T")
MAX_FILE_BYTES = 1_000_000
_SCORE = re.compile(r"music/([^/]+)\.scrim")
_TRANSLATION = re.compile(r"translations/([a-z]{2,3}(?:_[A-Za-z]{2,4})?)\.json")
# Stands for the value of a key that an object has twice; JSON would keep the last in silence.
_REPEATED = object()


def _translation_faults(texts: Any) -> Iterator[tuple[str, str]]:
    for source, translated in texts.items():
        if translated and ("{amount}" in source) != ("{amount}" in translated):
            yield source, "must have {amount} if, and only if, the text that it translates has"


TRANSLATIONS = mapping(string(400), text(0, 600, "{amount}")).checked(_translation_faults)


class Package:
    """Raises ContentError if its package.json is unsound. Other files are read when asked for."""

    def __init__(self, source: PackageFiles) -> None:
        self.source = source
        self._composes_accents = False
        self.manifest: Json = self.read_as(MANIFEST, kinds.MANIFEST)
        # macOS may store an accent apart from its letter. A package of the first engine is read as
        # it is, or its revision would change.
        self._composes_accents = self.manifest["engineVersion"] > FIRST_RELEASED_VERSION
        self.id: str = self.manifest["packageId"]
        self.name: str = self.manifest.get("name") or self.id
        self.author: str = self.manifest.get("author", "")
        self.description: str = self.manifest.get("description", "")
        self.extends: str | None = self.manifest.get("extends")

    def problem(self, file: str, path: str, cause: str) -> Problem:
        return Problem(file, path, cause, self.source.name)

    def registered_files(self) -> list[tuple[str, str]]:
        """Each one's kind and path."""
        return [(each["kind"], kinds.clean_path(each["path"])) for each in self.manifest["files"]]

    def unregistered_files(self) -> list[str]:
        """JSON files in a canonical folder that the manifest leaves out, perhaps by mistake."""
        listed = {path for _, path in self.registered_files()}
        present = (path for path in self.source.files if path.partition("/")[0] in kinds.KINDS)
        return [path for path in present if path.endswith(".json") and path not in listed]

    def scores(self) -> dict[str, str]:
        """The path of each score, by its name."""
        return {found[1]: found[0] for found in map(_SCORE.fullmatch, self.source.files) if found}

    def languages(self) -> list[str]:
        return [found[1] for found in map(_TRANSLATION.fullmatch, self.source.files) if found]

    def translations(self, language: str) -> dict[str, str]:
        """By the package's own text. An empty one is left out. Raises ContentError."""
        file = f"translations/{language}.json"
        if not _TRANSLATION.fullmatch(file) or file not in self.source.files:
            return {}
        return {source: each for source, each in self.read_as(file, TRANSLATIONS).items() if each}

    def read_as(self, file: str, schema: Schema[T]) -> T:
        try:
            return schema.load(self.read(file))
        except SchemaError as error:
            raise ContentError([self.problem(file, *fault) for fault in error.faults]) from error

    def read(self, file: str) -> Json:
        """A JSON object, less the `$schema` that editors read. Raises ContentError."""
        value, faults = self._parsed(file)
        if faults:
            raise ContentError([self.problem(file, *fault) for fault in faults])
        return {name: part for name, part in value.items() if name != "$schema"}

    def read_bytes(self, file: str) -> bytes:
        files = self.source.files
        try:
            return files[file]
        except OSError as error:
            cause = error.strerror
        except KeyError:
            alike = [name for name in files if name.lower() == file.lower()] if "/" in file else []
            cause = "there is no such file" + (f", but there is {alike[0]}" if alike else "")
        raise ContentError([self.problem(file, "", f"can't be read: {cause}")])

    def _parsed(self, file: str) -> tuple[Any, list[tuple[str, str]]]:
        if len(data := self.read_bytes(file)) > MAX_FILE_BYTES:
            return None, [("", "is over 1 MB; split it into several files")]
        source = decode_json(data)
        if (place := source.find("\ufffd")) >= 0:
            line = source.count("\n", 0, place) + 1
            return None, [(f"line {line}", "is not UTF-8; save the file as UTF-8")]
        return _parse_strictly(normalize("NFC", source) if self._composes_accents else source)


def _parse_strictly(source: str) -> tuple[Any, list[tuple[str, str]]]:
    has_repeats = False

    def unique(pairs: list[tuple[str, Any]]) -> Json:
        nonlocal has_repeats
        if len(result := dict(pairs)) != len(pairs):
            has_repeats, result = True, {}
            for name, value in pairs:
                result[name] = _REPEATED if name in result else value
        return result

    try:
        value = parse_json(source, unique)
    except json.JSONDecodeError as error:
        return None, [
            (f"line {error.lineno}, column {error.colno}", f"not JSON: {_cause_of(error)}")
        ]
    except ValueError:
        return None, [("", "holds nesting too deep, or a number too long, to read")]
    if not isinstance(value, dict):
        return None, [("", f"must be an object, not {quoted(value)}")]
    repeats = _repeats(value, "") if has_repeats else ()
    return value, [(path.removeprefix("."), "stands twice in one object") for path in repeats]


def _cause_of(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if before.endswith(",") and after.startswith(("}", "]")):
        return "remove the comma before this bracket"
    return "it can't hold comments" if after.startswith(("//", "/*", "#")) else error.msg


def _repeats(value: object, path: str) -> Iterator[str]:
    if value is _REPEATED:
        yield path
    elif isinstance(value, dict):
        for name, part in value.items():
            yield from _repeats(part, f"{path}.{name}")
    elif isinstance(value, list):
        for index, part in enumerate(value):
            yield from _repeats(part, f"{path}[{index}]")
