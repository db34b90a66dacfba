"""The six ways to play."""

from enum import Enum, auto
from typing import NamedTuple


class Format(Enum):
    TEAMS = auto()
    BOSS = auto()
    BRACKET = auto()
    THRONE = auto()


class Mode(NamedTuple):
    """A public queue starts with `most` players at once, or with `least` after `wait` ms."""

    id: str
    name: str
    format: Format
    least: int
    most: int
    wait: int = 0

    @property
    def can_rematch(self) -> bool:
        return self.format in (Format.TEAMS, Format.BOSS)

    @property
    def can_join(self) -> bool:
        return self.format is Format.THRONE


RANKED = Mode("ranqueada", "Ranqueada", Format.TEAMS, 2, 2)
CASUAL = Mode("casual", "Casual", Format.TEAMS, 2, 2)
PAIRS = Mode("duplas", "2x2", Format.TEAMS, 4, 4)
BOSS = Mode("chefe", "Chefe Cooperativo", Format.BOSS, 2, 2)
TOURNAMENT = Mode("torneio", "Torneio Relâmpago", Format.BRACKET, 4, 8, 45_000)
KING = Mode("rei", "Rei da Arena", Format.THRONE, 2, 8)
MODES = {mode.id: mode for mode in (RANKED, CASUAL, PAIRS, BOSS, TOURNAMENT, KING)}


def lends(mode_id: str, is_private: bool) -> bool:
    """Whether every card and hunter is open to everyone."""
    return is_private or mode_id == CASUAL.id
