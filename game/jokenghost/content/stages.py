"""The stages, in the map's order, and the difficulties.

They are part of ruleset r1, so their figures never change. See `rulesets`.
"""

from game.engine.text import msg
from game.jokenghost.content import monsters as m
from game.jokenghost.rules.attributes import Modifier, Stat
from game.jokenghost.rules.battle_state import Monster
from game.jokenghost.rules.ruleset import Difficulty, Stage

ACT_NAMES = {
    1: msg("Ato I — A Mansão"),
    2: msg("Ato II — O Reino das Sombras"),
    None: msg("Fase bônus"),
}


def _stage(
    stage_id: str,
    name: str,
    *waves: tuple[Monster, ...],
    act: int | None,
    coin_percent: int,
    hp_percent: int = 100,
    follows: str | None = None,
    stars_needed: int = 0,
    epilogue: tuple[str, ...] = (),
) -> Stage:
    modifiers = (
        Modifier(Stat.COIN_PERCENT, percent=coin_percent),
        Modifier(Stat.MONSTER_HP_PERCENT, percent=hp_percent),
    )
    has_boss = any(monster.is_boss for monster in waves[-1])
    return Stage(
        *(stage_id, name, act, waves, modifiers, follows, stars_needed),
        scenes_before=(f"{stage_id}_antes",),
        scenes_at_boss=(f"{stage_id}_chefe",) if has_boss else (),
        scenes_after=(f"{stage_id}_depois", *epilogue),
    )


# fmt: off
_STAGES = (
    _stage(
        "floresta", msg("Floresta Maldita"), (m.FANTASMA,), (m.FANTASMA, m.FOGO_FATUO),
        act=1, coin_percent=80,
    ),
    _stage(
        "patio", msg("Pátio da Mansão"), (m.MORCEGO, m.MORCEGO), (m.GARGULA, m.MORCEGO),
        act=1, coin_percent=90, follows="floresta",
    ),
    _stage(
        "interior", msg("Interior da Mansão"), (m.BONECA, m.FANTASMA), (m.ARMADURA, m.BONECA),
        act=1, coin_percent=100, follows="patio",
    ),
    _stage(
        "camara", msg("Câmara do Mal"), (m.MORCEGO, m.FANTASMA, m.FOGO_FATUO), (m.KASTLE,),
        act=1, coin_percent=110, follows="interior", epilogue=("virada",),
    ),
    _stage(
        "cemiterio", msg("Cemitério Esquecido"), (m.ZUMBI, m.CORVO), (m.ZUMBI, m.ZUMBI, m.CORVO),
        act=2, coin_percent=120, follows="camara",
    ),
    _stage(
        "catacumbas", msg("Catacumbas"), (m.ESQUELETO, m.MUMIA), (m.COVEIRO,),
        act=2, coin_percent=130, follows="cemiterio",
    ),
    _stage(
        "torre", msg("Torre do Relógio"), (m.LOBISOMEM, m.BANSHEE), (m.RELOJOEIRO,),
        act=2, coin_percent=140, follows="catacumbas",
    ),
    _stage(
        "portal", msg("Portal das Sombras"), (m.BANSHEE, m.CORVO), (m.MORGANA,),
        act=2, coin_percent=150, follows="torre", epilogue=("final",),
    ),
    _stage(
        "cripta", msg("Cripta Secreta"),
        (m.ARMADURA, m.LOBISOMEM, m.MUMIA), (m.GARGULA, m.BANSHEE, m.BONECA), (m.KASTLE,),
        act=None, coin_percent=200, hp_percent=115, stars_needed=18,
    ),
)
# fmt: on
STAGES = {stage.id: stage for stage in _STAGES}

NORMAL = Difficulty("normal", msg("Normal"), msg("Uma noite de trabalho como outra qualquer."))
PESADELO = Difficulty(
    "pesadelo",
    msg("Pesadelo"),
    msg("Monstros com vida ×1,4 e dano ×1,3. Em troca, moedas ×1,5 e mais itens pelo chão."),
    (
        Modifier(Stat.MONSTER_HP_PERCENT, percent=140),
        Modifier(Stat.MONSTER_DAMAGE_PERCENT, percent=130),
        Modifier(Stat.COIN_PERCENT, percent=150),
        Modifier(Stat.DROP_PERCENT, add=10),
    ),
    follows=NORMAL.id,
    stars_needed=6,
)
DIFFICULTIES = {difficulty.id: difficulty for difficulty in (NORMAL, PESADELO)}
