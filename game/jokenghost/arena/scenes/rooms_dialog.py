"""Opening a private room, or entering one by its code."""

from functools import partial

from game.engine.text import msg, tr, tr_in
from game.engine.ui.text_field import Field
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.rules import requests
from game.jokenghost.arena.scenes.mode_looks import MODE_LOOKS, look_of_mode
from game.jokenghost.art.palette import ACCENT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    cut_left,
    cut_top,
)


class RoomsDialog(ArenaDialog):
    title = msg("Sala privada")

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._code = Field("", 12, tr("Código da sala"), "code")

    def build(self, form: PixelForm) -> None:
        grid, modes = form.grid, [mode for mode in MODE_LOOKS if mode != "ranqueada"]
        columns, rows = (1, 5) if grid.is_tall else (3, 2)
        button = grid.touch + GAP + 2
        height = 30 + (rows + 1 + grid.is_tall) * button
        area = form.frame(self, 220 if grid.is_tall else 370, height, "link")
        form.text("have", cut_top(area, 12, 2), tr("Recebeu um código?"), ACCENT, role="heading")
        row = cut_top(area, grid.touch)
        field = row if grid.is_tall else cut_left(row, row.w // 2)
        join, watch = cells(cut_top(area, grid.touch) if grid.is_tall else row, 2)
        why_not = self.why_not if self._code.text.strip() else tr("Digite o código da sala.")
        form.field("code", field, tr("Código da sala"), self._code, self._join, why_not)
        form.button(
            "join",
            join,
            tr_in("room", "Entrar"),
            self._join,
            "check",
            plates.PRIMARY,
            why_not=why_not,
        )
        form.button("watch", watch, tr("Assistir"), self._watch, "eye", why_not=why_not)
        form.text("new", cut_top(area, 14, 2), tr("Ou abra a sua sala:"), ACCENT, role="heading")
        for mode, rect in zip(modes, cells(area, columns, rows), strict=False):
            mode_look, create = (
                MODE_LOOKS[mode],
                partial(self.ask, requests.ROOM_CREATE({"mode": mode})),
            )
            label = room_name(mode)
            name = tr("Abrir sala: {mode}", mode=label)
            form.button(
                mode,
                rect,
                label,
                create,
                mode_look.icon,
                mode_look.tone,
                name=name,
                why_not=self.why_not,
            )
        form.first = "code"

    def _join(self) -> None:
        self.client.join_room(self._code.text)

    def _watch(self) -> None:
        self.client.watch({"code": self._code.text})


def room_name(mode: str) -> str:
    return tr("Duelo") if mode == "casual" else tr(look_of_mode(mode).name)
