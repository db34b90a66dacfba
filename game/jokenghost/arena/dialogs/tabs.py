"""The bases of the dialogs that have tabs."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from game.engine.text import msg, tr, translated
from game.engine.ui.pager import Pager
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.rules.profile_types import LoadoutKind
from game.jokenghost.art.palette import MUTED
from game.jokenghost.scenes.pixel_skin.drawables import paragraph
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells

LOADOUTS: dict[str, str] = {"own": msg("Minha coleção"), "lent": msg("Casual e salas")}


class TabbedDialog(ArenaDialog):
    """Each tab starts on its first page."""

    tab = ""

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.pager = Pager()

    def add_tabs(self, form: PixelForm, rect: Rect, tabs: Mapping[str, str]) -> None:
        for (key, label), place in zip(tabs.items(), cells(rect, len(tabs), gap=2), strict=True):
            choose, label = partial(self.choose_tab, key), translated(label)
            face = paragraph(place.inflate(-6, 0), label, align="centre", edge="shadow")
            form.button(f"tab_{key}", place, label, choose, face=face, is_chosen=key == self.tab)
        form.first = f"tab_{self.tab}"

    def choose_tab(self, tab: str) -> None:
        self.tab, self.pager.page = tab, 0


class LoadoutDialog(TabbedDialog):
    """With no profile there is only the lent loadout, which is the one that Treino uses."""

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.tab = "own" if client.is_signed_in else "lent"

    @property
    def loadout(self) -> LoadoutKind:
        return "own" if self.tab == "own" else "lent"

    def add_loadout_tabs(self, form: PixelForm, rect: Rect) -> None:
        if self.client.is_signed_in:
            self.add_tabs(form, rect, LOADOUTS)
        else:
            self.tab = "lent"
            form.text("loadout", rect, tr("Para Treino, Casual e salas"), MUTED, "centre")
