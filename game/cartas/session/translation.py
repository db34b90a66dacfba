"""Puts the engine's replies, which are in Portuguese, in the player's language."""

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from game.cartas.phrases import PHRASES
from game.engine.text import Message, languages, tr
from game.engine.text.phrases import Phrase

T = TypeVar("T")

CONTEXT = "cartas"
"""In the catalogues, the context of the shipped content's texts."""

_TEXT_FIELDS = frozenset(
    {
        *("name", "title", "description", "flavor", "text", "note", "result", "prompt"),
        *("reason", "detail", "costRule", "addedBy"),
        *("label", "categoryLabel", "rarityLabel", "stateLabel", "typeLabel", "useLabel"),
    }
)
# Most of a reply is its cards' facts, and the engine gives the same objects for them every time.
_SHARED_FIELDS = frozenset({"effects", "keywords", "slots", "cost"})
_MAX_CACHED = 600


class Translator:
    """For the current language. `package` holds a content package's own translations."""

    def __init__(self, package: Mapping[str, str]) -> None:
        self.language = languages.current()
        self._package = package
        # A hand of cards says the same few sentences after every move.
        self._sentences: dict[str, str] = {}
        # By id(). Each entry keeps its original alive, so that Python can't reuse that id.
        self._copies: dict[int, tuple[object, object]] = {}

    def text(self, portuguese: str) -> str:
        """The package's translation, or else the catalogue's, or else the text itself."""
        if own := self._package.get(portuguese):
            return own
        content = languages.lookup(portuguese, CONTEXT)
        return content if content != portuguese else languages.lookup(portuguese)

    def sentence(self, portuguese: str, phrase: object) -> str:
        if not phrase:
            return self.text(portuguese)
        if (worded := self._sentences.get(portuguese)) is None:
            worded = self._sentences[portuguese] = PHRASES.word(phrase, portuguese, self.text)
        return worded

    def refusal(self, text: str) -> str:
        if isinstance(text, Phrase):
            return self.sentence(text, text.as_json())
        return tr(text) if isinstance(text, Message) else self.text(text)

    def reply(self, reply: T) -> T:
        """A copy in which only the texts differ. The engine may share the original."""
        if self.language == languages.PORTUGUESE:
            return reply
        for cache in (self._sentences, self._copies):
            if len(cache) > _MAX_CACHED:
                cache.clear()
        return cast("T", self._copy(reply))

    def _copy(self, value: Any) -> Any:
        if type(value) is list:
            return [self._copy(item) for item in value]
        if type(value) is not dict:
            return value
        copy = value.copy()
        for key, item in value.items():
            if key in _TEXT_FIELDS and isinstance(item, str):
                copy[key] = self.sentence(item, value.get(f"{key}Phrase"))
            elif key == "builds":
                copy[key] = [self.text(name) for name in item]
            elif key in _SHARED_FIELDS:
                if id(item) not in self._copies:
                    self._copies[id(item)] = item, self._copy(item)
                copy[key] = self._copies[id(item)][1]
            # A payload goes back to the engine as it came.
            elif item and type(item) in (dict, list) and not key.endswith(("Phrase", "payload")):
                copy[key] = self._copy(item)
        return copy
