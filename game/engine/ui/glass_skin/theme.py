"""Colours, glass and lettering. Sizes are in units of layout."""

from typing import NamedTuple

from game.engine.raster.color import rgb
from game.engine.ui.glass import Glass
from game.engine.ui.glass_looks import PRIMARY_GLASS, READY_GLASS, Button, Label
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Look, Painted, Widget

BRIGHT, SOFT, FAINT = rgb(0xEEF7FF), rgb(0xB4D4F5), rgb(0x8CA6CF)
GOLD, CYAN, ROSE = rgb(0xFFD98A), rgb(0xA5F3FF), rgb(0xFF9C9C)
GLOW = rgb(0x2C90E0)
INK = rgb(0x060A1E)


class ShortLabel(NamedTuple):
    """Shows `words` in place of the longer text that a screen reader speaks."""

    look: Look
    words: str

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        return self.look.paint(widget._replace(text=self.words), interaction, canvas)


PANEL = Glass((22, 42, 100, 190), (8, 16, 48, 222), (150, 212, 255, 120), (0, 2, 14, 150), 20)
# Opaque enough that what moves behind needs no blurred copy.
SOLID = Glass((24, 44, 100, 222), (10, 20, 54, 232), (143, 208, 255, 105), (0, 2, 12, 110), 13)
WINDOW = Glass((24, 44, 104, 226), (9, 17, 50, 240), (150, 212, 255, 140), (0, 0, 0, 0), 20)
CAPSULE = Glass((4, 8, 24, 224), (4, 8, 24, 224), (143, 208, 255, 70), (0, 0, 0, 0), 16)

_OFF = Glass((18, 28, 62, 235), (12, 20, 48, 235), (143, 208, 255, 48), (0, 0, 0, 0), 13)


class _Opaque(Button):
    """Stays opaque when disabled, since it may lie over a dialog."""

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        if widget.why_not is None:
            return Button.paint(self, widget, interaction, canvas)
        off = Button(_OFF, self.label._replace(color=FAINT), self.note._replace(color=FAINT))
        off = off._replace(is_stacked=self.is_stacked)
        return off.paint(widget._replace(why_not=None), Interaction.IDLE, canvas)


_LABEL, _NOTE = Style(16, BRIGHT, "Bold", 0.0), Style(14, rgb(0xC0E2F8))
PLAIN = _Opaque(SOLID, _LABEL, _NOTE)
READY = _Opaque(READY_GLASS, _LABEL, _NOTE)
PRIMARY = _Opaque(PRIMARY_GLASS, _LABEL, _NOTE._replace(color=BRIGHT))
_ALARM = Glass((190, 44, 56, 255), (132, 24, 40, 255), (255, 190, 160, 220), (0, 0, 0, 0), 10)
ALARM = _Opaque(_ALARM, _LABEL, _NOTE._replace(color=BRIGHT))
DANGER = PLAIN._replace(label=_LABEL._replace(color=ROSE))
EMPHASES = {"plain": PLAIN, "primary": PRIMARY, "good": READY, "danger": DANGER}

HEADING = Label(Style(25, BRIGHT, "Bold", glow=GLOW))
BODY = Label(Style(16, rgb(0xDCEAFC)))
SMALL = Label(Style(14, SOFT))
LEFT = BODY._replace(is_centred=False)
NOTICE = Label(Style(15, BRIGHT), glass=CAPSULE)
