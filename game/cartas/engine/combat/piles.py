"""The hero's piles: drawing, discarding, exhausting and creating cards, and choosing among them."""

from game.cartas.api_types.combat import PileAction
from game.cartas.engine.cards.composer import Card, compose
from game.cartas.engine.combat.calculation import Context
from game.cartas.engine.combat.triggers import Triggers
from game.cartas.engine.content.actors import MAX_HAND
from game.cartas.engine.state_types import ChoiceState, PileName

MAX_CARDS = 512
MAX_CREATED = 200
# Choices can set off more choices, and a player must be able to end the turn.
MAX_CHOICES = 50
UNSEEN = ""
"""Stands in a preview for a card of the draw pile, whose order is secret."""


def pile_for(action: PileAction) -> PileName:
    """Where a Discard, an Exhaust or a Recover takes its cards from."""
    return "discard" if action == "Recover" else "hand"


class Piles(Triggers):
    def pick(self, count: int) -> int:
        """One of 0 to `count` - 1, by chance."""
        raise NotImplementedError

    def shuffled(self, cards: list[str]) -> list[str]:
        raise NotImplementedError

    def new_id(self) -> str:
        raise NotImplementedError

    def card(self, card_id: str) -> Card | None:
        if created := self.combat.get("created", {}).get(card_id):
            return compose(self.content, created)
        return None if card_id == UNSEEN else self.reader.card(card_id)

    def draw(self, count: int, is_turn_hand: bool = False) -> None:
        combat = self.combat
        is_limited = self.rules.has_one_shuffle and not is_turn_hand
        for _ in range(min(count, MAX_HAND - len(combat["hand"]))):
            if not combat["draw"] and combat["discard"]:
                if is_limited and self.count("turnCounts", "shuffles") > 1:
                    self.emit("ShuffleRefused")
                    return
                combat["draw"], combat["discard"] = self.shuffled(combat["discard"]), []
                self.emit("Shuffled", count=len(combat["draw"]))
                self.trigger_all("Shuffled")
            if combat["draw"] and len(combat["hand"]) < MAX_HAND:
                combat["hand"].append(card_id := combat["draw"].pop())
                self.emit("CardDrawn", cardInstanceId=card_id)
                self._notify(card_id, "Drawn")

    def put_in_pile(self, card_id: str, pile: PileName) -> None:
        """Puts a card that is in no pile in "discard" or "exhaust". It sets off nothing."""
        self.combat[pile].append(card_id)
        self.emit("CardExhausted" if pile == "exhaust" else "CardDiscarded", cardInstanceId=card_id)

    def exhaust(self, card_id: str) -> None:
        self.put_in_pile(card_id, "exhaust")
        if self.content.counts_exhausts:
            self.count("turnCounts", "exhausted")
        self._notify(card_id, "Exhausted")

    def to_hand(self, card_id: str) -> None:
        self.combat["hand"].append(card_id)
        self.emit("CardReturned", cardInstanceId=card_id)

    def run_card_effects(self, card_id: str, card: Card, moment: str | None) -> None:
        if effects := card.effects_on.get(moment):
            self.react(card_id, effects, Context(self.combat, self.hero, None, card, card_id))

    def _notify(self, card_id: str, moment: str) -> None:
        if card := self.card(card_id):
            self.run_card_effects(card_id, card, moment)
            if moment == "Discarded" and "Reflex" in card.keywords:
                for _ in range(1 + ("Echo" in card.keywords)):
                    self.run_card_effects(card_id, card, None)
        self.trigger_all(f"Card{moment}", card)

    def move(self, action: PileAction, card_id: str) -> None:
        """Discards, exhausts or recovers one card."""
        self.combat[pile_for(action)].remove(card_id)
        if action == "Exhaust":
            self.exhaust(card_id)
        elif action == "Recover":
            self.to_hand(card_id)
        else:
            self.put_in_pile(card_id, "discard")
            self.count("turnCounts", "discarded")
            self._notify(card_id, "Discarded")

    def candidates(self, action: PileAction) -> list[str]:
        is_full = action == "Recover" and len(self.combat["hand"]) >= MAX_HAND
        return [] if is_full else list(self.combat[pile_for(action)])

    def move_some(self, action: PileAction, pick: str, count: int) -> int:
        """Returns how many cards moved. Those that the player chooses move later."""
        if pick == "Chosen":
            if count and self.count("turnCounts", "choices") <= MAX_CHOICES:
                choice: ChoiceState = {"action": action, "count": min(count, MAX_HAND)}
                self.combat["choices"] = [*self.combat.get("choices", ()), choice]
            return 0
        left, moved = self.candidates(action), 0
        for _ in range(len(left) if pick == "All" else min(count, len(left))):
            card_id = left.pop(0 if pick == "All" else self.pick(len(left)))
            # An earlier card's reactions may have moved it.
            if card_id in self.candidates(action):
                self.move(action, card_id)
                moved += 1
        return moved

    def choose(self, card_id: str) -> None:
        """Answers the first pending choice with one card."""
        first, *rest = self.combat.pop("choices")
        if first["count"] > 1:
            rest.insert(0, {**first, "count": first["count"] - 1})
        if rest:
            self.combat["choices"] = rest
        self.move(first["action"], card_id)

    def skip_forced_choices(self) -> None:
        """Settles pending choices until one has more cards to choose from than it needs."""
        while choices := self.combat.get("choices"):
            cards = self.candidates(choices[0]["action"])
            if len(cards) > choices[0]["count"]:
                return
            if cards:
                self.choose(cards[0])
            elif not self.combat.pop("choices")[1:]:
                return
            else:
                self.combat["choices"] = choices[1:]

    def create(self, definition_id: str, pile: PileName, count: int) -> None:
        combat = self.combat
        most = min(MAX_CREATED, MAX_CARDS - len(self.reader.state["deck"]))
        for _ in range(min(count, MAX_HAND, most - len(combat.get("created", ())))):
            combat["created"] = {
                **combat.get("created", {}),
                (card_id := self.new_id()): definition_id,
            }
            where: PileName = (
                "discard" if pile == "hand" and len(combat["hand"]) >= MAX_HAND else pile
            )
            place = self.pick(len(combat["draw"]) + 1) if where == "draw" else len(combat[where])
            combat[where].insert(place, card_id)
            name = self.content.cards[definition_id]["presentation"]["name"]
            self.emit(
                "CardCreated", cardInstanceId=card_id, cardId=definition_id, name=name, pile=where
            )
