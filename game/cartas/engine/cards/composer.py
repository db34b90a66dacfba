"""Builds a card from its definition and its transformations, which are upgrades and items."""

from collections.abc import Sequence
from functools import cached_property

from game.cartas.engine import labels
from game.cartas.engine.cards.amounts import (
    Effect,
    Number,
    amount_of,
    effects_of,
    flattened,
    needs_target,
)
from game.cartas.engine.cards.patches import CardParts, apply_patch
from game.cartas.engine.content.effects import MAX_EFFECTS
from game.cartas.engine.content.revision import Content, hash_of
from game.cartas.engine.errors import EngineError, Json, refusal, require
from game.cartas.engine.state_types import CardInstance, LedgerEntry
from game.engine.core.canonical_json import canonical

MAX_LEDGER = 1_024
NO_CRITICAL = "NoCritical"


class Card(CardParts):
    """Unchanged once `compose` returns it. `key` tells it from any other of its revision."""

    def __init__(self, definition: Json, key: tuple[object, ...], item_count: int) -> None:
        self.definition = definition
        self.key = key
        self.item_count = item_count
        self.type: str = definition["cardType"]
        self.cost = Number(amount_of(definition["cost"]), is_original=True)
        self.tags = [self.type, *definition["tags"]]
        self.keywords = list(definition.get("keywords", ()))
        self.effects = effects_of(definition["effects"], "effects")
        self.slots = [{**slot, "used": 0} for slot in definition["slots"]]

    @cached_property
    def effects_on(self) -> dict[str | None, list[Effect]]:
        """By the moment that sets them off, where None is being played."""
        moments: dict[str | None, list[Effect]] = {None: []}
        for effect in self.effects:
            moments.setdefault(effect.on, []).append(effect)
        return moments

    @cached_property
    def needs_target(self) -> bool:
        return needs_target(self.effects_on[None])

    @cached_property
    def counts_its_plays(self) -> bool:
        return any(number.composed.source == "TimesPlayed" for number in self.all_numbers())

    def all_numbers(self) -> list[Number]:
        return [self.cost, *(n for effect in self.all_effects() for n in effect.numbers.values())]

    def capabilities(self) -> set[str]:
        effects = [effect for effect, _, _ in flattened(self.effects)]
        attacks = [effect for effect in effects if effect.type == "Damage"]
        derived = {
            "Cost": self.cost.composed.known,
            "VariableCost": self.cost.composed.source,
            "SingleTarget": any(attack.target == "Enemy" for attack in attacks),
            "MultiHit": any(attack.numbers["hits"].composed.known != 1 for attack in attacks),
            "Critical": attacks and NO_CRITICAL not in self.tags,
        }
        return {effect.type for effect in effects} | {name for name in derived if derived[name]}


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


def active(ledger: Sequence[LedgerEntry]) -> list[LedgerEntry]:
    """The transformations in force. A replacement takes its predecessor's place."""
    entries: list[LedgerEntry] = []
    for entry in ledger:
        if entry["operation"] == "Apply":
            entries.append(entry)
        else:
            place = [each["transformationId"] for each in entries].index(entry["predecessorId"])
            entries[place : place + 1] = [entry] if entry["operation"] == "Replace" else []
    return entries


def card_of(content: Content, instance: CardInstance) -> Card:
    entries = active(instance["ledger"])
    items = sum([entry["itemInstanceId"] is not None for entry in entries])
    return compose(content, instance["cardId"], [entry["upgrade"] for entry in entries], items)


def compose(content: Content, card_id: str, upgrades: Sequence[Json] = (), items: int = 0) -> Card:
    """Always from the definition, in order. Raises EngineError for an upgrade that doesn't fit."""
    key = ("card", card_id, items, *[upgrade["hash"] for upgrade in upgrades])

    def build() -> Card | tuple[str, str]:
        try:
            require(card_id in content.cards, "MISSING_CONTENT.card")
            card = Card(content.cards[card_id], key, items)
            for place, upgrade in enumerate(upgrades):
                _transform(card, upgrade, place)
            _check_against(content, card)
        except EngineError as error:
            return error.code, error.detail
        return card

    built = content.cache.get(key, build)
    if isinstance(built, tuple):
        raise EngineError(*built)
    return built


def _check_against(content: Content, card: Card) -> None:
    """An upgrade frozen under another revision may name what this one lacks."""
    effects = card.all_effects()
    require(len(effects) <= MAX_EFFECTS, "TOO_MANY_EFFECTS")
    statuses = [card.cost.composed.status_id, *(n for each in effects for n in each.status_ids())]
    exist = all(name is None or name in content.statuses for name in statuses)
    require(exist, "MISSING_CONTENT.status")
    for field, known in (("cardId", content.cards), ("enemyId", content.enemies)):
        named = [effect.authored[field] for effect in effects if field in effect.authored]
        require(all(name in known for name in named), "MISSING_CONTENT.run")


def _transform(card: Card, upgrade: Json, place: int) -> None:
    _check_predicate(card, upgrade["predicate"])
    _take_slot(card, upgrade["category"])
    changes = [
        apply_patch(card, patch, upgrade["name"], f"{place}.{index}")
        for index, patch in enumerate(upgrade["patches"])
    ]
    require(any(changes), "NO_EFFECT")


def _check_predicate(card: Card, predicate: Json) -> None:
    capabilities, tags = card.capabilities(), card.tags + card.keywords
    for name in predicate["requiresCapabilities"]:
        require(name in capabilities, "MISSING_CAPABILITY", capability=labels.CAPABILITIES[name])
    for name in predicate["excludesCapabilities"]:
        if name in capabilities:
            raise refusal("EXCLUDED_CAPABILITY", capability=labels.CAPABILITIES[name])
    for tag in predicate["requiresTags"]:
        if tag not in tags:
            raise _tag_refusal("MISSING_TAG", tag)
    for tag in predicate["excludesTags"]:
        if tag in tags:
            raise _tag_refusal("EXCLUDED_TAG", tag)


def _tag_refusal(code: str, tag: str) -> EngineError:
    if tag in labels.CARD_TYPES:
        return refusal(f"{code}.type", tag=labels.CARD_TYPES[tag])
    known = labels.TAGS.get(tag) or labels.KEYWORDS.get(tag)
    return refusal(code, tag=known[0] if known else tag)


def _take_slot(card: Card, category: str) -> None:
    label = labels.CATEGORIES[category]
    for slot in card.slots:
        if category in slot["categories"] and slot["capacity"]:
            require(slot["used"] < slot["capacity"], "NO_SLOT.full", category=label)
            slot["used"] += 1
            return
    raise refusal("NO_SLOT", category=label)
