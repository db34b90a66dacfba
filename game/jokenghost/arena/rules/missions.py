"""The ten missions, and which of them a player has on a day."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.text import msg
from game.jokenghost.arena.rules.random_draws import shuffled

MISSIONS_A_DAY = 3


class Stat(Enum):
    """Something that a mission counts."""

    PLAYED = auto()
    WON = auto()
    ESTACA_WON = auto()
    ASPIRADOR_WON = auto()
    CRUZ_WON = auto()
    CARD_USED = auto()
    DREW = auto()
    DAILY_PLAYED = auto()
    BOSS_BEATEN = auto()
    PAIRS_PLAYED = auto()


class Mission(NamedTuple):
    id: str
    text: str
    stat: Stat
    goal: int
    ecto: int


MISSIONS = {
    mission.id: mission
    for mission in (
        Mission("jogar", msg("Jogue 3 partidas"), Stat.PLAYED, 3, 20),
        Mission("vencer", msg("Vença 2 partidas"), Stat.WON, 2, 40),
        Mission("estaca", msg("Vença 6 rodadas com a Estaca"), Stat.ESTACA_WON, 6, 25),
        Mission("aspirador", msg("Vença 6 rodadas com o Aspirador"), Stat.ASPIRADOR_WON, 6, 25),
        Mission("cruz", msg("Vença 6 rodadas com a Cruz"), Stat.CRUZ_WON, 6, 25),
        Mission("cartas", msg("Use 8 cartas"), Stat.CARD_USED, 8, 20),
        Mission("empatar", msg("Empate 5 rodadas"), Stat.DREW, 5, 20),
        Mission("desafio", msg("Jogue o Desafio do Dia"), Stat.DAILY_PLAYED, 1, 30),
        Mission("chefe", msg("Vença um Chefe Cooperativo"), Stat.BOSS_BEATEN, 1, 40),
        Mission("duplas", msg("Jogue 2 partidas 2x2"), Stat.PAIRS_PLAYED, 2, 30),
    )
}


def missions_for(player: int, day: str, swapped: str | None = None) -> list[Mission]:
    """The day's three. The one that was `swapped` gives its place to the next in the draw."""
    drawn = shuffled(MISSIONS.values(), "missions", day, player)
    spare = drawn[MISSIONS_A_DAY]
    return [spare if mission.id == swapped else mission for mission in drawn[:MISSIONS_A_DAY]]
