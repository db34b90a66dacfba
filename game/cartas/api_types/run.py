"""A run as a whole."""

from typing import Literal, TypedDict

from game.cartas.api_types.cards import ModifierItems, Presentations
from game.cartas.api_types.combat import Combat, Evaluations
from game.cartas.api_types.common import Command, Look, Option, Stamp
from game.cartas.api_types.places import (
    Ending,
    EventScene,
    Map,
    Potion,
    Relic,
    Rest,
    Reward,
    Shop,
    Workshop,
)

RunStatus = Literal["Active", "Won", "Lost", "Abandoned"]
Phase = Literal["map", "combat", "reward", "shop", "workshop", "rest", "event", "ended"]


class Setup(TypedDict, total=False):
    """How a run starts. What is left out takes the content's default.

    `renown` is the sum of the player's past scores: only what it unlocks is offered, and without
    it everything is. `encounterId` opens that fight at once. `deck` replaces the hero's, each
    entry a card's id with those of its items or upgrades, as in "strike+viper_fang".
    """

    heroId: str
    worldId: str
    level: int
    renown: int
    encounterId: str
    deck: list[str]


class Player(Look):
    heroId: str
    hp: int
    maxHp: int
    gold: int


class Music(TypedDict, total=False):
    """The names of scores."""

    map: str
    fight: str
    boss: str


class World(Look):
    """The run's `number`th world, of `count`."""

    worldId: str
    number: int
    count: int
    music: Music


class PotionUse(TypedDict):
    targetId: str | None
    option: Option


class OwnedPotion(Potion):
    potionInstanceId: str
    uses: list[PotionUse]
    discard: Option


class Stats(TypedDict):
    fights: int
    elites: int
    turns: int
    cardsPlayed: int
    damageDealt: int
    damageTaken: int
    criticals: int
    bestHit: int
    goldEarned: int


class RunView(Stamp):
    """The run, less what the player may not know. The member that `phase` names is not null.

    `floor` and `floors` are of this world's map, and `totalFloor` counts the earlier ones too.
    """

    engineVersion: int
    stateHash: str
    seed: int
    setup: Setup
    level: int
    status: RunStatus
    phase: Phase
    combatId: str | None
    player: Player
    world: World
    floor: int
    floors: int
    totalFloor: int
    deck: list[str]
    availableItems: int
    relics: list[Relic]
    potions: list[OwnedPotion]
    potionSlots: int
    stats: Stats
    abandon: Option
    adoptRevision: Option | None
    map: Map
    combat: Combat | None
    reward: Reward | None
    shop: Shop | None
    workshop: Workshop | None
    rest: Rest | None
    event: EventScene | None
    ending: Ending | None


class NewRun(RunView):
    """`token` is for `Authorization: Bearer`. It is never told again."""

    token: str


class AvailableCommands(Stamp):
    commands: list[Command]


class AllFacts(TypedDict):
    """A complete set, read from one state."""

    run: RunView
    presentations: Presentations
    evaluations: Evaluations | None
    modifierItems: ModifierItems
