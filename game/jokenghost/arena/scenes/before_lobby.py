"""What the two screens before the lobby share: the backdrop, a panel and the offline buttons."""

from functools import partial

from pygame import Rect, Surface

from game.engine.text import tr
from game.engine.ui.compositor import Sprite
from game.jokenghost import art
from game.jokenghost.arena.dialogs.lobby_menu import open_dialog
from game.jokenghost.arena.scenes.arena_screen import ArenaScreen
from game.jokenghost.arena.scenes.titles import bold_title
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    centred,
    cut_bottom,
    cut_left,
    cut_top,
)
from game.jokenghost.scenes.pixel_skin.scenery import idle_frame, shadow, standing


class BeforeLobbyScreen(ArenaScreen):
    """A panel under the Arena's name, between hunters where there is room for them."""

    def lay_out(self, backdrop: Surface) -> None:
        grid = self.grid
        art.paint_backdrop(backdrop, "arena", grid.zoom, grid.pixels[1] * 3 // 5)

    def scenery(self) -> list[Sprite]:
        grid, sprites = self.grid, []
        feet = grid.pixels[1] - 10 * grid.zoom
        cast = ("luna", 24), ("cacador", 76)
        for name, share in cast if grid.is_tall else (("helga_costas", 9), ("cacador", 91)):
            x = grid.pixels[0] * share // 100
            sprites += [shadow(x, feet, grid.zoom)]
            sprites += [standing(idle_frame(name, grid.zoom, self.idle), x, feet)]
        return sprites

    @property
    def width(self) -> int:
        return min(270, self.grid.area.w - 12)

    def add_panel(self, form: PixelForm, height: int) -> Rect:
        grid, area = self.grid, self.grid.area
        row = self.add_top_row(form, area, tr("Voltar ao menu"), self.go_back)
        # A room's link leads here, past the menu and its offer of English.
        if self.shell.language.is_offering:
            row.w = self.add_language_button(form).left - GAP - row.x
        button = grid.touch + (8 if grid.is_roomy else 2)
        offline = 2 * button + GAP if grid.is_tall else button
        panel = centred(self.width + 12, height + 12 + GAP + offline, area)
        if grid.is_roomy or grid.is_tall:
            row = Rect(area.x, max(area.y, panel.top - 70), area.w, 0)
            row.h = panel.top - GAP - row.y
        bold_title(form, row, tr("Arena dos Caçadores"))
        self._offline = cut_bottom(panel, offline)
        return form.panel(panel)

    def add_offline_buttons(self, form: PixelForm) -> None:
        """What needs no server and no profile."""
        client, rest = self.client, self._offline.copy()
        first = (
            cut_top(rest, rest.h // 2 - 1) if self.grid.is_tall else cut_left(rest, rest.w * 2 // 5)
        )
        tone = plates.GOOD if client.server else plates.PRIMARY
        form.button("training", first, tr("Treino"), client.training.open_menu, "book", tone)
        deck, atelier = cells(rest, 2)
        form.button("deck", deck, tr("Deck"), partial(open_dialog, client, "deck"), "cards")
        form.button(
            "atelier", atelier, tr("Ateliê"), partial(open_dialog, client, "atelier"), "brush"
        )
