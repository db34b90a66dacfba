"""Parses JSON from clients, within limits on its size, depth and contents."""

import json
import math
import re

from game.engine.core.json_text import whole_if_possible
from game.server.http_problems import Problem

MAX_BODY = 64 * 1024
MAX_DEPTH = 16
# PostgreSQL can't store the first, and UTF-8 can't spell the others.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def parse_json(data: str | bytes) -> object:
    """JSON that is safe to walk, store and send back. Raises Problem."""
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        value = _decode(text)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Problem(400, "MALFORMED", f"Not JSON: {error.msg} ({place}).") from None
    except UnicodeDecodeError:
        raise Problem(400, "MALFORMED", "Not JSON: the text is not UTF-8.") from None
    except ValueError:
        raise Problem(400, "MALFORMED", "A number has too many digits.") from None
    # ASCII text with no escapes and few brackets can't fail `_check`, which is slow.
    if "\\" in text or not text.isascii() or text.count("{") + text.count("[") > MAX_DEPTH:
        _check(value, MAX_DEPTH)
    return value


def _check(value: object, levels_left: int) -> None:
    if isinstance(value, str):
        if _UNSTORABLE.search(value):
            raise Problem(400, "MALFORMED", "A text holds a NUL, or half of a surrogate pair.")
    elif isinstance(value, dict | list):
        if not levels_left:
            raise _too_deep()
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            _check(part, levels_left - 1)


def _finite(text: str) -> object:
    if not math.isfinite(float(text)):
        raise Problem(400, "MALFORMED", "A number is not finite.")
    return whole_if_possible(text)


# `json.loads` would build a decoder for each message.
_decode = json.JSONDecoder(parse_float=_finite, parse_constant=_finite).decode


def _too_deep() -> Problem:
    return Problem(400, "TOO_DEEP", f"JSON may be nested {MAX_DEPTH} levels deep at most.")
