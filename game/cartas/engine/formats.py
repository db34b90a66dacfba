"""The kinds of content, and the format of an entry of each."""

from collections.abc import Iterator
from typing import NamedTuple

from game.cartas.engine.effect_formats import (
    ATTRIBUTES,
    CHAINED,
    COST,
    EFFECT,
    MAX_AMOUNT,
    MAX_EFFECTS,
    REACTION,
    TAGS,
    placed,
    read_patch,
)
from game.cartas.engine.errors import Json
from game.cartas.engine.schema import (
    Default,
    Reader,
    boolean,
    fields,
    identifier,
    listing,
    one_of,
    reference,
    tagged,
    text,
    where,
    whole,
)

# With a shop's offers, a full deck still fits one batch of presentations.
MAX_DECK = 500
MAX_HAND = 10
CATEGORIES = ("Base", "Affinity", "Behavior")
RARITIES = ("Common", "Uncommon", "Rare")
NODE_KINDS = ("fight", "elite", "shop", "workshop", "rest")
CAPABILITIES = (*ATTRIBUTES, "Cost", "SingleTarget", "MultiHit", "Critical")
ITEMS = "card-modifier-items"
MODIFIED_STAGES = ("Add", "AddPercent", "Multiply", "Mitigate")

_PRESENTATION = fields(
    {"name": text(1, 40), "description": Default(text(0, 200), ""), "artId": Default(identifier)}
)
_COSTS = fields({"gold": whole(0, MAX_AMOUNT)})
_FREE = Default(_COSTS, {"gold": 0})
_WEIGHT = Default(whole(0, 1_000), 0)
_USUAL_SLOTS = [
    {"categories": ["Base"], "capacity": 1},
    {"categories": ["Affinity"], "capacity": 1},
    {"categories": ["Behavior"], "capacity": 2},
]


def _weights(names: tuple[str, ...]) -> Reader:
    shape = fields(dict.fromkeys(names, _WEIGHT))
    return where(shape, lambda each: () if any(each.values()) else [("", "needs a weight over 0")])


def _count(effects: list[Json]) -> int:
    return sum(1 + _count(effect.get("chainedEffects", [])) for effect in effects)


def _card_faults(card: Json) -> Iterator[tuple[str, str]]:
    if (count := _count(card["effects"])) > MAX_EFFECTS:
        yield "effects", f"are {count} with their chains, and a card holds {MAX_EFFECTS} at most"
    named = [category for slot in card["slots"] for category in slot["categories"]]
    if len(named) != len(set(named)):
        yield "slots", "a category may stand in one slot only"


def _entry_faults(entry: Json) -> Iterator[tuple[str, str]]:
    if ("cardId" in entry) == ("modifierItemDefinitionId" in entry):
        yield "", "an offer gives either a cardId or a modifierItemDefinitionId, never both"


_SLOT = fields({"categories": listing(one_of(*CATEGORIES), 1, 3), "capacity": whole(0, 8)})
_CARD: dict[str, Reader | Default] = {
    "cardType": one_of("Attack", "Skill", "Power"),
    "rarity": one_of("Starter", *RARITIES),
    "cost": COST,
    "effects": listing(EFFECT, 1, 6),
    "tags": TAGS,
    "slots": Default(listing(_SLOT, 0, 3), _USUAL_SLOTS),
}
_NEEDS = Default(listing(one_of(*CAPABILITIES), 0, 8), [])
_PREDICATE = fields(
    {
        "requiresTags": TAGS,
        "excludesTags": TAGS,
        "requiresCapabilities": _NEEDS,
        "excludesCapabilities": _NEEDS,
    }
)
_UPGRADE: dict[str, Reader | Default] = {
    "category": one_of(*CATEGORIES),
    "predicate": Default(_PREDICATE, {}),
    "patches": listing(read_patch, 1, 8),
}
_MODIFIER = fields(
    {
        "stageId": identifier,
        "channel": one_of("damage", "block", "critChance"),
        "value": whole(-1_000, 1_000),
        "perStack": Default(boolean, False),
    }
)
_MOMENTS = ("TurnStart", "TurnEnd")
_TRIGGER = fields(
    {"on": one_of(*_MOMENTS, "Attacked", "Critical"), "effects": listing(REACTION, 1, 4)}
)
_STATUS: dict[str, Reader | Default] = {
    "kind": one_of("Buff", "Debuff"),
    "modifiers": Default(listing(_MODIFIER, 0, 4), []),
    "triggers": Default(listing(_TRIGGER, 0, 4), []),
    "decay": Default(fields({"on": one_of(*_MOMENTS), "by": one_of("One", "Half", "All")})),
    "keepsBlock": Default(boolean, False),
    "detonates": Default(boolean, False),
}
_MOVE = fields(
    {"name": text(1, 40), "effects": listing(EFFECT, 1, 4), "weight": Default(whole(1, 100), 1)}
)
_STACKS = fields({"statusId": reference("statuses"), "stacks": whole(1, 999)})
_ENEMY: dict[str, Reader | Default] = {
    "rank": Default(one_of("normal", "elite", "boss"), "normal"),
    "hp": whole(1, MAX_AMOUNT),
    "statuses": Default(listing(_STACKS, 0, 4), []),
    "pattern": Default(one_of("Cycle", "Random"), "Cycle"),
    "moves": listing(_MOVE, 1, 8),
    "enraged": Default(fields({"belowPercent": whole(1, 99), "moves": listing(_MOVE, 1, 8)})),
}
_SHOP_ENTRY = fields(
    {
        "cardId": Default(reference("cards")),
        "modifierItemDefinitionId": Default(reference(ITEMS)),
        "costs": _COSTS,
    }
)
_CARD_POOL = fields(
    {
        "count": whole(1, 6),
        "weights": _weights(RARITIES),
        "costs": fields(dict.fromkeys(RARITIES, _COSTS)),
    }
)
_RISING: dict[str, Reader | Default] = {"costs": _COSTS, "increase": Default(whole(0, 999), 0)}
_SHOP: dict[str, Reader | Default] = {
    "cardPool": Default(_CARD_POOL),
    "entries": Default(listing(where(_SHOP_ENTRY, _entry_faults), 0, 64), []),
    "entriesShown": Default(whole(0, 6), 6),
    "reroll": Default(fields({**_RISING, "limit": whole(0, 99)})),
    "removal": Default(fields(_RISING)),
}
_ACTIVITY: dict[str, Reader | Default] = {
    "activityId": identifier,
    "presentation": _PRESENTATION,
    "operations": Default(whole(1, 9), 1),
}
_ACTIVITIES: dict[str, dict[str, Reader | Default]] = {
    "CardUpgrade": {
        **_ACTIVITY,
        "upgradeIds": Default(listing(reference("upgrades"), 0, 8), []),
        "upgradeCosts": _FREE,
        "modifierItemIds": Default(listing(reference(ITEMS), 0, 64), []),
        "itemsShown": Default(whole(0, 6), 6),
        "itemCosts": _FREE,
    },
    "Rest": {**_ACTIVITY, "healPercent": whole(1, 100), "trainHp": whole(1, 99)},
}


def _stages(*operations: str) -> Reader:
    extras: dict[str, dict[str, Reader | Default]] = {
        "Critical": {"percent": whole(100, 1_000)},
        "Mitigate": {"constant": whole(1, 10_000)},
        "AtLeast": {"minimum": whole(0, MAX_AMOUNT)},
    }
    shapes = {name: {"stageId": identifier, **extras.get(name, {})} for name in operations}
    return listing(tagged("operation", shapes), 0, 12)


_ARITHMETIC = ("Add", "AddPercent", "Multiply", "Round", "AtLeast")
_PIPELINE: dict[str, Reader | Default] = {
    "source": _stages(*_ARITHMETIC),
    "impact": _stages("Critical", "Round"),
    "target": _stages(*_ARITHMETIC, "Mitigate", "Absorb"),
}
_HERO = fields(
    {
        "presentation": _PRESENTATION,
        "hp": whole(1, MAX_AMOUNT),
        "gold": whole(0, MAX_AMOUNT),
        "energy": whole(1, 9),
        "handSize": whole(1, MAX_HAND),
        "deck": listing(reference("cards"), 1, MAX_DECK),
        "items": Default(listing(reference(ITEMS), 0, 32), []),
    }
)
_REWARD = fields(
    {
        "gold": whole(0, 999),
        "extraGold": Default(whole(0, 999), 0),
        "cards": whole(0, 4),
        "weights": _weights(RARITIES),
        "items": Default(whole(0, 3), 0),
    }
)
_ROW = fields({"kinds": _weights(NODE_KINDS), "tier": identifier})
_WORLD: dict[str, Reader | Default] = {
    "hero": _HERO,
    "pipelineId": reference("pipelines"),
    "shopId": reference("shops"),
    "workshopId": reference("activities"),
    "restId": reference("activities"),
    "columns": whole(1, 5),
    "paths": whole(1, 8),
    "rows": listing(_ROW, 1, 30),
    "rewards": fields({"fight": _REWARD, "elite": _REWARD}),
}


class Kind(NamedTuple):
    """An entry repeats its key in `id_field`."""

    id_field: str
    read: Reader


def _kind(id_field: str, shape: dict[str, Reader | Default]) -> Kind:
    return Kind(id_field, fields({id_field: identifier, "presentation": _PRESENTATION, **shape}))


# A kind's name is also its canonical folder.
KINDS = {
    "cards": Kind("cardId", where(_kind("cardId", _CARD).read, _card_faults)),
    "upgrades": _kind("upgradeId", _UPGRADE),
    "bundles": Kind(
        "bundleId",
        placed(
            "effects",
            listing(EFFECT, 1, 4),
            listing(CHAINED, 1, 4),
            {"bundleId": identifier, "namespace": identifier},
        ),
    ),
    ITEMS: _kind(
        "itemDefinitionId", {"upgradeId": reference("upgrades"), "use": one_of("Consume", "Bind")}
    ),
    "statuses": _kind("statusId", _STATUS),
    "enemies": _kind("enemyId", _ENEMY),
    "encounters": _kind(
        "encounterId", {"tier": identifier, "enemyIds": listing(reference("enemies"), 1, 4)}
    ),
    "shops": _kind("shopId", _SHOP),
    "activities": Kind("activityId", tagged("type", _ACTIVITIES)),
    "pipelines": Kind("pipelineId", fields({"pipelineId": identifier, **_PIPELINE})),
    "worlds": _kind("worldId", _WORLD),
}
