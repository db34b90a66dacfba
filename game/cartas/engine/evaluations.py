"""The hand in a combat: legality, the source layer, and what each play would do."""

from game.cartas.engine import wording
from game.cartas.engine.battle import Battle, moment_of
from game.cartas.engine.commands import option
from game.cartas.engine.composer import Card
from game.cartas.engine.content import Content
from game.cartas.engine.errors import Json
from game.cartas.engine.formats import MAX_HAND
from game.cartas.engine.presentation import instance_facts
from game.cartas.engine.table import Table

_HIT_FIELDS = ("effectPath", "targetId", "amount", "blocked", "hpLost", "critical")
_SAMPLED = "Sem contar críticos: o resultado pode ser outro."


class Rehearsal(Battle):
    """A play on a copy of the actors. It has no dice and no piles, so it gives nothing away."""

    def __init__(self, content: Content, combat: Json) -> None:
        actors = [{**actor, "statuses": dict(actor["statuses"])} for actor in combat["actors"]]
        super().__init__(content, {**combat, "actors": actors})
        self.hits: list[Json] = []
        self.drawn = 0
        self.is_sampled = False

    def emit(self, kind: str, /, **fields: object) -> None:
        if kind == "Damaged":
            self.hits.append({name: fields[name] for name in _HIT_FIELDS})

    def rolls_critical(self, chance: int) -> bool:
        self.is_sampled = True
        return False

    def draw(self, count: int) -> None:
        room = MAX_HAND - (len(self.combat["hand"]) - 1)
        left = len(self.combat["draw"]) + len(self.combat["discard"])
        self.drawn = min(self.drawn + count, room, left)


def play_options(table: Table, card_instance_id: str) -> list[Json]:
    """One for each living enemy if the card needs a target, and otherwise one."""
    aims: list[dict[str, str]] = [{}]
    if table.card(card_instance_id).needs_target:
        enemies = table.state["combat"]["actors"][1:]
        aims = [{"targetId": enemy["actorId"]} for enemy in enemies if enemy["hp"]]
    return [option(table, "PLAY_CARD", cardInstanceId=card_instance_id, **aim) for aim in aims]


def evaluations(table: Table) -> Json:
    combat = table.state["combat"]
    cards = [_evaluation(table, card_instance_id) for card_instance_id in combat["hand"]]
    return {"combatId": combat["combatId"], "combatStep": combat["step"], "cards": cards}


def _evaluation(table: Table, card_instance_id: str) -> Json:
    combat, card = table.state["combat"], table.card(card_instance_id)
    plays = []
    for each in play_options(table, card_instance_id):
        target_id = each["payload"].get("targetId")
        impacts = _impacts(table.content, combat, card, target_id) if each["legal"] else None
        plays.append({"targetId": target_id, "option": each, "impacts": impacts})
    moment = moment_of(combat, combat["actors"][0])
    return {
        "cardInstanceId": card_instance_id,
        "legality": {name: plays[0]["option"][name] for name in ("legal", "code", "reason")},
        "presentation": instance_facts(table.content, table.instance(card_instance_id), moment),
        "plays": plays,
    }


def _impacts(content: Content, combat: Json, card: Card, target_id: str | None) -> Json:
    rehearsal = Rehearsal(content, combat)
    rehearsal.play(card, target_id)
    pairs = zip(combat["actors"], rehearsal.combat["actors"], strict=True)
    return {
        "validity": "Sampled" if rehearsal.is_sampled else "Exact",
        "note": _SAMPLED if rehearsal.is_sampled else None,
        "energy": rehearsal.combat["energy"] - combat["energy"],
        "drawn": rehearsal.drawn,
        "actors": [_change(content, before, after) for before, after in pairs if before != after],
        "hits": rehearsal.hits,
    }


def _change(content: Content, before: Json, after: Json) -> Json:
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
                "name": wording.status_name(content, name),
                "before": had.get(name, 0),
                "after": has.get(name, 0),
            }
            for name in sorted({*had, *has})
            if after["hp"] and had.get(name) != has.get(name)
        ],
    }
