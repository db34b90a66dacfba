"""A stored match, as it is read back."""

from typing import NamedTuple

from game.jokenghost.arena.rules.match_log import Entry, Header
from game.jokenghost.arena.rules.profile_types import PublicPlayer


class MatchRecord(NamedTuple):
    header: Header
    entries: list[Entry]
    players: list[PublicPlayer]
    """What anyone may know of each seat's player."""
