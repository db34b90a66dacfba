"""Texts in the player's language. The Portuguese in the source is each text's key.

`tr` translates a text now. `msg` marks one, in a table or an error, for `tr` to translate later:

    HINT = msg("Escolha um alvo.")
    tr(HINT)
    tr("Custa {cost}.", cost=3)
    tr_plural("{n} carta", "{n} cartas", 2)
    tr_in("verb", "Compra")

The first arguments are literals, so that `make texts` finds them.
"""

from collections.abc import Mapping
from typing import Any

from game.engine.text import languages


class Message(str):
    """A text that `tr` can translate to any language. As a string it is the Portuguese."""

    source: str
    context: str | None = None
    plural: str | None = None
    values: Mapping[str, Any] = {}


def tr(text: str, /, **values: object) -> str:
    """The text in the current language, or as it is if the catalogue lacks it.

    A value that is a `Message` is translated too. Any other, such as a player's name, is not.
    """
    if not isinstance(text, Message):
        return _filled(languages.lookup(text), values)
    values = {**text.values, **values}
    if text.plural is not None:
        return tr_plural(text.source, text.plural, values.pop("n"), **values)  # type: ignore[arg-type]
    return _filled(languages.lookup(text.source, text.context), values)


def tr_plural(singular: str, plural: str, n: int, /, **values: object) -> str:
    """The form that goes with `n`, which fills `{n}`."""
    return _filled(languages.lookup_plural(singular, plural, n), {"n": n, **values})


def tr_in(context: str, text: str, /, **values: object) -> str:
    """For Portuguese that has two translations: the context says which is meant."""
    return _filled(languages.lookup(text, context), values)


def translated(text: str) -> str:
    """For a text of unknown origin: a `Message` is translated, and any other stays as it is."""
    return tr(text) if isinstance(text, Message) else text


def msg(text: str, /, **values: object) -> Message:
    """Values can be given here, or to `tr`."""
    return _message(text, text, values)


def msg_plural(singular: str, plural: str, n: int = 1, /, **values: object) -> Message:
    """The count can also be given later: `tr(message, n=3)`."""
    message = _message(singular if n == 1 else plural, singular, {"n": n, **values})
    message.plural = plural
    return message


def msg_in(context: str, text: str, /, **values: object) -> Message:
    message = _message(text, text, values)
    message.context = context
    return message


def from_data(game: str, text: str) -> Message:
    """A text that is no literal in the code, such as a line of a story's script.

    Its context is its game's id, which is how the page knows to download it with that game.
    """
    message = _message(text, text, {})
    message.context = game
    return message


class _Values(dict[str, object]):
    def __missing__(self, name: str) -> str:
        """A placeholder with no value stays, to be filled later."""
        return f"{{{name}}}"


def _message(portuguese: str, source: str, values: dict[str, object]) -> Message:
    message = Message(portuguese.format_map(_Values(values)) if values else portuguese)
    message.source, message.values = source, values
    return message


def _filled(template: str, values: Mapping[str, object]) -> str:
    if not values:
        return template
    translations = _Values(values)
    for name, value in values.items():
        if isinstance(value, Message):
            translations[name] = tr(value)
    return template.format_map(translations)
