"""What the newest content holds, apart from any run.

An `unlockAt` is the renown, or sum of past scores, from which something is offered.
"""

from typing import TypedDict

from game.cartas.api_types.cards import Card, Item
from game.cartas.api_types.combat import Intent, Status
from game.cartas.api_types.common import Look
from game.cartas.api_types.places import Potion, Relic


class HeroChoice(Look):
    heroId: str
    unlockAt: int
    hp: int
    deck: list[Card]
    relics: list[Relic]
    items: list[Item]
    builds: list[str]


class WorldChoice(Look):
    worldId: str


class LevelChoice(Look):
    """A level also has all that those under it have."""

    number: int


class Unlock(Look):
    """`kind` is a kind of content, such as `cards`."""

    kind: str
    id: str
    unlockAt: int


class Choices(TypedDict):
    """What a run can start with. The default hero and world come first."""

    revision: str
    heroes: list[HeroChoice]
    worlds: list[WorldChoice]
    levels: list[LevelChoice]
    unlocks: list[Unlock]


class EnemyEntry(Look):
    enemyId: str
    rank: str
    hp: int
    worldIds: list[str]
    statuses: list[Status]
    moves: list[Intent]


class EventEntry(Look):
    eventId: str
    text: str


class Compendium(TypedDict):
    revision: str
    cards: list[Card]
    items: list[Item]
    relics: list[Relic]
    potions: list[Potion]
    enemies: list[EnemyEntry]
    events: list[EventEntry]
