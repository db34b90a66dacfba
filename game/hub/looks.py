"""How the hub's cards and its corner buttons are painted."""

from typing import NamedTuple

from pygame import Rect

from game.engine.descriptor import Card
from game.engine.raster.color import rgb
from game.engine.text import tr
from game.engine.ui import shapes, text
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.glass import Glass
from game.engine.ui.glass_looks import Button, centred_line
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

# In units of layout: the least width for an emblem beside the words, and for a card at all.
WIDE_CARD, NARROW_CARD = 295, 190
BRIGHT, SOFT = rgb(0xEEF7FF), rgb(0xBCDAF8)
_CARD = Glass((24, 46, 106, 165), (9, 18, 52, 200), (150, 212, 255, 130), radius=18)
_LIT_CARD = Glass(
    (36, 92, 176, 200), (24, 40, 112, 212), (190, 240, 255, 255), (40, 170, 255, 130), 18
)
OFFER_BUTTON = Button(_LIT_CARD._replace(radius=22), Style(17, BRIGHT, "Bold"), Style(15, SOFT))


class GameCard(NamedTuple):
    """A game's emblem, beside its title and a line about it. A narrow card has the line below."""

    title: str
    card: Card

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box, unit = Rect(widget.box), canvas.unit
        is_narrow = box.w < WIDE_CARD * unit
        title = Style(17 if is_narrow else 23, BRIGHT, "Bold")
        blurb = Style(14 if is_narrow else 15, SOFT)
        pad = round(12 * unit)
        if is_narrow:
            side, left = round(34 * unit), box.x + pad
            middle = left + side / 2, (y := box.y + 25 * unit)
            title_left, first_line = left + side + round(5 * unit), y + 27 * unit
        else:
            side, left = round(box.h * 0.74), box.x + box.h
            middle, title_left = (box.x + box.h * 0.52, box.centery), left
        width = box.right - left - (pad // 2 if is_narrow else pad)
        blurb, lines, step = text.fitted(
            tr(self.card.blurb), blurb, unit, (width, box.h - round(46 * unit))
        )
        title = text.fitted_line(tr(self.title), title, unit, box.right - title_left - pad / 2)
        if not is_narrow:
            y = box.centery - len(lines) * step / 2 - 2 * unit
            first_line = y + 25 * unit
        sprites = [centred(self.card.emblem(side), *middle)]
        sprites += text.line(tr(self.title), title, unit, title_left, y)
        for i, words in enumerate(lines):
            sprites += text.line(words, blurb, unit, left, first_line + i * step)
        glass = _CARD if interaction is Interaction.IDLE else _LIT_CARD
        return glass.pane(widget.box, canvas)._replace(above=tuple(sprites))


class LanguageButton(NamedTuple):
    """A globe over the code of the language that a press switches to."""

    code: str

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box, unit, ink = Rect(widget.box), canvas.unit, (*BRIGHT, 255)
        side, middle = 2 * round(8 * unit), (box.centerx, box.centery - 8 * unit)
        outlines = (side, side), (2 * round(4 * unit), side), (side, max(2, round(1.3 * unit)))
        globe = (shapes.border(size, min(size) // 2, 1.3 * unit, ink) for size in outlines)
        above = tuple(centred(outline, *middle) for outline in globe)
        style = Style(14, BRIGHT, "Bold")
        above += centred_line(
            self.code[:2].upper(), style, unit, box.centerx, box.centery + 11 * unit
        )
        return _corner_pane(widget, interaction, canvas, above)


class FullScreenButton(NamedTuple):
    """The four corners of a screen, on glass."""

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box, side = Rect(widget.box), round(20 * canvas.unit)
        image = shapes.border((side, side), side // 6, 2.2 * canvas.unit, (*BRIGHT, 255))
        arm = side // 3
        for gap in ((arm, 0, side - 2 * arm, side), (0, arm, side, side - 2 * arm)):
            image.fill((0, 0, 0, 0), gap)
        return _corner_pane(widget, interaction, canvas, (centred(image, *box.center),))


class CreditsButton(NamedTuple):
    """An "i" in a circle, on glass."""

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box, unit = Rect(widget.box), canvas.unit
        side = 2 * round(12 * unit)
        circle = shapes.border((side, side), side // 2, 1.8 * unit, (*BRIGHT, 255))
        letter = centred_line("i", Style(17, BRIGHT, "Bold"), unit, *box.center)
        return _corner_pane(widget, interaction, canvas, (centred(circle, *box.center), *letter))


def _corner_pane(
    widget: Widget, interaction: Interaction, canvas: Canvas, icon: tuple[Sprite, ...]
) -> Painted:
    glass = (_CARD if interaction is Interaction.IDLE else _LIT_CARD)._replace(radius=12)
    return glass.pane(widget.box, canvas)._replace(above=icon)
