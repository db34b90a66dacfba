"""Cards and modifier items."""

from typing import Literal, TypedDict

from game.cartas.api_types.common import Look, Option, PhraseJson, Stamp

Layer = Literal["original", "composedBase", "source"]
ItemState = Literal["Available", "Bound", "Consumed"]


class TraceStep(TypedDict):
    """What changed a layer, and by how much."""

    layer: Layer
    name: str
    text: str
    textPhrase: PhraseJson


class Value(TypedDict):
    """One number, layer by layer. Null is unknown or absent, and never means zero."""

    label: str
    unit: str
    original: int | None
    composedBase: int | None
    source: int | None
    contextual: bool
    symbol: str
    unknown: Literal["Target", "Carried", "Context", "Default"] | None
    note: str | None
    notePhrase: PhraseJson | None
    trace: list[TraceStep]


class Effect(TypedDict):
    """`text` has `{name}` where each of `values` goes.

    `on` is null for what happens when the card is played. `conditionMet` is null unless the
    effect has a condition that can be told now.
    """

    effectPath: str
    parentEffectPath: str | None
    depth: int
    type: str
    target: str
    statusId: str | None
    addedBy: str | None
    on: str | None
    conditionMet: bool | None
    text: str
    textPhrase: PhraseJson
    values: dict[str, Value]


class Keyword(TypedDict):
    """A word to explain. With `onFace`, the face prints its name."""

    name: str
    description: str
    descriptionPhrase: PhraseJson | None
    onFace: bool


class Slot(TypedDict):
    categories: list[str]
    capacity: int
    used: int
    label: str
    labelPhrase: PhraseJson


class Transformation(TypedDict):
    transformationId: str
    upgradeId: str
    name: str
    artId: str
    category: str
    categoryLabel: str
    origin: Literal["Item", "Upgrade"]
    itemInstanceId: str | None


class Card(TypedDict):
    """`effects` is already flat, and in order. `costRule` explains a cost that varies."""

    cardId: str
    name: str
    artId: str
    flavor: str
    cardType: str
    typeLabel: str
    rarity: str
    rarityLabel: str
    heroId: str | None
    layer: Layer
    needsTarget: bool
    playable: bool
    cost: Value
    costRule: str | None
    costRulePhrase: PhraseJson | None
    tags: list[str]
    keywords: list[Keyword]
    effects: list[Effect]
    slots: list[Slot]
    transformations: list[Transformation]


class InstanceIdentity(TypedDict):
    kind: Literal["Instance"]
    cardInstanceId: str


class OwnedCard(Card):
    cardInstanceId: str
    identity: InstanceIdentity


class OfferIdentity(TypedDict):
    kind: Literal["Offer"]
    offerId: str
    source: str
    sourceId: str
    generation: int


class OfferedCard(Card):
    """It has no cardInstanceId."""

    identity: OfferIdentity


class Presentations(Stamp):
    """`cards` is the deck. `created` are the cards that exist only in this combat."""

    cards: list[OwnedCard]
    created: list[OwnedCard]
    offers: list[OfferedCard]


class Item(Look):
    itemDefinitionId: str
    revision: str
    upgradeId: str
    use: Literal["Bind", "Consume"]
    useLabel: str
    category: str
    categoryLabel: str
    keywords: list[Keyword]


class Compatibility(TypedDict):
    cardInstanceId: str
    compatible: bool
    code: str | None
    reason: str | None
    reasonPhrase: PhraseJson | None
    option: Option


class Origin(TypedDict):
    kind: str
    sourceId: str | None


class OwnedItem(Item):
    itemInstanceId: str
    state: ItemState
    stateLabel: str
    acquiredRevision: str
    acquiredSequence: int
    origin: Origin
    cardInstanceId: str | None
    transformationId: str | None
    appliedSequence: int | None
    compatibility: list[Compatibility]


class ModifierItems(Stamp):
    catalog: list[Item]
    inventory: list[OwnedItem]


class Preview(Stamp, Compatibility):
    """A card before and after a change. Nothing was applied."""

    expectedSequence: int
    expectedStep: int
    before: OwnedCard
    after: OwnedCard | None


class ItemPreview(Preview):
    itemInstanceId: str


class UpgradePreview(Preview):
    upgradeId: str
