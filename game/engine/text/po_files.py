"""Compiles PO files with Babel, as they are needed. The page gets them compiled instead."""

import io
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.engine.text.languages import ENGLISH, PSEUDO, folder
from game.engine.text.pseudo import stretched

FORMAT = "format"
"""The context of entries that say how to write a number or a date."""


def read_catalogue(code: str) -> Catalog:
    text = (folder() / f"{code}.po").read_text(encoding="utf-8-sig")
    return read_po(io.StringIO(text), abort_invalid=True)


@cache
def compiled_catalogue(code: str) -> bytes:
    """The language's MO file."""
    compiled = io.BytesIO()
    write_mo(compiled, _pseudo_catalogue() if code == PSEUDO else read_catalogue(code))
    return compiled.getvalue()


def _pseudo_catalogue() -> Catalog:
    # Made from a real catalogue, so that a text that is in none shows up untranslated.
    catalogue = read_catalogue(ENGLISH)
    for entry in catalogue:
        if isinstance(entry.id, str):
            if entry.id and entry.context != FORMAT:
                entry.string = stretched(entry.id)
        else:
            entry.string = tuple(map(stretched, entry.id))
    return catalogue
