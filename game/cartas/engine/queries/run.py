"""The run as the player may know it, and the commands that carry it on."""

from collections.abc import Callable, Iterator
from typing import cast

from game.cartas.api_types.common import Command, Option
from game.cartas.api_types.places import Ending
from game.cartas.api_types.run import RunView, World
from game.cartas.engine import labels
from game.cartas.engine.commands import option
from game.cartas.engine.content.revision import look_of
from game.cartas.engine.content.validation import route
from game.cartas.engine.journey.inventory import free_items
from game.cartas.engine.journey.travel import next_nodes
from game.cartas.engine.queries import inventory, places
from game.cartas.engine.queries.combat import combat_view, pending_choice
from game.cartas.engine.queries.evaluations import play_options
from game.cartas.engine.queries.events import event_view
from game.cartas.engine.run import Run
from game.cartas.engine.state import RunReader

_STOPS: dict[str, Callable[[RunReader], object]] = {
    "reward": places.reward_view,
    "shop": places.shop_view,
    "workshop": places.workshop_view,
    "rest": places.rest_view,
    "event": event_view,
}


def run_view(reader: RunReader, run: Run) -> RunView:
    state, player, content = reader.state, reader.player, reader.content
    phase, latest = state["phase"], reader.library.latest.revision
    is_behind = latest != state["revision"] and state["status"] == "Active"
    return {
        **run.stamp(),
        "engineVersion": state["engineVersion"],
        "stateHash": run.state_hash,
        "seed": state["seed"],
        "setup": reader.setup.copy(),
        "level": reader.level,
        "status": state["status"],
        "phase": phase,
        "combatId": run.combat_id,
        "player": {
            **look_of(reader.hero, reader.hero["heroId"]),
            "heroId": reader.hero["heroId"],
            "hp": player["hp"],
            "maxHp": player["maxHp"],
            "gold": player["gold"],
        },
        "world": _world(reader),
        "floor": len(state["path"]),
        "floors": len(state["map"]),
        "totalFloor": total_floor(reader),
        "deck": [instance["cardInstanceId"] for instance in state["deck"]],
        "availableItems": len(free_items(reader)),
        "relics": [inventory.relic_facts(content, relic) for relic in reader.relics],
        "potions": [inventory.owned_potion(reader, potion) for potion in reader.potions],
        "potionSlots": reader.potion_slots if content.potions else 0,
        "stats": state["stats"].copy(),
        "abandon": option(reader, "ABANDON_RUN"),
        "adoptRevision": option(reader, "ADOPT_REVISION", revision=latest) if is_behind else None,
        "map": places.map_view(reader),
        "combat": combat_view(reader) if phase == "combat" else None,
        "reward": places.reward_view(reader) if phase == "reward" else None,
        "shop": places.shop_view(reader) if phase == "shop" else None,
        "workshop": places.workshop_view(reader) if phase == "workshop" else None,
        "rest": places.rest_view(reader) if phase == "rest" else None,
        "event": event_view(reader) if phase == "event" else None,
        "ending": _ending(reader) if phase == "ended" else None,
    }


def total_floor(reader: RunReader) -> int:
    return int(reader.state.get("floorsBehind", 0)) + len(reader.state["path"])


def _world(reader: RunReader) -> World:
    world, names = reader.world, route(reader.content.worlds, reader.first_world_id)
    return {
        **look_of(world, world["worldId"]),
        "worldId": world["worldId"],
        "number": names.index(world["worldId"]) + 1,
        "count": len(names),
        "music": world.get("music", {}),
    }


def _ending(reader: RunReader) -> Ending:
    status, stats = reader.state["status"], reader.state["stats"]
    assert status != "Active"
    title, text = labels.ENDINGS[status]
    if status == "Lost":
        text = reader.world.get("defeatText", text)
    score = 25 * total_floor(reader) + 40 * stats["fights"] + 60 * stats["elites"]
    if status == "Won":
        score += 500 + 5 * reader.player["hp"]
    # Each level over the first adds a tenth.
    score = score * (9 + reader.level) // 10
    return {"status": status, "title": title, "text": text, "score": score}


def legal_commands(reader: RunReader) -> list[Command]:
    """The commands that advance the run. Abandoning and adopting a revision are left out."""
    state, phase, found = reader.state, reader.state["phase"], list[Option]()
    if phase == "combat":
        found += [each for card in reader.combat["hand"] for each in play_options(reader, card)]
        found += _options_in(pending_choice(reader))
        found.append(option(reader, "END_TURN"))
    elif phase == "map":
        found += [option(reader, "CHOOSE_NODE", nodeId=node) for node in next_nodes(state)]
    elif phase in _STOPS:
        found += _options_in(_STOPS[phase](reader))
    if phase != "combat":
        found += [
            each for unit in state["inventory"] for each in inventory.item_options(reader, unit)
        ]
    found += _options_in([inventory.owned_potion(reader, potion) for potion in reader.potions])
    return [{"type": each["type"], "payload": each["payload"]} for each in found if each["legal"]]


def _options_in(facts: object) -> Iterator[Option]:
    if isinstance(facts, dict) and "payload" in facts:
        yield cast(Option, facts)
    elif isinstance(facts, dict | list):
        for part in facts.values() if isinstance(facts, dict) else facts:
            yield from _options_in(part)
