"""The HUD's colours and sizes, for three shapes of window. Sizes are in units of layout."""

from typing import NamedTuple

from game.engine.raster.color import rgb
from game.engine.ui.glass import Glass
from game.engine.ui.glass_looks import PRIMARY_GLASS, READY_GLASS, Button, Card, Label
from game.engine.ui.text import Style

_BRIGHT, _SOFT, _CYAN = rgb(0xEEF7FF), rgb(0xA6CFF5), rgb(0xA5F3FF)
_GLOW = rgb(0x2C90E0)

PANE = Glass()
PANEL = Glass((24, 46, 106, 140), (9, 18, 52, 180), (150, 212, 255, 120), (0, 2, 14, 150), 20)
_CAPSULE = Glass((4, 8, 24, 220), (4, 8, 24, 220), (143, 208, 255, 50), (0, 0, 0, 0), 99)


class Theme(NamedTuple):
    margin: int
    gap: int
    padding: int
    header: int
    card_width: int
    button_height: int
    panel_width: int
    panel_gap: int
    title: Label
    phase: Label
    card: Card
    hint: Label
    heading: Label
    body: Label
    plain: Button
    ready: Button
    primary: Button

    @property
    def quiet(self) -> Button:
        return self.plain._replace(label=Style(15, _SOFT, "Semibold"))


def _lettering(
    title: float, small: float, figure: float, heading: float, body: float, is_stacked: bool = False
) -> tuple[Label, Label, Card, Label, Label, Label, Button, Button, Button]:
    label, note = Style(body - 0.5, _BRIGHT, "Bold", 0.7), Style(small, rgb(0xC0E2F8))
    return (
        Label(Style(title, _BRIGHT, "Bold", title / 9, _GLOW), is_centred=False),
        Label(Style(small, _SOFT), is_centred=False),
        Card(Style(small, _SOFT), Style(figure, _CYAN, "Bold", glow=rgb(0x30A8E0)), PANE),
        Label(Style(small, rgb(0xC0D8F2)), glass=_CAPSULE),
        Label(Style(heading, _BRIGHT, "Bold", glow=_GLOW)),
        Label(Style(body, rgb(0xDCEAFC))),
        Button(PANE, label, note, is_stacked),
        Button(READY_GLASS, label, note, is_stacked),
        Button(PRIMARY_GLASS, label._replace(tracking=1.1), note),
    )


ROOMY = Theme(18, 9, 18, 72, 88, 48, 540, 17, *_lettering(21, 15, 34, 32, 17))
COMPACT = Theme(8, 4, 13, 52, 66, 46, 456, 6, *_lettering(16, 14, 25, 21, 14.5))
UPRIGHT = Theme(8, 4, 9, 68, 58, 56, 420, 12, *_lettering(16, 14, 25, 27, 16, is_stacked=True))
