"""The look of every pixel widget, and two small pictures that the form draws from rectangles."""

from typing import NamedTuple

from pygame import Rect

from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget
from game.jokenghost.art.palette import ACCENT, GOLD, INK, NIGHT, WHITE
from game.jokenghost.scenes.pixel_skin.drawables import Drawable, Fill, Plate, painted
from game.jokenghost.scenes.pixel_skin.grid import Dot, cells, whole_scale

# A floppy disk with an exclamation mark, as rectangles from the centre of the sign.
_UNSAVED_ART = (
    ((-8, -7, 11, 14), INK),
    ((-7, -6, 8, 12), WHITE),
    ((-7, -5, 9, 11), WHITE),
    ((-5, -6, 5, 4), INK),
    ((-2, -5, 1, 2), WHITE),
    ((-5, 1, 5, 1), INK),
    ((-5, 3, 5, 1), INK),
    ((4, -7, 4, 14), INK),
    ((5, -6, 2, 8), GOLD[6]),
    ((5, 4, 2, 2), GOLD[6]),
)


class PixelLook(NamedTuple):
    """A button's first drawable is its plate, which lights up under the pointer."""

    dot: Dot
    drawables: tuple[Drawable, ...]

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        drawables = list(self.drawables)
        if interaction is not Interaction.IDLE and isinstance(base := drawables[0], Plate):
            drawables[0] = base._replace(tone=base.tone.lit)
        sprites = painted(drawables, self.dot)
        if interaction is Interaction.PRESSED:
            sprites = [
                (image, (x, y + whole_scale(self.dot), width, height), part, blend)
                for image, (x, y, width, height), part, blend in sprites
            ]
        return Painted(tuple(sprites))


def unsaved_drawables(rect: Rect) -> list[Drawable]:
    x, y = rect.center
    return [Fill((x + left, y + top, w, h), color) for (left, top, w, h), color in _UNSAVED_ART]


def level_bars(rect: Rect, level: int, most: int) -> list[Drawable]:
    return [
        Fill((cell.x, cell.centery + 7 - tall, cell.w, tall), ACCENT if i < level else NIGHT[3])
        for i, cell in enumerate(cells(rect.inflate(-6, 0), most, gap=2))
        for tall in [5 + i if i < level else 2]
    ]
