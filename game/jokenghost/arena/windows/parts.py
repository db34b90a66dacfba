"""What several windows have: tabs, pages, the purse, and the question before work is lost."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.jokenghost.arena.window import ArenaWindow
from game.jokenghost.art.palette import MUTED
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Form
from game.jokenghost.scenes.kit.grid import cells, cut_left, cut_right
from game.jokenghost.scenes.kit.marks import paragraph, width_of
from game.jokenghost.scenes.kit.window import Choice, Question

T = TypeVar("T")
LOADOUTS = {"own": "Minha coleção", "lent": "Casual e salas"}


class TabbedWindow(ArenaWindow):
    """`page` counts from 0, and each tab starts on its first."""

    tab = ""
    page = 0

    def add_tabs(self, form: Form, rect: Rect, tabs: Mapping[str, str]) -> None:
        for (key, label), place in zip(tabs.items(), cells(rect, len(tabs), gap=2), strict=True):
            choose = partial(self.choose_tab, key)
            face = paragraph(place.inflate(-6, 0), label, align="centre", edge="shadow")
            form.button(f"tab_{key}", place, label, choose, face=face, is_chosen=key == self.tab)
        form.first = f"tab_{self.tab}"

    def choose_tab(self, tab: str) -> None:
        self.tab, self.page = tab, 0

    def paged(self, form: Form, rect: Rect, items: Sequence[T], size: int) -> Sequence[T]:
        """Adds the buttons that turn the pages, and returns the items of this one."""
        last = max(0, len(items) - 1) // size
        self.page = page = min(self.page, last)
        if last:
            side = form.grid.touch
            for icon, name, place, wanted, end in (
                ("left", "Página anterior", cut_left(rect, side), page - 1, "primeira"),
                ("right", "Próxima página", cut_right(rect, side), page + 1, "última"),
            ):
                why_not = None if 0 <= wanted <= last else f"Esta é a {end} página."
                turn = partial(setattr, self, "page", wanted)
                form.button(icon, place, "", turn, icon, name=name, why_not=why_not)
            form.text("page", rect, f"{page + 1}/{last + 1}", MUTED, "centre", role="status")
        return items[page * size : (page + 1) * size]


def add_purse(form: Form, row: Rect, ecto: int) -> None:
    """At the right end of the row, which shrinks."""
    place = cut_right(row, width_of(str(ecto)) + 28, 2)
    form.counter("purse", place, "ecto", str(ecto), f"{ecto} de Ecto")


def discard_question(text: str, discard: Callable[[], None]) -> Question:
    choices = Choice("Continuar editando"), Choice("Descartar", discard, plates.PERIL)
    return Question("Sair sem salvar?", text, choices)


def time_left(ends: float, now: float) -> str:
    minutes = max(1, int(ends - now) // 60)
    if minutes >= 48 * 60:
        return f"{minutes // (24 * 60)} dias"
    return f"{minutes // 60} h {minutes % 60:02} min" if minutes >= 60 else f"{minutes} min"


def counted(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"
