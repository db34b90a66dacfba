"""The format of worlds, their stops and events, levels of difficulty, and the pipeline."""

from collections.abc import Iterator

from game.cartas.engine.content.actors import HERO_FIELDS, RANK, STACKS
from game.cartas.engine.content.cards import RARITIES
from game.cartas.engine.content.fields import (
    COSTS,
    IDENTIFIER,
    ITEMS,
    MAX_AMOUNT,
    PRESENTATION,
    SCORE,
    flag,
    may,
    need,
    reference,
    text,
    weights,
)
from game.cartas.engine.content.outcomes import ADJUSTS, CARD_OUTCOMES, OUTCOMES, PLAIN_OUTCOMES
from game.cartas.engine.errors import Json
from game.engine.core.schema import Field, Schema
from game.engine.core.schema_builders import fields, integer, list_of, one_of, tagged

NODE_KINDS = ("fight", "elite", "shop", "workshop", "rest", "event", "treasure")
MODIFIED_STAGES = ("Add", "AddPercent", "Multiply", "Mitigate")
MAX_LEVEL = 99
_BY_RARITY = need(weights(RARITIES), "How often each rarity of card is drawn.")


def _pool(what: str) -> Field:
    count = need(integer(1, 4), "How many are shown.")
    return may(fields(count=count), f"Sells {what} drawn from all that have a `price`.")


def _entry_faults(entry: Json) -> Iterator[tuple[str, str]]:
    if ("cardId" in entry) == ("modifierItemDefinitionId" in entry):
        yield "", "an offer gives either a cardId or a modifierItemDefinitionId, never both"


_ENTRY = fields(
    cardId=may(reference("cards"), "The card on sale."),
    modifierItemDefinitionId=may(reference(ITEMS), "Or the item on sale."),
    costs=need(COSTS, "Its price."),
).checked(_entry_faults)
_CARD_POOL = fields(
    count=need(integer(1, 6), "How many are shown."),
    weights=_BY_RARITY,
    costs=need(fields(**dict.fromkeys(RARITIES, COSTS)), "The Costs of each rarity."),
)
_RISING: dict[str, Field] = {
    "costs": need(COSTS, "The first price."),
    "increase": may(integer(0, 999), "What each use adds to it.", 0),
}
SHOP = fields(
    shopId=IDENTIFIER,
    presentation=PRESENTATION,
    cardPool=may(_CARD_POOL, "Sells cards drawn by rarity."),
    entries=may(list_of(_ENTRY, 0, 64), "Named goods.", []),
    entriesShown=may(integer(0, 6), "How many of them are shown.", 6),
    itemPool=_pool("items"),
    relicPool=_pool("relics"),
    potionPool=_pool("potions"),
    reroll=may(fields(**_RISING, limit=need(integer(0, 99), "Uses in a visit.")), "New stock."),
    removal=may(fields(**_RISING), "Removes one card in each visit."),
)
_ACTIVITY: dict[str, Field] = {
    "activityId": IDENTIFIER,
    "presentation": PRESENTATION,
    "operations": may(integer(1, 9), "How many things can be done in a visit.", 1),
}
_WORKSHOP = fields(
    type=one_of("CardUpgrade"),
    **_ACTIVITY,
    upgradeIds=may(list_of(reference("upgrades"), 0, 8), "Direct upgrades.", []),
    upgradeCosts=may(COSTS, "The price of each.", {"gold": 0}),
    modifierItemIds=may(list_of(reference(ITEMS), 0, 64), "Items on offer.", []),
    itemsShown=may(integer(0, 6), "How many of them are shown.", 6),
    itemCosts=may(COSTS, "The price of each that has no `price` of its own.", {"gold": 0}),
    itemPool=_pool("items"),
)
_REST = fields(
    type=one_of("Rest"),
    **_ACTIVITY,
    healPercent=need(integer(1, 100), "The share of the most HP that resting heals."),
    trainHp=need(integer(1, 99), "The most HP that training adds."),
)
ACTIVITY = tagged(
    "type", {"CardUpgrade": _WORKSHOP.doc("A workshop."), "Rest": _REST.doc("A campfire.")}
)


def _outcome_faults(holder: Json) -> Iterator[tuple[str, str]]:
    kinds = [outcome["type"] for outcome in holder["outcomes"]]
    if "Fight" in kinds[:-1]:
        yield "outcomes", "may hold a Fight only as the last"
    if sum(kind in CARD_OUTCOMES for kind in kinds) > 1:
        yield "outcomes", "may hold only one that needs a card"


def _event_faults(event: Json) -> Iterator[tuple[str, str]]:
    names = [choice["choiceId"] for choice in event["choices"]]
    if len(set(names)) != len(names):
        yield "choices", "have a choiceId twice"


_RESULT: dict[str, Field] = {
    "result": need(text(1, 300), "What the player reads afterwards."),
    "outcomes": need(OUTCOMES, "What happens, in order. The engine words them."),
}
_RISK = fields(percent=need(integer(1, 99), "Its chance."), **_RESULT).checked(_outcome_faults)
_CHOICE = fields(
    choiceId=need(IDENTIFIER, "What the command names."),
    label=need(text(1, 60), "Its button."),
    **_RESULT,
    risk=may(_RISK, "What may happen in its place."),
).checked(_outcome_faults)
EVENT = fields(
    eventId=IDENTIFIER,
    presentation=PRESENTATION,
    text=need(text(1, 400), "The scene."),
    worldIds=may(list_of(reference("worlds"), 0, 16), "Where it is met. By default, anywhere.", []),
    mandatory=flag("The player can't walk away while a choice is possible."),
    choices=need(list_of(_CHOICE, 1, 4), "What the player may do."),
).checked(_event_faults)
_TOUGHENING = fields(
    rank=need(RANK, "Which enemies."),
    hpPercent=may(integer(-90, 500), "Raises their HP.", 0),
    statuses=may(STACKS, "What they also start with.", []),
)
LEVEL = fields(
    levelId=IDENTIFIER,
    presentation=PRESENTATION,
    number=need(integer(1, MAX_LEVEL), "A run has every level up to the one chosen."),
    enemies=may(list_of(_TOUGHENING, 0, 3), "What it does to enemies.", []),
    adjusts=may(ADJUSTS, "What it changes in the run."),
    outcomes=may(PLAIN_OUTCOMES, "What happens at the start.", []),
)
_OPERATIONS: dict[str, tuple[str, dict[str, Field]]] = {
    "Add": ("Adds the sum of its modifiers.", {}),
    "AddPercent": ("Raises the value by the summed percentages.", {}),
    "Multiply": ("Multiplies by each percentage.", {}),
    "Round": ("Makes it whole, halves away from zero.", {}),
    "AtLeast": ("Raises it to a floor.", {"minimum": need(integer(0, MAX_AMOUNT), "The floor.")}),
    "Critical": (
        "On a critical hit, multiplies.",
        {"percent": need(integer(100, 1_000), "For cards with no `critMultiplier`.")},
    ),
    "Mitigate": (
        "Multiplies by constant / (constant + the sum).",
        {"constant": need(integer(1, 10_000), "The sum that halves the value.")},
    ),
    "Absorb": ("Takes the target's block off.", {}),
}


def _stages(*operations: str) -> Schema[list[Json]]:
    stage_id = need(IDENTIFIER, "What modifiers name.")
    forms = {
        name: fields(operation=one_of(name), stageId=stage_id, **members).doc(doc)
        for name, (doc, members) in _OPERATIONS.items()
        if name in operations
    }
    return list_of(tagged("operation", forms), 0, 12)


_ARITHMETIC = ("Add", "AddPercent", "Multiply", "Round", "AtLeast")
PIPELINE = fields(
    pipelineId=IDENTIFIER,
    source=need(_stages(*_ARITHMETIC), "Stages that read the actor."),
    impact=need(_stages("Critical", "Round"), "Stages of each hit."),
    target=need(_stages(*_ARITHMETIC, "Mitigate", "Absorb"), "Stages that read the target."),
    oneShufflePerTurn=flag(
        "Effects shuffle the discard pile in only once a turn, so cards that draw can't loop. "
        "Drawing the turn's hand doesn't count."
    ),
)
_REWARD = fields(
    gold=need(integer(0, 999), "The least amber."),
    extraGold=may(integer(0, 999), "Up to so much more, by chance.", 0),
    cards=need(integer(0, 4), "Cards to choose one from."),
    weights=_BY_RARITY,
    items=may(integer(0, 3), "Items to choose one from.", 0),
    itemChance=may(integer(0, 100), "The chance that they are offered. By default, 100."),
    relics=may(integer(0, 3), "Relics to choose one from."),
    relicWeights=may(weights((*RARITIES, "Boss")), "By default Common 5, Uncommon 4 and Rare 1."),
    potionChance=may(integer(0, 100), "The chance of a potion."),
).shared_as("Reward")
_ROW = fields(
    kinds=need(weights(NODE_KINDS[:5], NODE_KINDS[5:]), "How often each kind of node is drawn."),
    tier=need(IDENTIFIER, "The tier of its fights."),
)
_NEXT = fields(
    worldId=need(reference("worlds"), "The world."),
    healPercent=may(integer(0, 100), "The share of the lost HP that comes back on the way.", 100),
)


def _world_faults(world: Json) -> Iterator[tuple[str, str]]:
    if ("paths" in world) == ("forks" in world):
        yield "", "needs either paths or forks"
    if any(row["kinds"].get("treasure") for row in world["rows"]) > (
        "treasure" in world["rewards"]
    ):
        yield "rewards.treasure", "is required, since a row may hold a treasure"


WORLD = fields(
    worldId=IDENTIFIER,
    presentation=PRESENTATION,
    start=flag("The player may start here, as in the package's own `worldId`."),
    next=may(_NEXT, "Where the run goes on after the boss. Without it, the run is won."),
    heroId=may(reference("heroes"), "The hero of a run that chooses none."),
    hero=may(fields(**HERO_FIELDS), "Or that hero, written in place, with the id `hero`."),
    music=may(fields(map=SCORE, fight=SCORE, boss=SCORE), "What plays."),
    fightText=may(text(1, 120), "Describes its fights on the map. The default is of a forest."),
    bossText=may(text(1, 120), "Likewise, its boss."),
    defeatText=may(text(1, 120), "Likewise, a defeat in it."),
    pipelineId=need(reference("pipelines"), "The calculation. All worlds in play share one."),
    shopId=need(reference("shops"), "Its shop."),
    workshopId=need(reference("activities"), "Its CardUpgrade activity."),
    restId=need(reference("activities"), "Its Rest activity."),
    eliteTier=may(IDENTIFIER, "The tier of its elites. By default, `elite`."),
    bossTier=may(IDENTIFIER, "The tier of its bosses. By default, `boss`."),
    columns=need(integer(1, 5), "The width of its map."),
    paths=may(integer(1, 8), "The map is so many random walks."),
    forks=may(integer(0, 100), "Or a full grid, with this share of the side trails."),
    rows=need(list_of(_ROW, 1, 30), "The floors before the boss."),
    rewards=need(
        fields(
            fight=need(_REWARD, "After a fight."),
            elite=need(_REWARD, "After an elite."),
            boss=may(_REWARD, "After the boss, if there is a next world."),
            treasure=may(_REWARD, "In a treasure."),
        ),
        "What each place pays.",
    ),
).checked(_world_faults)
