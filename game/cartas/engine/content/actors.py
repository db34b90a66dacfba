"""The format of heroes and enemies, and of what they hold: statuses, relics and potions."""

from collections.abc import Iterator

from game.cartas.engine.content.cards import CARD_TYPE, RARITIES
from game.cartas.engine.content.effects import CONDITION, MOVE_EFFECT, REACTION
from game.cartas.engine.content.fields import (
    AVAILABILITY,
    IDENTIFIER,
    ITEMS,
    MAX_AMOUNT,
    PRESENTATION,
    PRICE,
    SCORE,
    flag,
    may,
    need,
    reference,
    text,
)
from game.cartas.engine.content.outcomes import ADJUSTS, PLAIN_OUTCOMES
from game.cartas.engine.errors import Json
from game.engine.core.schema import Field
from game.engine.core.schema_builders import boolean, fields, integer, list_of, one_of

# With a shop's offers, a full deck still fits one batch of presentations.
MAX_DECK = 500
MAX_HAND = 10
MAX_ENEMIES = 4
MAX_STACKS = 999
RANK = one_of("normal", "elite", "boss")
MOMENTS = {
    "CombatStart": "the first hand is drawn",
    "TurnStart": "the holder's turn starts",
    "HandDrawn": "the turn's hand is drawn",
    "TurnEnd": "the holder's turn ends",
    "Victory": "the hero has won",
    "CardPlayed": "the hero has played a card",
    "CardDrawn": "the hero draws one",
    "CardDiscarded": "an effect discards one",
    "CardExhausted": "one is exhausted",
    "Shuffled": "the discard pile is shuffled in",
    "PotionUsed": "the hero drinks a potion",
    "Attacked": "a hit lands on the holder",
    "Critical": "the holder lands a critical",
    "DamageDealt": "the holder's hit takes HP",
    "DamageTaken": "the holder loses HP",
    "BlockGained": "the holder gains block",
    "StatusApplied": "the holder gives a foe a status",
    "StatusGained": "the holder gains one",
    "Filled": "one of its statuses reaches `fillsAt`",
    "Death": "the holder falls, and may still heal",
    "AllyDeath": "an ally falls",
    "FoeDeath": "a foe falls",
}
_ON = one_of(*MOMENTS)
_OF_TYPE = may(CARD_TYPE, "Only for cards of this type.")
_TRIGGER = fields(
    on=need(_ON, " ".join(f"{name}: {words}." for name, words in MOMENTS.items())),
    effects=need(list_of(REACTION, 1, 4), "What happens. No Damage, and statuses don't change it."),
    cardType=_OF_TYPE,
    withItem=flag("Only for cards that have an item."),
    statusId=may(reference("statuses"), "Only for this status."),
    group=may(IDENTIFIER, "Only for statuses of this group."),
    every=may(integer(2, 99), "Only every so many times, counted over the combat."),
    limit=may(integer(1, 99), "At most so many times in a turn."),
    **{"if": may(CONDITION, "Only while this holds.")},
).shared_as("Trigger")
_MODIFIER = fields(
    stageId=need(IDENTIFIER, "Source stages read the actor's, and target stages the target's."),
    channel=need(one_of("damage", "block", "critChance"), "Only damage passes target stages."),
    value=need(integer(-1_000, 1_000), "What it gives the stage."),
    perStack=may(boolean(), "Whether it gives that for each stack.", False),
).shared_as("Modifier")
_PASSIVES = {
    "modifiers": may(list_of(_MODIFIER, 0, 4), "What it feeds the pipeline.", []),
    "triggers": may(list_of(_TRIGGER, 0, 4), "What it reacts to. It never sets itself off.", []),
}
_DECAY = fields(
    on=need(_ON, "The moment, as in a Trigger. The stacks fall after its triggers have run."),
    by=need(one_of("One", "Half", "All"), "How many fall. Half rounds the loss up."),
    cardType=_OF_TYPE,
)
_TURN_ADJUSTS = fields(
    energy=may(integer(-9, 9), "Energy at the start of the hero's turn, for each stack."),
    handSize=may(integer(-9, 9), "Cards drawn then, for each stack."),
)
STATUS = fields(
    statusId=IDENTIFIER,
    presentation=PRESENTATION,
    kind=need(one_of("Buff", "Debuff"), "Whether it helps or harms its holder."),
    cardText=may(
        text(1, 120, "{amount}"),
        "What it does, with {amount} for its stacks. A card that grants it shows this.",
    ),
    **_PASSIVES,
    decay=may(_DECAY, "How it wears off. Without it, it lasts the combat."),
    maxStacks=may(integer(1, MAX_STACKS), "The most that can be held."),
    fillsAt=may(integer(1, MAX_STACKS), "At so many stacks they are spent, and Filled is set off."),
    group=may(IDENTIFIER, "Gaining it removes the others of its group, as stances do."),
    adjusts=may(_TURN_ADJUSTS, "What it changes in the hero's turns."),
    capsLoss=may(integer(0, MAX_AMOUNT), "The most HP that its holder loses at once."),
    keepsBlock=may(boolean(), "Its holder's block lasts from turn to turn.", False),
    detonates=may(boolean(), "A Detonate spends it.", False),
    wards=flag("A stack is spent to cancel each Debuff that a foe applies."),
    echoes=flag("The hero's cards act once more."),
    companion=flag("It is a summoned ally, which stands beside its holder."),
)
RELIC = fields(
    relicId=IDENTIFIER,
    presentation=PRESENTATION,
    rarity=need(
        one_of("Starter", *RARITIES, "Boss", "Special"), "Starter and Special are never drawn."
    ),
    price=PRICE,
    **_PASSIVES,
    adjusts=may(ADJUSTS, "What it changes in the run."),
    outcomes=may(PLAIN_OUTCOMES, "What happens when it is gained."),
    **AVAILABILITY,
)
POTION = fields(
    potionId=IDENTIFIER,
    presentation=PRESENTATION,
    effects=need(list_of(REACTION, 1, 4), "What it does, in a combat. No Damage."),
    price=PRICE,
    **AVAILABILITY,
)
_MOVE = fields(
    name=need(text(1, 40), "What the intent calls it."),
    effects=need(list_of(MOVE_EFFECT, 1, 4), "What it does. Enemy is the hero."),
    weight=may(integer(1, 100), "How often a Random pattern picks it.", 1),
    **{"if": may(CONDITION, "It is skipped unless this holds, or no move's condition does.")},
).shared_as("Move")
_MOVES = list_of(_MOVE, 1, 8)
STACKS = list_of(
    fields(
        statusId=need(reference("statuses"), "The status."),
        stacks=need(integer(1, MAX_STACKS), "How many."),
    ),
    0,
    4,
)
ENEMY = fields(
    enemyId=IDENTIFIER,
    presentation=PRESENTATION,
    rank=may(RANK, "Levels treat each rank apart.", "normal"),
    hp=need(integer(1, MAX_AMOUNT), "Its HP."),
    minion=flag("The combat is won when only minions stand."),
    statuses=may(STACKS, "What it starts with.", []),
    pattern=may(one_of("Cycle", "Random"), "Random never repeats a move at once.", "Cycle"),
    opening=may(_MOVE, "Its first move, which it makes only once."),
    moves=need(_MOVES, "What it does on its turns."),
    enraged=may(
        fields(
            belowPercent=need(integer(1, 99), "The share of its HP under which it changes."),
            moves=need(_MOVES, "Its moves from then on."),
        ),
        "A second phase.",
    ),
)
ENCOUNTER = fields(
    encounterId=IDENTIFIER,
    presentation=PRESENTATION,
    tier=need(IDENTIFIER, "Where it is met: the tier of a world's rows, elites or bosses."),
    music=SCORE,
    enemyIds=need(list_of(reference("enemies"), 1, MAX_ENEMIES), "Who is there."),
)
HERO_FIELDS: dict[str, Field] = {
    "presentation": PRESENTATION,
    "hp": need(integer(1, MAX_AMOUNT), "HP at the start."),
    "gold": need(integer(0, MAX_AMOUNT), "Amber at the start."),
    "energy": need(integer(1, 9), "Energy in each turn."),
    "handSize": need(integer(1, MAX_HAND), "Cards drawn in each turn."),
    "deck": need(list_of(reference("cards"), 1, MAX_DECK), "Cards at the start."),
    "items": may(list_of(reference(ITEMS), 0, 32), "Items at the start.", []),
}


def _hero_faults(hero: Json) -> Iterator[tuple[str, str]]:
    if len(set(hero["relics"])) != len(hero["relics"]):
        yield "relics", "names a relic twice"


_BUILD = fields(
    buildId=need(IDENTIFIER, "What cards and relics name in `builds`."),
    name=need(text(1, 40), "What the player sees it called."),
)
HERO = fields(
    heroId=IDENTIFIER,
    **HERO_FIELDS,
    relics=may(list_of(reference("relics"), 0, 8), "Relics at the start.", []),
    potionSlots=may(integer(0, 5), "How many potions fit.", 2),
    builds=may(list_of(_BUILD, 0, 8), "Ways to play the hero. The simulator tries each.", []),
    unlockAt=AVAILABILITY["unlockAt"],
).checked(_hero_faults)
