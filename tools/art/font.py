"""The font's glyphs. A line of `glyphs.txt` has a character, its first row and its rows."""

import unicodedata
from pathlib import Path

from game.engine.raster.pixel_art import Pixels
from game.jokenghost.art.catalog import FONT_BASELINE
from game.jokenghost.art.palette import WHITE

_CAPITAL_TOP = FONT_BASELINE - 7
# Those of Portuguese, and then of Spanish, French, German and Italian.
_ACCENTED = "áàâãéêíóôõúüç" + "ñèëìîïòöùûäÿ"
_CEDILLA = "\u0327"
# An even and an odd width of each, so that it sits in the middle of any letter.
_ACCENTS = {
    "\u0301": ("..#. .#..", "..# .#."),
    "\u0300": (".#.. ..#.", "#.. .#."),
    "\u0302": (".##. #..#", ".#. #.#"),
    "\u0303": (".#.# #.#.", ".##.# #..#."),
    "\u0308": (".... #..#", "... #.#"),
    _CEDILLA: ("..#. .##.", ".#. ##."),
}

Glyph = tuple[int, Pixels]
"""A width and the pixels."""


def glyphs() -> dict[str, Glyph]:
    found: dict[str, Glyph] = {" ": (2, {}), "\u00a0": (2, {})}
    for line in Path(__file__).with_name("glyphs.txt").read_text("utf-8").splitlines():
        character, first, *rows = line.split()
        found[character] = len(rows[0]), _inked(rows, 0, _CAPITAL_TOP + int(first))
    for character in _ACCENTED + _ACCENTED.upper():
        letter, mark = list(unicodedata.normalize("NFD", character))
        width, pixels = found["ı" if letter == "i" else letter]
        rows = _ACCENTS[mark][width % 2].split()
        top = FONT_BASELINE if mark == _CEDILLA else min(y for _, y in pixels) - 3
        found[character] = width, pixels | _inked(rows, (width - len(rows[0])) // 2, top)
    return found


def _inked(rows: list[str], left: int, top: int) -> Pixels:
    return {
        (left + x, top + y): WHITE
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark == "#"
    }
