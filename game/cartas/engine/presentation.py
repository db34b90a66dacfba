"""Cards as facts: each number in its layers, and the effects in one flat list."""

from game.cartas.engine import wording
from game.cartas.engine.amounts import Effect, Number, flattened
from game.cartas.engine.calculation import Moment, Trace, cost_of, source_value
from game.cartas.engine.composer import NO_CRITICAL, Card, active, card_of, compose
from game.cartas.engine.content import Content
from game.cartas.engine.errors import EngineError, Json
from game.cartas.engine.table import Table, shown

MAX_CARDS = 512
_UNKNOWN = {"TargetStatus": "Target", "Carried": "Carried", "Default": "Default"}


def presentations(table: Table) -> Json:
    deck, place = table.state["deck"], table.state["place"] or {}
    offers = [offer for offer in place.get("offers", ()) if "cardId" in offer]
    if (count := len(deck) + len(offers)) > MAX_CARDS:
        detail = f"São {count} cartas, e um lote leva no máximo {MAX_CARDS}."
        raise EngineError("TOO_MANY_CARDS", detail)
    return {
        "cards": [instance_facts(table.content, instance) for instance in deck],
        "offers": [_offer_facts(table.content, place, offer) for offer in offers],
    }


def _offer_facts(content: Content, place: Json, offer: Json) -> Json:
    origin = {name: place[name] for name in ("source", "sourceId", "generation")}
    identity = {"kind": "Offer", "offerId": offer["offerId"], **origin}
    facts = _composed_facts(content, compose(content, offer["cardId"]))
    return {**facts, "identity": identity, "transformations": []}


def instance_facts(content: Content, instance: Json, moment: Moment | None = None) -> Json:
    """With a `moment` the card is in the source layer, and otherwise in its composed base."""
    card, instance_id = card_of(content, instance), instance["cardInstanceId"]
    facts = _composed_facts(content, card)
    return {
        **facts,
        **(_source_facts(content, card, facts, moment) if moment else {}),
        "cardInstanceId": instance_id,
        "identity": {"kind": "Instance", "cardInstanceId": instance_id},
        "transformations": [_transformation(entry) for entry in active(instance["ledger"])],
    }


def _transformation(entry: Json) -> Json:
    upgrade = entry["upgrade"]
    return {
        **{name: upgrade[name] for name in ("upgradeId", "name", "artId", "category")},
        "categoryLabel": wording.CATEGORIES[upgrade["category"]],
        "transformationId": entry["transformationId"],
        "origin": "Item" if entry["itemInstanceId"] else "Upgrade",
        "itemInstanceId": entry["itemInstanceId"],
    }


def _composed_facts(content: Content, card: Card) -> Json:
    def build() -> Json:
        definition = card.definition
        look = shown(definition, definition["cardId"])
        return {
            **{name: definition[name] for name in ("cardId", "cardType", "rarity")},
            "name": look["name"],
            "artId": look["artId"],
            "flavor": look["description"],
            "typeLabel": wording.CARD_TYPES[definition["cardType"]],
            "rarityLabel": wording.RARITIES[definition["rarity"]],
            "layer": "composedBase",
            "needsTarget": card.needs_target,
            "cost": _value(content, "Custo", "cost", card.cost),
            "tags": [tag for tag in card.tags if tag not in wording.CARD_TYPES],
            "keywords": _keywords(content, card),
            "effects": [_effect(content, card, *each) for each in flattened(card.effects)],
            "slots": [
                {**slot, "label": " ou ".join(_labels(slot)), "used": used}
                for slot, used in zip(definition["slots"], card.used, strict=True)
            ],
        }

    return content.cache.get(("facts", card.key), build)


def _labels(slot: Json) -> list[str]:
    return [wording.CATEGORIES[category] for category in slot["categories"]]


def _keywords(content: Content, card: Card) -> list[Json]:
    printed = [wording.KEYWORDS[tag] for tag in card.tags if tag in wording.KEYWORDS]
    explained = [wording.POWER] if card.definition["cardType"] == "Power" else []
    for effect in card.all_effects():
        if effect.type == "Block":
            explained.append(wording.BLOCK)
        if status_id := effect.status_id or effect.numbers["amount"].composed.status_id:
            look = content.statuses[status_id]["presentation"]
            explained.append((look["name"], look["description"]))
    # A face denies criticals only where it would otherwise promise something of them.
    if NO_CRITICAL in card.tags and all(e.when != "Critical" for e in card.all_effects()):
        explained.insert(0, printed.pop(printed.index(wording.KEYWORDS[NO_CRITICAL])))
    return [
        {"name": name, "description": description, "onFace": (name, description) in printed}
        for name, description in dict.fromkeys(printed + explained)
    ]


def _effect(
    content: Content, card: Card, effect: Effect, parent: Effect | None, depth: int
) -> Json:
    can_crit = NO_CRITICAL not in card.tags
    return {
        "effectPath": effect.path,
        "parentEffectPath": parent.path if parent else None,
        "depth": depth,
        "type": effect.type,
        "target": effect.target,
        "statusId": effect.status_id,
        "addedBy": effect.added_by,
        "text": wording.sentence(content, effect, can_crit),
        "values": {
            name: _value(content, wording.label(content, effect, name), name, number, effect.when)
            for name, number in effect.numbers.items()
            if can_crit or not name.startswith("crit")
        },
    }


def _value(
    content: Content, label: str, attribute: str, number: Number, when: str = "After"
) -> Json:
    amount = number.composed
    is_all_energy = amount[:3] == (0, "Energy", 100)
    return {
        "label": label,
        "unit": "%" if attribute.startswith("crit") else "",
        "original": number.original and number.original.known,
        "composedBase": amount.known,
        "source": None,
        "contextual": amount.source is not None,
        "symbol": "X" if is_all_energy else "?",
        "unknown": amount.source and _UNKNOWN.get(amount.source, "Context"),
        "note": amount.source and f"Vale: {wording.formula(content, amount, when)}.",
        "trace": _steps("composedBase", number.trace),
    }


def _steps(layer: str, trace: Trace) -> list[Json]:
    return [{"layer": layer, "name": name, "text": text} for name, text in trace]


def _source_facts(content: Content, card: Card, composed: Json, moment: Moment) -> Json:
    effects = []
    for effect, facts in zip(card.all_effects(), composed["effects"], strict=True):
        values = {}
        for name, value in facts["values"].items():
            trace: Trace = []
            values[name] = _sourced(
                value, source_value(content, effect, name, moment, trace), trace
            )
        effects.append({**facts, "values": values})
    cost = _sourced(composed["cost"], cost_of(content, card.cost.composed, moment), [])
    return {"layer": "source", "cost": cost, "effects": effects}


def _sourced(value: Json, source: int | None, trace: Trace) -> Json:
    if source is None:
        return value
    steps = value["trace"] + _steps("source", trace) if trace else value["trace"]
    return {**value, "source": source, "contextual": False, "unknown": None, "trace": steps}
