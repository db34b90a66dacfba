"""Cards as facts: each number in its layers, and the effects in one flat list."""

from collections.abc import Iterator
from typing import Literal

from game.cartas.api_types import cards as facts
from game.cartas.api_types.common import Stamp
from game.cartas.engine import labels
from game.cartas.engine.cards import effect_text
from game.cartas.engine.cards.amounts import Effect, Number, Trace, flattened
from game.cartas.engine.cards.composer import NO_CRITICAL, Card, active, card_of, compose
from game.cartas.engine.combat.calculation import Context, condition_holds, cost_of, source_value
from game.cartas.engine.combat.piles import MAX_CARDS
from game.cartas.engine.combat.rulebook import rulebook_of
from game.cartas.engine.content.revision import Content, look_of
from game.cartas.engine.errors import Json, require
from game.cartas.engine.queries.keywords import keywords_of
from game.cartas.engine.state import RunReader
from game.cartas.engine.state_types import CardInstance, LedgerEntry, OfferState, PlaceState
from game.cartas.phrases import PHRASES, as_json
from game.engine.text.phrases import Phrase

_UNKNOWN: dict[str, Literal["Target", "Carried", "Default"]] = {
    "TargetStatus": "Target",
    "TargetBlock": "Target",
    "Carried": "Carried",
    "Default": "Default",
}
_ALL_ENERGY = (0, "Energy", 100)


def presentations(reader: RunReader, stamp: Stamp) -> facts.Presentations:
    content, deck, place = reader.content, reader.state["deck"], reader.state["place"] or {}
    offers = [offer for offer in place.get("offers", ()) if "cardId" in offer]
    created = sorted(reader.created)
    count = len(deck) + len(offers) + len(created)
    require(count <= MAX_CARDS, "TOO_MANY_CARDS", count=count, most=MAX_CARDS)
    return {
        **stamp,
        "cards": [instance_facts(content, instance) for instance in deck],
        "created": [instance_facts(content, reader.instance(each)) for each in created],
        "offers": [_offer_facts(content, place, offer) for offer in offers],
    }


def _offer_facts(content: Content, place: PlaceState, offer: OfferState) -> facts.OfferedCard:
    identity: facts.OfferIdentity = {
        "kind": "Offer",
        "offerId": offer["offerId"],
        "source": place["source"],
        "sourceId": place["sourceId"],
        "generation": place["generation"],
    }
    return {**definition_facts(content, offer["cardId"]), "identity": identity}


def definition_facts(content: Content, card_id: str) -> facts.Card:
    return _composed_facts(content, compose(content, card_id))


def instance_facts(
    content: Content, instance: CardInstance, context: Context | None = None
) -> facts.OwnedCard:
    """With a `context` the card is in the source layer, and otherwise in its composed base."""
    card, instance_id = card_of(content, instance), instance["cardInstanceId"]
    composed = _composed_facts(content, card)
    return {
        **(_source_facts(content, card, composed, context) if context else composed),
        "cardInstanceId": instance_id,
        "identity": {"kind": "Instance", "cardInstanceId": instance_id},
        "transformations": [_transformation(content, each) for each in active(instance["ledger"])],
    }


def _transformation(content: Content, entry: LedgerEntry) -> facts.Transformation:
    upgrade = entry["upgrade"]
    return {
        "transformationId": entry["transformationId"],
        "upgradeId": upgrade["upgradeId"],
        "name": upgrade["name"],
        "artId": _item_art(content, upgrade) if entry["itemInstanceId"] else upgrade["artId"],
        "category": upgrade["category"],
        "categoryLabel": labels.CATEGORIES[upgrade["category"]],
        "origin": "Item" if entry["itemInstanceId"] else "Upgrade",
        "itemInstanceId": entry["itemInstanceId"],
    }


def _item_art(content: Content, upgrade: Json) -> str:
    """An item's art defaults to the item's id. The ledger, which is hashed, has the upgrade's."""
    made_by = upgrade["upgradeId"], upgrade["name"]
    for item_id, item in content.items.items():
        if (item["upgradeId"], item["presentation"]["name"]) == made_by:
            return look_of(item, item_id)["artId"]
    return str(upgrade["artId"])


def _composed_facts(content: Content, card: Card) -> facts.Card:
    def build() -> facts.Card:
        definition, rule = card.definition, _cost_rule(content, card)
        look = look_of(definition, definition["cardId"])
        return {
            "cardId": definition["cardId"],
            "name": look["name"],
            "artId": look["artId"],
            "flavor": look["description"],
            "cardType": card.type,
            "typeLabel": labels.CARD_TYPES[card.type],
            "rarity": definition["rarity"],
            "rarityLabel": labels.RARITIES[definition["rarity"]],
            "heroId": definition.get("heroId"),
            "layer": "composedBase",
            "needsTarget": card.needs_target,
            "playable": "Unplayable" not in card.keywords,
            "cost": _value(content, labels.ATTRIBUTES["cost"], "cost", card.cost),
            "costRule": rule,
            "costRulePhrase": as_json(rule) if rule else None,
            "tags": [tag for tag in card.tags if tag not in labels.CARD_TYPES] + card.keywords,
            "keywords": keywords_of(content, card),
            "effects": [_effect(content, card, *each) for each in flattened(card.effects)],
            "slots": [_slot(slot) for slot in card.slots],
            "transformations": [],
        }

    return content.cache.get(("facts", card.key), build)


def _cost_rule(content: Content, card: Card) -> Phrase | None:
    cost = card.cost.composed
    if cost[:3] == _ALL_ENERGY:
        return PHRASES("cost.all")
    return (
        PHRASES("cost.formula", formula=effect_text.formula(content, cost)) if cost.source else None
    )


def _slot(slot: Json) -> facts.Slot:
    first, *others = (labels.CATEGORIES[category] for category in slot["categories"])
    label = PHRASES("package_text", text=first)
    for other in others:
        label = PHRASES("slot.either", first=label, second=other)
    return {
        "categories": slot["categories"],
        "capacity": slot["capacity"],
        "used": slot["used"],
        "label": label,
        "labelPhrase": as_json(label),
    }


def _effect(
    content: Content, card: Card, effect: Effect, parent: Effect | None, depth: int
) -> facts.Effect:
    can_crit = NO_CRITICAL not in card.tags
    text = effect_text.sentence(content, effect, parent, can_crit=can_crit)
    return {
        "effectPath": effect.path,
        "parentEffectPath": parent.path if parent else None,
        "depth": depth,
        "type": effect.type,
        "target": effect.target,
        "statusId": effect.status_id,
        "addedBy": effect.added_by,
        "on": effect.on,
        "conditionMet": None,
        "text": text,
        "textPhrase": as_json(text),
        "values": {
            name: _value(
                content, effect_text.label(content, effect, name), name, number, effect, parent
            )
            for name, number in effect.numbers.items()
            if can_crit or not name.startswith("crit")
        },
    }


def _value(
    content: Content,
    label: str,
    attribute: str,
    number: Number,
    effect: Effect | None = None,
    parent: Effect | None = None,
) -> facts.Value:
    amount, note = number.composed, None
    if amount.source:
        formula = effect_text.formula(content, amount, effect.when if effect else "After", parent)
        note = PHRASES("value.note", formula=formula)
    return {
        "label": label,
        "unit": "%" if attribute.startswith("crit") else "",
        "original": number.original.known if number.original else None,
        "composedBase": amount.known,
        "source": None,
        "contextual": amount.source is not None,
        "symbol": "X" if amount[:3] == _ALL_ENERGY else "?",
        "unknown": _UNKNOWN.get(amount.source, "Context") if amount.source else None,
        "note": note,
        "notePhrase": as_json(note) if note else None,
        "trace": list(_steps("composedBase", number.trace)),
    }


def _steps(layer: facts.Layer, trace: Trace) -> Iterator[facts.TraceStep]:
    for name, change in trace:
        yield {"layer": layer, "name": name, "text": change, "textPhrase": as_json(change)}


def _source_facts(
    content: Content, card: Card, composed: facts.Card, context: Context
) -> facts.Card:
    rules, effects = rulebook_of(content), list[facts.Effect]()
    for effect, shown in zip(card.all_effects(), composed["effects"], strict=True):
        values = {}
        for name, value in shown["values"].items():
            trace: Trace = []
            values[name] = _sourced(value, source_value(rules, effect, name, context, trace), trace)
        is_met = condition_holds(rules, effect.condition, context) if effect.condition else None
        effects.append({**shown, "values": values, "conditionMet": is_met})
    cost = _sourced(composed["cost"], cost_of(rules, card, context), [])
    return {**composed, "layer": "source", "cost": cost, "effects": effects}


def _sourced(value: facts.Value, source: int | None, trace: Trace) -> facts.Value:
    if source is None:
        return value
    steps = [*value["trace"], *_steps("source", trace)] if trace else value["trace"]
    return {**value, "source": source, "contextual": False, "unknown": None, "trace": steps}
