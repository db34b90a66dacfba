"""A play, tried on a copy of the combat. It rolls no dice, and gives nothing away."""

from typing import Unpack

from game.cartas.api_types.receipts import EventFields, EventType
from game.cartas.engine.combat.effect_processor import EffectProcessor
from game.cartas.engine.combat.piles import UNSEEN
from game.cartas.engine.state import RunReader
from game.cartas.engine.state_types import CombatState, copy_actor


class Preview(EffectProcessor):
    """Where chance would decide, it takes the first way and no critical, and says so."""

    def __init__(self, reader: RunReader) -> None:
        real = reader.combat
        combat: CombatState = {
            **real,
            "actors": [copy_actor(actor) for actor in real["actors"]],
            "hand": list(real["hand"]),
            "draw": [UNSEEN] * len(real["draw"]),
            "discard": list(real["discard"]),
            "exhaust": list(real["exhaust"]),
            "counts": dict(real.get("counts", ())),
            "turnCounts": dict(real.get("turnCounts", ())),
        }
        super().__init__(reader, combat)
        self.hits: list[EventFields] = []
        self.drawn = self.gold = 0
        self.may_crit = self.used_chance = self.moved_unseen = False

    def emit(self, event_type: EventType, /, **fields: Unpack[EventFields]) -> None:
        if event_type == "Damaged":
            self.hits.append(fields)
        elif event_type == "CardDrawn":
            self.drawn += 1
        elif fields.get("cardInstanceId") == UNSEEN:
            self.moved_unseen = True

    def rolls_critical(self, chance: int) -> bool:
        self.may_crit = True
        return False

    def pick(self, count: int) -> int:
        self.used_chance |= count > 1
        return 0

    def shuffled(self, cards: list[str]) -> list[str]:
        return [UNSEEN] * len(cards)

    def new_id(self) -> str:
        return f"created-{len(self.combat.get('created', ()))}"

    def change_gold(self, amount: int) -> None:
        self.gold += amount
