"""The JSON envelope of every save: its kind, its version and a hash of its body.

`save_migrations` reads one in any earlier version.
"""

import json
from enum import Enum, auto

from game.engine.core.canonical_json import canonical, digest
from game.engine.core.json_text import TooDeepError, parse_json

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
    """The text of a record that holds this body."""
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
