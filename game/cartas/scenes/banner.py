"""A band across the window that announces a boss or a world."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.raster.color import dimmed, rgb
from game.engine.raster.images import ADD, Size, broad, glow
from game.engine.ui.compositor import centred, sprite
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.picture_cache import PICTURES
from game.engine.ui.glass_skin.plates import plate, rimmed
from game.engine.ui.glass_skin.rich_text import RichText, Run
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget


class Banner(NamedTuple):
    title: str
    words: str
    hue: int

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box = Rect(widget.box)
        band = _band(self, box.size, canvas.unit, box.left > 0)
        return Painted((sprite(band, box.x, box.y),))


@PICTURES.cached
def _band(banner: Banner, size: Size, unit: float, has_ends: bool) -> Surface:
    (width, height), hue, line = size, rgb(banner.hue), max(1, round(2 * unit))
    band = plate(size, dimmed(hue, 0.42), theme.INK)
    light = glow((min(width, 700 * unit), height), hue, broad)
    band.blit(*centred(light, width / 2, height * 0.4, ADD))
    for y in (0, height - line):
        band.fill(dimmed(theme.GOLD, 0.8), (0, y, width, line))
    is_large = width > 700 * unit and height > 110 * unit
    title = Run(banner.title, Style(44 if is_large else 26, theme.GOLD, "Bold"))
    words = Run(banner.words, Style(18 if is_large else 15, theme.BRIGHT))
    room = width - round(24 * unit)
    block = RichText(((title,), (words,)), is_centred=True).fitted(unit, (room, height - 4 * line))
    block.draw(band, (width - room) // 2, (height - block.height) // 2)
    return rimmed(band, 18 * unit, line, (*dimmed(theme.GOLD, 0.8), 255)) if has_ends else band
