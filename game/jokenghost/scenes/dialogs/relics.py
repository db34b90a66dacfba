"""The relics of a run: a strip that keeps them in sight, and the dialog that it opens."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from game.engine.text import msg, tr
from game.jokenghost.art.catalog import ICON_SIZE
from game.jokenghost.art.palette import ACCENT, TEXT
from game.jokenghost.rules.relics import Relic
from game.jokenghost.scenes.dialogs.offers import badge
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import Drawable, Icon, Words, width_of
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, cut_bottom, cut_top
from game.jokenghost.scenes.shell import JokenGhostShell

_TILE = 40
_CLOSEST = 9


def add_relic_strip(
    form: PixelForm,
    rect: Rect,
    table: Mapping[str, Relic],
    relics: Mapping[str, int],
    shell: JokenGhostShell,
) -> None:
    """Icons move closer as their number grows. If they still don't fit, the latest are shown."""
    room = rect.w - 8 - ICON_SIZE
    shown = list(relics)[-(room // _CLOSEST + 1) :]
    step = min(ICON_SIZE + 2, room // max(1, len(shown) - 1))
    x, y = rect.centerx - (step * (len(shown) - 1) + ICON_SIZE) // 2, rect.centery - ICON_SIZE // 2
    face: list[Drawable] = [Icon(x + i * step, y, key) for i, key in enumerate(shown)]
    name = tr(
        "Relíquias: {items}",
        items=", ".join(_counted(table[key], copies) for key, copies in relics.items()),
    )
    form.button(
        "relics",
        rect,
        name,
        lambda: shell.open(RelicsDialog(table, relics)),
        tone=plates.GILDED,
        face=face,
    )


class RelicsDialog(PixelDialog):
    title = msg("Relíquias")

    def __init__(self, table: Mapping[str, Relic], relics: Mapping[str, int]) -> None:
        self._table = table
        self._relics = relics
        self._chosen = next(iter(relics))

    def build(self, form: PixelForm) -> None:
        columns = 4 if form.grid.is_tall else 7
        rows = -(-len(self._relics) // columns)
        step = max(_TILE, form.grid.touch) + 3
        area = form.frame(self, columns * step, rows * step + 42, "trophy")
        about = cut_bottom(area, 38)
        places = cells(area, columns, rows)
        for (key, copies), rect in zip(self._relics.items(), places, strict=False):
            face = [badge(form.grid, rect.inflate(-6, -6), key)]
            if copies > 1:
                text = f"×{copies}"
                corner = rect.right - 3 - width_of(text), rect.bottom - 14
                face.append(Words(*corner, text, TEXT, edge="outline"))
            name, choose = _counted(self._table[key], copies), partial(self._choose, key)
            is_chosen = key == self._chosen
            form.button(key, rect, name, choose, tone=plates.OFFER, face=face, is_chosen=is_chosen)
        name = _counted(self._table[self._chosen], self._relics[self._chosen])
        form.text("name", cut_top(about, 13, 0), name, ACCENT, "centre", role="heading")
        form.text("about", about, tr(self._table[self._chosen].text), align="centre", role="status")
        form.first = self._chosen

    def _choose(self, relic: str) -> None:
        self._chosen = relic


def _counted(relic: Relic, copies: int) -> str:
    return tr(relic.name) + f" ×{copies}" * (copies > 1)
