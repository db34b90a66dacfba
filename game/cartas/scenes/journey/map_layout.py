"""Where the nodes of the map lie in a window: left to right, or upward in an upright one."""

from random import Random

from pygame import Rect

from game.cartas.api_types.places import Map
from game.cartas.art.map_background import MapGeometry, Trail
from game.cartas.scenes.cards.form import CardForm
from game.engine.raster.polygons import Point2

START = ""
"""Stands for a node's id before the first row."""
# In units of layout. A map that would need its rows closer than this is shown in stretches.
_LEAST_PACE = 52
# A stretch moves on by this many rows, since each move repaints the background.
_STRIDE = 3
# In rows: the room before the first one and after the last.
_LEAD, _TAIL = 1.4, 1.3


class MapLayout:
    """Places the nodes of one stretch of rows, which starts at `row` or just before it."""

    def __init__(self, form: CardForm, area: Rect, world: Map, row: int) -> None:
        length, breadth = area.size[::-1] if form.is_upright else area.size
        rows, columns = world["rows"], world["columns"]
        count = min(rows, max(_STRIDE + 1, int(length / form.px(_LEAST_PACE) - _LEAD - _TAIL + 1)))
        first = min(max(0, row) // _STRIDE * _STRIDE, rows - count)
        self.rows = range(first, first + count)
        pace = length / (count - 1 + _LEAD + _TAIL)
        lane = min(breadth / columns, form.px(140))
        self.side = round(min(pace * 0.72, lane * 0.66, form.px(58)))

        def place(along: float, across: float) -> Point2:
            along, across = (along - first + _LEAD) * pace, across * lane
            if form.is_upright:
                return round(area.centerx + across), round(area.bottom - along)
            return round(area.x + along), round(area.centery + across)

        self.before, self.beyond = place(first - 0.98, 0), place(first + count - 0.12, 0)
        self.places: dict[str, Point2] = {START: self.before} if first == 0 else {}
        for node in world["nodes"]:
            if node["row"] in self.rows:
                wander = Random(node["row"] * 31 + node["column"]).uniform(-0.12, 0.12)
                across = node["column"] - (columns - 1) / 2 + wander
                is_boss = node["kind"] == "boss"
                at = place(node["row"] + 0.3, 0) if is_boss else place(node["row"], across)
                self.places[node["nodeId"]] = at
        ways = [(START, node["nodeId"]) for node in world["nodes"] if node["row"] == 0]
        ways += [(node["nodeId"], after) for node in world["nodes"] for after in node["next"]]
        self.trails: dict[tuple[str, str], Trail] = {
            (a, b): (self.places[a], self.places[b])
            for a, b in ways
            if a in self.places and b in self.places
        }
        ends = place(-0.95, 0), place(rows - 0.6, 0)
        self.geometry = MapGeometry(
            form.viewport.size, pace, form.is_upright, *ends, (*self.trails.values(),)
        )

    def square(self, node_id: str, side: int) -> Rect:
        x, y = self.places[node_id]
        return Rect(x - side // 2, y - side // 2, side, side)
