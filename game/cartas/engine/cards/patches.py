"""What each kind of patch does to a card."""

from game.cartas.engine.cards.amounts import (
    Amount,
    Effect,
    Number,
    clamp,
    divide,
    effects_of,
    flattened,
)
from game.cartas.engine.errors import Json
from game.cartas.phrases import PHRASES
from game.engine.text.phrases import Phrase


class CardParts:
    """All of a card that a patch can change."""

    cost: Number
    tags: list[str]
    keywords: list[str]
    effects: list[Effect]
    slots: list[Json]

    def all_effects(self) -> list[Effect]:
        return [effect for effect, _, _ in flattened(self.effects)]


def signed(value: int, unit: str = "") -> Phrase:
    return PHRASES(f"change.{'minus' if value < 0 else 'plus'}{unit}", amount=abs(value))


def factor(percent: int) -> Phrase:
    return PHRASES("change.factor", factor=percent / 100)


def apply_patch(card: CardParts, patch: Json, name: str, place: str) -> bool:
    """Whether it changed anything. `name` is the upgrade's, and `place` its place in the ledger."""
    match patch["patch"]:
        case "Number":
            changes = [_change_number(number, patch, name) for number in _numbers(card, patch)]
            return any(changes)
        case "Formula":
            fixed = [each for each in _numbers(card, patch) if not each.composed.source]
            for number in fixed:
                number.composed = Amount(number.composed.base, patch["from"], patch["percent"])
            return bool(fixed)
        case "Target":
            aimed = [
                e for e in card.effects if (e.type, e.target) == (patch["effectType"], "Enemy")
            ]
            for effect in aimed:
                effect.target = patch["target"]
            return bool(aimed)
        case "Tags":
            before, card.tags = card.tags, _edited(card.tags, patch)
            return card.tags != before
        case "Keywords":
            before, card.keywords = card.keywords, _edited(card.keywords, patch)
            return card.keywords != before
        case "Slots":
            _add_room(card, patch["category"], patch["add"])
            return True
        case "Bundle":
            return _add(
                card, patch, patch["effects"], f"bundles/{patch['namespace']}.{place}", name
            )
    return _add(card, patch, [patch["effect"]], f"components/{place}", name)


def _edited(names: list[str], patch: Json) -> list[str]:
    return [name for name in dict.fromkeys(names + patch["add"]) if name not in patch["remove"]]


def _add_room(card: CardParts, category: str, room: int) -> None:
    for slot in card.slots:
        if category in slot["categories"]:
            slot["capacity"] += room
            return
    card.slots.append({"categories": [category], "capacity": room, "used": 0})


def _add(card: CardParts, patch: Json, authored: list[Json], path: str, name: str) -> bool:
    if "attachTo" not in patch:
        card.effects += effects_of(authored, path, name)
        return True
    parents = [effect for effect in card.effects if effect.type == patch["attachTo"]]
    for parent in parents:
        parent.chained += effects_of(authored, f"{parent.path}/{path}", name)
    return bool(parents)


def _numbers(card: CardParts, patch: Json) -> list[Number]:
    if "effectType" not in patch:
        return [card.cost]
    return [
        effect.numbers[patch.get("attribute", "amount")]
        for effect in card.all_effects()
        if effect.type == patch["effectType"] and patch.get("statusId") in (None, effect.status_id)
    ]


def _change_number(number: Number, patch: Json, name: str) -> bool:
    before, value = number.composed, patch["value"]
    if patch["operation"] == "Add":
        after, change = before._replace(base=before.base + value), signed(value)
    elif patch["operation"] == "Multiply":
        percent = round(value * 100)
        base, share = divide(before.base * percent, 100), divide(before.percent * percent, 100)
        after, change = before._replace(base=base, percent=share), factor(percent)
    else:
        after, change = Amount(value), PHRASES("change.set", amount=value)
    if not after.source:
        after = Amount(clamp(patch["attribute"], after.base))
    number.composed = after
    if after != before:
        number.trace.append((name, change))
    return after != before
