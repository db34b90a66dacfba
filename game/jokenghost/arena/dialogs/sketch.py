"""The drawing on the Ateliê's board, with its history."""

from collections import deque

from game.jokenghost.art.arena_pictures import DRAWING_SIZE as SIZE

Cell = tuple[int, int]
EMPTY = bytes(SIZE * SIZE)
MAX_UNDOS = 200


class Sketch:
    """`pixels` holds a paint for each cell, row by row. Changes become one step at `commit`."""

    def __init__(self, pixels: bytes = EMPTY) -> None:
        self.pixels = self._committed = pixels
        self.is_mirrored = False
        self._past: deque[bytes] = deque(maxlen=MAX_UNDOS)
        self._future: list[bytes] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def paint_at(self, cell: Cell) -> int:
        return self.pixels[cell[1] * SIZE + cell[0]]

    def line(self, start: Cell, end: Cell, paint: int) -> None:
        """Paints a line with no gaps. Cells outside the board are ignored."""
        (x0, y0), (x1, y1) = start, end
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        shares = (step / steps for step in range(steps + 1))
        cells = ((round(x0 + (x1 - x0) * t), round(y0 + (y1 - y0) * t)) for t in shares)
        self._set({twin for cell in cells for twin in self._mirrored_cells(cell)}, paint)

    def fill(self, start: Cell, paint: int) -> None:
        """Spreads through cells of one paint that share a side."""
        region: set[Cell] = set()
        for seed in self._mirrored_cells(start):
            old, edge = self.paint_at(seed), [seed]
            while edge:
                x, y = cell = edge.pop()
                if cell not in region and is_on_board(cell) and self.paint_at(cell) == old:
                    region.add(cell)
                    edge += (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
        self._set(region, paint)

    def clear(self) -> None:
        self.pixels = EMPTY
        self.commit()

    def commit(self) -> None:
        if self.pixels != self._committed:
            self._past.append(self._committed)
            self._future.clear()
            self._committed = self.pixels

    def undo(self) -> None:
        self.commit()
        if self._past:
            self._future.append(self.pixels)
            self.pixels = self._committed = self._past.pop()

    def redo(self) -> None:
        self.commit()
        if self._future:
            self._past.append(self.pixels)
            self.pixels = self._committed = self._future.pop()

    def _mirrored_cells(self, cell: Cell) -> list[Cell]:
        twin = SIZE - 1 - cell[0], cell[1]
        return [cell, twin][: 1 + self.is_mirrored] if is_on_board(cell) else []

    def _set(self, cells: set[Cell], paint: int) -> None:
        pixels = bytearray(self.pixels)
        for x, y in cells:
            pixels[y * SIZE + x] = paint
        self.pixels = bytes(pixels)


def is_on_board(cell: Cell) -> bool:
    return 0 <= cell[0] < SIZE and 0 <= cell[1] < SIZE
