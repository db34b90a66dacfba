"""The shape of a command as it arrives."""

from game.cartas.engine.commands import RULES
from game.cartas.engine.errors import EngineError, Json
from game.cartas.engine.run import MAX_SEED

MAX_TEXT = 128
_FIELDS = ("commandId", "expectedSequence", "expectedStep", "type", "payload")
_TEXT = f"1 to {MAX_TEXT} printable ASCII characters"


def malformed(detail: str) -> EngineError:
    return EngineError("MALFORMED_COMMAND", detail, 400)


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= MAX_SEED


def _is_text(value: object) -> bool:
    if not isinstance(value, str):
        return False
    return 0 < len(value) <= MAX_TEXT and value.isascii() and value.isprintable()


def read_envelope(envelope: object) -> Json:
    """One spelling for each command: a payload may be left out, and a null in it is dropped."""
    if not isinstance(envelope, dict) or not envelope.keys() <= set(_FIELDS):
        raise malformed(f"a command is an object with the fields {', '.join(_FIELDS)}")
    if not _is_text(envelope.get("commandId")):
        raise malformed(f"commandId must be {_TEXT}")
    for name in ("expectedSequence", "expectedStep"):
        if not is_count(envelope.get(name)):
            raise malformed(f"{name} must be a whole number from 0")
    kind, payload = envelope.get("type"), envelope.get("payload", {})
    if not isinstance(kind, str) or kind not in RULES:
        raise malformed(f"type must be one of {', '.join(RULES)}")
    rule = RULES[kind]
    names = rule.required + rule.optional
    if not isinstance(payload, dict) or not payload.keys() <= set(names):
        raise malformed(f"the payload of {kind} is an object with {', '.join(names) or 'nothing'}")
    payload = {name: value for name, value in payload.items() if value is not None}
    for name in names:
        if (name in payload or name in rule.required) and not _is_text(payload.get(name)):
            raise malformed(f"payload.{name} must be {_TEXT}")
    return {**envelope, "payload": payload}
