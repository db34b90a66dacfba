"""Describes the types of Cartas' facts to OpenAPI.

The models only describe: a reply goes out as the engine made it. Any of them may gain members.
"""

from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import BaseModel, ConfigDict, create_model

from game.cartas.engine.api import ENVELOPE, Json


@cache
def model_of(facts: Any) -> type[BaseModel]:
    """Pydantic reads the standard library's TypedDict only from Python 3.12 on."""
    members: dict[str, Any] = {
        name: (_described(hint), ... if name in facts.__required_keys__ else None)
        for name, hint in get_type_hints(facts).items()
    }
    config = ConfigDict(extra="allow")
    return create_model(facts.__name__, __doc__=facts.__doc__, __config__=config, **members)


def _described(hint: Any) -> Any:
    if is_typeddict(hint):
        return model_of(hint)
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return reduce(or_, map(_described, parts))
    return origin[tuple(map(_described, parts))] if origin in (list, dict) else hint


def command_body() -> Json:
    """A command, as OpenAPI describes it. The engine checks it, as it does in the game."""
    forms = ENVELOPE.json_schema()["anyOf"]
    for form in forms:
        form["title"] = form["properties"]["type"]["enum"][0]
        payload = form["properties"]["payload"]
        # The gateway takes a null for a member that is left out.
        for name in payload["properties"].keys() - payload["required"]:
            payload["properties"][name] = {
                **payload["properties"][name],
                "type": ["string", "null"],
            }
        if payload["required"]:
            del payload["default"]
            form["required"] = [*form["required"], "payload"]
        else:
            payload["type"] = ["object", "null"]
    return {"required": True, "content": {"application/json": {"schema": {"oneOf": forms}}}}
