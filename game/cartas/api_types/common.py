"""Parts that many facts have."""

from typing import Any, TypedDict


class PhraseJson(TypedDict):
    """A sentence as a code with values, for a client to word in its own language."""

    code: str
    values: dict[str, Any]


class Look(TypedDict):
    name: str
    description: str
    artId: str


class Stamp(TypedDict):
    """Where a reply was read. `sequence` counts commits, and `revision` hashes the content."""

    runId: str
    sequence: int
    step: int
    revision: str


class Command(TypedDict):
    type: str
    payload: dict[str, str]


class Verdict(TypedDict):
    legal: bool
    reason: str | None
    reasonPhrase: PhraseJson | None


class Legality(Verdict):
    code: str | None


class Option(Command, Legality):
    """A button: its command and, when that is not legal, why."""


class Envelope(Command):
    """A command as it is sent."""

    commandId: str
    expectedSequence: int
    expectedStep: int


class CardOption(TypedDict):
    cardInstanceId: str
    option: Option


class CardChoice(Verdict):
    """An action that needs a card. It is legal if any card will do."""

    cards: list[CardOption]
