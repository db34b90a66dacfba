"""Telling which of the texts on show were left in Portuguese."""

import re
from functools import cache

from babel.messages.pofile import read_po

from game.engine.assets import assets_folder
from game.engine.text import languages

USERS_TEXTS = (
    *("Bartolomeu Matos", "Dona Assombração", "Zé do Caixote", "Maria Eduarda"),
    *("Ana", "Cacá", "Edu", "Flor", "Gil", "Helô", "W" * 8, "127.0.0.1"),
)
"""What the tours' players typed. It is never translated, and may be cut short."""
# The same in every language: titles, codes, units, and a language's name for itself.
_CONSTANT = re.compile(
    r"CLAREIRA|CARTAS|Cartas|JokenGhost|Português|English|Play in"
    r"|\bVS\b|\b(PT|EN|PS|pseudo)\b|K7QX2"
    r"|\b[A-Z0-9]{4}(-[A-Z0-9]{4})+|\b[A-Z][a-z]{2} \d+( \d\d:\d\d|, \d{4})|\S+\.json|\bW+\b"
)
_WORD = re.compile(r"[^\W\d_]{2,}")


def is_users_text(words):
    return any(typed in words for typed in USERS_TEXTS)


def untranslated(spoken, drawn):
    """`spoken` are whole texts, and `drawn` are lines or single words."""
    if languages.current() == languages.PSEUDO:
        return [words for words in spoken if _WORD.search(_ours(_outside_marks(words)))]
    if languages.current() == languages.ENGLISH:
        whole = (words for words in (*spoken, *drawn) if not words.endswith("…") or " " in words)
        return [words for words in whole if _words_of(_ours(words)) & _only_portuguese()]
    return []


def _ours(words):
    for typed in USERS_TEXTS:
        words = re.sub(rf"\b{re.escape(typed)}W*\b", "", words)
    return _CONSTANT.sub("", words)


def _outside_marks(words):
    while (shorter := re.sub("«[^«»]*»", "", words)) != words:
        words = shorter
    return words


def _words_of(text):
    return set(_WORD.findall(re.sub(r"\{[^{}]*\}", " ", text).lower()))


@cache
def _only_portuguese():
    """The words of every text that has a translation, less those that English uses too."""
    portuguese, english = set(), set()
    for path in assets_folder().rglob("en.po"):
        with path.open("rb") as file:
            for entry in read_po(file):
                portuguese |= _words_of(str(entry.id))
                english |= _words_of(str(entry.string).replace("\\n", " "))
    return portuguese - english - _words_of(" ".join(USERS_TEXTS))
