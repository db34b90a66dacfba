"""The interface's font, cut down to the characters that a page can show."""

import io
import logging
from functools import partial
from pathlib import Path
from typing import get_args

from game.engine.text.languages import BASIC_CHARACTERS
from game.engine.ui.text import FONT_PACKAGE, Weight, font_file
from game.packer.cache import ContentCache

_FAMILY_AND_FULL_NAMES = (1, 3, 4, 6, 16)
_cache = ContentCache(__file__)


def font_files(more_characters: set[str]) -> dict[str, bytes]:
    characters = "".join(sorted(more_characters.union(BASIC_CHARACTERS)))
    files = {f"{FONT_PACKAGE}/__init__.py": b""}
    for weight in get_args(Weight):
        whole = (path := Path(font_file(weight))).read_bytes()
        cut = _cache.get(characters.encode() + whole, partial(_subset, whole, characters))
        files[f"{FONT_PACKAGE}/files/{path.name}"] = cut
    return files | {f"{FONT_PACKAGE}/files/LICENSE.txt": font_licence().read_bytes()}


def font_licence() -> Path:
    return Path(font_file("Regular")).with_name("LICENSE.txt")


def _subset(whole: bytes, characters: str) -> bytes:
    from fontTools import subset

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    options = subset.Options(layout_features=["kern"], notdef_outline=True)
    font = subset.load_font(io.BytesIO(whole), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    # The licence reserves the name "Source" for the unchanged font.
    for record in font["name"].names:
        if record.nameID in _FAMILY_AND_FULL_NAMES:
            record.string = record.toUnicode().replace("Source", "Clareira")
    subset.save_font(font, file := io.BytesIO(), options)
    return file.getvalue()
