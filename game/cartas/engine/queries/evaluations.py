"""The hand in a combat: legality, the source layer, and what each play would do."""

from game.cartas.api_types.combat import ActorChange, Evaluation, Evaluations, Hit, Impacts, Play
from game.cartas.api_types.common import Option, Stamp
from game.cartas.api_types.receipts import EventFields
from game.cartas.engine import labels
from game.cartas.engine.cards.effect_text import status_name
from game.cartas.engine.combat.calculation import Context
from game.cartas.engine.combat.preview import Preview
from game.cartas.engine.commands import option
from game.cartas.engine.content.revision import Content
from game.cartas.engine.queries.cards import instance_facts
from game.cartas.engine.state import RunReader
from game.cartas.engine.state_types import ActorState


def target_payloads(reader: RunReader, needs_target: bool) -> list[dict[str, str]]:
    """Part of a payload for each living enemy if a target is needed, and otherwise one."""
    if not (needs_target and reader.state["combat"]):
        return [{}]
    enemies = reader.combat["actors"][1:]
    return [{"targetId": enemy["actorId"]} for enemy in enemies if enemy["hp"]]


def play_options(reader: RunReader, card_id: str) -> list[Option]:
    targets = target_payloads(reader, reader.card(card_id).needs_target)
    return [option(reader, "PLAY_CARD", cardInstanceId=card_id, **aim) for aim in targets]


def evaluations(reader: RunReader, stamp: Stamp) -> Evaluations:
    combat = reader.combat
    cards = [_evaluation(reader, card_id) for card_id in combat["hand"]]
    return {**stamp, "combatId": combat["combatId"], "combatStep": combat["step"], "cards": cards}


def _evaluation(reader: RunReader, card_id: str) -> Evaluation:
    combat, plays = reader.combat, list[Play]()
    for each in play_options(reader, card_id):
        target_id = each["payload"].get("targetId")
        impacts = _impacts(reader, card_id, target_id) if each["legal"] else None
        plays.append({"targetId": target_id, "option": each, "impacts": impacts})
    first = plays[0]["option"]
    context = Context(combat, combat["actors"][0], None, reader.card(card_id), card_id)
    return {
        "cardInstanceId": card_id,
        "legality": {
            "legal": first["legal"],
            "code": first["code"],
            "reason": first["reason"],
            "reasonPhrase": first["reasonPhrase"],
        },
        "presentation": instance_facts(reader.content, reader.instance(card_id), context),
        "plays": plays,
    }


def _impacts(reader: RunReader, card_id: str, target_id: str | None) -> Impacts:
    combat, preview = reader.combat, Preview(reader)
    actors = list(preview.combat["actors"])
    preview.play(card_id, reader.card(card_id), target_id)
    if not preview.is_over:
        preview.skip_forced_choices()
    is_open = preview.used_chance or (preview.drawn and _depends_on_draw(reader, preview))
    note = (
        labels.SAMPLED_CHANCE if is_open else labels.SAMPLED_CRITICALS if preview.may_crit else None
    )
    pairs = zip(combat["actors"], actors, strict=True)
    return {
        "validity": "Sampled" if note else "Exact",
        "note": note,
        "energy": preview.combat["energy"] - combat["energy"],
        "drawn": preview.drawn,
        "actors": [_change(reader.content, old, new) for old, new in pairs if old != new],
        "hits": [_hit(fields) for fields in preview.hits],
    }


def _depends_on_draw(reader: RunReader, preview: Preview) -> bool:
    """Whether which cards were drawn, which a preview can't know, could change the result."""
    combat = reader.combat
    cards = map(reader.card, combat["draw"] + combat["discard"])
    listeners = preview.rules.status_triggers, preview.rules.relic_triggers
    triggers = [
        t for table in listeners for each in table.get("CardDrawn", {}).values() for t in each
    ]
    return (
        preview.moved_unseen
        or any("Drawn" in card.effects_on for card in cards)
        or any("cardType" in each.authored or "withItem" in each.authored for each in triggers)
    )


def _hit(fields: EventFields) -> Hit:
    return {
        "effectPath": fields["effectPath"],
        "targetId": fields["targetId"] or "",
        "amount": fields["amount"],
        "blocked": fields["blocked"],
        "hpLost": fields["hpLost"],
        "critical": fields["critical"],
    }


def _change(content: Content, before: ActorState, after: ActorState) -> ActorChange:
    had, has = before["statuses"], after["statuses"]
    return {
        "actorId": before["actorId"],
        "hpBefore": before["hp"],
        "hpAfter": after["hp"],
        "blockBefore": before["block"],
        "blockAfter": after["block"],
        "defeated": not after["hp"],
        "statuses": [
            {
                "statusId": name,
                "name": status_name(content, name),
                "before": had.get(name, 0),
                "after": has.get(name, 0),
            }
            for name in sorted({*had, *has})
            if after["hp"] and had.get(name) != has.get(name)
        ],
    }
