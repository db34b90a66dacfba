"""The shape of a command as it arrives."""

from collections.abc import Callable

from game.cartas.engine.commands import RULES
from game.cartas.engine.errors import EngineError, Json
from game.cartas.engine.run import MAX_SEED
from game.cartas.engine.schema import quoted

MAX_TEXT = 128
_FIELDS = ("commandId", "expectedSequence", "expectedStep", "type", "payload")
_TEXT = f"1 to {MAX_TEXT} printable ASCII characters"
_TYPES = f"one of {', '.join(RULES)}"


def malformed(detail: str) -> EngineError:
    return EngineError("MALFORMED_COMMAND", detail, 400)


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= MAX_SEED


def _is_text(value: object) -> bool:
    if not isinstance(value, str):
        return False
    return 0 < len(value) <= MAX_TEXT and value.isascii() and value.isprintable()


def read_envelope(envelope: object) -> Json:
    """One spelling for each command: a payload, or a member of it, that is null is left out."""
    command = _object("a command", envelope, _FIELDS)
    _expect(command, "commandId", _is_text, _TEXT)
    for name in ("expectedSequence", "expectedStep"):
        _expect(command, name, is_count, f"a whole number from 0 to {MAX_SEED}")
    _expect(command, "type", lambda kind: _is_text(kind) and kind in RULES, _TYPES)
    rule = RULES[command["type"]]
    names = rule.required + rule.optional
    payload = _object(f"the payload of {command['type']}", command.get("payload", {}), names)
    for name in names:
        if name in payload or name in rule.required:
            _expect(payload, name, _is_text, _TEXT, "payload.")
    return {**command, "payload": payload}


def _object(what: str, value: object, names: tuple[str, ...]) -> Json:
    if not isinstance(value, dict):
        raise malformed(f"{what} must be an object, not {quoted(value)}")
    for name in value:
        if name not in names:
            known = ", ".join(names) or "none"
            raise malformed(f"{what} has no field {quoted(name)}; its fields are {known}")
    return {name: part for name, part in value.items() if part is not None}


def _expect(
    holder: Json, name: str, fits: Callable[[object], bool], what: str, prefix: str = ""
) -> None:
    if name not in holder:
        raise malformed(f"{prefix}{name} is required: {what}")
    if not fits(holder[name]):
        raise malformed(f"{prefix}{name} must be {what}, not {quoted(holder[name])}")
