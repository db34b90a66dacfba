"""Compiles PO files with Babel, as they are needed. The page gets them compiled instead."""

import io
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.engine.text.pseudo import stretched

FORMAT = "format"
"""The context of entries that say how to write a number or a date."""


def read_catalogue(path: Path) -> Catalog:
    text = path.read_text(encoding="utf-8-sig")
    return read_po(io.StringIO(text), abort_invalid=True)


@cache
def compiled(path: Path, is_pseudo: bool = False) -> bytes:
    """The MO file for a PO file, or the pseudo-language's for the same texts."""
    catalogue, written = read_catalogue(path), io.BytesIO()
    write_mo(written, _as_pseudo(catalogue) if is_pseudo else catalogue)
    return written.getvalue()


def _as_pseudo(catalogue: Catalog) -> Catalog:
    # Made from a real catalogue, so that a text that is in none shows up untranslated.
    for entry in catalogue:
        if isinstance(entry.id, str):
            if entry.id and entry.context != FORMAT:
                entry.string = stretched(entry.id)
        else:
            entry.string = tuple(map(stretched, entry.id))
    return catalogue
