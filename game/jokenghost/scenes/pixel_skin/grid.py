"""Screens are laid out in dots: squares of a whole number of pixels, one to a pixel of the font."""

from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.engine.host.viewport import Viewport
from game.engine.ui.compositor import Box
from game.engine.ui.controls import TOUCH_TARGET
from game.jokenghost.art.catalog import BACKDROP_SIZE, SPRITE_SIZE

MARGIN = 4
GAP = 3
# Every layout fits these many dots, lying or standing.
_LEAST_WIDE, _LEAST_TALL = (400, 195), (195, 390)
# A large window gets larger dots, so that it holds about these many.
_USUAL_WIDE, _USUAL_TALL = (640, 360), (300, 520)
_READABLE_CSS_PIXELS = 1.7
_LEAST_BUTTON = 22


class Grid(NamedTuple):
    """`dot` and `zoom` are pixels: of one dot, and of one pixel of the scenery.

    `touch` is the side, in dots, of the smallest button that a finger can hit.
    """

    width: int
    height: int
    dot: int
    touch: int
    zoom: int
    pixels: tuple[int, int]

    @property
    def is_tall(self) -> bool:
        return self.height > self.width

    @property
    def is_roomy(self) -> bool:
        return self.width >= 560 and self.height >= 310

    @property
    def area(self) -> Rect:
        return Rect(MARGIN, MARGIN, self.width - 2 * MARGIN, self.height - 2 * MARGIN)

    def corner(self, place: int = 0) -> Rect:
        """A square button of the top row, counted from the right. The first is the music's."""
        left = self.area.right - self.touch - place * (self.touch + GAP)
        return Rect(left, MARGIN, self.touch, self.touch)

    def box(self, rect: Rect) -> Box:
        return rect.x * self.dot, rect.y * self.dot, rect.w * self.dot, rect.h * self.dot

    def rect(self, box: Box | Rect) -> Rect:
        """The dots of a box in pixels."""
        return Rect([value // self.dot for value in box])

    def scale_within(self, dots: int, side: int = SPRITE_SIZE) -> int:
        """The largest whole scale at which a picture of that side fits so many dots."""
        return max(1, dots * self.dot // side)

    def dots(self, pixels: int) -> int:
        return ceil(pixels / self.dot)


def grid_for(viewport: Viewport) -> Grid:
    width, height = viewport.size
    least, usual = (_LEAST_TALL, _USUAL_TALL) if height > width else (_LEAST_WIDE, _USUAL_WIDE)
    wanted = max(_READABLE_CSS_PIXELS * viewport.density, min(width / usual[0], height / usual[1]))
    dot = max(1, min(round(wanted), width // least[0], height // least[1]))
    touch = max(_LEAST_BUTTON, ceil(TOUCH_TARGET * viewport.density / dot))
    columns, rows = width // dot, height // dot
    # In a window too small for any layout, fitting matters more than the size of a finger.
    touch = min(touch, max(_LEAST_BUTTON, min(columns, rows) // 7))
    return Grid(columns, rows, dot, touch, ceil(max(width, height) / BACKDROP_SIZE), viewport.size)


def cells(area: Rect, columns: int, rows: int = 1, gap: int = GAP) -> list[Rect]:
    """Equal cells in reading order, centred in the area."""
    step_x, step_y = (area.w + gap) // columns, (area.h + gap) // rows
    left = area.x + (area.w + gap - step_x * columns) // 2
    top = area.y + (area.h + gap - step_y * rows) // 2
    return [
        Rect(left + column * step_x, top + row * step_y, max(1, step_x - gap), max(1, step_y - gap))
        for row in range(rows)
        for column in range(columns)
    ]


def cut_top(area: Rect, height: int, gap: int = GAP) -> Rect:
    """Takes a strip off the area, which shrinks. So do the other three."""
    strip = Rect(area.x, area.y, area.w, height)
    area.update(area.x, area.y + height + gap, area.w, max(1, area.h - height - gap))
    return strip


def cut_bottom(area: Rect, height: int, gap: int = GAP) -> Rect:
    strip = Rect(area.x, area.bottom - height, area.w, height)
    area.h = max(1, area.h - height - gap)
    return strip


def cut_left(area: Rect, width: int, gap: int = GAP) -> Rect:
    strip = Rect(area.x, area.y, width, area.h)
    area.update(area.x + width + gap, area.y, max(1, area.w - width - gap), area.h)
    return strip


def cut_right(area: Rect, width: int, gap: int = GAP) -> Rect:
    strip = Rect(area.right - width, area.y, width, area.h)
    area.w = max(1, area.w - width - gap)
    return strip


def centred(width: int, height: int, area: Rect) -> Rect:
    """No larger than the area."""
    width, height = min(width, area.w), min(height, area.h)
    return Rect(area.x + (area.w - width) // 2, area.y + (area.h - height) // 2, width, height)
