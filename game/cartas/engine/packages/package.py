"""One package: its manifest, its JSON files, its translations and its scores."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar
from unicodedata import normalize

from game.cartas.engine.content import kinds
from game.cartas.engine.content.fields import text
from game.cartas.engine.errors import ContentError, Json, Problem
from game.cartas.engine.packages.files import MANIFEST, PackageFiles
from game.cartas.engine.versions import FIRST_RELEASED_VERSION
from game.engine.core.schema import Schema, SchemaError
from game.engine.core.schema_builders import mapping, string
from game.engine.core.user_json import read_user_json

T = TypeVar("T")
MAX_FILE_BYTES = 1_000_000
_SCORE = re.compile(r"music/([^/]+)\.scrim")
_TRANSLATION = re.compile(r"translations/([a-z]{2,3}(?:_[A-Za-z]{2,4})?)\.json")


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
        self.name: str = normalize("NFC", self.manifest.get("name") or self.id)
        self.author: str = normalize("NFC", self.manifest.get("author", ""))
        self.description: str = normalize("NFC", self.manifest.get("description", ""))
        self.extends: str | None = self.manifest.get("extends")

    def problem(self, file: str, path: str, cause: str) -> Problem:
        return Problem(file, path, cause, self.source.name)

    def registered_files(self) -> list[tuple[str, str]]:
        """The kind and path of each file that the manifest lists."""
        return [(each["kind"], kinds.clean_path(each["path"])) for each in self.manifest["files"]]

    def unregistered_files(self) -> list[str]:
        """JSON files in a canonical folder that the manifest leaves out, perhaps by mistake."""
        listed = {path for _, path in self.registered_files()}
        present = (path for path in self.source.files if path.partition("/")[0] in kinds.KINDS)
        return [path for path in present if path.lower().endswith(".json") and path not in listed]

    def misnamed_files(self) -> Iterator[tuple[str, str]]:
        """Each file that seems meant for the game but is not read, with the name that it needs."""
        for path in self.source.files:
            lower = path.lower()
            if lower.startswith("art.json") and "art.json" not in self.source.files:
                yield path, "art.json"
            elif lower.startswith("translations/") and not _TRANSLATION.fullmatch(path):
                yield path, "translations/CODE.json, with a code such as en or pt_PT"
            elif lower.startswith("music/") and not _SCORE.fullmatch(path):
                yield path, "music/NAME.scrim, if it is a score"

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
        if len(data := self.read_bytes(file)) > MAX_FILE_BYTES:
            cause = "is over 1 MB; split it into several files"
            raise ContentError([self.problem(file, "", cause)])
        try:
            value = read_user_json(data, self._composes_accents)
        except SchemaError as error:
            raise ContentError([self.problem(file, *fault) for fault in error.faults]) from error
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
