"""What coins and stars buy: the shop's items, the Oficina's upgrades and the skins.

They are part of ruleset r1, so their figures never change. See `rulesets`.
"""

from game.engine.text import msg
from game.jokenghost.rules.attributes import Modifier, Stat
from game.jokenghost.rules.battle_state import Effect, Item
from game.jokenghost.rules.ruleset import Skin, Upgrade

_ITEMS = (
    Item("pocao", msg("Poção"), msg("Cura 30 de vida. Sabor groselha."), 30, Effect.HEAL, 30),
    Item("elixir", msg("Elixir"), msg("Cura 70 de vida. Receita de vó."), 65, Effect.HEAL, 70),
    Item(
        "olho",
        msg("Olho Místico"),
        msg("Revela o próximo golpe de cada monstro."),
        35,
        Effect.REVEAL,
    ),
    Item(
        "amuleto",
        msg("Amuleto"),
        msg("Bloqueia o próximo golpe que acertar você."),
        40,
        Effect.BLOCK,
    ),
    Item(
        "polvora",
        msg("Pólvora Benta"),
        msg("Dobra o dano do seu próximo acerto."),
        45,
        Effect.DOUBLE,
    ),
    Item(
        "bomba",
        msg("Bomba de Alho"),
        msg("Causa 20 de dano a todos os monstros."),
        55,
        Effect.BLAST,
        20,
    ),
)
ITEMS = {item.id: item for item in _ITEMS}

# fmt: off
_UPGRADES = (
    Upgrade(
        "estaca", msg("Estaca Afiada"), msg("+4 de dano com a Estaca."),
        Modifier(Stat.ESTACA_DAMAGE, 4), (60, 140, 260),
    ),
    Upgrade(
        "aspirador", msg("Motor Envenenado"), msg("+4 de dano com o Aspirador."),
        Modifier(Stat.ASPIRADOR_DAMAGE, 4), (60, 140, 260),
    ),
    Upgrade(
        "cruz", msg("Cruz Polida"), msg("+4 de dano com a Cruz."),
        Modifier(Stat.CRUZ_DAMAGE, 4), (60, 140, 260),
    ),
    Upgrade(
        "vida", msg("Casaco Reforçado"), msg("+10 de vida máxima."),
        Modifier(Stat.MAX_HP, 10), (80, 180, 320),
    ),
    Upgrade(
        "descanso", msg("Garrafa de Café"), msg("+10 de cura entre as ondas."),
        Modifier(Stat.WAVE_HEALING, 10), (90, 200),
    ),
    Upgrade(
        "bolsa", msg("Bolsa Sem Fundo"), msg("+1 compra na loja a cada onda."),
        Modifier(Stat.BAG, 1), (180, 380),
    ),
    Upgrade(
        "sorte", msg("Galho de Arruda"),
        msg("+8 pontos na chance de um monstro deixar cair um item."),
        Modifier(Stat.DROP_PERCENT, 8), (100, 220),
    ),
)
# fmt: on
UPGRADES = {upgrade.id: upgrade for upgrade in _UPGRADES}

_SKINS = (
    Skin(
        "classico",
        msg("Clássico"),
        msg("O casaco de sempre. Já viu dias melhores e noites piores."),
        0,
    ),
    Skin("carmesim", msg("Carmesim"), msg("Disfarça mordida de vampiro e molho de tomate."), 12),
    Skin(
        "espectral", msg("Espectral"), msg("Foi lavado junto com um fantasma. Nunca mais saiu."), 24
    ),
    Skin("dourado", msg("Dourado"), msg("Péssimo para emboscadas. Ótimo para retratos."), 36),
)
SKINS = {skin.id: skin for skin in _SKINS}
