"""The size of the picture, and how large the interface is drawn in it."""

from typing import NamedTuple

# Every pixel costs the browser's main thread a copy, so a larger canvas is stretched to fit.
MAX_BROWSER_PIXELS = 2560 * 1440
SMALLEST_SIDE = 120


class Viewport(NamedTuple):
    """`width` and `height` count the picture's pixels; `density` of them make one CSS pixel."""

    width: int
    height: int
    density: float = 1.0

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def unit(self) -> float:
        """Pixels to one unit of layout: a CSS pixel, more in large windows, fewer in tiny ones."""
        width, height = self.width / self.density, self.height / self.density
        growth = max(min(width / 1280, height / 720), min(width / 600, height / 1100))
        room = max(min(width / 640, height / 320), min(width / 360, height / 540))
        return self.density * (growth if growth > 1 else min(1.0, room))

    def px(self, units: float) -> int:
        return round(units * self.unit)


def fitted(css_width: float, css_height: float, ratio: float) -> Viewport:
    """The canvas for a page: one pixel to each of the screen's, up to MAX_BROWSER_PIXELS."""
    css_width, css_height = max(css_width, SMALLEST_SIDE), max(css_height, SMALLEST_SIDE)
    density = min(ratio, (MAX_BROWSER_PIXELS / (css_width * css_height)) ** 0.5)
    return Viewport(round(css_width * density), round(css_height * density), density)
