"""The real combat, as opposed to a preview: its turns, the enemies' moves, and how it ends."""

from typing import Unpack

from game.cartas.api_types.receipts import EventFields, EventType
from game.cartas.engine.combat.calculation import Context, condition_holds
from game.cartas.engine.combat.effect_processor import EffectProcessor
from game.cartas.engine.state import RunDraft, shuffled
from game.cartas.engine.state_types import ActorState


class Fight(EffectProcessor):
    """It rolls the run's dice and writes the run's events."""

    def __init__(self, draft: RunDraft) -> None:
        super().__init__(draft, draft.combat)
        self.draft = draft

    def emit(self, event_type: EventType, /, **fields: Unpack[EventFields]) -> None:
        self.draft.emit(event_type, **fields)

    def rolls_critical(self, chance: int) -> bool:
        return self.draft.dice("criticals").chance(chance)

    def pick(self, count: int) -> int:
        return self.draft.dice("picks").below(count)

    def shuffled(self, cards: list[str]) -> list[str]:
        return shuffled(self.draft.dice("shuffles"), cards)

    def new_id(self) -> str:
        return self.draft.new_id()

    def change_gold(self, amount: int) -> None:
        self.draft.change_gold(amount)

    def start_hero_turn(self) -> None:
        combat = self.combat
        for enemy in self.foes(self.hero):
            self._choose_move(enemy)
        combat["turn"] += 1
        combat["plays"] = 0
        combat.pop("turnCounts", None)
        self.draft.state["stats"]["turns"] += 1
        self.emit("TurnStarted", side="hero", turn=combat["turn"])
        # Read before the statuses that change them wear off.
        energy, cards = self._allowance("energy"), self._allowance("handSize")
        self.change_energy(energy - combat["energy"])
        self._start_turn_of(self.hero)
        if not self.is_over:
            self.draw(cards, is_turn_hand=True)
            if combat["turn"] == 1:
                self.trigger_all("CombatStart")
            self.trigger_all("HandDrawn")

    def end_hero_turn(self) -> None:
        hand = self.combat["hand"]
        for card_id in list(hand):
            self.run_card_effects(card_id, self.draft.card(card_id), "Held")
        for card_id in list(hand):
            card = self.draft.card(card_id)
            if card_id in hand and "Ethereal" in card.keywords:
                self.move("Exhaust", card_id)
            elif card_id in hand and "Retain" not in card.tags:
                hand.remove(card_id)
                self.put_in_pile(card_id, "discard")
        self.trigger(self.hero, "TurnEnd")

    def play_enemy_turn(self) -> None:
        self.emit("TurnStarted", side="enemies", turn=self.combat["turn"])
        for enemy in self.enemies:
            if self.is_over:
                return
            self._start_turn_of(enemy)
            if enemy["hp"]:
                name, effects, kinds = self.rules.move_of(enemy)
                self.emit("EnemyActed", actorId=enemy["actorId"], name=name, kinds=list(kinds))
                self.run(effects, Context(self.combat, enemy))
                self.trigger(enemy, "TurnEnd")

    def _allowance(self, name: str) -> int:
        """The hero's "energy" or "handSize" for this turn."""
        total: int = self.draft.hero[name] + self.draft.adjustment(name)
        for status_id, stacks in self.hero["statuses"].items():
            total += stacks * self.rules.statuses[status_id].get("adjusts", {}).get(name, 0)
        return max(0, total)

    def _start_turn_of(self, actor: ActorState) -> None:
        if self.rules.block_keepers.isdisjoint(actor["statuses"]):
            self.change_block(actor, -actor["block"])
        self.trigger(actor, "TurnStart")

    def _choose_move(self, enemy: ActorState) -> None:
        """Only between turns, so that an intent once shown is kept."""
        definition = self.content.enemies[enemy["enemyId"]]
        if "opening" in definition:
            enemy["opened"] = "opened" in enemy
            if not enemy["opened"]:
                return
        rage = definition.get("enraged")
        is_low = rage and enemy["hp"] * 100 < rage["belowPercent"] * enemy["maxHp"]
        if is_low and not enemy["enraged"]:
            enemy.update({"enraged": True, "move": -1})
            self.emit("Enraged", actorId=enemy["actorId"])
        moves, context = self.rules.moves_of(enemy), Context(self.combat, enemy, self.hero)
        cycle = [(enemy["move"] + step) % len(moves) for step in range(1, len(moves) + 1)]
        allowed = [
            index
            for index in cycle
            if "if" not in moves[index] or condition_holds(self.rules, moves[index]["if"], context)
        ] or cycle
        if definition["pattern"] == "Cycle" or len(allowed) == 1:
            enemy["move"] = allowed[0]
        else:
            weights = [
                move["weight"] * (index != enemy["move"] and index in allowed)
                for index, move in enumerate(moves)
            ]
            enemy["move"] = self.draft.dice("intents").weighted(weights)
