"""A JSON envelope that says what it holds, in which version, and whether it is intact."""

import json
from enum import Enum, auto

from game.core.canonical import canonical, digest

MAX_SIZE = 1_000_000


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


def seal(kind: str, version: int, body: object) -> str:
    # Spliced as text, so that the body is serialised once for the hash and the record.
    text = canonical(body)
    return f'{{"kind":{canonical(kind)},"version":{version},"hash":"{digest(text)}","body":{text}}}'


def unseal(text: str, kind: str, newest: int) -> tuple[int, object]:
    """The version and the body, however the JSON is laid out. Raises RecordError."""
    record = parse_object(text)
    # Before the hash, which a newer version may compute in another way.
    version = version_of(record, kind, newest)
    body = record.get("body")
    try:
        intact = record.get("hash") == digest(canonical(body))
    except RecursionError:
        intact = False
    if not intact:
        raise RecordError(Flaw.DAMAGED, "hash")
    return version, body


def version_of(record: dict[str, object], kind: str, newest: int) -> int:
    """Raises RecordError for a record of another kind, or of a version after the newest."""
    if record.get("kind") != kind:
        raise RecordError(
            Flaw.DAMAGED if "hash" in record and "kind" not in record else Flaw.OTHER_KIND
        )
    version = record.get("version")
    if type(version) is not int or version < 1:
        raise RecordError(Flaw.DAMAGED, '"version" must be a whole number from 1')
    if version > newest:
        raise RecordError(Flaw.NEWER)
    return version


def parse_object(text: str) -> dict[str, object]:
    """The JSON object in the text. Raises RecordError for anything else."""
    if len(text) > MAX_SIZE:
        raise RecordError(Flaw.TOO_BIG)
    try:
        value = json.loads(text, parse_float=whole_if_possible)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(Flaw.DAMAGED, f"not JSON at {place}") from error
    except (ValueError, RecursionError) as error:
        raise RecordError(Flaw.DAMAGED, "not JSON") from error
    if not isinstance(value, dict):
        raise RecordError(Flaw.OTHER_KIND)
    return value


def whole_if_possible(spelling: str) -> int | float:
    # Some JSON tools write 3 back as 3.0.
    number = float(spelling)
    return int(number) if number.is_integer() else number
