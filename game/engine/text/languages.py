"""Which language is in use, and its gettext catalogue. Portuguese needs none."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.assets import assets_folder

if TYPE_CHECKING:
    from gettext import NullTranslations

PORTUGUESE = "pt"
OWN_NAME = "Português"
"""Each catalogue translates this, in the context "language", to its own language's name."""
ENGLISH = "en"
PSEUDO = "pseudo"
"""For tests of layout: see `pseudo.py`."""
BASIC_CHARACTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "–—‘’“”•…"
"""The page's font has these, which cover Portuguese, and those that the catalogues use."""

_code = PORTUGUESE
_catalogue: "NullTranslations | None" = None


def current() -> str:
    """Such as "en". A cache of texts, or of their pictures, must include it in its keys."""
    return _code


def folder() -> Path:
    """Where the catalogues are."""
    return assets_folder() / "texts"


def available() -> list[str]:
    """Portuguese, then each PO file's language or, in the page, each folder's."""
    codes = {path.stem for path in folder().glob("*") if path.suffix == ".po" or path.is_dir()}
    return [PORTUGUESE, *sorted(codes)]


def parse_code(text: str, hidden: tuple[str, ...] = ()) -> str:
    """Checks a language that a user named. `hidden` codes are accepted, but not suggested."""
    known = available()
    if text not in (*known, *hidden):
        raise ValueError(f"must be one of {', '.join(known)}, not {text!r}")
    return text


def name_of(code: str) -> str:
    """What the language calls itself."""
    if code == PORTUGUESE:
        return OWN_NAME
    if (packed := folder() / code / "name").exists():
        return packed.read_text("utf-8")
    import re

    # Every start shows this name, and parsing the whole file for it would slow them all.
    entries = (folder() / f"{code}.po").read_text("utf-8", "replace")
    found = re.search(rf'msgctxt "language"\s+msgid "{OWN_NAME}"\s+msgstr "(.+)"', entries)
    return found[1] if found else code


def use(code: str) -> None:
    """Switches language. In the page, its catalogues must have been downloaded."""
    global _code, _catalogue
    _code, _catalogue = code, None if code == PORTUGUESE else _read(code)


def _read(code: str) -> "NullTranslations":
    from gettext import GNUTranslations, NullTranslations

    if not (folder() / code).is_dir():
        from game.engine.text.po_files import compiled

        path = folder() / f"{ENGLISH if code == PSEUDO else code}.po"
        return GNUTranslations(io.BytesIO(compiled(path, is_pseudo=code == PSEUDO)))
    # The page has an MO file for each part that it has downloaded.
    catalogue = NullTranslations()
    for path in sorted((folder() / code).glob("*.mo")):
        catalogue.add_fallback(GNUTranslations(io.BytesIO(path.read_bytes())))
    return catalogue


def lookup(text: str, context: str | None = None) -> str:
    # The empty text's translation is the catalogue's header.
    if _catalogue is None or not text:
        return text
    return _catalogue.gettext(text) if context is None else _catalogue.pgettext(context, text)


def lookup_plural(singular: str, plural: str, n: int) -> str:
    if _catalogue is None:
        return singular if n == 1 else plural
    return _catalogue.ngettext(singular, plural, n)
