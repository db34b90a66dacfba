"""Formulas, conditions and the pipeline, whose arithmetic is exact until a stage rounds."""

from game.cartas.engine.cards.amounts import Amount, Effect, Trace, clamp, divide
from game.cartas.engine.cards.composer import Card
from game.cartas.engine.cards.patches import factor, signed
from game.cartas.engine.combat.rulebook import Rulebook
from game.cartas.engine.errors import Json
from game.cartas.engine.state_types import ActorState, CombatState

_CHANNELS = {
    ("Damage", "amount"): "damage",
    ("Damage", "critChance"): "critChance",
    ("Block", "amount"): "block",
}
_DEFENCES = ("Absorb", "Mitigate", "Multiply")
# For each stage: the name of each status or relic that feeds it, and what it gives.
_Inputs = dict[str, list[tuple[str, int]]]


class Context:
    """What a formula or a condition may read. A `target` or `carried` of None is unknown.

    `energy` and `plays` are as they were before the action. `cause` is the status, relic or
    potion that is acting, whose amounts skip the pipeline.
    """

    __slots__ = (
        "actor",
        "card",
        "card_id",
        "carried",
        "cause",
        "combat",
        "energy",
        "plays",
        "target",
    )

    def __init__(
        self,
        combat: CombatState,
        actor: ActorState,
        target: ActorState | None = None,
        card: Card | None = None,
        card_id: str = "",
        cause: str | None = None,
        carried: int | None = None,
    ) -> None:
        self.combat, self.actor, self.target = combat, actor, target
        self.card, self.card_id, self.cause, self.carried = card, card_id, cause, carried
        self.energy: int = combat["energy"]
        self.plays: int = combat["plays"]

    def aimed(self, target: ActorState | None, carried: int | None) -> "Context":
        other = Context(
            self.combat, self.actor, target, self.card, self.card_id, self.cause, carried
        )
        other.energy, other.plays = self.energy, self.plays
        return other


def turn_count(combat: CombatState, name: str) -> int:
    return int(combat.get("turnCounts", {}).get(name, 0))


def resolve(rules: Rulebook, amount: Amount, context: Context) -> int | None:
    if amount.source is None:
        return amount.base
    read = _read(rules, amount, context)
    return None if read is None else amount.base + divide(read * amount.percent, 100)


def _read(rules: Rulebook, amount: Amount, context: Context) -> int | None:
    actor, target, combat = context.actor, context.target, context.combat
    match amount.source:
        case "SelfStatus":
            return int(actor["statuses"].get(amount.status_id or "", 0))
        case "Carried":
            return context.carried
        case "TargetStatus":
            return target["statuses"].get(amount.status_id or "", 0) if target else None
        case "TargetBlock":
            return target["block"] if target else None
        case "SelfBlock":
            return int(actor["block"])
        case "CardsPlayed":
            return context.plays
        case "Energy":
            return context.energy
        case "MissingHp":
            return int(actor["maxHp"] - actor["hp"])
        case "Turn":
            return int(combat["turn"])
        case "Discarded":
            return turn_count(combat, "discarded")
        case "ExhaustPile":
            return len(combat["exhaust"])
        case "Companions":
            return sum([n for name, n in actor["statuses"].items() if name in rules.companions])
        case "TimesPlayed":
            return int(combat.get("counts", {}).get(context.card_id, 0))
        case "Items":
            return context.card.item_count if context.card else 0
    return rules.critical_percent


def condition_holds(rules: Rulebook, condition: Json, context: Context) -> bool | None:
    """None if it asks about a target, and there is none."""
    name, least = condition["is"], condition.get("atLeast", 1)
    subject = context.target if name.startswith("Target") else context.actor
    if subject is None:
        return None
    match name:
        case "SelfHas" | "TargetHas":
            met = subject["statuses"].get(condition["statusId"], 0) >= least
        case "Wounded" | "TargetWounded":
            met = 2 * subject["hp"] <= subject["maxHp"]
        case "TargetAttacks":
            met = "enemyId" in subject and "attack" in rules.move_of(subject).kinds
        case "FirstPlay":
            met = not context.plays
        case "Combo":
            met = context.plays >= least
        case "Discarded" | "Exhausted":
            met = turn_count(context.combat, name.lower()) >= least
        case "HasItem":
            met = context.card and context.card.item_count >= least
        case _:
            side = context.combat["actors"][1:] if "enemyId" in subject else ()
            met = any(each["hp"] and each is not subject for each in side) != (name == "Alone")
    return bool(met)


def cost_of(rules: Rulebook, card: Card, context: Context) -> int:
    return clamp("cost", resolve(rules, card.cost.composed, context) or 0)


def source_value(
    rules: Rulebook, effect: Effect, attribute: str, context: Context, trace: Trace | None = None
) -> int | None:
    """The attribute after the source stages, which read the actor's statuses and relics."""
    amount = effect.numbers[attribute].composed
    value = resolve(rules, amount, context) if amount.source else amount.base
    if value is None:
        return None
    if not context.cause and (channel := _CHANNELS.get((effect.type, attribute))):
        inputs = _inputs(rules, context.actor, channel)
        if inputs or rules.has_source_floor:
            value, _ = _run(rules.pipeline["source"], inputs, value, 1, trace=trace)
    return clamp(attribute, value)


def resolve_hit(
    rules: Rulebook,
    amount: int,
    multiplier: int | None,
    target: ActorState,
    block: int,
    pierces: bool = False,
) -> tuple[int, int]:
    """The impact and target stages of a hit: the HP that it takes, and the block that it spends.

    `multiplier` is a critical hit's, in percent.
    """
    denominator = 1
    if multiplier is not None:
        for stage in rules.pipeline["impact"]:
            if stage["operation"] == "Round":
                amount, denominator = divide(amount, denominator), 1
            else:
                amount, denominator = amount * multiplier, denominator * 100
    stages = rules.pipeline["target"]
    if pierces:
        stages = [stage for stage in stages if stage["operation"] not in _DEFENCES]
    through, blocked = _run(stages, _inputs(rules, target, "damage"), amount, denominator, block)
    return max(0, through), blocked


def _inputs(rules: Rulebook, actor: ActorState, channel: str) -> _Inputs:
    inputs: _Inputs = {}
    statuses, relics = rules.modifiers[channel]
    held = [
        (statuses[name], n) for name, n in sorted(actor["statuses"].items()) if name in statuses
    ]
    if "relics" in actor:
        held += [(relics[name], 1) for name in actor["relics"] if name in relics]
    for modifiers, stacks in held:
        for stage_id, name, value, per_stack in modifiers:
            inputs.setdefault(stage_id, []).append((name, value * stacks if per_stack else value))
    return inputs


def _run(
    stages: list[Json],
    inputs: _Inputs,
    top: int,
    bottom: int,
    block: int = 0,
    trace: Trace | None = None,
) -> tuple[int, int]:
    """The value is the fraction `top` / `bottom`."""
    blocked = 0
    for stage in stages:
        operation = stage["operation"]
        if operation == "Round":
            if bottom != 1:
                top, bottom = divide(top, bottom), 1
        elif operation == "AtLeast":
            top = max(top, stage["minimum"] * bottom)
        elif operation == "Absorb":
            if left := block - blocked:
                blocked += max(0, min(left, divide(top, bottom)))
            top = max(0, top - left * bottom)
        elif given := inputs.get(stage["stageId"]):
            top, bottom = _modified(stage, [value for _, value in given], top, bottom)
            if trace is not None:
                unit = ".percent" if operation == "AddPercent" else ""
                trace += [
                    (name, factor(max(0, n)) if operation == "Multiply" else signed(n, unit))
                    for name, n in given
                ]
    return top if bottom == 1 else divide(top, bottom), blocked


def _modified(stage: Json, values: list[int], top: int, bottom: int) -> tuple[int, int]:
    match stage["operation"]:
        case "Add":
            return top + sum(values) * bottom, bottom
        case "AddPercent":
            return top * max(0, 100 + sum(values)), bottom * 100
        case "Mitigate":
            return top * stage["constant"], bottom * (stage["constant"] + max(0, sum(values)))
    for percent in values:
        top, bottom = top * max(0, percent), bottom * 100
    return top, bottom
