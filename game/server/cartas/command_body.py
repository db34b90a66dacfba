"""A command, as OpenAPI describes it. The engine checks it, as it does in the game."""

from game.cartas.engine.api import COMMANDS, MAX_SEED, Json

_TEXT = {"type": "string", "pattern": "^[ -~]{1,128}$"}
_COUNT = {"type": "integer", "minimum": 0, "maximum": MAX_SEED}


def command_body() -> Json:
    schema = {"oneOf": [_envelope(kind) for kind in COMMANDS]}
    return {"required": True, "content": {"application/json": {"schema": schema}}}


def _envelope(kind: str) -> Json:
    required, optional = (dict.fromkeys(names, _TEXT) for names in COMMANDS[kind])
    head = {
        "commandId": _TEXT,
        "expectedSequence": _COUNT,
        "expectedStep": _COUNT,
        "type": {"const": kind},
    }
    payload = {"payload": _exactly(required, optional)}
    return {
        "title": kind,
        **(_exactly(head | payload, {}) if required else _exactly(head, payload)),
    }


def _exactly(required: Json, optional: Json) -> Json:
    nullable = {name: {**each, "type": [each["type"], "null"]} for name, each in optional.items()}
    return {
        "type": "object",
        "required": [*required],
        "properties": required | nullable,
        "additionalProperties": False,
    }
