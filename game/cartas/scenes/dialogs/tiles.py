"""Dialogs that show one tile's full description, or pages of tiles."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.cartas.scenes.cards.grid import CardGrid
from game.cartas.scenes.cards.tiles import Tile
from game.cartas.scenes.cards.widget_looks import Illustration
from game.cartas.scenes.shell import CartasShell
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import answers_of
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.glass_skin.rich_text import Run
from game.engine.ui.pager import Pager
from game.engine.ui.text import Style

_LEAD, _NOTE = Style(18, theme.BRIGHT), Style(15, theme.SOFT)


class TileDialog(CardDialog):
    """The focus starts on the first choice, so make it safe."""

    def __init__(self, tile: Tile, choices: Sequence[Choice] = ()) -> None:
        self.title = tile.name
        self._tile = tile
        self._choices = choices
        self._pager = Pager()

    def build(self, form: CardForm) -> None:
        tile, px = self._tile, form.px
        letters = sum(len(line) + 20 for line in tile.lines)
        height = 100.0 + 60 * bool(self._choices)
        height += 220 + letters * 0.55 if form.is_upright else max(170, letters * 0.55)
        area = form.frame(self, 620, height)
        if self._choices:
            area, row = form.foot(area)
            answers = answers_of(self, self._choices)
            form.choices(form.row(row, len(answers), 260), answers)
            form.first = answers[0].key
        if form.is_upright:
            picture = Rect(area.x, area.y, area.w, min(px(180), area.h * 11 // 20))
            words = below(area, picture.bottom + form.gap)
        else:
            picture = Rect(area.x, area.y, px(180), min(px(180), area.h))
            left = picture.right + px(16)
            words = Rect(left, area.y, area.right - left, area.h)
        look = Illustration(form.faces.gallery, tile.category, tile.art_id)
        form.label("picture", picture, "", look, "group")
        paragraphs = [(Run(line, _NOTE if i else _LEAD),) for i, line in enumerate(tile.lines)]
        form.rich_text(
            "reading", words, form.paged_text(words, paragraphs, self._pager, len(paragraphs) < 4)
        )


def add_tiles(
    form: CardForm,
    grid: CardGrid,
    area: Rect,
    tiles: Sequence[Tile],
    press: Callable[[int], object],
) -> None:
    """In pages. `press` gets the index of a tile."""
    shape = (3.7, 420, 320) if form.is_upright else (2.9, 370, 240)
    for index, rect in grid.place(form, area, range(len(tiles)), 0, *shape, stretches=True):
        form.tile(f"tile-{index}", rect, tiles[index], partial(press, index))
        form.first = form.first or f"tile-{index}"


def height_for(form: CardForm, count: int, columns: int = 2) -> int:
    """In units, for a dialog of that many tiles under a line of words."""
    return 146 + 134 * max(1, count if form.is_upright else -(-count // columns))


def add_line(form: CardForm, area: Rect, words: str) -> Rect:
    """At the top of the area. Returns the room under it."""
    line = Rect(area.x, area.y, area.w, form.px(40 if form.is_upright else 24))
    form.label("advice", line, words, theme.SMALL)
    return below(area, line.bottom + form.gap)


class TilesDialog(CardDialog):
    def __init__(self, shell: CartasShell, title: str, line: str, tiles: Sequence[Tile]) -> None:
        self.shell, self.title = shell, title
        self._line = line
        self._tiles = tiles
        self._grid = CardGrid("tiles")

    def build(self, form: CardForm) -> None:
        area = form.frame(self, 800, height_for(form, len(self._tiles)))
        add_tiles(form, self._grid, add_line(form, area, self._line), self._tiles, self.press)

    def press(self, index: int) -> None:
        self.shell.open(TileDialog(self._tiles[index]))
