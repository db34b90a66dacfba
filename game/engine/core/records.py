"""Versioned records and their migrations: JSON that names its kind and version, with a hash."""

import json
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from game.engine.core.canonical import canonical, digest
from game.engine.core.json_text import TooDeepError, parse_json

MAX_SIZE = 1_000_000

Migration = Callable[[Any], Any]
"""Takes a body of one version, as JSON, and returns it in the next version."""


class Flaw(Enum):
    DAMAGED = auto()
    TOO_BIG = auto()
    NEWER = auto()
    OTHER_KIND = auto()


class RecordError(ValueError):
    def __init__(self, flaw: Flaw, detail: str = "") -> None:
        super().__init__(f"{flaw.name} {detail}".strip())
        self.flaw = flaw
        self.detail = detail


class RecordFormat(NamedTuple):
    """One kind of record. To change its body, add a migration: that also raises its version."""

    kind: str
    migrations: tuple[Migration, ...] = ()
    max_size: int = MAX_SIZE

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def seal(self, body: object) -> str:
        return seal(self.kind, self.version, body)

    def unseal(self, text: str) -> Any:
        """The body in today's version, however the JSON is laid out. Raises RecordError."""
        record = parse_object(text, self.max_size)
        # Before the hash, which a newer version may compute in another way.
        version = self.version_of(record)
        body = record.get("body")
        if record.get("hash") != digest(canonical(body)):
            raise RecordError(Flaw.DAMAGED, "hash")
        return self.migrate(version, body)

    def version_of(self, record: dict[str, object]) -> int:
        """Raises RecordError for a record of another kind, or from a later release."""
        if record.get("kind") != self.kind:
            raise RecordError(
                Flaw.DAMAGED if "hash" in record and "kind" not in record else Flaw.OTHER_KIND
            )
        version = record.get("version")
        if type(version) is not int or version < 1:
            raise RecordError(Flaw.DAMAGED, '"version" must be a whole number from 1')
        if version > self.version:
            raise RecordError(Flaw.NEWER)
        return version

    def migrate(self, version: int, body: Any) -> Any:
        """A body of that version, in today's. Raises RecordError if it isn't of that version."""
        try:
            for migration in self.migrations[version - 1 :]:
                body = migration(body)
        except (AttributeError, LookupError, TypeError) as error:
            raise RecordError(Flaw.DAMAGED, f"not a record of version {version}") from error
        return body


def seal(kind: str, version: int, body: object) -> str:
    # Spliced as text, so that the body is serialised once for the hash and the record.
    text = canonical(body)
    return f'{{"kind":{canonical(kind)},"version":{version},"hash":"{digest(text)}","body":{text}}}'


def parse_object(text: str, max_size: int = MAX_SIZE) -> dict[str, object]:
    """The JSON object in the text. Raises RecordError for anything else."""
    if len(text) > max_size:
        raise RecordError(Flaw.TOO_BIG)
    try:
        value = parse_json(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(Flaw.DAMAGED, f"not JSON at {place}") from error
    except TooDeepError as error:
        raise RecordError(Flaw.DAMAGED, str(error)) from error
    except ValueError as error:
        raise RecordError(Flaw.DAMAGED, "not JSON") from error
    if not isinstance(value, dict):
        raise RecordError(Flaw.OTHER_KIND)
    return value
