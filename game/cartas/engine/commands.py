"""Every command: its payload, when it may be sent, what checks it and what it does."""

from collections.abc import Callable
from typing import NamedTuple, cast

from game.cartas.api_types.common import Envelope, Option
from game.cartas.api_types.receipts import Event
from game.cartas.engine.content.revision import Library
from game.cartas.engine.errors import EngineError, Json, malformed, refusal, require
from game.cartas.engine.journey import (
    events,
    fights,
    inventory,
    offers,
    shop,
    travel,
    upgrade_planner,
    workshop_and_rest,
)
from game.cartas.engine.run import MAX_SEED, Run
from game.cartas.engine.state import RunDraft, RunReader
from game.engine.core.schema import Default, Field, SchemaError
from game.engine.core.schema_builders import fields, integer, leaf, tagged


class Rule(NamedTuple):
    """`check` changes nothing, and raises EngineError. Once it passes, `do` can't fail."""

    phases: tuple[str, ...]
    check: Callable[[RunReader, Json], object] | None
    do: Callable[[RunDraft, Json], None]
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


_STOPS = ("reward", "shop", "workshop", "rest", "event")
_CARD, _POTION, _TARGET = "cardInstanceId", "potionInstanceId", "targetId"
RULES = {
    "CHOOSE_NODE": Rule(("map",), travel.check_node, travel.enter_node, ("nodeId",)),
    "PLAY_CARD": Rule(("combat",), fights.check_play, fights.play_card, (_CARD,), (_TARGET,)),
    "CHOOSE_CARD": Rule(("combat",), fights.check_choice, fights.choose_card, (_CARD,)),
    "USE_POTION": Rule(("combat",), fights.check_potion, fights.use_potion, (_POTION,), (_TARGET,)),
    "END_TURN": Rule(("combat",), fights.check_no_choice, fights.end_turn),
    "CHOOSE_REWARD": Rule(("reward",), offers.check_offer, offers.take_offer, ("offerId",)),
    "BUY_SHOP_ITEM": Rule(("shop",), offers.check_offer, offers.take_offer, ("offerId",)),
    "REROLL_SHOP": Rule(("shop",), shop.check_reroll, shop.reroll),
    "REMOVE_CARD": Rule(
        ("shop", "rest"), workshop_and_rest.check_removal, workshop_and_rest.remove, (_CARD,)
    ),
    "UPGRADE_CARD": Rule(
        ("workshop",),
        workshop_and_rest.check_upgrade,
        workshop_and_rest.upgrade,
        (_CARD, "upgradeId"),
        ("operation", "transformationId"),
    ),
    "ACQUIRE_CARD_MODIFIER_ITEM": Rule(
        ("workshop",),
        workshop_and_rest.check_acquisition,
        workshop_and_rest.acquire,
        ("itemDefinitionId",),
    ),
    "APPLY_CARD_MODIFIER_ITEM": Rule(
        ("map", *_STOPS),
        upgrade_planner.plan_item,
        upgrade_planner.apply_item,
        ("itemInstanceId", _CARD),
    ),
    "REST": Rule(("rest",), workshop_and_rest.check_rest, workshop_and_rest.rest),
    "TRAIN": Rule(("rest",), workshop_and_rest.check_operation, workshop_and_rest.train),
    "CHOOSE_EVENT": Rule(("event",), events.check_choice, events.choose, ("choiceId",), (_CARD,)),
    "DISCARD_POTION": Rule(
        ("map", *_STOPS), inventory.potion_of, inventory.lose_potion, (_POTION,)
    ),
    "LEAVE": Rule(_STOPS, events.check_leaving, travel.leave),
    "ADOPT_REVISION": Rule(("map",), travel.check_adoption, travel.adopt, ("revision",)),
    "ABANDON_RUN": Rule(("map", "combat", *_STOPS), None, travel.abandon),
}
COUNT = integer(0, MAX_SEED)
_WORD = leaf(
    "1 to 128 printable ASCII characters",
    lambda data: (
        isinstance(data, str) and 0 < len(data) <= 128 and data.isascii() and data.isprintable()
    ),
    type="string",
    pattern="^[ -~]{1,128}$",
)


def _envelope_fields(rule: Rule) -> dict[str, Field]:
    payload = fields(
        **dict.fromkeys(rule.required, _WORD), **dict.fromkeys(rule.optional, Default(_WORD))
    )
    head: dict[str, Field] = {"commandId": _WORD, "expectedSequence": COUNT, "expectedStep": COUNT}
    return {**head, "payload": Default(payload, {})}


ENVELOPE = tagged("type", {name: _envelope_fields(rule) for name, rule in RULES.items()})


def read_envelope(envelope: object) -> Envelope:
    """One spelling for each command: a payload, or a member of it, that is null is left out."""
    if isinstance(envelope := _without_nulls(envelope), dict) and "payload" in envelope:
        envelope["payload"] = _without_nulls(envelope["payload"])
    try:
        return cast(Envelope, ENVELOPE.load(envelope))
    except SchemaError as error:
        raise malformed(
            error.detail if error.faults[0].path else f"a command {error.detail}"
        ) from error


def _without_nulls(value: object) -> object:
    """An unknown member stays, to be refused."""
    if not isinstance(value, dict):
        return value
    return {name: part for name, part in value.items() if part is not None or name not in _NULLABLE}


_NULLABLE = {"commandId", "expectedSequence", "expectedStep", "type", "payload"}.union(
    *(rule.required + rule.optional for rule in RULES.values())
)


def check(reader: RunReader, kind: str, payload: Json) -> object:
    """Raises EngineError if the rules refuse. For a transformation, returns its Plan."""
    rule, phase = RULES[kind], reader.state["phase"]
    if phase not in rule.phases:
        require(phase != "ended", "RUN_ENDED")
        raise refusal(f"WRONG_PHASE.{phase}")
    return rule.check(reader, payload) if rule.check else None


def option(reader: RunReader, kind: str, **payload: str) -> Option:
    """A command as a button shows it: legal, or with the refusal that it would get."""
    code = reason = phrase = None
    try:
        check(reader, kind, payload)
    except EngineError as error:
        code, reason, phrase = error.code, error.detail, error.phrase
    return {
        "type": kind,
        "payload": payload,
        "legal": code is None,
        "code": code,
        "reason": reason,
        "reasonPhrase": phrase,
    }


def apply(library: Library, run: Run, kind: str, payload: Json) -> tuple[Run, list[Event]]:
    """The next run and its events. The run given is untouched, whatever happens."""
    check(RunReader(library, run.state), kind, payload)
    draft = RunDraft(library, run.candidate())
    draft.state["previousHash"] = run.state_hash
    draft.begin_command()
    RULES[kind].do(draft, payload)
    return Run(run.run_id, draft.state), draft.events
