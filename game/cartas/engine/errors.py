"""The errors that the engine raises: refused commands, and faults in content."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from game.cartas.api_types.common import PhraseJson
from game.cartas.phrases import PHRASES, as_json
from game.engine.text.phrases import Phrase

Json = dict[str, Any]
"""A definition of content or a payload, which a schema has already checked."""
_Entry = TypeVar("_Entry", bound=Mapping[str, object])


class EngineError(Exception):
    """`status` is HTTP's. `detail` is a phrase for the player, or English for a programmer."""

    def __init__(self, code: str, detail: str, status: int = 422, **extra: object) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.status = status
        self.extra = extra

    @property
    def phrase(self) -> PhraseJson | None:
        return as_json(self.detail) if isinstance(self.detail, Phrase) else None


def refusal(phrase: str, /, **values: object) -> EngineError:
    """A refusal by the rules. Its code is the phrase's, up to any dot."""
    return EngineError(phrase.partition(".")[0], PHRASES(phrase, **values))


def require(holds: object, phrase: str, /, **values: object) -> None:
    if not holds:
        raise refusal(phrase, **values)


def find_or_refuse(entries: Iterable[_Entry], field: str, wanted: object, phrase: str) -> _Entry:
    """The first entry whose `field` is `wanted`."""
    for entry in entries:
        if entry[field] == wanted:
            return entry
    raise refusal(phrase)


def malformed(detail: str) -> EngineError:
    return EngineError("MALFORMED_COMMAND", detail, 400)


class Problem(NamedTuple):
    """A fault in content. `path` leads to the value in the `file` of the `package`."""

    file: str
    path: str
    cause: str
    package: str = ""

    def __str__(self) -> str:
        place = "/".join(filter(None, (self.package, self.file)))
        line = ": ".join(filter(None, (place, self.path, self.cause)))
        # A file's keys are anybody's text, and this line goes to a terminal.
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


class ContentError(ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems
