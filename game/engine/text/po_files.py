"""Compiles PO files with Babel, as they are needed. The page gets them compiled instead."""

import io
import re
from functools import cache
from pathlib import Path
from unicodedata import normalize

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from game.engine.text.errors import PoError
from game.engine.text.pseudo import stretched

FORMAT = "format"
"""The context of entries that say how to write a number or a date."""

# Babel takes a text's first and last characters for its quotes, and would drop them in silence.
_LINE = re.compile(r'|#.*|(?:msg(?:ctxt|id|id_plural|str|str\[[0-9]+\]) +)?".*"')


def read_catalogue(path: Path) -> Catalog:
    """Raises PoError."""
    return parse_catalogue(path.read_bytes(), str(path))


def parse_catalogue(data: bytes, name: str) -> Catalog:
    """Raises PoError."""
    try:
        # macOS may store an accent apart from its letter, and that text would match no other.
        text = normalize("NFC", data.decode("utf-8-sig"))
    except UnicodeError as error:
        raise PoError(f"{name} is not in UTF-8; save it as UTF-8") from error
    lines = io.StringIO(text, newline=None).readlines()
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line.strip()):
            cause = 'must be a comment, or a text in straight quotes, as in: msgstr "Hello"'
            raise PoError(f"{name}: line {number}: {cause}")
    try:
        catalogue = read_po(lines, abort_invalid=True)
    except PoFileError as error:
        raise PoError(
            f"{name}: line {error.lineno + 1} does not fit the lines around it"
        ) from error
    # Whatever the header says: it has just been read as UTF-8, and is written back so.
    catalogue.charset = "utf-8"
    return catalogue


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
