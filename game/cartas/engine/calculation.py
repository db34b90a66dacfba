"""The pipeline: its stages come from content, and its arithmetic is exact until one rounds."""

from typing import NamedTuple

from game.cartas.engine import wording
from game.cartas.engine.amounts import Amount, Effect, clamp, divide
from game.cartas.engine.content import Content
from game.cartas.engine.errors import Json

_CHANNELS = {
    ("Damage", "amount"): "damage",
    ("Damage", "critChance"): "critChance",
    ("Block", "amount"): "block",
}
Trace = list[tuple[str, str]]
# For each stage: the name of each status that feeds it, and what that status gives.
_Inputs = dict[str, list[tuple[str, int]]]


class Moment(NamedTuple):
    """What a formula may read. What is None is unknown."""

    actor: Json
    energy: int
    plays: int
    target: Json | None = None
    carried: int | None = None


def resolve(content: Content, amount: Amount, moment: Moment) -> int | None:
    match amount.source:
        case None:
            return amount.base
        case "TargetStatus":
            read = moment.target and moment.target["statuses"].get(amount.status_id, 0)
        case "SelfStatus":
            read = moment.actor["statuses"].get(amount.status_id, 0)
        case "SelfBlock":
            read = moment.actor["block"]
        case "CardsPlayed":
            read = moment.plays
        case "Energy":
            read = moment.energy
        case "Carried":
            read = moment.carried
        case _:
            stages = content.pipeline["impact"]
            read = next((stage["percent"] for stage in stages if "percent" in stage), 100)
    return amount.base + divide(read * amount.percent, 100) if isinstance(read, int) else None


def cost_of(content: Content, amount: Amount, moment: Moment) -> int:
    return clamp("cost", resolve(content, amount, moment) or 0)


def source_value(
    content: Content, effect: Effect, attribute: str, moment: Moment, trace: Trace | None = None
) -> int | None:
    """The attribute after the source stages, which read the actor's statuses."""
    value = resolve(content, effect.numbers[attribute].composed, moment)
    if value is None:
        return None
    if channel := _CHANNELS.get((effect.type, attribute)):
        inputs = _inputs(content, moment.actor, channel)
        value, _ = _run(content.pipeline["source"], inputs, value, 1, trace=trace)
    return clamp(attribute, value)


def landed(
    content: Content, amount: int, multiplier: int | None, target: Json, block: int
) -> tuple[int, int]:
    """The impact and target stages of a hit: the HP that it takes, and the block that it spends.

    `multiplier` is a critical hit's, in percent.
    """
    denominator = 1
    for stage in content.pipeline["impact"]:
        if stage["operation"] == "Round":
            amount, denominator = divide(amount, denominator), 1
        elif multiplier is not None:
            amount, denominator = amount * multiplier, denominator * 100
    inputs = _inputs(content, target, "damage")
    through, blocked = _run(content.pipeline["target"], inputs, amount, denominator, block)
    return max(0, through), blocked


def _inputs(content: Content, actor: Json, channel: str) -> _Inputs:
    inputs: _Inputs = {}
    for status_id, stacks in sorted(actor["statuses"].items()):
        status = content.statuses[status_id]
        for modifier in status["modifiers"]:
            if modifier["channel"] == channel:
                given = modifier["value"] * (stacks if modifier["perStack"] else 1)
                name = status["presentation"]["name"]
                inputs.setdefault(modifier["stageId"], []).append((name, given))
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
            top, bottom = divide(top, bottom), 1
        elif operation == "AtLeast":
            top = max(top, stage["minimum"] * bottom)
        elif operation == "Absorb":
            left = block - blocked
            blocked += max(0, min(left, divide(top, bottom)))
            top = max(0, top - left * bottom)
        elif given := inputs.get(stage["stageId"]):
            total = sum(value for _, value in given)
            if operation == "Add":
                top += total * bottom
            elif operation == "AddPercent":
                top, bottom = top * max(0, 100 + total), bottom * 100
            elif operation == "Mitigate":
                constant = stage["constant"]
                top, bottom = top * constant, bottom * (constant + max(0, total))
            else:
                for _, percent in given:
                    top, bottom = top * max(0, percent), bottom * 100
            if trace is not None:
                trace += [(name, _spelled(operation, value)) for name, value in given]
    return divide(top, bottom), blocked


def _spelled(operation: str, value: int) -> str:
    if operation == "Multiply":
        return wording.factor(max(0, value))
    return wording.signed(value) + ("%" if operation == "AddPercent" else "")
