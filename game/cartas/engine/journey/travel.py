"""Moving along the map, from world to world, and to a newer revision."""

from game.cartas.engine.cards.amounts import divide
from game.cartas.engine.cards.composer import card_of
from game.cartas.engine.content.validation import is_met_in, route, starting_worlds, tier_of
from game.cartas.engine.errors import Json, require
from game.cartas.engine.journey import events, fights, rewards, shop, workshop_and_rest
from game.cartas.engine.journey.map_generator import draw_map
from game.cartas.engine.state import RunDraft, RunReader
from game.cartas.engine.state_types import RunState


def node_id(row: int, column: int) -> str:
    return f"n{row}-{column}"


def lay_out_world(draft: RunDraft) -> None:
    draft.state["map"] = draw_map(draft.world, draft.dice("map"))
    draft.state["bossId"] = _pick_encounter(draft, tier_of(draft.world, "boss"))


def _pick_encounter(draft: RunDraft, tier: str) -> str:
    """Picks an encounter, preferring one that this run has not met."""
    fitting = [name for name, each in draft.content.encounters.items() if each["tier"] == tier]
    choices: list[str] = [name for name in fitting if name not in draft.state["met"]] or fitting
    draft.state["met"].append(chosen := choices[draft.dice("encounters").below(len(choices))])
    return chosen


def next_nodes(state: RunState) -> dict[str, str]:
    """The kind of each node that the path may go to next, by id."""
    row = len(state["path"])
    if row == len(state["map"]):
        return {}
    ends = None
    if row:
        behind = state["map"][row - 1]["nodes"]
        ends = next(n[2] for n in behind if node_id(row - 1, n[0]) == state["path"][-1])
    nodes = state["map"][row]["nodes"]
    return {node_id(row, n[0]): n[1] for n in nodes if ends is None or n[0] in ends}


def check_node(reader: RunReader, payload: Json) -> None:
    require(payload["nodeId"] in next_nodes(reader.state), "UNREACHABLE_NODE")


def enter_node(draft: RunDraft, payload: Json) -> None:
    state = draft.state
    kind, tier = next_nodes(state)[payload["nodeId"]], state["map"][len(state["path"])]["tier"]
    state["path"].append(payload["nodeId"])
    draft.emit("NodeEntered", nodeId=payload["nodeId"], kind=kind)
    match kind:
        case "shop":
            shop.open_shop(draft)
        case "workshop":
            workshop_and_rest.open_workshop(draft)
        case "rest":
            workshop_and_rest.open_rest(draft)
        case "event":
            events.open_event(draft)
        case "treasure":
            rewards.open_reward(draft, kind)
        case "boss":
            fights.begin(draft, "boss", state["bossId"])
        case _:
            encounter_id = _pick_encounter(draft, tier_of(draft.world, kind, tier))
            fights.begin(draft, "elite" if kind == "elite" else "fight", encounter_id)


def leave(draft: RunDraft, payload: Json) -> None:
    state, player = draft.state, draft.player
    is_after_boss = draft.place.get("kind") == "boss"
    draft.go_to("map")
    draft.emit("Left")
    if is_after_boss:
        following = draft.world["next"]
        floors = state.get("floorsBehind", 0) + len(state["path"])
        state.update({"worldId": following["worldId"], "floorsBehind": floors, "path": []})
        lay_out_world(draft)
        draft.emit("WorldEntered", worldId=following["worldId"])
        draft.heal(divide((player["maxHp"] - player["hp"]) * following["healPercent"], 100))


def abandon(draft: RunDraft, payload: Json) -> None:
    draft.end("Abandoned")


def check_adoption(reader: RunReader, payload: Json) -> None:
    """The deck must still compose, and the new content must have all that the run names."""
    state = reader.state
    require(payload["revision"] != state["revision"], "NO_EFFECT.revision")
    content = reader.library.get(payload["revision"])
    for instance in state["deck"]:
        card_of(content, instance)
    first = reader.setup.get("worldId", content.world_id)
    world_id = state.get("worldId", first)
    has_all = (
        first in starting_worlds(content.worlds, content.world_id)
        and world_id in route(content.worlds, first)
        and ("heroId" not in reader.setup or reader.setup["heroId"] in content.heroes(first))
        and all(relic in content.relics for relic in reader.relics)
        and all(potion["potionId"] in content.potions for potion in reader.potions)
    )
    require(has_all, "MISSING_CONTENT.run")
    world = content.worlds[world_id]
    ahead = [
        (n[1], row["tier"]) for row in state["map"][len(state["path"]) :] for n in row["nodes"]
    ]
    needed = {tier_of(world, kind, tier) for kind, tier in ahead if kind in ("fight", "elite")}
    tiers = {encounter["tier"] for encounter in content.encounters.values()}
    require(needed <= tiers and state["bossId"] in content.encounters, "MISSING_CONTENT.map")
    has_events = any(is_met_in(event, world) for event in content.events.values())
    require(has_events or all(kind != "event" for kind, _ in ahead), "MISSING_CONTENT.run")


def adopt(draft: RunDraft, payload: Json) -> None:
    draft.state["revision"] = revision = payload["revision"]
    if revision not in draft.state["revisions"]:
        draft.state["revisions"].append(revision)
    needed = draft.library.get(revision).engine_version
    draft.state["engineVersion"] = max(draft.state["engineVersion"], needed)
    draft.emit("RevisionAdopted", revision=revision)
