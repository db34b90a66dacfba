"""One complete set of what the engine published about a run."""

from typing import Any

Json = dict[str, Any]
_STAMP = "runId", "sequence", "step", "revision"


class MixedFactsError(Exception):
    """A part is missing, or was read at another moment than the rest."""


class Facts:
    """Raises MixedFactsError unless all parts are of one run, sequence, step and revision."""

    def __init__(self, reply: Json) -> None:
        try:
            self.run: Json = reply["run"]
            self.phase: str = self.run["phase"]
            self.combat: Json | None = self.run["combat"]
            parts = [reply["presentations"], reply["modifierItems"]]
            self.hand: list[Json] = []
            if self.combat is not None:
                parts.append(evaluations := reply["evaluations"])
                moment = self.combat["combatId"], self.combat["step"]
                if (evaluations["combatId"], evaluations["combatStep"]) != moment:
                    raise MixedFactsError("combat")
                self.hand = evaluations["cards"]
            if not all(map(self.agrees_with, parts)):
                raise MixedFactsError("stamp")
            self.deck: list[Json] = reply["presentations"]["cards"]
            self.offers: list[Json] = reply["presentations"]["offers"]
            self.inventory: list[Json] = reply["modifierItems"]["inventory"]
            self._cards: dict[str, Json] = {card["cardInstanceId"]: card for card in self.deck}
        except (KeyError, TypeError) as error:
            raise MixedFactsError("incomplete") from error

    def agrees_with(self, part: Json) -> bool:
        return all(part.get(name) == self.run[name] for name in _STAMP)

    def card(self, card_instance_id: str) -> Json:
        return self._cards[card_instance_id]

    def offer(self, offer_id: str) -> Json:
        return next(card for card in self.offers if card["identity"]["offerId"] == offer_id)
