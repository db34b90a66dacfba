"""What several dialogs share: tabs, pages and the Ecto balance."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from game.engine.text import msg, tr, translated
from game.engine.ui.pager import Pager
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.rules.profile_types import LoadoutKind
from game.jokenghost.art.palette import MUTED
from game.jokenghost.scenes.pixel_skin.drawables import paragraph, width_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, cut_right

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


def add_ecto(form: PixelForm, row: Rect, ecto: int) -> None:
    """Adds the Ecto balance at the right end of the row, and shrinks the row."""
    place = cut_right(row, width_of(str(ecto)) + 28, 2)
    form.icon_label("purse", place, "ecto", str(ecto), tr("{ecto} de Ecto", ecto=ecto))


def time_left(ends: float, now: float) -> str:
    minutes = max(1, int(ends - now) // 60)
    if minutes >= 48 * 60:
        return tr("{days} dias", days=minutes // (24 * 60))
    return (
        tr("{hours} h {minutes:02} min", hours=minutes // 60, minutes=minutes % 60)
        if minutes >= 60
        else tr("{minutes} min", minutes=minutes)
    )
