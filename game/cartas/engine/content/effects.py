"""The format of amounts, conditions and effects."""

from collections.abc import Iterator

from game.cartas.engine.content.fields import MAX_AMOUNT, may, need, reference
from game.cartas.engine.errors import Json
from game.engine.core.schema import Field, Schema
from game.engine.core.schema_builders import either, fields, integer, list_of, one_of, tagged

MAX_HITS = 20
MAX_EFFECTS = 64
CARD_MOMENTS = ("Drawn", "Discarded", "Exhausted", "Held")
_OWN_SOURCES = (
    *("SelfStatus", "SelfBlock", "CardsPlayed", "Energy", "MissingHp", "Turn", "Discarded"),
    *("ExhaustPile", "Companions", "TimesPlayed", "Items"),
)
_TARGET_SOURCES = ("TargetStatus", "TargetBlock")
# Each type of effect, and what it does.
TYPES = {
    "Damage": "An attack, through the whole pipeline.",
    "Harm": "Damage that only block lessens.",
    "LoseHp": "Damage that block doesn't lessen.",
    "Detonate": "Spends the stacks that detonate, for `amount` of harm each.",
    "Overflow": "After a kill, harms the next enemies with what is left.",
    "ApplyStatus": "Adds stacks.",
    "RemoveStatus": "Removes up to `amount` stacks, or all, of a status or of a `kind` of them.",
    "Activate": "Runs the turn triggers of a status, or of every companion, `amount` times.",
    "Shift": "Moves on to the next status in the `group` of this one.",
    "Block": "Gives block.",
    "Heal": "Gives HP.",
    "Draw": "The hero draws cards.",
    "Energy": "The hero gains energy.",
    "Discard": "The hero discards from the hand.",
    "Exhaust": "The hero exhausts from the hand.",
    "Recover": "The hero takes cards back from the discard pile.",
    "AddCard": "Puts new cards in one of the hero's piles, for this combat.",
    "Gold": "The hero gains amber. An enemy steals it, and drops it if defeated.",
    "Summon": "Brings in enemies, while fewer than four stand.",
    "Flee": "An enemy leaves the combat.",
}
# What a Number patch may change, for each type of effect.
ATTRIBUTES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(TYPES, ("amount",)),
    "Damage": ("amount", "hits", "critChance", "critMultiplier"),
    "Overflow": ("amount", "jumps"),
    "Shift": (),
    "Flee": (),
}
_SOURCES_DOC = (
    "What is counted. SelfStatus, TargetStatus: stacks of `statusId`. SelfBlock, TargetBlock. "
    "CardsPlayed, Discarded: so far this turn. Energy: before paying. MissingHp. Turn: from 1. "
    "ExhaustPile: its size. Companions: all their stacks. TimesPlayed: this card's earlier plays "
    "in the combat. Items: those on this card. Carried, in a chain or a trigger: the HP, block, "
    "stacks or cards of what set it off, or a kill's excess. A cost and `hits` read no target."
)
PLAIN_SOURCE = one_of(*(name for name in _OWN_SOURCES if name != "SelfStatus"))


def _formula_faults(formula: Json) -> Iterator[tuple[str, str]]:
    if formula["from"].endswith("Status") != ("statusId" in formula):
        yield "statusId", "goes with TargetStatus and SelfStatus, and with nothing else"


def _formula(name: str, *sources: str) -> Schema[Json]:
    members: dict[str, Field] = {
        "from": need(one_of(*sources), _SOURCES_DOC),
        "statusId": may(reference("statuses"), "The status whose stacks are counted."),
        "base": may(integer(-MAX_AMOUNT, MAX_AMOUNT), "Added to the result.", 0),
        "percent": may(integer(-10_000, 10_000), "How much of the count is taken.", 100),
    }
    return fields(**members).checked(_formula_faults).shared_as(name)


_OWN = _formula("OwnFormula", *_OWN_SOURCES)
_AIMED = _formula("AimedFormula", *_OWN_SOURCES, *_TARGET_SOURCES)
_CARRIED = _formula("Formula", *_OWN_SOURCES, *_TARGET_SOURCES, "Carried")


def _amount(least: int, most: int, formula: Schema[Json]) -> Schema[object]:
    return either(lambda data: isinstance(data, dict), formula, integer(least, most))


def _condition_faults(condition: Json) -> Iterator[tuple[str, str]]:
    if condition["is"].endswith("Has") != ("statusId" in condition):
        yield "statusId", "goes with SelfHas and TargetHas, and with nothing else"


_CONDITIONS = (
    *("SelfHas", "TargetHas", "Wounded", "TargetWounded", "TargetAttacks", "FirstPlay", "Combo"),
    *("Discarded", "Exhausted", "HasItem", "Alone", "Accompanied"),
)
_CONDITION: dict[str, Field] = {
    "is": need(
        one_of(*_CONDITIONS),
        "SelfHas, TargetHas: holds `statusId`. Wounded, TargetWounded: at half HP or less. "
        "TargetAttacks: intends to. FirstPlay: no card was played yet this turn. Combo: "
        "`atLeast` were. Discarded, Exhausted: a card was, this turn. HasItem: this card has "
        "one. Alone, Accompanied: whether an ally stands.",
    ),
    "statusId": may(reference("statuses"), "For SelfHas and TargetHas."),
    "atLeast": may(integer(1, 999), "The stacks or cards needed. By default, 1."),
}
CONDITION = fields(**_CONDITION).checked(_condition_faults).shared_as("Condition")
COST = _amount(0, 9, _OWN)


def _effect_faults(effect: Json) -> Iterator[tuple[str, str]]:
    for index, chained in enumerate(effect.get("chainedEffects", ())):
        if chained["when"] != "After" and effect["type"] != "Damage":
            yield f"chainedEffects[{index}].when", "must be After, unless the parent is a Damage"
        if effect.get("pick") == "Chosen":
            yield "chainedEffects", "can't follow a Chosen pick, which waits for the play to end"
    if effect["type"] == "RemoveStatus" and ("statusId" in effect) == ("kind" in effect):
        yield "", "needs either a statusId or a kind"


def _target(*names: str) -> Field:
    doc = "Enemy is the chosen one, or whoever set off the trigger. Allies includes Self."
    return may(one_of(*names), doc, names[0])


def _effect(name: str, amount: Schema[object], attacks: bool, **more: Field) -> Schema[Json]:
    """Only a root effect may attack, which bounds the work of one play."""
    sized = need(amount, "A whole number, or a Formula.")
    common = {**more, "if": may(CONDITION, "It happens only if this holds as its turn comes.")}
    foes = ("Enemy", "AllEnemies", "RandomEnemy")
    hostile = {**common, "amount": sized, "target": _target(*foes)}
    anyone = {**hostile, "target": _target(*foes, "Self", "Allies")}
    friendly = {**hostile, "target": _target("Self", "Allies")}
    own = {**common, "target": _target("Self")}
    counted = {**own, "amount": may(amount, "A whole number, or a Formula.", 1)}
    status = need(reference("statuses"), "The status.")
    pick = may(
        one_of("Chosen", "Random", "All"), "The player chooses once the play has ended.", "Chosen"
    )
    forms: dict[str, dict[str, Field]] = {
        "Harm": anyone,
        "LoseHp": anyone,
        "Detonate": hostile,
        "ApplyStatus": {**anyone, "statusId": status},
        "RemoveStatus": {
            **anyone,
            "amount": may(amount, "A whole number, or a Formula.", MAX_AMOUNT),
            "statusId": may(status, "The status."),
            "kind": may(one_of("Buff", "Debuff"), "Every status of this kind."),
        },
        "Activate": {**counted, "target": anyone["target"], "statusId": may(status, "The status.")},
        "Shift": {**own, "statusId": status},
        **dict.fromkeys(("Block", "Heal"), friendly),
        **{name: {**own, "amount": sized} for name in ("Draw", "Energy", "Gold")},
        **{name: {**counted, "pick": pick} for name in ("Discard", "Exhaust", "Recover")},
        "AddCard": {
            **counted,
            "cardId": need(reference("cards"), "The card to create."),
            "pile": may(one_of("Hand", "Draw", "Discard"), "Where it goes.", "Hand"),
        },
        "Summon": {**counted, "enemyId": need(reference("enemies"), "Who comes.")},
        "Flee": own,
    }
    if attacks:
        forms["Damage"] = {
            **hostile,
            "hits": may(_amount(1, MAX_HITS, _OWN), "How many times it strikes.", 1),
            "critChance": may(integer(0, 100), "In percent, for each hit.", 0),
            "critMultiplier": may(integer(100, 1_000), "In percent. By default, the pipeline's."),
        }
    if "when" in more:
        forms["Overflow"] = {
            "amount": sized,
            "jumps": need(integer(1, 3), "How many enemies it may reach."),
            "when": may(one_of("Kill"), "Only after a kill.", "Kill"),
            "target": _target("Enemy"),
        }
    schemas = {
        kind: fields(type=one_of(kind), **form).doc(TYPES[kind]) for kind, form in forms.items()
    }
    return tagged("type", schemas).checked(_effect_faults).shared_as(name)


def _chain(effect: Schema[Json]) -> Field:
    return may(list_of(effect, 0, 4), "Effects that follow it, two deep at most. No Damage.", [])


_WHEN = may(
    one_of("After", "Hit", "Critical", "Kill"),
    "In a chain: after the parent or, under a Damage, on each such hit.",
    "After",
)
_ON = may(
    one_of(*CARD_MOMENTS),
    "On a card: it happens not when the card is played, but when it is drawn, discarded by an "
    "effect, exhausted, or held at the end of the turn.",
)
_PLAIN, _FOLLOWING = _amount(0, MAX_AMOUNT, _AIMED), _amount(0, MAX_AMOUNT, _CARRIED)
_LAST = _effect("LastChainedEffect", _FOLLOWING, False, when=_WHEN)
CHAINED = _effect("ChainedEffect", _FOLLOWING, False, when=_WHEN, chainedEffects=_chain(_LAST))
CARD_EFFECT = _effect("Effect", _PLAIN, True, on=_ON, chainedEffects=_chain(CHAINED))
MOVE_EFFECT = _effect("MoveEffect", _PLAIN, True, chainedEffects=_chain(CHAINED))
REACTION = _effect("TriggerEffect", _FOLLOWING, False, chainedEffects=_chain(CHAINED))
