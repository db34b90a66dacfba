"""Trophies, the leagues that they reach, and what a season does to them."""

from typing import NamedTuple

from game.engine.text import msg

SCORED_MATCHES_AN_HOUR = 3
SEASON_FLOOR = 1000


class League(NamedTuple):
    """At a season's end, a player's best league pays `ecto`, and `frame` if there is one."""

    id: str
    name: str
    trophies: int
    ecto: int
    frame: str | None


LEAGUES = {
    league.id: league
    for league in (
        League("bronze", msg("Bronze"), 0, 20, None),
        League("prata", msg("Prata"), 300, 50, "prata"),
        League("ouro", msg("Ouro"), 700, 100, "ouro"),
        League("platina", msg("Platina"), 1200, 150, "platina"),
        League("lenda", msg("Lenda"), 2000, 250, "lenda"),
    )
}


def league_of(trophies: int) -> League:
    return next(league for league in reversed(LEAGUES.values()) if trophies >= league.trophies)


def stakes(winner: int, loser: int) -> tuple[int, int]:
    """What the winner gains and the loser drops, from their trophies before the match."""
    # Adding 12 rounds to the nearest whole number. A 25th is never exactly a half.
    gain = max(10, min(40, 25 + (loser - winner + 12) // 25))
    return gain, min(loser, gain - 5)


def pairing_range(waited_ms: int) -> int:
    """How many trophies apart a rival may be."""
    return 150 + 25 * (waited_ms // 1000)
