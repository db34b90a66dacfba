"""The base of the effect processor: a combat's actors, their statuses, and their triggers."""

from collections.abc import Mapping, Sequence
from typing import Literal, Unpack

from game.cartas.api_types.receipts import EventFields, EventType
from game.cartas.engine.cards.amounts import Effect
from game.cartas.engine.cards.composer import Card
from game.cartas.engine.cards.effect_text import group_of
from game.cartas.engine.combat.calculation import Context, condition_holds
from game.cartas.engine.combat.rulebook import Trigger, rulebook_of
from game.cartas.engine.content.actors import MAX_STACKS
from game.cartas.engine.content.revision import look_of
from game.cartas.engine.errors import Json
from game.cartas.engine.state import RunReader
from game.cartas.engine.state_types import ActorState, CombatState

# A reaction may set off others, within these bounds, so that no content loops for ever.
MAX_DEPTH = 6
MAX_NESTED = 300
MAX_FILLS = 20


class Triggers:
    """Changes `combat` in place. Subclasses add the piles, the effects, chance and events."""

    def __init__(self, reader: RunReader, combat: CombatState) -> None:
        self.reader = reader
        self.content = reader.content
        self.rules = rulebook_of(reader.content)
        self.combat = combat
        self.hero: ActorState = combat["actors"][0]
        self.enemies: list[ActorState] = combat["actors"][1:]
        self._reacting: list[tuple[str, str]] = []
        self._nested = 0
        self._filling: list[tuple[str, str]] = []
        self._dying: list[ActorState] = []

    def emit(self, event_type: EventType, /, **fields: Unpack[EventFields]) -> None:
        raise NotImplementedError

    def run(self, effects: list[Effect], context: Context) -> None:
        raise NotImplementedError

    def can_act(self, actor: ActorState) -> bool:
        return bool(actor["hp"]) or any(actor is each for each in self._dying)

    def count(self, counters: Literal["counts", "turnCounts"], name: str) -> int:
        """Adds one to a counter of the combat ("counts") or of the turn ("turnCounts")."""
        counts = self.combat.setdefault(counters, {})
        total: int = counts.get(name, 0) + 1
        counts[name] = total
        return total

    def react(self, source: str, effects: list[Effect], context: Context) -> None:
        """Runs a reaction, unless the same `source` of this actor is already reacting."""
        key = context.actor["actorId"], source
        if key in self._reacting:
            return
        if self._reacting:
            self._nested += 1
            if len(self._reacting) >= MAX_DEPTH or self._nested > MAX_NESTED:
                return
        self._reacting.append(key)
        self.run(effects, context)
        self._reacting.pop()

    def trigger(
        self,
        actor: ActorState,
        moment: str,
        other: ActorState | None = None,
        carried: int | None = None,
        card: Card | None = None,
        status_id: str | None = None,
        held: Mapping[str, int] | None = None,
    ) -> None:
        """The actor's statuses and relics react, and then its statuses decay.

        With `held`, only those stacks count: a card doesn't set off what it has just granted.
        """
        statuses, relics = self.rules.listeners[moment]
        if statuses.isdisjoint(actor["statuses"]) and relics.isdisjoint(actor.get("relics", ())):
            return
        own, of_relics = self.rules.status_triggers.get(moment, {}), self.rules.relic_triggers
        sources = [(name, own[name]) for name in sorted(actor["statuses"]) if name in own]
        if held is not None:
            sources = [source for source in sources if source[0] in held]
        sources += [(n, of_relics[moment][n]) for n in actor.get("relics", ()) if n in relics]
        for name, triggers in sources:
            fitting = [each for each in triggers if self._fits(each.authored, card, status_id)]
            self.fire(name, fitting, Context(self.combat, actor, other, card, "", name, carried))
        self._decay(actor, moment, card, held)

    def trigger_all(self, moment: str, card: Card | None = None) -> None:
        """For what the hero does, which enemies may react to as well."""
        statuses, relics = self.rules.listeners[moment]
        for actor in (self.hero, *self.enemies):
            if relics or not statuses.isdisjoint(actor["statuses"]):
                self.trigger(actor, moment, card=card)

    def fire(self, name: str, triggers: Sequence[Trigger], context: Context) -> None:
        actor = context.actor
        for trigger in triggers:
            source = trigger.key.partition("/")[0] + name
            is_free = self.can_act(actor) and (actor["actorId"], source) not in self._reacting
            if is_free and self._is_due(trigger, context):
                if trigger.key.startswith("relics"):
                    self.emit("RelicTriggered", relicId=name)
                elif name in self.rules.companions:
                    self.emit("CompanionActed", actorId=actor["actorId"], statusId=name)
                self.react(source, trigger.effects, context)

    def _fits(self, rule: Json, card: Card | None, status_id: str | None) -> bool:
        if "cardType" in rule and not (card and card.type == rule["cardType"]):
            return False
        if rule.get("withItem") and not (card and card.item_count):
            return False
        if "group" in rule:
            return bool(status_id) and self.rules.statuses[status_id].get("group") == rule["group"]
        return bool(rule.get("statusId", status_id) == status_id)

    def _is_due(self, trigger: Trigger, context: Context) -> bool:
        rule = trigger.authored
        if "if" in rule and not condition_holds(self.rules, rule["if"], context):
            return False
        counter = f"{context.actor['actorId']}/{trigger.key}"
        if "every" in rule and self.count("counts", counter) % rule["every"]:
            return False
        return "limit" not in rule or self.count("turnCounts", counter) <= rule["limit"]

    def _decay(
        self, actor: ActorState, moment: str, card: Card | None, held: Mapping[str, int] | None
    ) -> None:
        if decays := self.rules.decays.get(moment):
            for name, stacks in sorted((actor["statuses"] if held is None else held).items()):
                if name in decays and self._fits(decays[name], card, None):
                    lost = {"One": 1, "Half": (stacks + 1) // 2, "All": stacks}[decays[name]["by"]]
                    self.change_status(actor, name, -lost)

    def change_status(self, actor: ActorState, status_id: str, amount: int) -> int:
        """Returns the change. It sets off nothing."""
        status, before = self.rules.statuses[status_id], actor["statuses"].pop(status_id, 0)
        if stacks := max(0, min(before + amount, status.get("maxStacks", MAX_STACKS))):
            actor["statuses"][status_id] = stacks
        if stacks != before:
            self.emit(
                "StatusChanged",
                targetId=actor["actorId"],
                statusId=status_id,
                name=status["presentation"]["name"],
                artId=status["presentation"].get("artId", status_id),
                kind=status["kind"],
                amount=stacks - before,
                stacks=stacks,
            )
        return int(stacks - before)

    def give_status(
        self, giver: ActorState, target: ActorState, status_id: str, amount: int
    ) -> None:
        status = self.rules.statuses[status_id]
        is_foe = (giver is self.hero) != (target is self.hero)
        if not amount:
            return
        if (
            is_foe
            and status["kind"] == "Debuff"
            and not self.rules.wards.isdisjoint(target["statuses"])
        ):
            name = look_of(status, status_id)["name"]
            self.emit("StatusWarded", targetId=target["actorId"], statusId=status_id, name=name)
            self.change_status(target, min(self.rules.wards & target["statuses"].keys()), -1)
            return
        if "group" in status:
            for other in group_of(self.content, status_id):
                if other != status_id and other in target["statuses"]:
                    self.change_status(target, other, -MAX_STACKS)
        if gained := self.change_status(target, status_id, amount):
            self.trigger(target, "StatusGained", giver if is_foe else None, gained, None, status_id)
            if is_foe:
                self.trigger(giver, "StatusApplied", target, gained, None, status_id)
            if "fillsAt" in status:
                self._fill(target, status_id, status["fillsAt"])

    def _fill(self, actor: ActorState, status_id: str, size: int) -> None:
        key = actor["actorId"], status_id
        if key in self._filling:
            return
        self._filling.append(key)
        for _ in range(MAX_FILLS):
            if actor["statuses"].get(status_id, 0) < size:
                break
            self.emit("StatusFilled", targetId=actor["actorId"], statusId=status_id)
            # Spent afterwards, since a status that is gone can't react.
            self.trigger(actor, "Filled", None, size, None, status_id)
            self.change_status(actor, status_id, -size)
        self._filling.pop()
