"""Parses the numeric parameters of a score, a pattern or a voice, and clamps them."""

import re

from game.engine.audio.notation import NotationError, parse_note, quoted

METER_KEYS = ("tempo", "beats", "steps", "swing")
VOICE_KEYS = (
    *("vol", "pan", "rev", "trans", "oct", "glide"),
    *("gate", "bright", "att", "rel", "center"),
)
_RANGES = {
    "tempo": (20, 400),
    "beats": (1, 16),
    "steps": (1, 12),
    "swing": (0, 0.75),
    "reverb": (0, 1),
    "vol": (0, 2),
    "pan": (-1, 1),
    "rev": (0, 1),
    "trans": (-48, 48),
    "oct": (-4, 4),
    "glide": (0, 2),
    "gate": (0.05, 4),
    "bright": (0.1, 4),
    "att": (0, 10),
    "rel": (0, 10),
}
_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)")


def parse_setting(key: str, text: str) -> float:
    """The value, clamped to the key's range. `beats`, `steps` and `center` are integers."""
    if key == "center":
        return parse_note(text)
    if not _NUMBER.fullmatch(text):
        hint = ": write a decimal point, not a comma" if "," in text else ""
        raise NotationError(f"{key} needs a number, not {quoted(text)}{hint}")
    lowest, highest = _RANGES[key]
    value = float(min(max(float(text), lowest), highest))
    if key not in ("beats", "steps"):
        return value
    if not value.is_integer():
        raise NotationError(f"{key} needs a whole number, not {quoted(text)}")
    return int(value)


def parse_pair(word: str, keys: tuple[str, ...]) -> tuple[str, float]:
    key, equals, text = word.partition("=")
    if not equals:
        raise NotationError(f"expected key=value, not {quoted(word)}")
    if key.lower() not in keys:
        raise NotationError(f"unknown key {quoted(key)}: the keys are {', '.join(keys)}")
    return key.lower(), parse_setting(key.lower(), text)
