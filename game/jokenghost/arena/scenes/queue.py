"""Waiting in a public queue."""

from functools import partial

from pygame import Surface

from game.engine.text import tr
from game.engine.ui.compositor import Sprite
from game.jokenghost import art
from game.jokenghost.arena.scenes.base import clock_text
from game.jokenghost.arena.scenes.guide import add_guide_button
from game.jokenghost.arena.scenes.parts import bold_title
from game.jokenghost.arena.scenes.room import RoomsDialog, WaitingScreen
from game.jokenghost.art.palette import ACCENT, INK, SPECTRAL, TEXT
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, centred, cut_bottom, cut_right, cut_top
from game.jokenghost.scenes.pixel_skin.scenery import idle_frame, standing

_RIVALS = "luna", "bento", "helga", "ze", "sombra", "cacador"
_LONELY_SECONDS = 15


class QueueScreen(WaitingScreen):
    @property
    def tick(self) -> object:
        return int(self._elapsed)

    @property
    def _elapsed(self) -> float:
        return (self.client.connection.clock - self.client.placed_at) * self.client.speed

    def lay_out(self, backdrop: Surface) -> None:
        grid, area = self.grid, self.grid.area
        cut_top(area, grid.touch)
        height = 58 + grid.touch + (16 + grid.touch if grid.is_tall else 0)
        self._panel = centred(320, height, cut_bottom(area, height + 8 * grid.is_roomy))
        self._scale = min(grid.zoom + grid.is_roomy, grid.scale_within(area.h, 66))
        self._feet = area.bottom * grid.dot - (16 if area.h > 100 else 6) * self._scale
        horizon = self._feet - 36 * self._scale
        art.paint_backdrop(backdrop, self.mode_look.stage, grid.zoom, horizon)

    def scenery(self) -> list[Sprite]:
        """The hunter faces a shadow that can't settle on a shape."""
        scale, feet, middle = self._scale, self._feet, self.grid.pixels[0] // 2
        reach = min(60 * scale, middle // 2)
        ground = art.platform(self.mode_look.stage, scale, is_small=True)
        me = idle_frame(self.client.hunter + "_costas", scale, self.idle)
        rival = art.frames(_RIVALS[int(self.idle * 1.5) % len(_RIVALS)], "idle", scale, solid=INK)
        mark = art.icon("question", scale)
        return [
            *(standing(ground, middle + way * reach, feet + 15 * scale) for way in (-1, 1)),
            standing(me, middle - reach, feet),
            standing(rival[0], middle + reach, feet),
            standing(mark, middle + reach, feet - 22 * scale),
        ]

    def build(self, form: PixelForm) -> None:
        client, place, grid = self.client, self.client.place, self.grid
        row = self.add_top_row(form, grid.area, tr("Voltar ao saguão"), self.go_back)
        bold_title(form, row, tr(self.mode_look.name))
        room = form.panel(self._panel)
        waited = place["waited"] / 1000 + self._elapsed
        buttons = cut_bottom(room, grid.touch)
        guide = cut_bottom(room, grid.touch) if grid.is_tall else cut_right(buttons, buttons.w // 3)
        leave, private = cells(buttons, 2)
        form.text(
            "state",
            cut_top(room, 12, 1),
            tr("Procurando caçadores…"),
            ACCENT,
            "centre",
            role="status",
        )
        figures = tr(
            "{waiting} na fila · {time}", waiting=place["waiting"], time=clock_text(waited)
        )
        form.text("figures", cut_top(room, 12, 1), figures, TEXT, "centre")
        if place.get("starts_in") is not None:
            note = tr(
                "Começa em {time}.",
                time=clock_text(max(0, place["starts_in"] / 1000 - self._elapsed)),
            )
        elif waited >= _LONELY_SECONDS:
            note = tr("Aqui não há bots. Que tal chamar alguém para uma sala?")
        else:
            note = f"{tr(self.mode_look.blurb)}."
        form.text("note", room, note, SPECTRAL, "centre")
        form.button("cancel", leave, tr("Sair da fila"), self.go_back, "cross")
        rooms = partial(self.shell.open, RoomsDialog(client))
        form.button("room", private, tr("Sala privada"), rooms, "link")
        add_guide_button(form, guide, client)
        form.first = "cancel"
