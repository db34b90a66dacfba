"""A revision's statuses, relics and moves, indexed for the questions that a combat asks."""

from typing import NamedTuple

from game.cartas.engine.cards.amounts import Effect, effects_of, flattened
from game.cartas.engine.content.actors import MOMENTS
from game.cartas.engine.content.revision import Content
from game.cartas.engine.errors import Json
from game.cartas.engine.state_types import ActorState

_KINDS_OF_INTENT = {
    "Block": "defend",
    "Heal": "heal",
    "Summon": "summon",
    "AddCard": "curse",
    "Gold": "steal",
    "Flee": "flee",
    "Discard": "debuff",
    "Exhaust": "debuff",
}
# A stage, the name of what feeds it, the value, and whether that is for each stack.
_Modifiers = dict[str, list[tuple[str, str, int, bool]]]


class Trigger(NamedTuple):
    """`key` tells it from every other trigger of the revision."""

    authored: Json
    effects: list[Effect]
    key: str


Triggers = dict[str, list[Trigger]]
"""By the id of the status or relic that has them."""


class Move(NamedTuple):
    name: str
    effects: list[Effect]
    kinds: list[str]


def intent_kind(effect: Effect) -> str:
    if effect.target in ("Self", "Allies"):
        return _KINDS_OF_INTENT.get(effect.type, "buff")
    return "debuff" if effect.type in ("ApplyStatus", "RemoveStatus", "Activate") else "attack"


def move_from(authored: Json) -> Move:
    effects = effects_of(authored["effects"], "effects")
    kinds = dict.fromkeys(intent_kind(effect) for effect, _, _ in flattened(effects))
    return Move(authored["name"], effects, list(kinds))


class Rulebook:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.statuses, self.pipeline = content.statuses, content.pipeline
        percents = (stage["percent"] for stage in self.pipeline["impact"] if "percent" in stage)
        self.critical_percent: int = next(percents, 100)
        self.has_source_floor = any("minimum" in stage for stage in self.pipeline["source"])
        self.has_one_shuffle: bool = self.pipeline.get("oneShufflePerTurn", False)
        self.modifiers = {
            channel: (_modifiers(content.statuses, channel), _modifiers(content.relics, channel))
            for channel in ("damage", "block", "critChance")
        }
        self.status_triggers = _triggers(content.statuses, "statuses")
        self.relic_triggers = _triggers(content.relics, "relics")
        self.decays: dict[str, dict[str, Json]] = {}
        for name, status in content.statuses.items():
            if "decay" in status:
                self.decays.setdefault(status["decay"]["on"], {})[name] = status["decay"]
        self.companions, self.wards, self.echoes, self.block_keepers = (
            {name for name, status in content.statuses.items() if status.get(flag)}
            for flag in ("companion", "wards", "echoes", "keepsBlock")
        )
        self.caps = {n: s["capsLoss"] for n, s in content.statuses.items() if "capsLoss" in s}
        # For each moment: the statuses that react or decay, and the relics that react.
        self.listeners = {
            moment: (
                {*self.status_triggers.get(moment, ()), *self.decays.get(moment, ())},
                {*self.relic_triggers.get(moment, ())},
            )
            for moment in MOMENTS
        }
        self._moves: dict[tuple[object, ...], Move] = {}

    def moves_of(self, enemy: ActorState) -> list[Json]:
        definition = self.content.enemies[enemy["enemyId"]]
        moves: list[Json] = (definition["enraged"] if enemy["enraged"] else definition)["moves"]
        return moves

    def move_of(self, enemy: ActorState) -> Move:
        """The one that it intends."""
        is_opening = enemy.get("opened") is False
        key = enemy["enemyId"], enemy["enraged"], enemy["move"], is_opening
        if key not in self._moves:
            opening = self.content.enemies[enemy["enemyId"]].get("opening")
            moves = self.moves_of(enemy)
            self._moves[key] = move_from(
                opening if is_opening else moves[enemy["move"] % len(moves)]
            )
        return self._moves[key]


def rulebook_of(content: Content) -> Rulebook:
    return content.cache.get("rulebook", lambda: Rulebook(content))


def _modifiers(holders: Json, channel: str) -> _Modifiers:
    found: _Modifiers = {}
    for name, holder in holders.items():
        for each in holder["modifiers"]:
            if each["channel"] == channel:
                shown = holder["presentation"]["name"]
                entry = each["stageId"], shown, each["value"], each["perStack"]
                found.setdefault(name, []).append(entry)
    return found


def _triggers(holders: Json, kind: str) -> dict[str, Triggers]:
    by_moment: dict[str, Triggers] = {}
    for name, holder in holders.items():
        for authored in holder["triggers"]:
            earlier = by_moment.setdefault(authored["on"], {}).setdefault(name, [])
            path, first = f"{kind}/{name}/{authored['on']}", sum(len(t.effects) for t in earlier)
            effects = [
                Effect(each, f"{path}/{index}")
                for index, each in enumerate(authored["effects"], first)
            ]
            earlier.append(Trigger(authored, effects, f"{path}/{first}"))
    return by_moment
