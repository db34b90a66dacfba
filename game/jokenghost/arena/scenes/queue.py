"""Waiting in a public queue."""

from functools import partial

from pygame import Surface

from game.engine.text import tr
from game.engine.ui.compositor import Sprite
from game.jokenghost import art
from game.jokenghost.arena import invitations
from game.jokenghost.arena.scenes.arena_screen import clock_text
from game.jokenghost.arena.scenes.guide import add_guide_button
from game.jokenghost.arena.scenes.titles import bold_title
from game.jokenghost.arena.scenes.waiting_screen import WaitingScreen, copy_text
from game.jokenghost.art.palette import ACCENT, INK, SPECTRAL, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    centred,
    cut_bottom,
    cut_top,
)
from game.jokenghost.scenes.pixel_skin.scenery import idle_frame, standing

_RIVALS = "luna", "bento", "helga", "ze", "sombra", "cacador"
# Most queues pair at once, so the costly `lobby` push is asked for only after this long.
_LONG_WAIT_SECONDS = 2


class QueueScreen(WaitingScreen):
    @property
    def rebuild_key(self) -> object:
        return int(self._elapsed)

    @property
    def _elapsed(self) -> float:
        return (self.client.connection.clock - self.client.placed_at) * self.client.speed

    def advance_screen(self, seconds: float) -> None:
        if self._waited >= _LONG_WAIT_SECONDS:
            self.client.follow_lobby(True)

    @property
    def _waited(self) -> float:
        return self.place["waited"] / 1000 + self._elapsed

    def lay_out(self, backdrop: Surface) -> None:
        grid, area = self.grid, self.grid.area
        cut_top(area, grid.touch)
        height = 58 + grid.touch + (28 + grid.touch if grid.is_tall else 0)
        self._panel = centred(400, height, cut_bottom(area, height + 8 * grid.is_roomy))
        self._scale = min(grid.zoom + grid.is_roomy, grid.scale_within(area.h, 66))
        self._feet = area.bottom * grid.dot - (16 if area.h > 100 else 6) * self._scale
        horizon = self._feet - 36 * self._scale
        art.paint_backdrop(backdrop, self.mode_look.stage, grid.zoom, horizon)

    def scenery(self) -> list[Sprite]:
        """The hunter, facing a silhouette that cycles through the possible rivals."""
        scale, feet, middle = self._scale, self._feet, self.grid.pixels[0] // 2
        reach = min(60 * scale, middle // 2)
        ground = art.platform(self.mode_look.stage, scale, is_small=True)
        me = idle_frame(self.client.hunter + "_costas", scale, self.idle)
        rival = art.frames(_RIVALS[int(self.idle * 1.5) % len(_RIVALS)], "idle", scale, solid=INK)
        question_mark = art.icon("question", scale)
        return [
            *(standing(ground, middle + way * reach, feet + 15 * scale) for way in (-1, 1)),
            standing(me, middle - reach, feet),
            standing(rival[0], middle + reach, feet),
            standing(question_mark, middle + reach, feet - 22 * scale),
        ]

    def build(self, form: PixelForm) -> None:
        client, place, grid = self.client, self.place, self.grid
        row = self.add_top_row(form, grid.area, tr("Voltar ao saguão"), self.go_back)
        bold_title(form, row, tr(self.mode_look.name))
        room = form.panel(self._panel)
        rows = 2 if grid.is_tall else 1
        buttons = cut_bottom(room, rows * (grid.touch + GAP) - GAP)
        train, invite, leave, guide = cells(buttons, 4 // rows, rows)
        form.text(
            "state",
            cut_top(room, 12, 1),
            tr("Procurando caçadores…"),
            ACCENT,
            "centre",
            role="status",
        )
        figures = [tr("{waiting} na fila", waiting=place["waiting"]), clock_text(self._waited)]
        if self._waited >= _LONG_WAIT_SECONDS and client.lobby["online"]:
            figures.insert(1, tr("{count} online", count=client.lobby["online"]))
        form.text("figures", cut_top(room, 12, 1), " · ".join(figures), TEXT, "centre")
        form.text("note", room, self._note(), SPECTRAL, "centre")
        form.button("training", train, tr("Treino"), client.training.open_menu, "book", plates.GOOD)
        text = invitations.to_queue(self.link_page, client.server or "", place["mode"])
        copy = partial(copy_text, client, text, tr("Convite copiado. Mande a um amigo!"))
        form.button("invite", invite, tr("Convidar"), copy, "link")
        form.button("cancel", leave, tr("Sair da fila"), self.go_back, "cross")
        add_guide_button(form, guide, client)
        form.first = "cancel"

    def _note(self) -> str:
        if (starts_in := self.place.get("starts_in")) is not None:
            return tr(
                "Começa em {time}.", time=clock_text(max(0, starts_in / 1000 - self._elapsed))
            )
        if self._waited >= _LONG_WAIT_SECONDS:
            return tr("Treine sem perder a vez, ou convide um amigo.")
        return f"{tr(self.mode_look.blurb)}."
