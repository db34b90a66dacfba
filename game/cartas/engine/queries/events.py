"""An event as facts: each choice with all that it costs and gives."""

from game.cartas.api_types.places import EventChoice, EventScene, Outcome
from game.cartas.engine import labels
from game.cartas.engine.cards.amounts import divide
from game.cartas.engine.commands import option
from game.cartas.engine.content.fields import ITEMS
from game.cartas.engine.content.revision import look_of
from game.cartas.engine.errors import Json
from game.cartas.engine.journey import events
from game.cartas.engine.queries.cards import definition_facts
from game.cartas.engine.queries.places import card_choice
from game.cartas.engine.state import RunReader
from game.cartas.phrases import PHRASES, as_json

# The kind of content that each field of an outcome names.
_NAMED = {
    "cardId": "cards",
    "itemDefinitionId": ITEMS,
    "relicId": "relics",
    "potionId": "potions",
    "upgradeId": "upgrades",
    "encounterId": "encounters",
}


def event_view(reader: RunReader) -> EventScene:
    event, result = events.event_of(reader), reader.place["result"]
    return {
        **look_of(event, event["eventId"]),
        "eventId": event["eventId"],
        "text": event["text"],
        "choices": [] if result else [_choice(reader, choice) for choice in event["choices"]],
        "result": result,
        "leave": option(reader, "LEAVE"),
    }


def _choice(reader: RunReader, choice: Json) -> EventChoice:
    options = [option(reader, "CHOOSE_EVENT", **each) for each in events.payloads(reader, choice)]
    risk = choice.get("risk")
    return {
        **card_choice(options),
        "choiceId": choice["choiceId"],
        "label": choice["label"],
        "outcomes": _outcomes(reader, choice),
        "risk": {"percent": risk["percent"], "outcomes": _outcomes(reader, risk)} if risk else None,
        "option": None if events.needs_card(choice) else options[0],
    }


def _outcomes(reader: RunReader, holder: Json) -> list[Outcome]:
    return [_outcome(reader, outcome) for outcome in holder["outcomes"]]


def _outcome(reader: RunReader, outcome: Json) -> Outcome:
    kind, content, amount = outcome["type"], reader.content, outcome.get("amount", 0)
    named = [(content.kinds[k][outcome[f]], outcome[f]) for f, k in _NAMED.items() if f in outcome]
    subject = look_of(*named[0]) if named else None
    card = definition_facts(content, outcome["cardId"]) if "cardId" in outcome else None
    is_curse = card is not None and card["cardType"] == "Curse"
    code = f"outcome.{kind}"
    if kind == "HealPercent":
        text = PHRASES("outcome.Hp", amount=divide(reader.player["maxHp"] * amount, 100))
    elif "amount" in outcome:
        text = PHRASES(code + ".cost" * (amount < 0), amount=abs(amount))
    elif subject:
        text = PHRASES(code + ".curse" * is_curse, name=subject["name"])
    elif "rarity" in outcome:
        text = PHRASES(f"{code}.random", rarity=labels.RARITIES[outcome["rarity"]])
    else:
        text = PHRASES(code + ".random" * kind.startswith("Gain"))
    return {
        "type": kind,
        "isCost": amount < 0 or is_curse or kind in ("LoseItem", "LosePotion", "Fight"),
        "text": text,
        "textPhrase": as_json(text),
        "card": card,
        "subject": subject,
    }
