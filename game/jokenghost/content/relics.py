"""The 17 relics of the runs.

They are part of ruleset r1, so their figures never change. See `rulesets`.
"""

from game.engine.text import msg
from game.jokenghost.rules.attributes import Modifier, Stat
from game.jokenghost.rules.relics import Relic

# Ten already make coins ×58 and side hits 0; with no limit, the purse would outgrow any screen.
_MOST_MULTIPLIERS = 10


def _all_weapons(damage: int) -> tuple[Modifier, ...]:
    weapons = (Stat.ESTACA_DAMAGE, Stat.ASPIRADOR_DAMAGE, Stat.CRUZ_DAMAGE)
    return tuple(Modifier(stat, damage) for stat in weapons)


# fmt: off
_RELICS = (
    Relic("amolador", msg("Pedra de Amolar"), msg("+5 de dano com todas as armas."),
          _all_weapons(5)),
    Relic("aroeira", msg("Lasca de Aroeira"), msg("+12 de dano com a Estaca."),
          (Modifier(Stat.ESTACA_DAMAGE, 12),)),
    Relic("redemoinho", msg("Redemoinho do Saci"), msg("+12 de dano com o Aspirador."),
          (Modifier(Stat.ASPIRADOR_DAMAGE, 12),)),
    Relic("rosario", msg("Rosário da Vó"), msg("+12 de dano com a Cruz."),
          (Modifier(Stat.CRUZ_DAMAGE, 12),)),
    Relic("coracao", msg("Coração de Boi"), msg("+25 de vida máxima, e cura 25."),
          (Modifier(Stat.MAX_HP, 25),)),
    Relic("calice", msg("Cálice do Vampiro"), msg("Cura 8 de vida a cada monstro derrotado."),
          (Modifier(Stat.KILL_HEALING, 8),)),
    Relic("mandacaru", msg("Espinho de Mandacaru"), msg("O monstro que ferir você leva 8 de dano."),
          (Modifier(Stat.THORNS, 8),)),
    Relic("minerva", msg("Voto de Minerva"), msg("Um empate causa 12 de dano ao alvo."),
          (Modifier(Stat.DRAW_DAMAGE, 12),)),
    Relic("rastilho", msg("Rastilho Aceso"), msg("+4 de dano para cada vitória da sequência."),
          (Modifier(Stat.STREAK_DAMAGE, 4),)),
    Relic("carranca", msg("Carranca"), msg("Golpes de quem não é o alvo causam metade do dano."),
          (Modifier(Stat.SIDE_HIT_PERCENT, percent=50),), _MOST_MULTIPLIERS),
    Relic("rede", msg("Rede de Dormir"), msg("+15 de cura entre as ondas."),
          (Modifier(Stat.WAVE_HEALING, 15),)),
    Relic("embornal", msg("Embornal"), msg("+1 compra na loja a cada onda."),
          (Modifier(Stat.BAG, 1),)),
    Relic("figa", msg("Figa da Sorte"),
          msg("+20 pontos na chance de um monstro deixar cair um item."),
          (Modifier(Stat.DROP_PERCENT, 20),)),
    Relic("pataca", msg("Pataca Encantada"), msg("Moedas ganhas ×1,5."),
          (Modifier(Stat.COIN_PERCENT, percent=150),), _MOST_MULTIPLIERS),
    Relic("pacto", msg("Pacto Sombrio"),
          msg("+12 de dano com todas as armas, mas -25 de vida máxima."),
          (*_all_weapons(12), Modifier(Stat.MAX_HP, -25))),
    Relic("patua", msg("Patuá"), msg("Bloqueia o primeiro golpe que acertar você em cada onda."),
          (Modifier(Stat.WAVE_SHIELD, 1),), most=1),
    Relic("buzios", msg("Jogo de Búzios"),
          msg("Revela o primeiro golpe dos monstros em cada onda."),
          (Modifier(Stat.WAVE_REVEAL, 1),), most=1),
)
# fmt: on
RELICS = {relic.id: relic for relic in _RELICS}
