"""What a JokenGhost text must keep to, if it is to be shown whole."""

from game.jokenghost.art import font

# The most characters that the box of a story's line holds.
MAX_LINE_LENGTH = 110


def covers(text):
    """Whether every character has a glyph. One that has none is drawn as a question mark."""
    return set(text) - {"\n"} <= font._glyphs().keys()
