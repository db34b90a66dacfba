"""Which language is in use, and its gettext catalogue. Portuguese needs none."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

PORTUGUESE = "pt"
ENGLISH = "en"
PSEUDO = "pseudo"
"""For tests of layout: see `pseudo.py`."""

_code = PORTUGUESE
_catalogue: "NullTranslations | None" = None


def current() -> str:
    """Such as "en". Whatever caches a text or its picture has this in its key."""
    return _code


def folder() -> Path:
    """Inside the package when it came from the wheel; beside it in a checkout."""
    package = Path(__file__).parents[2]
    return (package if (package / "assets").is_dir() else package.parent) / "assets" / "texts"


def use(code: str, compiled: bytes | None = None) -> None:
    """Switches language. The page passes the MO file that it downloaded; others read the PO."""
    global _code, _catalogue
    if code == PORTUGUESE:
        _code, _catalogue = code, None
        return
    from gettext import GNUTranslations

    if compiled is None:
        from game.engine.text.po_files import compiled_catalogue

        compiled = compiled_catalogue(code)
    _code, _catalogue = code, GNUTranslations(io.BytesIO(compiled))


def lookup(text: str, context: str | None = None) -> str:
    # The empty text's translation is the catalogue's header.
    if _catalogue is None or not text:
        return text
    return _catalogue.gettext(text) if context is None else _catalogue.pgettext(context, text)


def lookup_plural(singular: str, plural: str, n: int) -> str:
    if _catalogue is None:
        return singular if n == 1 else plural
    return _catalogue.ngettext(singular, plural, n)
