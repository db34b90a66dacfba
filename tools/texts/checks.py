"""What fails a catalogue: a missing or unused text, a differing placeholder, a missing glyph."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from babel.messages.catalog import Catalog
from fontTools.ttLib import TTFont

from game.engine.text.po_files import FORMAT
from game.engine.ui.text import font_file
from tools.shell import ROOT
from tools.texts.extraction import PAGE, Text, placeholders

PIXEL_FONT = "the pixel font (tools/art/glyphs.txt)"
SMOOTH_FONT = "Source Sans Pro"
UNTRANSLATED = "is not translated"


def source_problems(texts: Iterable[Text]) -> Iterator[str]:
    plurals: dict[tuple[str, str | None], str | None] = {}
    for text in texts:
        place = f"{text.path}:{text.line}"
        if plurals.setdefault((text.source, text.context), text.plural) != text.plural:
            yield f"{place}: {text.source!r} has another plural, or none, elsewhere"
        for problem in _missing_glyphs(text.source + (text.plural or ""), text.path):
            yield f"{place}: {problem}"


def catalogue_problems(catalogue: Catalog, texts: Sequence[Text]) -> Iterator[str]:
    used = {(text.source, text.context) for text in texts}
    for entry in catalogue:
        source = entry.id if isinstance(entry.id, str) else entry.id[0]
        if source and (source, entry.context) not in used:
            yield f"{source!r} is not used"
    problems = (problem for text in texts for problem in _entry_problems(catalogue, text))
    yield from dict.fromkeys(problems)


def _entry_problems(catalogue: Catalog, text: Text) -> Iterator[str]:
    entry = catalogue.get(text.source, text.context)
    translated = entry.string if entry and entry.string and not entry.fuzzy else ""
    forms = [translated] if isinstance(translated, str) else list(translated)
    if not all(forms) or len(forms) != (catalogue.num_plurals if text.plural else 1):
        yield f"{text.source!r} {UNTRANSLATED}"
        return
    for form in forms:
        if not _has_same_placeholders(text, form):
            yield f"{text.source!r} and {form!r} differ in their placeholders"
        for problem in _missing_glyphs(form, text.path):
            yield f"{form!r}: {problem}"


def _has_same_placeholders(text: Text, form: str) -> bool:
    try:
        wanted, names = placeholders(text.source + (text.plural or "")), placeholders(form)
    except ValueError:
        return False
    if text.context == FORMAT:
        names = {name.removesuffix("_name") for name in names}
    # A form for one number may spell it out: "a card".
    return names | {"n"} == wanted | {"n"} if text.plural else names == wanted


def _missing_glyphs(words: str, path: str) -> Iterator[str]:
    if words.isascii() and words.replace(" ", "").isalnum():
        return
    for font in _fonts_of(path):
        if missing := set(words) - _glyphs(font) - set("{_}\n"):
            yield f"{font} has no {', '.join(map(repr, sorted(missing)))}"


def _fonts_of(path: str) -> tuple[str, ...]:
    """The fonts that may draw this file's texts."""
    if path.startswith(PAGE):
        return ()
    if path.startswith(("game/jokenghost/", "game/server/arena/")):
        return (PIXEL_FONT,)
    if path.startswith(("game/engine/", "game/server/")) and "/cartas/" not in path:
        return PIXEL_FONT, SMOOTH_FONT
    return (SMOOTH_FONT,)


@cache
def _glyphs(font: str) -> frozenset[str]:
    if font == PIXEL_FONT:
        return frozenset(json.loads((ROOT / "assets/jokenghost/font.json").read_bytes()))
    with TTFont(font_file("Regular")) as file:
        return frozenset(map(chr, file.getBestCmap()))
