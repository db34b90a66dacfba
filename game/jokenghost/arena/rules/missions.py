"""The ten missions, and which of them a player has on a day."""

from enum import Enum, auto
from typing import NamedTuple

from game.jokenghost.arena.rules.chance import shuffled

MISSIONS_A_DAY = 3


class Deed(Enum):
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
    deed: Deed
    goal: int
    ecto: int


MISSIONS = {
    mission.id: mission
    for mission in (
        Mission("jogar", "Jogue 3 partidas", Deed.PLAYED, 3, 20),
        Mission("vencer", "Vença 2 partidas", Deed.WON, 2, 40),
        Mission("estaca", "Vença 6 rodadas com a Estaca", Deed.ESTACA_WON, 6, 25),
        Mission("aspirador", "Vença 6 rodadas com o Aspirador", Deed.ASPIRADOR_WON, 6, 25),
        Mission("cruz", "Vença 6 rodadas com a Cruz", Deed.CRUZ_WON, 6, 25),
        Mission("cartas", "Use 8 cartas", Deed.CARD_USED, 8, 20),
        Mission("empatar", "Empate 5 rodadas", Deed.DREW, 5, 20),
        Mission("desafio", "Jogue o Desafio do Dia", Deed.DAILY_PLAYED, 1, 30),
        Mission("chefe", "Vença um Chefe Cooperativo", Deed.BOSS_BEATEN, 1, 40),
        Mission("duplas", "Jogue 2 partidas 2x2", Deed.PAIRS_PLAYED, 2, 30),
    )
}


def missions_for(player: int, day: str, swapped: str | None = None) -> list[Mission]:
    """The day's three. The one that was `swapped` gives its place to the next in the draw."""
    drawn = shuffled(MISSIONS.values(), "missions", day, player)
    spare = drawn[MISSIONS_A_DAY]
    return [spare if mission.id == swapped else mission for mission in drawn[:MISSIONS_A_DAY]]
