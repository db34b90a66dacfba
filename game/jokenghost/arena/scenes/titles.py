"""The titles of the Arena's screens."""

from pygame import Rect

from game.engine.raster.color import Color
from game.jokenghost.art.palette import ACCENT
from game.jokenghost.scenes.pixel_skin.drawables import width_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm


def bold_title(
    form: PixelForm, rect: Rect, title: str, color: Color = ACCENT, most: int = 4
) -> None:
    """As large as fits, on two lines in a narrow place."""
    size = max(1, min(most, rect.w // (width_of(title) + 2), (rect.h + 4) // 12))
    if size == 1 and rect.h >= 48:
        size = 2
    rect = rect.inflate(0, max(0, 12 * size - rect.h))
    form.text("heading", rect, title, color, "centre", size=size, edge="outline", role="title")


def add_title(form: PixelForm, rect: Rect, title: str) -> None:
    size = 2 if 2 * width_of(title) <= rect.w else 1
    rect = rect.inflate(0, max(0, 24 - rect.h))
    form.text("heading", rect, title, ACCENT, size=size, edge="outline", role="title")
