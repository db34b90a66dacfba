"""Drawing cards, items, relics and potions by chance, from what the run may be offered."""

from collections.abc import Mapping

from game.cartas.engine.content.fields import ITEMS
from game.cartas.engine.errors import Json
from game.cartas.engine.state import RunReader, shuffled
from game.engine.core.dice import Dice

USUAL_RELICS = {"Common": 5, "Uncommon": 4, "Rare": 1}
_RARITIES = ("Common", "Uncommon", "Rare", "Boss")


def by_rarity(
    entries: list[Json], dice: Dice, count: int, weights: Mapping[str, int]
) -> list[Json]:
    """Different entries, each rarity as often as its weight says while it has any left."""
    pools = [[each for each in entries if each["rarity"] == rarity] for rarity in _RARITIES]
    picked = []
    for _ in range(count):
        odds = [
            weights.get(name, 0) * bool(pool) for name, pool in zip(_RARITIES, pools, strict=True)
        ]
        if any(odds):
            pool = pools[dice.weighted(odds)]
            picked.append(pool.pop(dice.below(len(pool))))
    return picked


def unowned_relics(reader: RunReader) -> list[Json]:
    return [relic for relic in reader.pool("relics") if relic["relicId"] not in reader.relics]


def items(reader: RunReader, dice: Dice, count: int) -> list[str]:
    return [item["itemDefinitionId"] for item in shuffled(dice, reader.pool(ITEMS))[:count]]


def potions(reader: RunReader, dice: Dice, count: int) -> list[str]:
    return [potion["potionId"] for potion in shuffled(dice, reader.pool("potions"))[:count]]


def priced(entries: list[Json], dice: Dice, pool: Json | None) -> list[Json]:
    """The stock that a shop's or a workshop's `pool` asks for."""
    if pool is None:
        return []
    return shuffled(dice, [each for each in entries if "price" in each])[: pool["count"]]
