"""Brings each PO file up to date with the source."""

import io
import re
from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tools.texts.extraction import Text, placeholders

# Dates and versions would change in every commit, and the rest are Babel's blanks.
_NOISE = re.compile(
    r'^"(POT-Creation-Date|PO-Revision-Date|Generated-By|Report-Msgid-Bugs-To|Language-Team'
    r"|Last-Translator: FULL NAME).*\n",
    re.MULTILINE,
)


def new_catalogue(code: str) -> Catalog:
    """With the language's plural rule, which Babel knows."""
    comment = "# Clareira's texts. `make texts` updates and checks this file."
    return Catalog(code, header_comment=comment, project="Clareira", version="1", fuzzy=False)


def update(catalogue: Catalog, texts: Iterable[Text]) -> None:
    """Adds new texts, untranslated, and drops those that nothing uses."""
    used = {(text.source, text.context): text for text in texts}
    for entry in list(catalogue):
        source = entry.id if isinstance(entry.id, str) else entry.id[0]
        text = used.get((source, entry.context))
        if source and (text is None or entry.id != _id_of(text)):
            catalogue.delete(source, entry.context)
    for text in used.values():
        if catalogue.get(text.source, text.context) is None:
            blank = ("",) * catalogue.num_plurals if text.plural else ""
            catalogue.add(_id_of(text), blank, context=text.context)


def write(catalogue: Catalog, path: Path) -> None:
    """Sorted, and with no line numbers, so that the file changes only when a text does."""
    for entry in catalogue:
        source = entry.id if isinstance(entry.id, str) else "".join(entry.id)
        # Babel takes "50% de" for a printf format.
        entry.flags -= {"python-format", "python-brace-format"}
        if "{" in source and entry.context != "format" and placeholders(source):
            entry.flags.add("python-brace-format")
    written = io.BytesIO()
    write_po(written, catalogue, width=0, no_location=True, sort_output=True, ignore_obsolete=True)
    path.write_bytes((_NOISE.sub("", written.getvalue().decode()).rstrip() + "\n").encode())


def _id_of(text: Text) -> str | tuple[str, str]:
    return text.source if text.plural is None else (text.source, text.plural)
