"""The map, and the places on it."""

from typing import Literal, TypedDict

from game.cartas.api_types.cards import Card, Item, Keyword
from game.cartas.api_types.common import CardChoice, Look, Option, PhraseJson


class Relic(Look):
    relicId: str
    rarity: str
    rarityLabel: str
    keywords: list[Keyword]


class Potion(Look):
    """`text` says what it does, and `description` is its flavour."""

    potionId: str
    needsTarget: bool
    text: str
    textPhrase: PhraseJson
    keywords: list[Keyword]


class Node(TypedDict):
    nodeId: str
    row: int
    column: int
    kind: str
    name: str
    description: str
    next: list[str]
    state: Literal["next", "ahead", "current", "visited", "missed"]
    option: Option


class Map(TypedDict):
    name: str
    rows: int
    columns: int
    currentNodeId: str | None
    path: list[str]
    boss: Look
    nodes: list[Node]


class Offer(TypedDict):
    """The member that `kind` names is not null. A card's face is in the presentations."""

    offerId: str
    kind: Literal["card", "item", "relic", "potion"]
    name: str
    price: int | None
    taken: bool
    item: Item | None
    relic: Relic | None
    potion: Potion | None
    option: Option


class Reward(TypedDict):
    """One offer of each kind may be taken. Leaving a boss's reward enters the next world."""

    kind: Literal["fight", "boss", "treasure"]
    gold: int
    offers: list[Offer]
    leave: Option


class Removal(CardChoice):
    price: int


class Reroll(TypedDict):
    price: int
    option: Option


class Shop(Look):
    generation: int
    offers: list[Offer]
    reroll: Reroll
    removal: Removal
    leave: Option


class Upgrade(Look, CardChoice):
    upgradeId: str
    category: str
    price: int


class WorkshopItem(TypedDict):
    item: Item
    price: int
    taken: bool
    option: Option


class Workshop(Look):
    operationsLeft: int
    upgrades: list[Upgrade]
    items: list[WorkshopItem]
    leave: Option


class RestAction(TypedDict):
    amount: int
    option: Option


class Rest(Look):
    operationsLeft: int
    heal: RestAction
    train: RestAction
    removal: Removal
    leave: Option


class Outcome(TypedDict):
    """One cost or gain of a choice. `card` or `subject` is what it names, if anything."""

    type: str
    isCost: bool
    text: str
    textPhrase: PhraseJson
    card: Card | None
    subject: Look | None


class Risk(TypedDict):
    """With this chance, these outcomes happen in place of the choice's own."""

    percent: int
    outcomes: list[Outcome]


class EventChoice(CardChoice):
    """It has either an `option`, or one for each of `cards`."""

    choiceId: str
    label: str
    outcomes: list[Outcome]
    risk: Risk | None
    option: Option | None


class EventScene(Look):
    """Once a choice is made, `choices` is empty and `result` tells what happened."""

    eventId: str
    text: str
    choices: list[EventChoice]
    result: str | None
    leave: Option


class Ending(TypedDict):
    status: Literal["Won", "Lost", "Abandoned"]
    title: str
    text: str
    score: int
