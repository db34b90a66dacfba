"""What a command did, event by event."""

from typing import Literal, TypedDict

from game.cartas.api_types.common import Stamp

EventType = Literal[
    # The run
    "NodeEntered",
    "Left",
    "WorldEntered",
    "ShopRerolled",
    "EventResolved",
    "GoldChanged",
    "HpLost",
    "MaxHpChanged",
    "RevisionAdopted",
    "RunEnded",
    # The collection
    "CardGained",
    "CardRemoved",
    "CardTransformed",
    "ItemAcquired",
    "ItemApplied",
    "ItemLost",
    "RelicGained",
    "PotionGained",
    "PotionLost",
    # Turns
    "CombatStarted",
    "TurnStarted",
    "EnergyChanged",
    "EnemyActed",
    "Enraged",
    "PotionUsed",
    "RelicTriggered",
    "CompanionActed",
    "CombatEnded",
    # Piles
    "CardDrawn",
    "CardPlayed",
    "CardDiscarded",
    "CardExhausted",
    "CardCreated",
    "CardReturned",
    "Shuffled",
    "ShuffleRefused",
    # Actors
    "Damaged",
    "Healed",
    "BlockChanged",
    "StatusChanged",
    "StatusFilled",
    "StatusWarded",
    "Summoned",
    "Fled",
    "Defeated",
]


class EventFields(TypedDict, total=False):
    """Each type has some of these. `hp`, `block`, `stacks`, `energy` and `gold` are after it."""

    actorId: str
    sourceId: str | None
    targetId: str | None
    replacesId: str | None
    combatId: str
    nodeId: str
    worldId: str
    choiceId: str
    cardId: str
    cardInstanceId: str
    itemInstanceId: str
    statusId: str
    relicId: str
    potionId: str
    enemyId: str
    revision: str
    name: str
    artId: str
    kind: str
    kinds: list[str]
    cardType: str
    pile: str
    side: str
    cause: str
    effectPath: str
    operation: str
    state: str
    status: str
    amount: int
    blocked: int
    hpLost: int
    hp: int
    maxHp: int
    block: int
    stacks: int
    energy: int
    gold: int
    turn: int
    count: int
    generation: int
    critical: bool
    won: bool
    unlucky: bool


class Event(EventFields):
    type: EventType
    step: int


class Receipt(Stamp):
    commandId: str
    previousHash: str
    stateHash: str
    duplicate: bool
    events: list[Event]
