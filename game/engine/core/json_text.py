"""Parsing JSON that came from outside: a file, the storage or a server."""

import json
import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any

# In a browser, deep JSON overflows the page's own stack before Python can raise RecursionError.
MAX_DEPTH = 64
# The closing quote is optional, or an unfinished string would be scanned again from each quote.
_ALL_BUT_BRACKETS = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^][{}"]++', re.DOTALL)
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


class TooDeepError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"nested more than {MAX_DEPTH} levels deep")


def decode_json(data: bytes) -> str:
    """The text of a JSON file in UTF-8 or UTF-16. A byte that fits neither becomes U+FFFD.

    `json.loads` would take the bytes, but the depth must be checked before it runs.
    """
    # Browser runtimes have no other codecs, not even "utf-8-sig".
    encoding = json.detect_encoding(data)
    return data.decode(encoding if "16" in encoding else "utf-8", "replace").lstrip("\ufeff")


def imported_text(data: bytes) -> str:
    """The text of a file that a player brings. One sent by chat may come in a code fence."""
    return decode_json(data).strip().strip("`").removeprefix("json").strip()


def parse_json(text: str, pairs_hook: Callable[[list[tuple[str, Any]]], Any] | None = None) -> Any:
    """Raises ValueError: a JSONDecodeError, a TooDeepError, or one for an overlong number."""
    if text.count("[") + text.count("{") > MAX_DEPTH:
        brackets = _ALL_BUT_BRACKETS.sub("", text)
        if max(accumulate(map(_STEPS.__getitem__, brackets)), default=0) > MAX_DEPTH:
            raise TooDeepError
    return json.loads(text, object_pairs_hook=pairs_hook, parse_float=whole_if_possible)


def whole_if_possible(spelling: str) -> int | float:
    # Some JSON tools write 3 back as 3.0.
    number = float(spelling)
    return int(number) if number.is_integer() else number
