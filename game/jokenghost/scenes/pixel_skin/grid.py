"""Screens are laid out in dots: squares of one pixel of the font."""

from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.engine.host.viewport import Viewport
from game.engine.ui.compositor import Box
from game.engine.ui.controls import TOUCH_TARGET
from game.jokenghost.art.catalog import BACKDROP_SIZE, SPRITE_SIZE

MARGIN = 4
GAP = 3
# Every layout fits this many dots, in landscape or portrait.
_LEAST_WIDE, _LEAST_TALL = (400, 195), (195, 390)
# A large window gets larger dots, so that it holds about this many.
_USUAL_WIDE, _USUAL_TALL = (640, 360), (300, 520)
_READABLE_CSS_PIXELS = 1.7
_LEAST_BUTTON = 22
# Capitals are 7 dots high, and must reach this many CSS pixels.
_LEAST_CAPITALS = 9


class FractionalDot(float):
    """A dot of no whole number of pixels. Lengths that are converted with it stay whole."""

    def __mul__(self, dots: float) -> int:
        return round(float(self) * dots)

    __rmul__ = __mul__

    def __rfloordiv__(self, pixels: float) -> int:  # type: ignore[misc]
        return int((pixels + 0.5) // float(self))


Dot = int | FractionalDot
"""Pixels in a dot. Write `dots * dot` and `pixels // dot`."""


def whole_scale(scale: float) -> int:
    """The nearest scale at which a picture stays sharp, and no more than a little too large."""
    return max(1, int(scale + 0.3))


def in_pixels(box: Box | Rect, dot: Dot) -> Box:
    """Boxes that touch in dots touch in pixels too."""
    x, y, width, height = box
    left, top = x * dot, y * dot
    return left, top, (x + width) * dot - left, (y + height) * dot - top


class Grid(NamedTuple):
    """`dot` and `zoom` are pixels: of one dot, and of one pixel of the scenery.

    `touch` is the side, in dots, of the smallest button that a finger can hit.
    """

    width: int
    height: int
    dot: Dot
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

    @property
    def icon_scale(self) -> int:
        """The scale of art that is drawn one pixel to a dot."""
        return whole_scale(self.dot)

    def corner(self, place: int = 0) -> Rect:
        """A square button of the top row, counted from the right. The first is the music's."""
        left = self.area.right - self.touch - place * (self.touch + GAP)
        return Rect(left, MARGIN, self.touch, self.touch)

    def box(self, rect: Rect) -> Box:
        return in_pixels(rect, self.dot)

    def rect(self, box: Box | Rect) -> Rect:
        """The dots of a box in pixels."""
        x, y, width, height = box
        left, top, dot = x // self.dot, y // self.dot, self.dot
        return Rect(left, top, (x + width) // dot - left, (y + height) // dot - top)

    def scale_within(self, dots: int, side: int = SPRITE_SIZE) -> int:
        """The largest whole scale at which a picture of that side fits so many dots."""
        return max(1, dots * self.dot // side)

    def dots(self, pixels: int) -> int:
        return ceil(pixels / self.dot)


def grid_for(viewport: Viewport) -> Grid:
    width, height = viewport.size
    dot = _dot_for(viewport)
    touch = max(_LEAST_BUTTON, ceil(TOUCH_TARGET * viewport.density / dot))
    columns, rows = int(width / dot), int(height / dot)
    # In a window too small for any layout, fitting matters more than the size of a finger.
    touch = min(touch, max(_LEAST_BUTTON, min(columns, rows) // 6))
    return Grid(columns, rows, dot, touch, ceil(max(width, height) / BACKDROP_SIZE), viewport.size)


def _dot_for(viewport: Viewport) -> Dot:
    """A whole number of pixels, unless the one that fits would be too small to read."""
    width, height, density = viewport
    least, usual = (_LEAST_TALL, _USUAL_TALL) if height > width else (_LEAST_WIDE, _USUAL_WIDE)
    wanted = max(_READABLE_CSS_PIXELS * density, min(width / usual[0], height / usual[1]))
    fitting, readable = (
        min(width / least[0], height / least[1]),
        ceil(_LEAST_CAPITALS * density) / 7,
    )
    whole = max(1, min(round(wanted), int(fitting)))
    if whole >= readable or fitting < readable:
        return whole
    # One and a half CSS pixels where that leaves room for larger buttons, in steps of a twelfth.
    size = 1.5 * density if fitting >= 1.65 * density else readable
    return FractionalDot(ceil(size * 12) / 12)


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
    """Removes a strip from the area's top and returns it. The other `cut_` functions are alike."""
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
