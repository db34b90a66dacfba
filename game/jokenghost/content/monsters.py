"""The monsters' figures. Their names and texts are in `lore`.

They are part of ruleset r1, so their figures never change. See `rulesets`.
"""

from game.jokenghost.rules.battle_state import Monster, Summons
from game.jokenghost.rules.signs import ASPIRADOR, CRUZ, ESTACA, PAPER, ROCK, SCISSORS
from game.jokenghost.rules.styles import (
    CopiesLast,
    CountersCommonest,
    CountersLast,
    Cycle,
    Favours,
    PlaysLastWinner,
    Repeats,
    SwitchesAfterLoss,
)

# One phase each; a boss with several adds them up.
E, A, C = (ESTACA,), (ASPIRADOR,), (CRUZ,)

# id, HP, damage, weak, resists, style, hint %, lie %
FANTASMA = Monster("fantasma", 60, 14, A, E, Favours(PAPER, 160), 30)
FOGO_FATUO = Monster("fogo_fatuo", 50, 12, C, A, Cycle((ROCK, SCISSORS, PAPER), 15), 25)
MORCEGO = Monster("morcego", 55, 13, E, C, Repeats(65), 30)
GARGULA = Monster("gargula", 85, 18, C, E, Favours(ROCK, 220), 45)
BONECA = Monster("boneca", 65, 15, C, A, CopiesLast(70), 40, 50)
ARMADURA = Monster("armadura", 90, 18, A, C, CountersCommonest(60), 30)
ZUMBI = Monster("zumbi", 80, 15, C, E, SwitchesAfterLoss(80), 35)
CORVO = Monster("corvo", 50, 13, E, A, PlaysLastWinner(70), 35, 30)
ESQUELETO = Monster("esqueleto", 70, 16, A, C, Cycle((ROCK, PAPER), 20), 30)
MUMIA = Monster("mumia", 110, 17, C, A, Repeats(75), 40)
LOBISOMEM = Monster("lobisomem", 100, 22, E, C, PlaysLastWinner(60), 30)
BANSHEE = Monster("banshee", 65, 16, A, E, Favours(SCISSORS, 180), 60, 60)

KASTLE = Monster("kastle", 240, 22, C + E + A, A + C + E, CountersLast(50), 40, 40, is_boss=True)
COVEIRO = Monster(
    "coveiro", 220, 20, C, E, CountersCommonest(55), 30,
    is_boss=True, summons=Summons(ZUMBI, every=4, most_alive=2),
)  # fmt: skip
RELOJOEIRO = Monster(
    "relojoeiro", 200, 18, E, A, Cycle((SCISSORS, ROCK, PAPER, PAPER), 10), 35,
    is_boss=True, moves_twice=True,
)  # fmt: skip
MORGANA = Monster(
    "morgana", 240, 19, A + C + E, E + A + C, CountersLast(60), 40, 50,
    is_boss=True, summons=Summons(BANSHEE, every=5, most_alive=1),
)  # fmt: skip

MONSTERS = {
    monster.id: monster
    for monster in (
        *(FANTASMA, FOGO_FATUO, MORCEGO, GARGULA, BONECA, ARMADURA),
        *(ZUMBI, CORVO, ESQUELETO, MUMIA, LOBISOMEM, BANSHEE),
        *(KASTLE, COVEIRO, RELOJOEIRO, MORGANA),
    )
}
