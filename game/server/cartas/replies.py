"""The gateway's replies, as OpenAPI describes them.

They only describe: a reply goes out as the engine made it. Any of them may gain members.
"""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

Object = dict[str, Any]


class Reply(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="allow")


class Stamped(Reply):
    run_id: str
    sequence: int = Field(description="How many commits the run has")
    step: int
    revision: str = Field(description="The hash of the run's content")


class LegalCommand(Reply):
    type: str
    payload: dict[str, str]


class Legality(Reply):
    legal: bool
    code: str | None
    reason: str | None


class Option(LegalCommand, Legality):
    """A button: its command and, when that is not legal, why."""


class RunView(Stamped):
    """The run, less what the player may not know. The member that `phase` names is not null."""

    engine_version: int
    state_hash: str
    seed: int
    status: Literal["Active", "Won", "Lost", "Abandoned"]
    phase: Literal["map", "combat", "reward", "shop", "workshop", "rest", "ended"]
    combat_id: str | None
    player: Object
    deck: list[str]
    map: Object
    combat: Object | None
    reward: Object | None
    shop: Object | None
    workshop: Object | None
    rest: Object | None
    ending: Object | None


class NewRun(RunView):
    token: str = Field(description="For `Authorization: Bearer`. It is never told again.")


class AvailableCommands(Stamped):
    commands: list[LegalCommand]


class Event(Reply):
    type: str
    step: int


class Receipt(Stamped):
    command_id: str
    previous_hash: str
    state_hash: str
    duplicate: bool
    events: list[Event]


class Value(Reply):
    """One number, layer by layer. Null is unknown or absent, and never means zero."""

    label: str
    original: int | None
    composed_base: int | None
    source: int | None
    contextual: bool
    trace: list[Object]


class Effect(Reply):
    effect_path: str
    parent_effect_path: str | None
    type: str
    text: str
    values: dict[str, Value]


class Card(Reply):
    card_id: str
    name: str
    art_id: str
    layer: Literal["composedBase", "source"]
    cost: Value
    effects: list[Effect] = Field(description="Already flat, and in order")
    slots: list[Object]
    transformations: list[Object]


class OwnedCard(Card):
    card_instance_id: str


class OfferIdentity(Reply):
    kind: Literal["Offer"]
    offer_id: str
    source_id: str
    generation: int


class OfferedCard(Card):
    """It has no cardInstanceId."""

    identity: OfferIdentity


class Presentations(Stamped):
    cards: list[OwnedCard]
    offers: list[OfferedCard]


class Impacts(Reply):
    validity: Literal["Exact", "Sampled"]
    actors: list[Object]
    hits: list[Object]


class Play(Reply):
    target_id: str | None
    option: Option
    impacts: Impacts | None


class Evaluation(Reply):
    card_instance_id: str
    legality: Legality
    presentation: Card
    plays: list[Play]


class Evaluations(Stamped):
    combat_id: str
    combat_step: int
    cards: list[Evaluation]


class Item(Reply):
    item_definition_id: str
    revision: str
    upgrade_id: str
    use: Literal["Bind", "Consume"]
    name: str
    art_id: str


class Compatibility(Reply):
    card_instance_id: str
    compatible: bool
    code: str | None
    reason: str | None
    option: Option


class OwnedItem(Item):
    item_instance_id: str
    state: Literal["Available", "Bound", "Consumed"]
    acquired_revision: str
    acquired_sequence: int
    origin: Object
    compatibility: list[Compatibility]


class ModifierItems(Stamped):
    catalog: list[Item]
    inventory: list[OwnedItem]


class Preview(Stamped, Compatibility):
    expected_sequence: int
    expected_step: int
    before: Card
    after: Card | None


class AllFacts(Reply):
    run: RunView
    presentations: Presentations
    evaluations: Evaluations | None
    modifier_items: ModifierItems
