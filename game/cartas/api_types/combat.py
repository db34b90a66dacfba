"""A combat: its actors, their intents, and what each play would do."""

from typing import Literal, TypedDict

from game.cartas.api_types.cards import OwnedCard
from game.cartas.api_types.common import CardOption, Legality, Look, Option, PhraseJson, Stamp


class Status(Look):
    """A `companion` stands beside its owner. Statuses of one `group` exclude each other."""

    statusId: str
    kind: Literal["Buff", "Debuff"]
    stacks: int
    descriptionPhrase: PhraseJson | None
    companion: bool
    group: str | None
    fillsAt: int | None


class IntentEffect(TypedDict):
    """One thing that a move will do. `subject` is the status, card or enemy that it names."""

    type: str
    kind: str
    target: str
    when: str
    amount: int | None
    hits: int | None
    subject: Look | None
    text: str
    textPhrase: PhraseJson


class Intent(TypedDict):
    """`damage` and `hits` are the first attack's, before block. `totalDamage` adds them all."""

    name: str
    kinds: list[str]
    damage: int | None
    hits: int | None
    totalDamage: int
    effects: list[IntentEffect]
    text: str
    textPhrase: PhraseJson


class Actor(Look):
    """A `minion` leaves when no other enemy stands. One that `fled` is not `alive`."""

    actorId: str
    enemyId: str | None
    rank: Literal["hero", "normal", "elite", "boss"]
    minion: bool
    hp: int
    maxHp: int
    block: int
    alive: bool
    fled: bool
    statuses: list[Status]
    intent: Intent | None


Pile = Literal["hand", "drawPile", "discardPile", "exhaustPile"]
PileAction = Literal["Discard", "Exhaust", "Recover"]
CombatKind = Literal["fight", "elite", "boss"]


class PendingChoice(TypedDict):
    """The player must pick `count` more cards, one at a time, before doing anything else."""

    action: PileAction
    pile: Literal["hand", "discard"]
    count: int
    prompt: str
    promptPhrase: PhraseJson
    cards: list[CardOption]


class Combat(TypedDict):
    """`drawPile` is sorted, so that it tells nothing of the order. `music` names a score."""

    combatId: str
    encounterId: str
    name: str
    music: str | None
    kind: CombatKind
    step: int
    turn: int
    energy: int
    maxEnergy: int
    playsLeft: int
    hero: Actor
    enemies: list[Actor]
    hand: list[str]
    drawPile: list[str]
    discardPile: list[str]
    exhaustPile: list[str]
    choice: PendingChoice | None
    endTurn: Option


class StatusChange(TypedDict):
    statusId: str
    name: str
    before: int
    after: int


class ActorChange(TypedDict):
    actorId: str
    hpBefore: int
    hpAfter: int
    blockBefore: int
    blockAfter: int
    defeated: bool
    statuses: list[StatusChange]


class Hit(TypedDict):
    effectPath: str
    targetId: str
    amount: int
    blocked: int
    hpLost: int
    critical: bool


class Impacts(TypedDict):
    """A play, run on a copy. `Sampled` is one path among those that chance may take."""

    validity: Literal["Exact", "Sampled"]
    note: str | None
    energy: int
    drawn: int
    actors: list[ActorChange]
    hits: list[Hit]


class Play(TypedDict):
    targetId: str | None
    option: Option
    impacts: Impacts | None


class Evaluation(TypedDict):
    cardInstanceId: str
    legality: Legality
    presentation: OwnedCard
    plays: list[Play]


class Evaluations(Stamp):
    combatId: str
    combatStep: int
    cards: list[Evaluation]
