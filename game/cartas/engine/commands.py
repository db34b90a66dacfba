"""Every command: its payload, when it may be sent, what checks it and what it does."""

from collections.abc import Callable
from typing import NamedTuple

from game.cartas.engine import activities, combat, offers, planner, run_map
from game.cartas.engine.content import Library
from game.cartas.engine.errors import EngineError, Json, require
from game.cartas.engine.run import Run
from game.cartas.engine.table import Draft, Table


class Rule(NamedTuple):
    """`check` changes nothing, and raises EngineError. Once it passes, `do` can't fail."""

    phases: tuple[str, ...]
    check: Callable[[Table, Json], object] | None
    do: Callable[[Draft, Json], None]
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


_STOPS = ("reward", "shop", "workshop", "rest")
_CARD = "cardInstanceId"
RULES = {
    "CHOOSE_NODE": Rule(("map",), run_map.check_node, run_map.enter_node, ("nodeId",)),
    "PLAY_CARD": Rule(("combat",), combat.check_play, combat.play_card, (_CARD,), ("targetId",)),
    "END_TURN": Rule(("combat",), None, combat.end_turn),
    "CHOOSE_REWARD": Rule(("reward",), offers.check_offer, offers.take_offer, ("offerId",)),
    "BUY_SHOP_ITEM": Rule(("shop",), offers.check_offer, offers.take_offer, ("offerId",)),
    "REROLL_SHOP": Rule(("shop",), offers.check_reroll, offers.reroll),
    "REMOVE_CARD": Rule(("shop", "rest"), activities.check_removal, activities.remove, (_CARD,)),
    "UPGRADE_CARD": Rule(
        ("workshop",),
        activities.check_upgrade,
        activities.upgrade,
        (_CARD, "upgradeId"),
        ("operation", "transformationId"),
    ),
    "ACQUIRE_CARD_MODIFIER_ITEM": Rule(
        ("workshop",), activities.check_acquisition, activities.acquire, ("itemDefinitionId",)
    ),
    "APPLY_CARD_MODIFIER_ITEM": Rule(
        ("map", *_STOPS), planner.plan_item, planner.apply_item, ("itemInstanceId", _CARD)
    ),
    "REST": Rule(("rest",), activities.check_rest, activities.rest),
    "TRAIN": Rule(("rest",), activities.check_operation, activities.train),
    "LEAVE": Rule(_STOPS, None, run_map.leave),
    "ADOPT_REVISION": Rule(("map",), run_map.check_adoption, run_map.adopt, ("revision",)),
    "ABANDON_RUN": Rule(("map", "combat", *_STOPS), None, run_map.abandon),
}
COMMANDS = {name: (rule.required, rule.optional) for name, rule in RULES.items()}
_WRONG_PHASE = {
    "map": "Isso não pode ser feito no mapa.",
    "combat": "Isso não pode ser feito durante um combate.",
    "reward": "Isso não pode ser feito ao escolher a recompensa.",
    "shop": "Isso não pode ser feito na loja.",
    "workshop": "Isso não pode ser feito na oficina.",
    "rest": "Isso não pode ser feito no descanso.",
}


def check(table: Table, kind: str, payload: Json) -> object:
    """Raises EngineError if the rules refuse. For a transformation, returns its Plan."""
    rule, phase = RULES[kind], table.state["phase"]
    require(phase != "ended", "RUN_ENDED", "Esta jornada já terminou.")
    require(phase in rule.phases, "WRONG_PHASE", _WRONG_PHASE[phase])
    return rule.check(table, payload) if rule.check else None


def option(table: Table, kind: str, **payload: str) -> Json:
    """A command as a button shows it: legal, or with the refusal that it would get."""
    code = reason = None
    try:
        check(table, kind, payload)
    except EngineError as error:
        code, reason = error.code, error.detail
    return {"type": kind, "payload": payload, "legal": not code, "code": code, "reason": reason}


def apply(library: Library, run: Run, kind: str, payload: Json) -> tuple[Run, list[Json]]:
    """The next run and its events. The run given is untouched, whatever happens."""
    check(Table(library, run.state), kind, payload)
    draft = Draft(library, run.candidate())
    draft.state.update(sequence=run.sequence + 1, previousHash=run.state_hash)
    RULES[kind].do(draft, payload)
    return Run(run.run_id, draft.state), draft.events
