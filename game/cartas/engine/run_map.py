"""The start of a run, its branching map, and moving along it."""

from game.cartas.engine import activities, collection, combat, offers
from game.cartas.engine.composer import card_of
from game.cartas.engine.content import Library
from game.cartas.engine.errors import Json, require
from game.cartas.engine.formats import NODE_KINDS
from game.cartas.engine.table import Draft, Table, shuffled
from game.engine.core.dice import Dice

_STATS = (
    *("fights", "elites", "turns", "cardsPlayed", "damageDealt", "damageTaken"),
    *("criticals", "bestHit", "goldEarned"),
)
_Edge = tuple[int, int]


def node_id(row: int, column: int) -> str:
    return f"n{row}-{column}"


def first_state(library: Library, revision: str, seed: int) -> Json:
    content = library.get(revision)
    hero = content.world["hero"]
    state = {
        "engineVersion": content.engine_version,
        "revision": revision,
        "revisions": [revision],
        "seed": seed,
        "status": "Active",
        "phase": "map",
        "player": {"hp": hero["hp"], "maxHp": hero["hp"], "gold": hero["gold"]},
        "stats": dict.fromkeys(_STATS, 0),
        "streams": {},
        **dict.fromkeys(("sequence", "step", "paidRemovals"), 0),
        **dict.fromkeys(("previousHash", "combat", "place")),
        **{name: [] for name in ("deck", "inventory", "path", "met")},
    }
    draft = Draft(library, state)
    for card_id in hero["deck"]:
        collection.gain_card(draft, card_id)
    for item in hero["items"]:
        collection.gain_item(draft, item, "Start", None)
    state["map"] = _draw_map(draft.content.world, draft.dice("map"))
    state["bossId"] = _pick_encounter(draft, "boss")
    state["step"] = 0
    return state


def _draw_map(world: Json, dice: Dice) -> list[Json]:
    """A row has its tier, and nodes that are [column, kind, columns that it leads to]."""
    edges = _walk_paths(world, dice)
    rows: list[Json] = []
    for number, rules in enumerate(world["rows"]):
        nodes: list[list[object]] = []
        for column in sorted({start for start, _ in edges[number]}):
            below = rows[-1]["nodes"] if rows else []
            stale = [kind for _, kind, ends in below if column in ends and kind != "fight"]
            stale += [node[1] for node in nodes[-1:]]
            ends = sorted(end for start, end in edges[number] if start == column)
            nodes.append([column, _pick_kind(rules["kinds"], stale, dice), ends])
        rows.append({"tier": rules["tier"], "nodes": nodes})
    return [*rows, {"tier": "boss", "nodes": [[_boss_column(world), "boss", []]]}]


def _boss_column(world: Json) -> int:
    return int(world["columns"] - 1) // 2


def _walk_paths(world: Json, dice: Dice) -> list[set[_Edge]]:
    """For each row, the steps from its columns to the next row's. No two of them cross."""
    columns = range(world["columns"])
    edges: list[set[_Edge]] = [set() for _ in world["rows"]]
    starts = shuffled(dice, columns)
    for path in range(world["paths"]):
        here = starts[path % len(starts)]
        for row in edges[:-1]:
            ways = [
                there
                for there in (here - 1, here, here + 1)
                if there in columns and (there == here or (there, here) not in row)
            ]
            there = ways[dice.below(len(ways))]
            row.add((here, there))
            here = there
        edges[-1].add((here, _boss_column(world)))
    return edges


def _pick_kind(weights: Json, stale: list[str], dice: Dice) -> str:
    """Unlike its neighbour and the stop before it, where the row allows, so that forks matter."""
    fresh = [weights[kind] * (kind not in stale) for kind in NODE_KINDS]
    return NODE_KINDS[dice.weighted(fresh if any(fresh) else [weights[k] for k in NODE_KINDS])]


def _pick_encounter(draft: Draft, tier: str) -> str:
    """One not met before, while there is one."""
    fitting = [name for name, each in draft.content.encounters.items() if each["tier"] == tier]
    choices = [name for name in fitting if name not in draft.state["met"]] or fitting
    draft.state["met"].append(chosen := choices[draft.dice("encounters").below(len(choices))])
    return chosen


def next_nodes(state: Json) -> dict[str, str]:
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


def check_node(table: Table, payload: Json) -> None:
    is_next = payload["nodeId"] in next_nodes(table.state)
    require(is_next, "UNREACHABLE_NODE", "Nenhuma trilha leva daqui direto até lá.")


def enter_node(draft: Draft, payload: Json) -> None:
    state = draft.state
    kind, tier = next_nodes(state)[payload["nodeId"]], state["map"][len(state["path"])]["tier"]
    state["path"].append(payload["nodeId"])
    draft.emit("NodeEntered", nodeId=payload["nodeId"], kind=kind)
    match kind:
        case "shop":
            offers.open_shop(draft)
        case "workshop":
            activities.open_workshop(draft)
        case "rest":
            activities.open_rest(draft)
        case "boss":
            combat.begin(draft, kind, state["bossId"])
        case _:
            combat.begin(draft, kind, _pick_encounter(draft, tier if kind == "fight" else kind))


def leave(draft: Draft, payload: Json) -> None:
    draft.go_to("map")
    draft.emit("Left")


def abandon(draft: Draft, payload: Json) -> None:
    draft.end("Abandoned")


def check_adoption(table: Table, payload: Json) -> None:
    """The deck must still compose, and the rest of the map must still have its encounters."""
    state = table.state
    require(payload["revision"] != state["revision"], "NO_EFFECT", "A jornada já usa essa revisão.")
    content = table.library.get(payload["revision"])
    for instance in state["deck"]:
        card_of(content, instance)
    needed = {
        row["tier"] if kind == "fight" else kind
        for row in state["map"][len(state["path"]) :]
        for _, kind, _ in row["nodes"]
        if kind in ("fight", "elite")
    }
    tiers = {encounter["tier"] for encounter in content.encounters.values()}
    fits = needed <= tiers and state["bossId"] in content.encounters
    require(fits, "MISSING_CONTENT", "A nova revisão não tem os inimigos deste mapa.")


def adopt(draft: Draft, payload: Json) -> None:
    draft.state["revision"] = revision = payload["revision"]
    if revision not in draft.state["revisions"]:
        draft.state["revisions"].append(revision)
    needed = draft.library.get(revision).engine_version
    draft.state["engineVersion"] = max(draft.state["engineVersion"], needed)
    draft.emit("RevisionAdopted", revision=revision)
