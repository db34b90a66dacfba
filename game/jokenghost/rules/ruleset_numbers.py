"""A ruleset's numbers as JSON, without its texts, to compare and fingerprint rulesets."""

from collections.abc import Mapping
from enum import Enum

from game.jokenghost.rules.styles import Style

# Rewording or translating changes no result.
_WORDING = ("name", "text")


def numbers_of(value: object) -> object:
    """Fields that are off (0, None, empty) are left out, so a new mechanic changes no old data."""
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, Mapping):
        return [[key, numbers_of(each)] for key, each in value.items()]
    if not isinstance(value, tuple):
        return value
    if (names := getattr(value, "_fields", None)) is None:
        return list(map(numbers_of, value))
    fields = zip(names, value, strict=True)
    figures = {name: numbers_of(each) for name, each in fields if each and name not in _WORDING}
    # A monster's styles differ only in their class.
    return {type(value).__name__: figures} if isinstance(value, Style) else figures
