"""An effect in words, as a phrase."""

from collections.abc import Mapping
from typing import Any

from game.cartas.engine import labels
from game.cartas.engine.cards.amounts import Amount, Effect, flattened
from game.cartas.engine.content.fields import MAX_AMOUNT
from game.cartas.engine.content.revision import Content
from game.cartas.engine.errors import Json
from game.cartas.phrases import PHRASES, sentences
from game.engine.text.phrases import Phrase

# A card's face fills these in itself, to colour each number.
_SLOTS = {name: f"{{{name}}}" for name in ("amount", "hits", "critChance", "jumps")}
# Effects that pass their chained effects something other than damage.
_CARRIERS = ("Block", "Discard", "Exhaust", "Recover", "RemoveStatus")


def name_of(definition: Json) -> str:
    name: str = definition["presentation"]["name"]
    return name


def status_name(content: Content, status_id: str | None) -> str:
    return name_of(content.statuses[status_id]) if status_id else ""


def group_of(content: Content, status_id: str) -> list[str]:
    """The status, with those that it excludes."""
    group = content.statuses[status_id].get("group")
    mates = [name for name, each in content.statuses.items() if each.get("group") == group]
    return mates if group else [status_id]


def label(content: Content, effect: Effect, attribute: str) -> str:
    if attribute != "amount":
        return labels.ATTRIBUTES[attribute]
    return labels.AMOUNTS.get(effect.type) or status_name(content, effect.status_id)


def formula(
    content: Content, amount: Amount, when: str = "After", parent: Effect | None = None
) -> Phrase:
    """Such as "4 + Veneno do alvo ×2"."""
    code = f"source.{amount.source}"
    if amount.source == "Carried" and when == "Kill":
        code += ".Kill"
    elif amount.source == "Carried" and parent and parent.type in _CARRIERS:
        code += f".{parent.type}"
    named = {"status": status_name(content, amount.status_id)} if amount.status_id else {}
    term = PHRASES(code, **named)
    if abs(amount.percent) != 100:
        term = PHRASES("formula.times", source=term, factor=abs(amount.percent) / 100)
    if amount.base or amount.percent < 0:
        sign = "formula.minus" if amount.percent < 0 else "formula.plus"
        return PHRASES(sign, base=amount.base, term=term)
    return term


def card_text(content: Content, effect: Effect, parent: Effect | None) -> str | None:
    """The status's own words, for an effect that plainly grants one."""
    if (effect.type, effect.target) != ("ApplyStatus", "Self"):
        return None
    is_plain = not (parent or effect.on or effect.condition)
    text: str | None = content.statuses[effect.status_id].get("cardText")
    return text if is_plain and not effect.numbers["amount"].composed.source else None


def sentence(
    content: Content,
    effect: Effect,
    parent: Effect | None = None,
    values: Mapping[str, object] = _SLOTS,
    *,
    can_crit: bool = True,
    by_enemy: bool = False,
) -> Phrase:
    """What the effect does. It names no target. By default each value is left as `{attribute}`."""
    if not by_enemy and (text := card_text(content, effect, parent)):
        return PHRASES("package_text", text=text, amount=values["amount"])
    words = _clause(content, effect, values, by_enemy)
    if effect.target not in ("Self", "Enemy"):
        words = PHRASES(f"target.{effect.target}", effect=words)
    amount = effect.numbers["amount"].composed if effect.numbers else Amount(1)
    if effect.type == "Activate" and amount.known != 1:
        words = PHRASES("with.hits", effect=words, hits=values["amount"])
    if amount.source and effect.type != "Overflow":
        explained = formula(content, amount, effect.when, parent)
        words = PHRASES("with.formula", effect=words, formula=explained)
    if effect.type == "Damage":
        if effect.numbers["hits"].composed.known != 1:
            words = PHRASES("with.hits", effect=words, hits=values["hits"])
        # Only a card that is written around criticals names them. An item's chance is in `values`.
        chance = effect.numbers["critChance"].original
        if can_crit and chance and chance.known:
            words = PHRASES("with.critChance", effect=words, critChance=values["critChance"])
    if effect.condition:
        words = _conditional(content, effect.condition, words)
    if effect.when != "After":
        words = PHRASES(f"when.{effect.when}", effect=words)
    if effect.on:
        words = PHRASES(f"on.{effect.on}", effect=words)
    return PHRASES("sentence", clause=words)


def summary(content: Content, effects: list[Effect]) -> Phrase:
    """Some effects in words, with their fixed numbers written in."""
    parts = []
    for effect, parent, _ in flattened(effects):
        known = {name: number.composed.known for name, number in effect.numbers.items()}
        parts.append(sentence(content, effect, parent, spelled(known)))
    return sentences(parts)


def spelled(values: Mapping[str, int | None]) -> dict[str, object]:
    words: dict[str, object] = {name: "?" if v is None else v for name, v in values.items()}
    return words | {"critChance": f"{words.get('critChance')}%"}


def _clause(
    content: Content, effect: Effect, values: Mapping[str, object], by_enemy: bool
) -> Phrase:
    authored, is_own = effect.authored, effect.target == "Self"
    code, status = f"effect.{effect.type}", status_name(content, effect.status_id)
    amount: dict[str, Any] = {"amount": values.get("amount")}
    known = effect.numbers["amount"].composed.known if effect.numbers else None
    match effect.type:
        case "Overflow":
            return PHRASES(code, jumps=values["jumps"])
        case "Detonate":
            names = [name_of(each) for each in content.statuses.values() if each["detonates"]]
            return PHRASES(code if names else f"{code}.any", statuses=names, **amount)
        case "Harm":
            return PHRASES(f"{code}.self" if is_own else "effect.Damage", **amount)
        case "LoseHp":
            return PHRASES(code + ".self" * is_own, **amount)
        case "ApplyStatus" if is_own and _is_stance(content.statuses[effect.status_id]):
            return PHRASES(f"{code}.stance", status=status)
        case "ApplyStatus":
            return PHRASES(
                code + ".self" * (is_own or effect.target == "Allies"), **amount, status=status
            )
        case "RemoveStatus":
            status = status or PHRASES(f"statuses.{authored['kind']}")
            code += ".self" * is_own + ".all" * (known == MAX_AMOUNT)
            return PHRASES(code, status=status, **amount)
        case "Activate":
            return PHRASES(code, status=status) if status else PHRASES(f"{code}.companions")
        case "Shift":
            group = group_of(content, authored["statusId"])
            return PHRASES(code, statuses=[status_name(content, name) for name in group])
        case "Draw" | "Discard" | "Exhaust" | "Recover":
            code += f".{authored['pick']}" if "pick" in authored else ""
            return PHRASES(code, n=1 if known == 1 else known or 2, **amount)
        case "AddCard":
            card = name_of(content.cards[authored["cardId"]])
            return PHRASES(f"{code}.{authored['pile']}", card=card, **amount)
        case "Summon":
            return PHRASES(code, enemy=name_of(content.enemies[authored["enemyId"]]), **amount)
        case "Gold":
            return PHRASES(code + ".enemy" * by_enemy, **amount)
        case "Flee":
            return PHRASES(code)
    return PHRASES(code, **amount)


def _is_stance(status: Json) -> bool:
    return "group" in status and status.get("maxStacks") == 1


def _conditional(content: Content, condition: Json, effect: Phrase) -> Phrase:
    code, least = f"if.{condition['is']}", condition.get("atLeast", 1)
    if status := status_name(content, condition.get("statusId")):
        return PHRASES(code + ".least" * (least > 1), effect=effect, status=status, least=least)
    return PHRASES(code, effect=effect, least=least)
