"""The two kinds of run."""

from game.jokenghost.content import monsters as m
from game.jokenghost.content.goods import ITEMS
from game.jokenghost.content.relics import RELICS
from game.jokenghost.rules.run_state import Ending, Mode
from game.jokenghost.rules.waves import Ladder, Tier

_EARLY = (m.FANTASMA, m.FOGO_FATUO, m.MORCEGO)
_MIDDLE = (m.GARGULA, m.BONECA, m.ZUMBI, m.CORVO, m.ESQUELETO)
_LATE = (m.ARMADURA, m.MUMIA, m.LOBISOMEM, m.BANSHEE)

LADDER = Ladder(
    tiers=(
        Tier(1, 1, _EARLY),
        Tier(3, 2, _EARLY),
        Tier(6, 3, _EARLY + _MIDDLE),
        Tier(9, 3, _MIDDLE + _LATE),
    ),
    bosses=(m.KASTLE, m.COVEIRO, m.RELOJOEIRO, m.MORGANA),
    boss_every=5,
    hp_step_percent=7,
    damage_step_percent=4,
)

ENDLESS = Mode(
    "noite",
    "Noite Sem Fim",
    "Ondas sem fim, cada vez mais fortes. Uma relíquia a cada onda, um chefe a cada cinco.",
    last_wave=None,
    coins=0,
    ladder=LADDER,
    relics=RELICS,
    shop=tuple(ITEMS.values()),
)
DAILY = ENDLESS._replace(
    id="desafio",
    name="Desafio do Dia",
    text="Dez ondas, as mesmas para todo mundo. Muda à meia-noite de São Paulo.",
    last_wave=10,
    coins=120,
)
MODES = {mode.id: mode for mode in (ENDLESS, DAILY)}

ENDINGS = {
    Ending.WON: "Desafio vencido!",
    Ending.FELL: "A noite venceu desta vez.",
    Ending.GAVE_UP: "Você voltou para casa mais cedo.",
    Ending.OUT_OF_COMMANDS: "Depois de 20 mil jogadas, até esta noite amanheceu.",
}
