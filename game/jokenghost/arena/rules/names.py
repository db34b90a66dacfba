"""Players' names: only what the pixel font can draw, and no two that read alike."""

from game.engine.text import msg, tr
from game.engine.text.phrases import Phrase
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.refusals import Refused

SHORTEST_NAME, LONGEST_NAME = 2, 16
# The server stores it as the name. No player can take it, since it has brackets.
DELETED_NAME = msg("(perfil apagado)")

# A browser runtime may lack `unicodedata`, so these are listed: by combining mark, then letter.
_ACCENTS = {
    "\u0301": dict(zip("aeiouAEIOU", "áéíóúÁÉÍÓÚ", strict=True)),
    "\u0300": dict(zip("aA", "àÀ", strict=True)),
    "\u0302": dict(zip("aeoAEO", "âêôÂÊÔ", strict=True)),
    "\u0303": dict(zip("aoAO", "ãõÃÕ", strict=True)),
    "\u0308": dict(zip("uU", "üÜ", strict=True)),
    "\u0327": dict(zip("cC", "çÇ", strict=True)),
}
_BARE = {accented: bare for table in _ACCENTS.values() for bare, accented in table.items()}
_PUNCTUATION = " -_.'"


def clean_name(text: str) -> str:
    """The name as it is stored. Raises Refused."""
    if fault := name_fault(text):
        raise Refused("bad_name", fault)
    return _normalized(text)


def shown_name(name: str) -> str:
    """A player's name is never translated, but the mark of a deleted profile is."""
    return tr(DELETED_NAME) if name == DELETED_NAME else name


def name_fault(text: str) -> Phrase | None:
    name = _normalized(text)
    if len(name) > LONGEST_NAME:
        return PHRASES("name_too_long", most=LONGEST_NAME)
    if not all(_is_letter_or_digit(sign) or sign in _PUNCTUATION for sign in name):
        return PHRASES("name_letters")
    if sum(map(_is_letter_or_digit, name)) < SHORTEST_NAME:
        return PHRASES("name_too_short", least=SHORTEST_NAME)
    return None


def name_key(name: str) -> str:
    """The same for names that differ only in case or accents."""
    return without_accents(name).lower()


def without_accents(name: str) -> str:
    return "".join(_BARE.get(sign, sign) for sign in _normalized(name))


def _normalized(text: str) -> str:
    # Phones type a curly apostrophe, and some systems send an accent apart from its letter.
    name = " ".join(text.replace("’", "'").replace("\ufeff", "").split())
    for mark, table in _ACCENTS.items():
        for bare, accented in table.items():
            name = name.replace(bare + mark, accented)
    return name


def _is_letter_or_digit(sign: str) -> bool:
    return sign in _BARE or (sign.isascii() and sign.isalnum())
