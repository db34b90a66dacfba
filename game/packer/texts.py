"""The catalogues, cut so that each game downloads only its own texts, in one language."""

import io
import json
from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.text.errors import PoError
from game.engine.text.languages import OWN_NAME
from game.packer import PackError
from game.packer.cache import ContentCache

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

_cache = ContentCache(__file__)


class Catalogues:
    def __init__(self, folder: Path) -> None:
        self._sources = {path.stem: path.read_bytes() for path in sorted(folder.glob("*.po"))}
        self._entries: dict[str, list[tuple[str | None, str, str]]] = {
            code: json.loads(_cache.get(source, partial(_entries_of, code, source)))
            for code, source in self._sources.items()
        }

    @property
    def characters(self) -> set[str]:
        return set("".join(a + b for entries in self._entries.values() for _, a, b in entries))

    def name_files(self) -> dict[str, bytes]:
        """What each language calls itself, for the button that offers it."""
        names = {code: self._lookup(code, "language").get(OWN_NAME, code) for code in self._entries}
        return {f"assets/texts/{code}/name": name.encode() for code, name in names.items()}

    def translations(self, is_wanted: Callable[[str], bool]) -> dict[str, dict[str, str]]:
        """Of the texts with no context, by language."""
        return {
            code: {
                text: words for text, words in self._lookup(code, None).items() if is_wanted(text)
            }
            for code in self._entries
        }

    def cut_for(self, game: str, texts: Collection[str]) -> dict[str, dict[str, bytes]]:
        """Each language's MO file. Texts from a game's data files have its id as their context."""
        wanted = json.dumps([game, sorted(texts)]).encode()
        return {
            code: {
                f"assets/texts/{code}/{game}.mo": _cache.get(
                    wanted + source, partial(_compiled, code, source, game, texts)
                )
            }
            for code, source in self._sources.items()
        }

    def _lookup(self, code: str, context: str | None) -> dict[str, str]:
        return {text: words for its, text, words in self._entries[code] if its == context and words}


@lru_cache(maxsize=8)
def _parsed(code: str, source: bytes) -> "Catalog":
    from game.engine.text.po_files import parse_catalogue

    try:
        return parse_catalogue(source, f"assets/texts/{code}.po")
    except PoError as error:
        raise PackError(error) from error


def _first(forms: str | Sequence[str]) -> str:
    return forms if isinstance(forms, str) else forms[0]


def _entries_of(code: str, source: bytes) -> bytes:
    entries = (entry for entry in _parsed(code, source) if entry.id and not entry.fuzzy)
    return json.dumps(
        [(e.context, _first(e.id), "".join(e.string or "")) for e in entries]
    ).encode()


def _compiled(code: str, source: bytes, game: str, texts: Collection[str]) -> bytes:
    from babel.messages.catalog import Catalog
    from babel.messages.mofile import write_mo

    whole, cut = _parsed(code, source), Catalog()
    cut.mime_headers = whole.mime_headers
    # Fixed, so that the same texts always give the same file.
    cut.creation_date = cut.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    for entry in whole:
        if entry.id and (entry.context == game or _first(entry.id) in texts):
            cut[entry.id] = entry
    write_mo(file := io.BytesIO(), cut)
    return file.getvalue()
