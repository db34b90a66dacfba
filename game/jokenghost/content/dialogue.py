"""The speakers of the story's scenes, and the format of their scripts."""

from typing import NamedTuple

from game.engine.text import from_data, msg
from game.jokenghost.content.lore import LORE

NARRATOR = "narrador"

# By speaker id, which is also the portrait's. The narrator has neither name nor portrait.
SPEAKERS = {
    NARRATOR: "",
    "cacador": msg("Caçador"),
    "luna": msg("Dra. Luna"),
    "bento": msg("Padre Bento"),
    **{monster: lore.name for monster, lore in LORE.items()},
}


class Line(NamedTuple):
    speaker: str
    text: str


def script(text: str) -> tuple[Line, ...]:
    """Reads rows of `speaker: text`. A row that starts with `+` goes on from the one above.

    `make texts` puts each of the story's lines in the catalogues.
    """
    lines: list[Line] = []
    for row in map(str.strip, text.strip().splitlines()):
        if row.startswith("+"):
            lines[-1] = lines[-1]._replace(text=lines[-1].text + row[1:])
        else:
            lines.append(Line(*row.split(": ", 1)))
    return tuple(Line(speaker, from_data("jokenghost", words)) for speaker, words in lines)
