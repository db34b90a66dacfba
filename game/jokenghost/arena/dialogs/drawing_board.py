"""The Ateliê's board: what the tools do under a pointer or the keys, and how it looks."""

from typing import Literal

from pygame import Rect, Surface

from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import Color
from game.engine.raster.images import opaque_surface
from game.engine.ui.compositor import Sprite, sprite
from game.engine.ui.dragging import Drag
from game.jokenghost.arena.dialogs.sketch import Cell, Sketch, is_on_board
from game.jokenghost.art import arena_pictures
from game.jokenghost.art.arena_pictures import DRAWING_SIZE as SIZE
from game.jokenghost.art.palette import ACCENT, INK, NIGHT, WHITE
from game.jokenghost.scenes.pixel_skin.plates import fill_sprite

Tool = Literal["pencil", "bucket", "eraser", "dropper"]
_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_FIRST_PAINT = list(arena_pictures.PAINTS).index("branco")


class DrawingBoard:
    """`box` is in pixels. Its side is a multiple of the number of cells."""

    def __init__(self, pixels: bytes) -> None:
        self.sketch = Sketch(pixels)
        self.tool: Tool = "pencil"
        self.paint = _FIRST_PAINT
        self.cursor: Cell = SIZE // 2, SIZE // 2
        self.box = Rect(0, 0, SIZE, SIZE)
        self.is_held = False
        self._pointed: Cell = self.cursor

    def choose_paint(self, paint: int) -> None:
        self.paint = paint
        self.tool = "bucket" if self.tool == "bucket" else "pencil"

    def drag(self, drag: Drag) -> None:
        """The bucket and the dropper act on release, so a finger can first slide onto its cell."""
        size = self.box.w // SIZE
        cell = (drag.position[0] - self.box.x) // size, (drag.position[1] - self.box.y) // size
        start, self._pointed = cell if drag.phase == "start" else self._pointed, cell
        self.is_held = drag.phase in ("start", "move")
        if is_on_board(cell):
            self.cursor = cell
        if self.tool in ("pencil", "eraser") or (drag.phase == "drop" and is_on_board(cell)):
            self._use(start, cell)
        if not self.is_held:
            self.sketch.commit()

    def press(self) -> None:
        self._use(self.cursor, self.cursor)
        self.sketch.commit()

    def step(self, key: str) -> bool:
        """Whether an arrow moved the cursor. At the edge it doesn't, and the focus moves on."""
        dx, dy = _STEPS.get(key, (SIZE, SIZE))
        cell = self.cursor[0] + dx, self.cursor[1] + dy
        self.cursor = cell if is_on_board(cell) else self.cursor
        return is_on_board(cell)

    def sprites(self, dot: int, has_focus: bool) -> list[Sprite]:
        box, size = self.box, self.box.w // SIZE
        rows = (self.sketch.pixels[row * SIZE : (row + 1) * SIZE] for row in range(SIZE))
        sprites = [
            sprite(_row_picture(paints, row, size), box.x, box.y + row * size)
            for row, paints in enumerate(rows)
        ]
        if self.sketch.is_mirrored:
            dashes = range(box.y + size // 4, box.bottom, size)
            left = box.centerx - dot // 2
            sprites += [fill_sprite((left, y, dot, size // 2), ACCENT) for y in dashes]
        if has_focus or self.is_held:
            x, y = box.x + self.cursor[0] * size, box.y + self.cursor[1] * size
            # A finger hides its cell, so the margins point at it too.
            for edge in (box.x - 3 * dot, box.right + dot):
                sprites.append(fill_sprite((edge, y, 2 * dot, size), ACCENT))
            for edge in (box.y - 3 * dot, box.bottom + dot):
                sprites.append(fill_sprite((x, edge, size, 2 * dot), ACCENT))
            for color, grow in ((INK, 0), (WHITE, dot)):
                left, top, side = x - grow, y - grow, size + 2 * grow
                for offset in (0, side - dot):
                    sprites.append(fill_sprite((left + offset, top, dot, side), color))
                    sprites.append(fill_sprite((left, top + offset, side, dot), color))
        return sprites

    def _use(self, start: Cell, end: Cell) -> None:
        if self.tool == "bucket":
            self.sketch.fill(end, self.paint)
        elif self.tool == "dropper":
            self.choose_paint(self.sketch.paint_at(end))
        else:
            self.sketch.line(start, end, 0 if self.tool == "eraser" else self.paint)


@picture_cache(SIZE + 4)
def _row_picture(paints: bytes, row: int, size: int) -> Surface:
    """Draws the board row by row, so that a stroke redraws only the rows it touched."""
    image, width = opaque_surface((SIZE * size, size)), max(1, size // 24)
    colors = list(arena_pictures.PAINTS.values())
    for column, paint in enumerate(paints):
        image.fill(colors[paint], (column * size, 0, size, size))
        image.fill(_grid_line_color(column), (column * size, 0, width, size))
    image.fill(_grid_line_color(row), (0, 0, SIZE * size, width))
    return image


def _grid_line_color(line: int) -> Color:
    return NIGHT[3] if line % 4 else NIGHT[4]
