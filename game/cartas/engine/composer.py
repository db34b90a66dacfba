"""The one composer: a definition and its transformations make a card, for upgrades and items."""

from collections.abc import Sequence

from game.cartas.engine import wording
from game.cartas.engine.amounts import (
    Amount,
    Effect,
    Number,
    amount_of,
    clamp,
    divide,
    effects_of,
    flattened,
)
from game.cartas.engine.content import Content, hash_of
from game.cartas.engine.effect_formats import MAX_EFFECTS
from game.cartas.engine.errors import EngineError, Json, require
from game.engine.core.canonical import canonical

MAX_LEDGER = 1_024
NO_CRITICAL = "NoCritical"


class Card:
    """Unchanged once `compose` returns it. `key` tells it from any other of its revision."""

    def __init__(self, definition: Json, key: tuple[str, ...]) -> None:
        self.definition = definition
        self.key = key
        self.cost = Number(amount_of(definition["cost"]), is_original=True)
        self.tags: list[str] = [definition["cardType"], *definition["tags"]]
        self.effects = effects_of(definition["effects"], "effects")
        self.used = [0] * len(definition["slots"])

    @property
    def needs_target(self) -> bool:
        return _aims(self.effects)

    def all_effects(self) -> list[Effect]:
        return [effect for effect, _, _ in flattened(self.effects)]

    def capabilities(self) -> set[str]:
        effects = self.all_effects()
        attacks = [effect for effect in effects if effect.type == "Damage"]
        derived = {
            "Cost": self.cost.composed.known,
            "SingleTarget": any(attack.target == "Enemy" for attack in attacks),
            "MultiHit": any(attack.numbers["hits"].composed.known != 1 for attack in attacks),
            "Critical": attacks and NO_CRITICAL not in self.tags,
        }
        return {effect.type for effect in effects} | {name for name in derived if derived[name]}


def _aims(effects: list[Effect]) -> bool:
    # Under an effect on all enemies, "Enemy" is each of them in turn.
    return any(
        effect.target == "Enemy" or (effect.target == "Self" and _aims(effect.chained))
        for effect in effects
    )


def frozen_upgrade(content: Content, upgrade_id: str, item: Json | None = None) -> Json:
    """All that a ledger needs of an upgrade, bundles included, so that no revision changes it."""

    def freeze() -> Json:
        upgrade = content.upgrades[upgrade_id]
        patches = [
            {**patch, **content.bundles[patch["bundleId"]]} if patch["patch"] == "Bundle" else patch
            for patch in upgrade["patches"]
        ]
        shown = (item or upgrade)["presentation"]
        body = {
            "upgradeId": upgrade_id,
            "name": shown["name"],
            "artId": shown.get("artId", upgrade_id),
            "category": upgrade["category"],
            "predicate": upgrade["predicate"],
            "patches": patches,
        }
        return {**body, "hash": hash_of(canonical(body))[:32]}

    item_id = item["itemDefinitionId"] if item else None
    return content.cache.get(("frozen", upgrade_id, item_id), freeze)


def active(ledger: Sequence[Json]) -> list[Json]:
    """The transformations in force. A replacement takes its predecessor's place."""
    entries: list[Json] = []
    for entry in ledger:
        if entry["operation"] == "Apply":
            entries.append(entry)
        else:
            place = [each["transformationId"] for each in entries].index(entry["predecessorId"])
            entries[place : place + 1] = [entry] if entry["operation"] == "Replace" else []
    return entries


def card_of(content: Content, instance: Json) -> Card:
    upgrades = [entry["upgrade"] for entry in active(instance["ledger"])]
    return compose(content, instance["cardId"], upgrades)


def compose(content: Content, card_id: str, upgrades: Sequence[Json] = ()) -> Card:
    """Always from the definition, in order. Raises EngineError for an upgrade that doesn't fit."""
    key = (card_id, *[upgrade["hash"] for upgrade in upgrades])

    def build() -> Card | tuple[str, str]:
        try:
            require(card_id in content.cards, "MISSING_CONTENT", "A carta não existe na revisão.")
            card = Card(content.cards[card_id], key)
            for place, upgrade in enumerate(upgrades):
                _transform(card, upgrade, place)
            _check_against(content, card)
        except EngineError as error:
            return error.code, error.detail
        return card

    built = content.cache.get(("card", key), build)
    if isinstance(built, tuple):
        raise EngineError(*built)
    return built


def _check_against(content: Content, card: Card) -> None:
    effects = card.all_effects()
    require(len(effects) <= MAX_EFFECTS, "TOO_MANY_EFFECTS", "A carta já tem efeitos demais.")
    numbers = [card.cost, *(number for effect in effects for number in effect.numbers.values())]
    named = [each.status_id for each in effects] + [each.composed.status_id for each in numbers]
    exist = all(name is None or name in content.statuses for name in named)
    require(exist, "MISSING_CONTENT", "Usa um estado que não existe na revisão desta jornada.")


def _transform(card: Card, upgrade: Json, place: int) -> None:
    _check_predicate(card, upgrade["predicate"])
    _take_slot(card, upgrade["category"])
    changes = [
        _patch(card, patch, upgrade["name"], f"{place}.{index}")
        for index, patch in enumerate(upgrade["patches"])
    ]
    require(any(changes), "NO_EFFECT", "Não mudaria nada nesta carta.")


def _check_predicate(card: Card, predicate: Json) -> None:
    capabilities = card.capabilities()
    for name in predicate["requiresCapabilities"]:
        require(name in capabilities, "MISSING_CAPABILITY", wording.lacks(name))
    for name in predicate["excludesCapabilities"]:
        require(name not in capabilities, "EXCLUDED_CAPABILITY", wording.already(name))
    for tag in predicate["requiresTags"]:
        require(tag in card.tags, "MISSING_TAG", f"Só serve em cartas {wording.tagged(tag)}.")
    for tag in predicate["excludesTags"]:
        require(tag not in card.tags, "EXCLUDED_TAG", f"Não serve em cartas {wording.tagged(tag)}.")


def _take_slot(card: Card, category: str) -> None:
    label = wording.CATEGORIES[category]
    for index, slot in enumerate(card.definition["slots"]):
        if category in slot["categories"] and slot["capacity"]:
            is_free = card.used[index] < slot["capacity"]
            require(is_free, "NO_SLOT", f"Não há espaço de {label} livre nesta carta.")
            card.used[index] += 1
            return
    raise EngineError("NO_SLOT", f"Esta carta não tem espaço de {label}.")


def _patch(card: Card, patch: Json, name: str, place: str) -> bool:
    """Whether it changed anything."""
    if patch["patch"] == "Number":
        changes = [_patch_number(number, patch, name) for number in _numbers(card, patch)]
        return any(changes)
    if patch["patch"] == "Tags":
        before = card.tags
        card.tags = [t for t in dict.fromkeys(before + patch["add"]) if t not in patch["remove"]]
        return card.tags != before
    if patch["patch"] == "Bundle":
        authored, path = patch["effects"], f"bundles/{patch['namespace']}.{place}"
    else:
        authored, path = [patch["effect"]], f"components/{place}"
    if "attachTo" not in patch:
        card.effects += effects_of(authored, path, name)
        return True
    parents = [effect for effect in card.effects if effect.type == patch["attachTo"]]
    for parent in parents:
        parent.chained += effects_of(authored, f"{parent.path}/{path}", name)
    return bool(parents)


def _numbers(card: Card, patch: Json) -> list[Number]:
    if "effectType" not in patch:
        return [card.cost]
    return [
        effect.numbers[patch["attribute"]]
        for effect in card.all_effects()
        if effect.type == patch["effectType"] and patch.get("statusId") in (None, effect.status_id)
    ]


def _patch_number(number: Number, patch: Json, name: str) -> bool:
    before, value = number.composed, patch["value"]
    if patch["operation"] == "Add":
        after, text = before._replace(base=before.base + value), wording.signed(value)
    elif patch["operation"] == "Multiply":
        percent = round(value * 100)
        base, share = divide(before.base * percent, 100), divide(before.percent * percent, 100)
        after, text = before._replace(base=base, percent=share), wording.factor(percent)
    else:
        after, text = Amount(value), f"= {value}"
    if not after.source:
        after = Amount(clamp(patch["attribute"], after.base))
    number.composed = after
    if after != before:
        number.trace.append((name, text))
    return after != before
