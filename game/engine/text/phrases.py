"""Sentences that cross the network as a code with values, for each client to translate."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypedDict

from game.engine.text import Message, tr
from game.engine.text.formats import listed, number


class PhraseJson(TypedDict):
    code: str
    values: dict[str, Any]


class Phrase(Message):
    """A message with a code. Its values are numbers, names, phrases, or lists of those."""

    code: str

    def as_json(self) -> PhraseJson:
        values = {name: _as_json(value) for name, value in self.values.items()}
        return {"code": self.code, "values": values}


class Phrasebook:
    """The messages of one protocol, by code. Its server and its client share it."""

    def __init__(self, messages: Mapping[str, Message]) -> None:
        self.messages = messages

    def __call__(self, code: str, /, **values: object) -> Phrase:
        """As a string, the result is the Portuguese. `n` chooses a plural's form."""
        message = self.messages[code]
        template = message.plural if message.plural and values["n"] != 1 else message.source
        words = {name: _in_portuguese(value) for name, value in values.items()}
        phrase = Phrase(template.format_map(words) if words else template)
        vars(phrase).update(vars(message), code=code, values=values)
        return phrase

    def recognize(self, sentence: str, codes: Iterable[str]) -> Phrase | None:
        """The phrase that a Portuguese sentence was made from, among these codes."""
        for code in codes:
            message = self.messages[code]
            for form in filter(None, (message.source, message.plural)):
                pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+)", re.escape(form))
                if found := re.fullmatch(pattern, sentence):
                    values = found.groupdict().items()
                    return self(code, **{k: int(v) if v.isdecimal() else v for k, v in values})
        return None

    def word(self, data: object, fallback: str, name: Callable[[str], str] = tr) -> str:
        """`Phrase.as_json`'s result in the current language, with `name` for each plain string.

        What this release can't translate, such as a later server's code, gives the `fallback`.
        """
        try:
            return str(self._word(data, name)) if isinstance(data, dict) else fallback
        except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
            return fallback

    def _word(self, value: Any, name: Callable[[str], str]) -> object:
        if isinstance(value, dict):
            values = {key: self._word(item, name) for key, item in value["values"].items()}
            return tr(self.messages[value["code"]], **values)
        if isinstance(value, list):
            return listed(str(self._word(item, name)) for item in value)
        if isinstance(value, float):
            return number(value)
        return name(value) if isinstance(value, str) else value


def _as_json(value: object) -> object:
    if isinstance(value, list):
        return [_as_json(item) for item in value]
    return value.as_json() if isinstance(value, Phrase) else value


def _in_portuguese(value: object) -> object:
    if isinstance(value, list):
        *first, last = [str(_in_portuguese(item)) for item in value] or [""]
        return f"{', '.join(first)} e {last}" if first else last
    return f"{value:g}".replace(".", ",") if isinstance(value, float) else value
