"""The map screen: the path so far, the paths ahead, and the hero's position."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise
from math import sin
from time import perf_counter

from pygame import Rect, Surface

from game.cartas.api_types.places import Map, Node
from game.cartas.api_types.receipts import Event
from game.cartas.art import sounds
from game.cartas.art.figure import Figure
from game.cartas.art.map_background import MapBackground, stepping_stone
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.journey.base import JourneyScreen
from game.cartas.scenes.journey.map_layout import START, MapLayout
from game.cartas.scenes.journey.widget_looks import ArrowButton, Legend, node_icon
from game.cartas.scenes.run_screen import stage_of
from game.cartas.scenes.shell import CartasShell, reason_of
from game.engine.raster.color import dimmed, rgb
from game.engine.raster.images import ADD, broad, glow
from game.engine.text import msg, tr
from game.engine.ui.compositor import Picture, Sprite, box_of, centred
from game.engine.ui.controls import Controls
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.glass_skin.tooltip import note
from game.engine.ui.text import width_of
from game.engine.ui.tween import progress
from game.engine.ui.widgets import Widget

WALK_SECONDS = 0.5
_STATES = {
    "visited": msg("já visitado"),
    "current": msg("você está aqui"),
    "ahead": msg("adiante"),
    "missed": msg("fora de alcance"),
}
_PULSE_LEVELS = 6
_PLACING_SECONDS = 0.004
_FIRST_STEP = msg("Escolha um caminho")


@cache
def _background() -> MapBackground:
    """The map's scenery, cached between visits."""
    return MapBackground()


class MapScreen(JourneyScreen):
    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self._looking_at: int | None = None
        self._walk: tuple[str, float] | None = None
        self._laid_out: tuple[object, ...] = ()
        self._placing: Iterator[None] | None = None

    @property
    def is_playable(self) -> bool:
        return True

    @property
    def is_finished(self) -> bool:
        return super().is_finished and self._background.is_finished and self._placing is None

    @property
    def is_busy(self) -> bool:
        return self._walk is not None and self._walked < 1

    @property
    def _walked(self) -> float:
        if self._walk is None:
            return 0.0
        return 1.0 if self.reduced_motion else progress(self.now - self._walk[1], 0, WALK_SECONDS)

    def build(self, form: CardForm) -> None:
        run, world = self.facts.run, self.facts.run["map"]
        title = tr("Andar {floor} de {floors}", floor=run["floor"], floors=run["floors"])
        title = title if run["floor"] else tr(_FIRST_STEP)
        is_wide = form.room.w > form.px(1200)
        room = self.titled(form, title, f"{world['name']} · " if is_wide else "")
        legend = below(room, room.bottom - form.px(48 if form.is_upright else 28))
        area = Rect(room.x, room.y, room.w, legend.y - room.y - form.gap // 2)
        self._here = world["currentNodeId"] or START
        row = next((node["row"] for node in world["nodes"] if node["nodeId"] == self._here), 0)
        shown_row = row if self._looking_at is None else self._looking_at
        laid_out = form.viewport, self.has_unsaved_sign, shown_row
        if laid_out != self._laid_out:
            self._laid_out = laid_out
            self._lay_out(form, MapLayout(form, area, world, shown_row), world)
        self._legend(form, legend, world)
        self._nodes(form, world, Rect(0, 0, form.viewport.width, legend.y))
        self._pagers(form, row, world["rows"])

    def react(self, events: list[Event]) -> None:
        for event in events:
            if event["type"] == "NodeEntered":
                self._walk = event["nodeId"], self.now
                self.shell.jukebox.effect(sounds.STEP)
                self.shell.say("")
        if self.is_over:
            # Painted during the walk.
            self.set_stage(stage_of(self.shell.facts.run), self.viewport)
        super().react(events)

    def paint_ahead(self) -> bool:
        return self._background.work() or super().paint_ahead()

    def draw_preview(self, controls: Controls) -> Picture:
        background, fireflies = self._background, super().draw_preview(controls).sprites
        repainted, background.is_fresh = [background.image.get_rect()] * background.is_fresh, False
        return Picture(background.image, fireflies, repainted, background.is_finished)

    def sprites(self) -> list[Sprite]:
        deadline = perf_counter() + _PLACING_SECONDS
        while self._placing is not None and perf_counter() < deadline:
            if next(self._placing, False) is not None:
                self._placing = None
        layout, sprites = self._layout, list(self._still)
        beat = (sin(self.idle * 3.2) + 1) / 2
        pointed = None if self.shell.dialogs else self.pointed
        for node_id, image in self._open:
            x, y = layout.places[node_id]
            level = _PULSE_LEVELS if pointed == _key(node_id) else int(beat * (_PULSE_LEVELS - 1))
            sprites += centred(self._halos[level], x, y, ADD), centred(image, x, y)
        if self._boss is not None:
            boss, (x, y) = self._boss
            sprites += boss.sprites(x, y + boss.box(0, 0).h / 2, self.idle)
        if self._here in layout.places:
            x, y = layout.places[self._here]
            if self._walk and (trail := layout.trails.get((self._here, self._walk[0]))):
                x, y = layout.geometry.along(trail, self._walked)
                y -= abs(sin(self._walked * 9.4)) * layout.side / 9
            feet = 0.8 if layout.geometry.is_upright and self._here != START else 0.45
            sprites += self._hero.sprites(x, y + layout.side * feet, self.idle)
        return sprites

    def _lay_out(self, form: CardForm, layout: MapLayout, world: Map) -> None:
        gallery, geometry, side = self.shell.gallery, layout.geometry, layout.side
        self._layout, self._background = layout, _background()
        self._background.frame(geometry, gallery.catalogue.landscape("maps", self.stage))
        self._hero = gallery.figure("heroes", self.facts.run["player"]["artId"], side * 1.4)
        self._boss: tuple[Figure, tuple[float, float]] | None = None
        self._halos = [
            glow((side * 2.1,) * 2, dimmed(rgb(0xFFB840), 0.4 + 0.1 * level), broad)
            for level in range(_PULSE_LEVELS + 1)
        ]
        nodes = [node for node in world["nodes"] if node["nodeId"] in layout.places]
        ways = [*pairwise([START, *world["path"]])]
        ways += [(self._here, node["nodeId"]) for node in nodes if node["state"] == "next"]
        lit = stepping_stone(geometry.scale * 0.05, (255, 214, 90))
        trails = [layout.trails[way] for way in ways if way in layout.trails]
        self._still = [centred(lit, *stone) for trail in trails for stone in geometry.stones(trail)]
        self._open: list[tuple[str, Surface]] = []
        self._placing = self._placed(nodes, world)

    def _placed(self, nodes: list[Node], world: Map) -> Iterator[None]:
        """Places a node per step, since painting every kind's icon at once would stall a frame."""
        gallery, layout = self.shell.gallery, self._layout
        geometry, side = layout.geometry, layout.side
        for node in nodes:
            kind, state, place = node["kind"], node["state"], layout.places[node["nodeId"]]
            if kind == "boss":
                room = round(geometry.pace * 1.75), round(geometry.pace * 1.75)
                self._boss = (
                    gallery.figure("enemies", world["boss"]["artId"], side * 2, room),
                    place,
                )
            if state == "next":
                self._open.append(
                    (node["nodeId"], node_icon(gallery, kind, state, round(side * 1.25)))
                )
            elif state != "current" and kind != "boss":
                size = side if state == "ahead" else round(side * 0.78)
                self._still.append(centred(node_icon(gallery, kind, state, size), *place))
            yield

    def _nodes(self, form: CardForm, world: Map, above_legend: Rect) -> None:
        """Adds the nodes. Reachable ones are buttons, and the rest are only for screen readers."""
        layout, by_id = self._layout, {node["nodeId"]: node for node in world["nodes"]}
        nodes = [node for node in world["nodes"] if node["nodeId"] in layout.places]
        for node in sorted(nodes, key=lambda node: node["state"] != "next"):
            key, name = _key(node["nodeId"]), node["name"]
            about = node["description"]
            if node["kind"] == "boss":
                name += f": {world['boss']['name']}"
                about = world["boss"]["description"] or about
            after = ", ".join(
                tr(
                    "{name} na trilha {column}",
                    name=by_id[i]["name"],
                    column=by_id[i]["column"] + 1,
                )
                for i in node["next"]
            )
            words = tr(
                "{name}, andar {row}, trilha {column}",
                name=name,
                row=node["row"] + 1,
                column=node["column"] + 1,
            )
            onward = " " + tr("Leva a: {after}.", after=after) if after else ""
            if node["state"] != "next":
                rect = layout.square(node["nodeId"], layout.side)
                form.label(key, rect, f"{words}, {tr(_STATES[node['state']])}.{onward}", None)
                continue
            rect = layout.square(node["nodeId"], max(form.px(46), round(layout.side * 1.2)))
            if node["kind"] == "boss":
                rect = rect.union(layout.square(node["nodeId"], round(layout.geometry.pace * 1.7)))
            go, option = partial(self.send, node["option"]), node["option"]
            form.button(key, rect, f"{words}.{onward}", go, None, reason_of(option), is_costly=True)
            # Over the legend: beside its node it would hide the trails that the choice is about.
            form.tips[key] = partial(note, name, about), above_legend
            form.first = form.first or key

    def _pagers(self, form: CardForm, row: int, rows: int) -> None:
        """Adds the buttons that scroll the map. Scrolling back stops first at the hero's row."""
        layout = self._layout
        back = row if layout.rows.start > row else max(0, layout.rows.start - len(layout.rows) + 3)
        for key, words, is_needed, place, to, arrow in (
            (
                "beyond",
                tr("Ver adiante"),
                layout.rows.stop < rows,
                layout.beyond,
                layout.rows.stop - 1,
                0,
            ),
            ("before", tr("Ver atrás"), layout.rows.start > 0, layout.before, back, 1),
        ):
            if is_needed:
                rect = Rect(0, 0, form.button_height, form.button_height)
                rect.center = place
                look = ArrowButton(arrow * 180 + (0 if form.is_upright else -90))
                form.button(key, rect, words, partial(setattr, self, "_looking_at", to), look)
                form.tip(key, words)

    def _legend(self, form: CardForm, room: Rect, world: Map) -> None:
        names = {node["kind"]: node["name"] for node in world["nodes"] if node["kind"] != "boss"}
        if room.w > form.px(900):
            names["boss"] = world["boss"]["name"]
        kinds, half = list(names), -(-len(names) // 2)
        rows = [kinds[:half], kinds[half:]] if form.is_upright else [kinds]
        style, height = theme.SMALL.style, (room.h - form.px(4)) // len(rows)
        entries = []
        for number, row in enumerate(rows):
            widths = [width_of(names[kind], style, form.unit) + form.px(42) for kind in row]
            share = min(1.0, (room.w - form.px(8)) / max(1, sum(widths)))
            x, y = (
                room.centerx - round(sum(widths) * share / 2),
                room.y + form.px(2) + number * height,
            )
            for kind, width in zip(row, widths, strict=True):
                entries.append((kind, names[kind], (x, y, int(width * share), height)))
                x += int(width * share)
        tags = tuple(Widget(f"legend-{kind}", "text", box, name) for kind, name, box in entries)
        strip = room if form.is_upright or form.is_low else form.centred(760, 28, room)
        strip = strip.unionall([Rect(box) for _, _, box in entries])
        look = Legend(self.shell.gallery, tuple(entries))
        form.add(Widget("legend", "group", box_of(strip), tr("Legenda"), look, children=tags))
        form.hideable.add("legend")


def _key(node_id: str) -> str:
    return f"node-{node_id}"
