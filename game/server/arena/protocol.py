"""The protocol's version, limits and errors. docs/api/arena.md describes them."""

from enum import IntEnum
from math import ceil
from typing import Self

import orjson

from game.engine.text.phrases import Phrase
from game.jokenghost.arena.rules.messages import Error
from game.jokenghost.arena.rules.modes import MODES
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.ruleset_types import Mode
from game.jokenghost.arena.rules.rulesets import RULESETS

VERSION = 1
MAX_ID_LENGTH = 40
MAX_COMMAND_LENGTH = 200
MAX_NUMBER = 2**31 - 1
HELLO_SECONDS = 10
MESSAGES_A_SECOND = 20
MESSAGE_BURST = 40
MAX_UNREAD_BYTES = 256 * 1024
MAX_CONNECTIONS = 5_000
# A school, or a mobile carrier's town, is one address.
MAX_FROM_ONE_ADDRESS = 1_000


def encode(value: object) -> bytes:
    """As JSON in UTF-8. A NamedTuple becomes a list."""
    return orjson.dumps(value, default=list, option=orjson.OPT_NON_STR_KEYS)


class Close(IntEnum):
    FULL = 1013
    OUTDATED = 4000
    REPLACED = 4001
    BARRED = 4002
    SIGNED_OUT = 4003
    LIMIT = 4008


RELOAD = PHRASES("reload")


class ArenaError(Exception):
    """A refusal, with a code for the client and a sentence for its player."""

    def __init__(self, code: str, text: Phrase | None = None) -> None:
        super().__init__(code)
        self.code = code
        self.text = text or PHRASES(code)
        self.retry_after: int | None = None

    @classmethod
    def too_fast(cls, wait_ms: int) -> Self:
        error = cls("too_fast", PHRASES("too_many_tries", seconds=ceil(wait_ms / 1000)))
        error.retry_after = wait_ms
        return error

    @classmethod
    def bad_field(cls, name: str) -> Self:
        return cls("malformed", PHRASES("bad_field", field=name))

    def reply(self, request_id: str | None) -> Error:
        reply: Error = {
            "type": "error",
            "id": request_id,
            "code": self.code,
            "message": self.text,
            "phrase": self.text.as_json(),
        }
        if self.retry_after is not None:
            reply["retry_after"] = self.retry_after
        return reply


def mode_named(name: str) -> Mode:
    if name not in MODES:
        raise ArenaError("no_mode")
    return MODES[name]


def require_known_ruleset(ruleset: int) -> None:
    if ruleset not in RULESETS:
        raise ArenaError("other_rules")
