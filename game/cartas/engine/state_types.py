"""The shape of a run's state. It is plain JSON, since it is hashed and stored as it is.

The engine never publishes it: `api_types` has what a client sees. A member that engine 30 lacked
is not required, and is set only when content uses it, so that older runs keep their hashes.
"""

from typing import Any, Literal, NotRequired, TypedDict

from game.cartas.api_types.cards import ItemState, Origin
from game.cartas.api_types.combat import CombatKind, PileAction
from game.cartas.api_types.run import Phase, RunStatus, Setup, Stats
from game.cartas.engine.errors import Json

PileName = Literal["hand", "draw", "discard", "exhaust"]
MapNode = list[Any]
"""Its column, its kind, and the columns of the next row that it leads to."""


class ActorState(TypedDict):
    """`statuses` has stacks by id. `relics` is the hero's, and the members after it an enemy's."""

    actorId: str
    hp: int
    maxHp: int
    block: int
    statuses: dict[str, int]
    relics: NotRequired[list[str]]
    enemyId: NotRequired[str]
    move: NotRequired[int]
    enraged: NotRequired[bool]
    opened: NotRequired[bool]
    minion: NotRequired[bool]
    fled: NotRequired[bool]
    loot: NotRequired[int]


class ChoiceState(TypedDict):
    action: PileAction
    count: int


class CombatState(TypedDict):
    """The hero is the first actor. Piles hold cards' instance ids, and are drawn from the end.

    `created` has the definition of each card that exists only in this combat.
    """

    combatId: str
    kind: CombatKind
    encounterId: str
    actors: list[ActorState]
    hand: list[str]
    draw: list[str]
    discard: list[str]
    exhaust: list[str]
    step: int
    turn: int
    energy: int
    plays: int
    created: NotRequired[dict[str, str]]
    choices: NotRequired[list[ChoiceState]]
    counts: NotRequired[dict[str, int]]
    turnCounts: NotRequired[dict[str, int]]


class LedgerEntry(TypedDict, total=False):
    """One change to a card. A Remove has no `upgrade`, and an Apply no `predecessorId`."""

    operation: str
    transformationId: str
    itemInstanceId: str | None
    upgrade: Json
    predecessorId: str
    sequence: int


class CardInstance(TypedDict):
    cardInstanceId: str
    cardId: str
    ledger: list[LedgerEntry]


class ItemInstance(TypedDict):
    """The last three members are None until it is used."""

    itemInstanceId: str
    itemDefinitionId: str
    state: ItemState
    acquiredRevision: str
    acquiredSequence: int
    origin: Origin
    cardInstanceId: str | None
    transformationId: str | None
    appliedSequence: int | None


class PotionInstance(TypedDict):
    potionInstanceId: str
    potionId: str


class OfferState(TypedDict):
    """It has one of the last four members. A reward has no `price`."""

    offerId: str
    price: int | None
    taken: bool
    cardId: NotRequired[str]
    modifierItemDefinitionId: NotRequired[str]
    relicId: NotRequired[str]
    potionId: NotRequired[str]


class PlaceState(TypedDict, total=False):
    """The stop that the run is at. Its phase says which members there are."""

    # A reward or a shop
    source: str
    sourceId: str
    generation: int
    offers: list[OfferState]
    gold: int
    kind: Literal["boss", "treasure"]
    hasRemoved: bool
    # A workshop or a rest
    operations: int
    items: list[str]
    taken: list[str]
    # An event
    eventId: str
    result: str | None


class MapRow(TypedDict):
    tier: str
    nodes: list[MapNode]


class PlayerState(TypedDict):
    hp: int
    maxHp: int
    gold: int


class RunState(TypedDict):
    """`streams` counts the dice taken from each stream. `met` has the encounters drawn so far."""

    engineVersion: int
    revision: str
    revisions: list[str]
    previousHash: str | None
    seed: int
    streams: dict[str, int]
    sequence: int
    step: int
    status: RunStatus
    phase: Phase
    player: PlayerState
    stats: Stats
    deck: list[CardInstance]
    inventory: list[ItemInstance]
    map: list[MapRow]
    path: list[str]
    bossId: str
    met: list[str]
    paidRemovals: int
    combat: CombatState | None
    place: PlaceState | None
    setup: NotRequired[Setup]
    worldId: NotRequired[str]
    floorsBehind: NotRequired[int]
    relics: NotRequired[list[str]]
    potions: NotRequired[list[PotionInstance]]
    metEvents: NotRequired[list[str]]


def new_actor(actor_id: str, hp: int, max_hp: int) -> ActorState:
    return {"actorId": actor_id, "hp": hp, "maxHp": max_hp, "block": 0, "statuses": {}}


def copy_actor(actor: ActorState) -> ActorState:
    """A copy whose HP, block and statuses can be changed freely."""
    return {**actor, "statuses": dict(actor["statuses"])}
