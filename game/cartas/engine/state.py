"""A run's state with its content: read by checks and queries, and changed by a command."""

from collections.abc import Sequence
from typing import Any, TypeVar, Unpack

from game.cartas.api_types.receipts import Event, EventFields, EventType
from game.cartas.api_types.run import Phase, RunStatus, Setup
from game.cartas.engine.cards.amounts import divide
from game.cartas.engine.cards.composer import Card, card_of
from game.cartas.engine.content.revision import Library, hash_of
from game.cartas.engine.errors import Json, refusal, require
from game.cartas.engine.state_types import (
    CardInstance,
    CombatState,
    PlaceState,
    PotionInstance,
    RunState,
)
from game.engine.core.dice import Dice

T = TypeVar("T")


class RunReader:
    """Reads a run's state together with its content. It changes nothing."""

    def __init__(self, library: Library, state: RunState) -> None:
        self.library = library
        self.state = state
        self.content = library.get(state["revision"])
        self.player = state["player"]
        self.setup: Setup = state.get("setup", {})
        self.first_world_id = self.setup.get("worldId", self.content.world_id)
        heroes = self.content.heroes(self.first_world_id)
        self.hero = heroes[self.setup.get("heroId") or next(iter(heroes))]
        self.level = self.setup.get("level", 1)
        self.levels = [each for each in self.content.levels if each["number"] <= self.level]
        self._instances: dict[str, CardInstance] = {}
        self._cards: dict[str, Card] = {}

    @property
    def world(self) -> Json:
        world: Json = self.content.worlds[self.state.get("worldId", self.first_world_id)]
        return world

    @property
    def combat(self) -> CombatState:
        combat = self.state["combat"]
        assert combat is not None, "the run is in no combat"
        return combat

    @property
    def place(self) -> PlaceState:
        place = self.state["place"]
        assert place is not None, "the run is at no stop"
        return place

    @property
    def shop(self) -> Any:
        return self.content.kinds["shops"][self.world["shopId"]]

    @property
    def workshop(self) -> Any:
        return self.content.kinds["activities"][self.world["workshopId"]]

    @property
    def rest(self) -> Any:
        return self.content.kinds["activities"][self.world["restId"]]

    @property
    def relics(self) -> Sequence[str]:
        return self.state.get("relics", [])

    @property
    def potions(self) -> Sequence[PotionInstance]:
        return self.state.get("potions", [])

    @property
    def potion_slots(self) -> int:
        return max(0, int(self.hero.get("potionSlots", 2)) + self.adjustment("potionSlots"))

    @property
    def created(self) -> dict[str, str]:
        """The definition of each card that the current combat created, by instance id."""
        return combat.get("created", {}) if (combat := self.state["combat"]) else {}

    def instance(self, card_instance_id: str) -> CardInstance:
        """A card of the deck, or one that this combat created."""
        if not self._instances:
            self._instances = {each["cardInstanceId"]: each for each in self.state["deck"]}
        if card_instance_id in self._instances:
            return self._instances[card_instance_id]
        if card_id := self.created.get(card_instance_id):
            return {"cardInstanceId": card_instance_id, "cardId": card_id, "ledger": []}
        raise refusal("UNKNOWN_CARD")

    def card(self, card_instance_id: str) -> Card:
        if card_instance_id not in self._cards:
            self._cards[card_instance_id] = card_of(self.content, self.instance(card_instance_id))
        return self._cards[card_instance_id]

    def pool(self, kind: str) -> list[Json]:
        """The entries of a kind that this run may be offered."""
        hero_id, renown = self.hero["heroId"], self.setup.get("renown")

        def build() -> list[Json]:
            return [
                entry
                for entry in self.content.kinds[kind].values()
                if entry.get("heroId", hero_id) == hero_id
                and (renown is None or entry.get("unlockAt", 0) <= renown)
            ]

        return self.content.cache.get(("pool", kind, hero_id, renown), build)

    def adjustment(self, name: str) -> int:
        """What the relics and the levels add to one of the run's figures."""
        holders = (*self.levels, *map(self.content.relics.__getitem__, self.relics))
        return sum([each["adjusts"].get(name, 0) for each in holders if "adjusts" in each])

    def adjusted(self, amount: int, percent_name: str) -> int:
        return divide(amount * max(0, 100 + self.adjustment(percent_name)), 100)

    def price(self, base: int) -> int:
        return self.adjusted(base, "pricePercent")

    def check_gold(self, price: int) -> None:
        require(price <= self.player["gold"], "NOT_ENOUGH_GOLD", n=price - self.player["gold"])


class RunDraft(RunReader):
    """The candidate for the next commit. Only a draft has dice, so no query can roll one."""

    def __init__(self, library: Library, state: RunState) -> None:
        super().__init__(library, state)
        self.events: list[Event] = []
        self._ids = 0

    def begin_command(self) -> None:
        self.state["sequence"] += 1
        self.events, self._ids = [], 0

    def deck_changed(self) -> None:
        self._instances, self._cards = {}, {}

    def emit(self, event_type: EventType, /, **fields: Unpack[EventFields]) -> None:
        self.state["step"] += 1
        if self.state["combat"]:
            self.state["combat"]["step"] += 1
        self.events.append({"type": event_type, "step": self.state["step"], **fields})

    def new_id(self) -> str:
        """A version 8 UUID, from the seed and the sequence."""
        self._ids += 1
        bits = hash_of(f"id/{self.state['seed']}/{self.state['sequence']}/{self._ids}")
        return f"{bits[:8]}-{bits[8:12]}-8{bits[12:15]}-a{bits[15:18]}-{bits[18:30]}"

    def dice(self, stream: str) -> Dice:
        """The stream's next generator. Each is seeded by a hash, so none tells of another."""
        count = self.state["streams"][stream] = self.state["streams"].get(stream, 0) + 1
        return Dice(int(hash_of(f"{stream}/{self.state['seed']}/{count}")[:8], 16))

    def change_gold(self, amount: int) -> None:
        if amount := max(amount, -self.player["gold"]):
            self.player["gold"] += amount
            self.emit("GoldChanged", amount=amount, gold=self.player["gold"])

    def heal(self, amount: int) -> None:
        if amount := min(amount, self.player["maxHp"] - self.player["hp"]):
            self.player["hp"] += amount
            self.emit("Healed", targetId="hero", amount=amount, hp=self.player["hp"])

    def change_max_hp(self, amount: int) -> None:
        player = self.player
        player["maxHp"] += (amount := max(amount, 1 - player["maxHp"]))
        player["hp"] = min(player["hp"], player["maxHp"])
        self.emit("MaxHpChanged", amount=amount, maxHp=player["maxHp"])
        self.heal(max(0, amount))

    def go_to(self, phase: Phase, place: PlaceState | None = None) -> None:
        self.state.update({"phase": phase, "place": place, "combat": None})

    def end(self, status: RunStatus) -> None:
        self.go_to("ended")
        self.state["status"] = status
        self.emit("RunEnded", status=status)


def shuffled(dice: Dice, values: Sequence[T]) -> list[T]:
    result = list(values)
    for last in range(len(result) - 1, 0, -1):
        other = dice.below(last + 1)
        result[last], result[other] = result[other], result[last]
    return result
