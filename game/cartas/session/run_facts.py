"""One complete set of what the engine published about a run."""

from typing import TypeVar

from game.cartas.api_types.cards import OfferedCard, OwnedCard
from game.cartas.api_types.combat import Evaluation
from game.cartas.api_types.common import Stamp
from game.cartas.api_types.places import Ending, EventScene, Rest, Reward, Shop, Workshop
from game.cartas.api_types.run import AllFacts

T = TypeVar("T")


class MixedFactsError(Exception):
    """A part is missing, or was read at another moment than the rest."""


def _moment(part: Stamp) -> tuple[object, ...]:
    return part.get("runId"), part.get("sequence"), part.get("step"), part.get("revision")


def _present(place: T | None) -> T:
    assert place is not None, "the run is in another phase"
    return place


class Facts:
    """Raises MixedFactsError unless all parts are of one run, sequence, step and revision."""

    def __init__(self, reply: AllFacts) -> None:
        try:
            self.run = reply["run"]
            self.phase = self.run["phase"]
            self.combat = self.run["combat"]
            shown = reply["presentations"]
            parts: list[Stamp] = [shown, reply["modifierItems"]]
            self.hand: list[Evaluation] = []
            if self.combat is not None:
                if (evaluations := reply["evaluations"]) is None:
                    raise MixedFactsError("incomplete")
                moment = self.combat["combatId"], self.combat["step"]
                if (evaluations["combatId"], evaluations["combatStep"]) != moment:
                    raise MixedFactsError("combat")
                parts.append(evaluations)
                self.hand = evaluations["cards"]
            if not all(map(self.agrees_with, parts)):
                raise MixedFactsError("stamp")
            self.deck, self.offers = shown["cards"], shown["offers"]
            self.inventory = reply["modifierItems"]["inventory"]
            self._cards = {card["cardInstanceId"]: card for card in self.deck + shown["created"]}
        except (KeyError, TypeError, AttributeError) as error:
            raise MixedFactsError("incomplete") from error

    @property
    def reward(self) -> Reward:
        return _present(self.run["reward"])

    @property
    def shop(self) -> Shop:
        return _present(self.run["shop"])

    @property
    def workshop(self) -> Workshop:
        return _present(self.run["workshop"])

    @property
    def rest(self) -> Rest:
        return _present(self.run["rest"])

    @property
    def event(self) -> EventScene:
        return _present(self.run["event"])

    @property
    def ending(self) -> Ending:
        return _present(self.run["ending"])

    def agrees_with(self, part: Stamp) -> bool:
        return _moment(part) == _moment(self.run)

    def card(self, card_instance_id: str) -> OwnedCard:
        """One of the deck, or one that this combat created."""
        return self._cards[card_instance_id]

    def offer(self, offer_id: str) -> OfferedCard:
        return next(card for card in self.offers if card["identity"]["offerId"] == offer_id)
