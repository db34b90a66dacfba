"""Finds look-alike, reserved and abusive names. The word lists come from three packages.

The rules have already limited a name to Portuguese letters, digits and a little punctuation.
"""

import json
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from game.jokenghost.arena.rules.names import name_key, without_accents

# Words with which a player could pose as the operator. They are refused inside a name too.
_STAFF = """admin administrador administradora administrator adm moderador moderadora moderator
    moderacao staff suporte oficial official clareira"""
# What the packaged list, which is for English sites, lacks.
_RESERVED = "sistema servidor equipe operador operadora jokenghost anonimo voce perfilapagado"
# Brazilian slurs and insults that the packaged list lacks.
_ABUSIVE = """arrombada arrombado baitola boiola buceta crioulo cuzao fdp hitler macaca nazi nazista
    otaria otario piroca punheta puto retardada retardado sapatao traveco vadia vagabunda vagabundo
    viadinho viado vsf xereca xoxota estuprador pedofilo fag"""
# On the packaged lists, but allowed here: ordinary words, surnames and identities.
_HARMLESS = """aranha amador ariano bissexual burro cerveja comer consolo heroina heterosexual
    homemgay homosexual inferno lesbica mama pau pinto saco torneira frangoassado negro hardcore
    domination escort playboy shibari snatch skeet twinkie tosser bs mf xx hacker ruby
    master god hell android anon avatar alpha beta pixel python queer nick teste test mob
    daemon apache atom java squid gadget games music friend"""
# Refused even inside a word. Other short words are not, since "puta" is in "computador".
_ALWAYS = "fuck nigg hitler merda porra foder"
_LONG_WORD = 7
# "Ana L." is two words.
_NAME_AND_INITIAL = re.compile(r"\w{3,} [A-Z]\.?")
_LEET = str.maketrans("013457", "oieast")


class _WordLists(NamedTuple):
    reserved: frozenset[str]
    abusive: frozenset[str]
    abusive_anywhere: re.Pattern[str]


def load_word_lists() -> None:
    """Call it at start-up, or many simultaneous sign-ups would each read the lists."""
    _lists()


def look_alike_key(name: str) -> str:
    """The same for names that a reader could take for each other: Alice, AIice, A1ice, Alice."""
    key = _letters(name)
    for shape, same in _confusables():
        key = key.replace(shape, same)
    return key


def is_reserved(name: str) -> bool:
    staff = {look_alike_key(word) for word in _STAFF.split()}
    has_staff_word = not staff.isdisjoint(map(look_alike_key, _words(name)))
    return has_staff_word or look_alike_key(name) in _lists().reserved


def is_abusive(name: str) -> bool:
    lists, joined = _lists(), _letters(name).translate(_LEET)
    readings = _words(name) if _NAME_AND_INITIAL.fullmatch(name) else {joined, *_words(name)}
    # Repeated letters are read as one and as two, which catches "Puuuta" and "asssss".
    readings |= {re.sub(r"(.)\1{2,}", run, each) for each in readings for run in (r"\1", r"\1\1")}
    return not lists.abusive.isdisjoint(readings) or bool(lists.abusive_anywhere.search(joined))


def _letters(text: str) -> str:
    return re.sub("[^a-z0-9]", "", name_key(text))


def _words(name: str) -> set[str]:
    """Split at punctuation and capitals, with digits read both as separators and as letters."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", without_accents(name))
    words = re.findall("[a-z0-9]+", f"{spaced.lower()} {name_key(name)}")
    as_letters = (word.translate(_LEET) for word in words if not word.isdigit())
    return {*as_letters, *re.findall("[a-z]+", " ".join(words))}


@cache
def _confusables() -> list[tuple[str, str]]:
    """Unicode's confusables among ASCII letters and digits, each with its group's one form."""
    table = json.loads(_packaged("confusable_homoglyphs", "confusables.json"))
    groups = (
        {each.lower() for each in (shape, *(other["c"] for other in others)) if _is_plain(each)}
        for shape, others in table.items()
        if _is_plain(shape)
    )
    pairs = {(shape, max(group, key=lambda s: (-len(s), s))) for group in groups for shape in group}
    return sorted(pair for pair in pairs if pair[0] != pair[1])


@cache
def _lists() -> _WordLists:
    harmless = set(_HARMLESS.split())

    def listed(words: Iterable[str]) -> set[str]:
        # An entry such as "a$$" would lose its meaning with its signs.
        return {_letters(word) for word in words if re.fullmatch(r"[\w -]+", word)} - harmless

    abusive = listed(_ABUSIVE.split())
    for language in ("portuguese", "english"):
        text = _packaged("glin_profanity", f"data/dictionaries/{language}.json")
        abusive |= listed(json.loads(text)["words"])
    reserved = listed(f"{_packaged('python_usernames', 'words.txt')} {_RESERVED} {_STAFF}".split())
    anywhere = {word for word in abusive if len(word) >= _LONG_WORD} | set(_ALWAYS.split())
    return _WordLists(
        # Shorter ones, such as "it" and "ca", are also people's nicknames.
        frozenset(look_alike_key(word) for word in reserved - abusive if len(word) > 2),
        frozenset(abusive),
        re.compile("|".join(sorted(anywhere))),
    )


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isalnum()


def _packaged(package: str, path: str) -> str:
    return files(package).joinpath(path).read_text("utf-8")
