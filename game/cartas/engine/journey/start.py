"""A run's first state, from its seed and its setup."""

from collections.abc import Collection
from typing import cast

from game.cartas.api_types.combat import CombatKind
from game.cartas.api_types.run import Setup, Stats
from game.cartas.engine.content.actors import MAX_DECK
from game.cartas.engine.content.fields import IDENTIFIER
from game.cartas.engine.content.places import MAX_LEVEL
from game.cartas.engine.content.revision import Content, Library
from game.cartas.engine.content.validation import route, starting_worlds, tiers_of
from game.cartas.engine.errors import EngineError
from game.cartas.engine.journey import fights, inventory, outcomes, travel, upgrade_planner
from game.cartas.engine.state import RunDraft
from game.cartas.engine.state_types import RunState
from game.engine.core.schema import Default, SchemaError, quoted
from game.engine.core.schema_builders import fields, integer, list_of, string

MAX_RENOWN = 10**9
_NAMES_LISTED = 60
_SETUP = fields(
    heroId=Default(IDENTIFIER),
    worldId=Default(IDENTIFIER),
    level=Default(integer(1, MAX_LEVEL)),
    renown=Default(integer(0, MAX_RENOWN)),
    encounterId=Default(IDENTIFIER),
    deck=Default(list_of(string(400), 1, MAX_DECK)),
)


def first_state(library: Library, revision: str, seed: int, setup: object) -> RunState:
    """Raises EngineError for a setup that the content can't play."""
    content = library.get(revision)
    checked = _checked(content, setup)
    state: RunState = {
        "engineVersion": content.engine_version,
        "revision": revision,
        "revisions": [revision],
        "seed": seed,
        "status": "Active",
        "phase": "map",
        "player": {"hp": 0, "maxHp": 0, "gold": 0},
        "stats": cast(Stats, dict.fromkeys(Stats.__annotations__, 0)),
        "streams": {},
        "sequence": 0,
        "step": 0,
        "paidRemovals": 0,
        "previousHash": None,
        "combat": None,
        "place": None,
        "deck": [],
        "inventory": [],
        "map": [],
        "bossId": "",
        "path": [],
        "met": [],
    }
    if checked:
        state["setup"] = checked
    draft = RunDraft(library, state)
    hero = draft.hero
    draft.player.update({"hp": hero["hp"], "maxHp": hero["hp"], "gold": hero["gold"]})
    for entry in checked.get("deck", hero["deck"]):
        _deal(draft, *entry.split("+"))
    for item in hero["items"]:
        inventory.gain_item(draft, item, "Start", None)
    for relic in hero.get("relics", ()):
        outcomes.gain_relic(draft, relic)
    for level in draft.levels:
        outcomes.carry_out(draft, level["outcomes"], "Start")
    if "encounterId" in checked:
        _start_at(draft, checked["encounterId"])
    else:
        travel.lay_out_world(draft)
    state["step"] = 0
    return state


def _bad_setup(detail: str) -> EngineError:
    return EngineError("BAD_SETUP", detail)


def _expect(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        listed = f"; there are {', '.join(known)}" if len(known) <= _NAMES_LISTED else ""
        raise _bad_setup(f"there is no {what} {quoted(name)}{listed}")


def _checked(content: Content, given: object) -> Setup:
    try:
        setup = cast(Setup, _SETUP.load(given))
    except SchemaError as error:
        raise _bad_setup(error.detail) from error
    world_id = setup.get("worldId", content.world_id)
    _expect("starting world", world_id, starting_worlds(content.worlds, content.world_id))
    if "heroId" in setup:
        _expect("hero", setup["heroId"], content.heroes(world_id))
    if "encounterId" in setup:
        _expect("encounter", setup["encounterId"], content.encounters)
    highest = content.levels[-1]["number"] if content.levels else 1
    if setup.get("level", 1) > highest:
        raise _bad_setup(f"level must be from 1 to {highest}, not {setup['level']}")
    return setup


def _deal(draft: RunDraft, card_id: str, *additions: str) -> None:
    """Adds a card to the deck, with the items and upgrades that a setup asks for."""
    content = draft.content
    _expect("card", card_id, content.cards)
    instance_id = inventory.gain_card(draft, card_id)["cardInstanceId"]
    for name in additions:
        _expect("item or upgrade", name, {**content.items, **content.upgrades})
        try:
            if name in content.items:
                unit_id = inventory.gain_item(draft, name, "Start", None)["itemInstanceId"]
                upgrade_planner.apply_item(
                    draft, {"itemInstanceId": unit_id, "cardInstanceId": instance_id}
                )
            else:
                upgrade_planner.commit(
                    draft, upgrade_planner.plan_free_upgrade(draft, instance_id, name)
                )
        except EngineError as error:
            raise _bad_setup(f"{name} doesn't fit {card_id}: {error.code}") from error


def _start_at(draft: RunDraft, encounter_id: str) -> None:
    """In the world where the encounter is met, if the run goes through one."""
    content, encounter = draft.content, draft.content.encounters[encounter_id]
    for world_id in route(content.worlds, draft.first_world_id):
        if encounter["tier"] in tiers_of(content.worlds[world_id]):
            draft.state["worldId"] = world_id
            break
    travel.lay_out_world(draft)
    ranks = {content.enemies[name]["rank"] for name in encounter["enemyIds"]}
    kind: CombatKind = "boss" if "boss" in ranks else "elite" if "elite" in ranks else "fight"
    fights.begin(draft, kind, encounter_id)
