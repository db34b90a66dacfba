"""Ruleset r1, from which the others inherit. Its figures never change. See `rulesets`."""

from game.engine.text import msg
from game.jokenghost.content import monsters as m
from game.jokenghost.content.relics import RELICS
from game.jokenghost.content.shop import ITEMS, SKINS, UPGRADES
from game.jokenghost.content.stages import DIFFICULTIES, STAGES
from game.jokenghost.rules.attributes import Attributes
from game.jokenghost.rules.relics import OfferRules
from game.jokenghost.rules.ruleset import DAILY_ID, Ruleset
from game.jokenghost.rules.run_state import Mode, Scoring
from game.jokenghost.rules.signs import PAPER, ROCK, SCISSORS
from game.jokenghost.rules.tuning import Tuning
from game.jokenghost.rules.waves import Ladder, Tier

_TUNING = Tuning(
    hunter=Attributes(
        max_hp=100,
        estaca_damage=25,
        aspirador_damage=25,
        cruz_damage=25,
        wave_healing=15,
        bag=1,
        drop_percent=20,
    ),
    weak_percent=160,
    resists_percent=50,
    charge_factor=2,
    glancing_percent=50,
    hit_coins=6,
    weakness_coins=12,
    kill_coins=15,
    victory_coins=30,
    flawless_coins=20,
    streak_step_percent=20,
    max_streak_percent=160,
    max_drops_a_wave=2,
    kills_to_learn_style=2,
)

_EARLY = (m.FANTASMA, m.FOGO_FATUO, m.MORCEGO)
_MIDDLE = (m.GARGULA, m.BONECA, m.ZUMBI, m.CORVO, m.ESQUELETO)
_LATE = (m.ARMADURA, m.MUMIA, m.LOBISOMEM, m.BANSHEE)

_LADDER = Ladder(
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

_ENDLESS = Mode(
    "noite",
    msg("Noite Sem Fim"),
    msg("Ondas sem fim, cada vez mais fortes. Uma relíquia a cada onda, um chefe a cada cinco."),
    last_wave=None,
    coins=0,
    ladder=_LADDER,
    offers=OfferRules(size=3, least_max_hp=25),
    scoring=Scoring(points_a_wave=100, coin_percent=50),
    scores_hp_midway=True,
    ruleset="r1",
    tuning=_TUNING,
    relics=RELICS,
    shop=tuple(ITEMS.values()),
)
_DAILY = _ENDLESS._replace(
    id=DAILY_ID,
    name=msg("Desafio do Dia"),
    text=msg("Dez ondas, as mesmas para todo mundo. Muda à meia-noite de São Paulo."),
    last_wave=10,
    coins=120,
)

R1 = Ruleset(
    "r1",
    _TUNING,
    m.MONSTERS,
    ITEMS,
    RELICS,
    STAGES,
    DIFFICULTIES,
    UPGRADES,
    SKINS,
    modes={mode.id: mode for mode in (_ENDLESS, _DAILY)},
    star_hp_percents=(35, 70),
    opening="abertura",
    # In this order the first Fantasma takes 13, 25 and 40: it falls to the third lesson.
    lessons=(SCISSORS, PAPER, ROCK),
)
