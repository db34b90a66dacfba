"""The engine's facts about a fight, arranged for the fight's screen."""

from game.cartas.api_types.combat import Actor
from game.cartas.api_types.common import Option
from game.cartas.scenes.cards.face import face_of
from game.cartas.scenes.fight.hand import HandCard
from game.cartas.session.run_facts import Facts


class FightFacts:
    def __init__(self, facts: Facts) -> None:
        assert facts.combat is not None
        self.facts, self.combat = facts, facts.combat
        self.actors: list[Actor] = [facts.combat["hero"], *facts.combat["enemies"]]
        self.living = [actor for actor in self.actors if actor["alive"]]
        self.evaluations = {card["cardInstanceId"]: card for card in facts.hand}
        self.choice = choice = facts.combat["choice"]
        # While the player must pick cards of the hand, the command that picks each.
        self.picks: dict[str, Option] = {}
        if choice is not None and choice["pile"] == "hand":
            self.picks = {each["cardInstanceId"]: each["option"] for each in choice["cards"]}
        self.held = [
            HandCard(
                key, face_of(card["presentation"]), self.picks.get(key, card["legality"])["legal"]
            )
            for key, card in self.evaluations.items()
        ]
        self.first_playable = next((held.key for held in self.held if held.is_playable), None)
