"""The 17 relics of the runs.

They are part of ruleset r1, so their figures never change. See `rulesets`.
"""

from game.jokenghost.rules.attributes import Modifier, Stat
from game.jokenghost.rules.relics import Relic

# Ten already make coins ×58 and side hits 0; with no limit, the purse would outgrow any screen.
_MOST_MULTIPLIERS = 10


def _all_weapons(damage: int) -> tuple[Modifier, ...]:
    weapons = (Stat.ESTACA_DAMAGE, Stat.ASPIRADOR_DAMAGE, Stat.CRUZ_DAMAGE)
    return tuple(Modifier(stat, damage) for stat in weapons)


# fmt: off
_RELICS = (
    Relic("amolador", "Pedra de Amolar", "+5 de dano com todas as armas.",
          "anvil", _all_weapons(5)),
    Relic("aroeira", "Lasca de Aroeira", "+12 de dano com a Estaca.",
          "estaca", (Modifier(Stat.ESTACA_DAMAGE, 12),)),
    Relic("redemoinho", "Redemoinho do Saci", "+12 de dano com o Aspirador.",
          "aspirador", (Modifier(Stat.ASPIRADOR_DAMAGE, 12),)),
    Relic("rosario", "Rosário da Vó", "+12 de dano com a Cruz.",
          "cruz", (Modifier(Stat.CRUZ_DAMAGE, 12),)),
    Relic("coracao", "Coração de Boi", "+25 de vida máxima, e cura 25.",
          "heart", (Modifier(Stat.MAX_HP, 25),)),
    Relic("calice", "Cálice do Vampiro", "Cura 8 de vida a cada monstro derrotado.",
          "elixir", (Modifier(Stat.KILL_HEALING, 8),)),
    Relic("mandacaru", "Espinho de Mandacaru", "O monstro que ferir você leva 8 de dano.",
          "tesoura", (Modifier(Stat.THORNS, 8),)),
    Relic("minerva", "Voto de Minerva", "Um empate causa 12 de dano ao alvo.",
          "check", (Modifier(Stat.DRAW_DAMAGE, 12),)),
    Relic("rastilho", "Rastilho Aceso", "+4 de dano para cada vitória da sequência.",
          "polvora", (Modifier(Stat.STREAK_DAMAGE, 4),)),
    Relic("carranca", "Carranca", "Golpes de quem não é o alvo causam metade do dano.",
          "pedra", (Modifier(Stat.SIDE_HIT_PERCENT, percent=50),), _MOST_MULTIPLIERS),
    Relic("rede", "Rede de Dormir", "+15 de cura entre as ondas.",
          "moon", (Modifier(Stat.WAVE_HEALING, 15),)),
    Relic("embornal", "Embornal", "+1 compra na loja a cada onda.",
          "bag", (Modifier(Stat.BAG, 1),)),
    Relic("figa", "Figa da Sorte", "+20 pontos na chance de um monstro deixar cair um item.",
          "star", (Modifier(Stat.DROP_PERCENT, 20),)),
    Relic("pataca", "Pataca Encantada", "Moedas ganhas ×1,5.",
          "coin", (Modifier(Stat.COIN_PERCENT, percent=150),), _MOST_MULTIPLIERS),
    Relic("pacto", "Pacto Sombrio", "+12 de dano com todas as armas, mas -25 de vida máxima.",
          "skull", (*_all_weapons(12), Modifier(Stat.MAX_HP, -25))),
    Relic("patua", "Patuá", "Bloqueia o primeiro golpe que acertar você em cada onda.",
          "amuleto", (Modifier(Stat.WAVE_SHIELD, 1),), most=1),
    Relic("buzios", "Jogo de Búzios", "Revela o primeiro golpe dos monstros em cada onda.",
          "olho", (Modifier(Stat.WAVE_REVEAL, 1),), most=1),
)
# fmt: on
RELICS = {relic.id: relic for relic in _RELICS}
