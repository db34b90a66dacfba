"""A made-up language, 40% longer than Portuguese, for finding cut and untranslated text."""

import re

OPENING, CLOSING = "«", "»"
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")


def stretched(text: str) -> str:
    """Turns "Jogar {n}" into "«Joggar {n}»": marked at both ends, with letters doubled evenly."""
    parts = _PLACEHOLDER.split(text)
    words = "".join(parts[::2])
    letters = sum(map(str.isalpha, words))
    extra = min(letters, max(0, -(-len(words) * 2 // 5) - len(OPENING + CLOSING)))
    seen = 0

    def doubled(character: str) -> str:
        nonlocal seen
        if not character.isalpha():
            return character
        seen += 1
        return character * (1 + seen * extra // letters - (seen - 1) * extra // letters)

    parts[::2] = ["".join(map(doubled, part)) for part in parts[::2]]
    return OPENING + "".join(parts) + CLOSING
