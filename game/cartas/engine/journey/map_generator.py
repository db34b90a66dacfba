"""Drawing a world's map. No two trails cross, and all lead to the boss."""

from game.cartas.engine.content.places import NODE_KINDS
from game.cartas.engine.errors import Json
from game.cartas.engine.state import shuffled
from game.cartas.engine.state_types import MapRow
from game.engine.core.dice import Dice

_Edge = tuple[int, int]
# Side trails lean the other way on most floors, so that no path is pushed against the edge.
_TURN_PERCENT = 85


def draw_map(world: Json, dice: Dice) -> list[MapRow]:
    """A row has its tier, and nodes that are [column, kind, columns that it leads to]."""
    is_grid = "forks" in world
    edges = _grid(world, dice) if is_grid else _walks(world, dice)
    rows: list[MapRow] = []
    for number, rules in enumerate(world["rows"]):
        nodes: list[list[object]] = []
        for column in sorted({start for start, _ in edges[number]}):
            below = rows[-1]["nodes"] if rows else []
            behind = [kind for _, kind, ends in below if column in ends and kind != "fight"]
            beside = [node[1] for node in nodes[-1:]]
            avoided = [behind + beside, *([beside] if is_grid else [])]
            ends = sorted(end for start, end in edges[number] if start == column)
            nodes.append([column, _pick_kind(rules["kinds"], avoided, dice), ends])
        rows.append({"tier": rules["tier"], "nodes": nodes})
    return [*rows, {"tier": "boss", "nodes": [[_boss_column(world), "boss", []]]}]


def _boss_column(world: Json) -> int:
    return int(world["columns"] - 1) // 2


def _walks(world: Json, dice: Dice) -> list[set[_Edge]]:
    """For each row, the steps from its columns to the next row's."""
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


def _grid(world: Json, dice: Dice) -> list[set[_Edge]]:
    columns, leans_right = range(world["columns"]), dice.chance(50)
    edges = []
    for _ in world["rows"][:-1]:
        leans_right ^= dice.chance(_TURN_PERCENT)
        sides = [(left, left + 1) if leans_right else (left + 1, left) for left in columns[:-1]]
        kept = [side for side in sides if dice.chance(world["forks"])]
        edges.append({*((column, column) for column in columns), *kept})
    return [*edges, {(column, _boss_column(world)) for column in columns}]


def _pick_kind(weights: Json, avoided: list[list[object]], dice: Dice) -> str:
    """Picks a kind outside the first `avoided` list that leaves one, so that forks differ."""
    for kinds in (*avoided, []):
        if any(odds := [weights.get(kind, 0) * (kind not in kinds) for kind in NODE_KINDS]):
            break
    return NODE_KINDS[dice.weighted(odds)]
