"""A state with its content: read by checks and queries, and changed by a command."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from game.cartas.engine.composer import Card, card_of
from game.cartas.engine.content import Library, hash_of
from game.cartas.engine.errors import EngineError, Json, require
from game.engine.core.dice import Dice

T = TypeVar("T")


class Table:
    def __init__(self, library: Library, state: Json) -> None:
        self.library = library
        self.state = state
        self.content = library.get(state["revision"])
        self.player: Json = state["player"]

    @cached_property
    def _instances(self) -> dict[str, Json]:
        return {instance["cardInstanceId"]: instance for instance in self.state["deck"]}

    def instance(self, card_instance_id: str) -> Json:
        if card_instance_id not in self._instances:
            raise EngineError("UNKNOWN_CARD", "Essa carta não está no seu baralho.")
        return self._instances[card_instance_id]

    def card(self, card_instance_id: str) -> Card:
        return card_of(self.content, self.instance(card_instance_id))

    def check_gold(self, price: int) -> None:
        lacking = price - self.player["gold"]
        verb = "Falta" if lacking == 1 else "Faltam"
        require(lacking <= 0, "NOT_ENOUGH_GOLD", f"{verb} {lacking} de âmbar.")


class Draft(Table):
    """The candidate for the next commit. Only a draft has dice, so no query can roll one."""

    def __init__(self, library: Library, state: Json) -> None:
        super().__init__(library, state)
        self.events: list[Json] = []
        self._ids = 0

    def emit(self, kind: str, /, **fields: object) -> None:
        self.state["step"] += 1
        if self.state["combat"]:
            self.state["combat"]["step"] += 1
        self.events.append({"type": kind, "step": self.state["step"], **fields})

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
        if amount:
            self.player["gold"] += amount
            self.emit("GoldChanged", amount=amount, gold=self.player["gold"])

    def go_to(self, phase: str, place: Json | None = None) -> None:
        self.state.update(phase=phase, place=place, combat=None)

    def end(self, status: str) -> None:
        self.go_to("ended")
        self.state["status"] = status
        self.emit("RunEnded", status=status)


def shuffled(dice: Dice, values: Sequence[T]) -> list[T]:
    result = list(values)
    for last in range(len(result) - 1, 0, -1):
        other = dice.below(last + 1)
        result[last], result[other] = result[other], result[last]
    return result


def shown(definition: Json, fallback_art: str) -> Json:
    """A definition's name, description and art."""
    return {"artId": fallback_art, **definition["presentation"]}
