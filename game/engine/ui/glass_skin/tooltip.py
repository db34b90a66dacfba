"""A note beside whatever the pointer or the focus is on."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.host.viewport import Viewport
from game.engine.ui.compositor import box_of, sprite
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.picture_cache import PICTURES
from game.engine.ui.glass_skin.plates import plate, rimmed
from game.engine.ui.glass_skin.rich_text import Paragraph, RichText, Run, spoken
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

KEY = "tooltip"
TITLE = Style(15, theme.GOLD, "Bold")
WORDS = Style(14, theme.SOFT)
_WIDTH, _PADDING = 360, 11


def note(title: str, *lines: str) -> tuple[Paragraph, ...]:
    return (Run(title, TITLE),), *((Run(line, WORDS),) for line in lines if line)


class _TooltipLook(NamedTuple):
    image: Surface

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        return Painted((sprite(self.image, *widget.box[:2]),))


def tooltip(paragraphs: tuple[Paragraph, ...], beside: Rect, viewport: Viewport) -> Widget:
    """Places it right of, left of, above or below its target: the first that leaves it clear."""
    gap = viewport.px(8)
    room = Rect(0, 0, *viewport.size).inflate(-gap, -gap)
    image = _tooltip_image(paragraphs, viewport.unit, min(viewport.px(_WIDTH), room.w))
    places = [
        image.get_rect(**{corner: point}).clamp(room)
        for corner, point in (
            ("topleft", (beside.right + gap, beside.top)),
            ("topright", (beside.left - gap, beside.top)),
            ("midbottom", (beside.centerx, beside.top - gap)),
            ("midtop", (beside.centerx, beside.bottom + gap)),
        )
    ]
    place = min(places, key=lambda rect: rect.clip(beside).w * rect.clip(beside).h)
    return Widget(KEY, "text", box_of(place), spoken(paragraphs), _TooltipLook(image))


@PICTURES.cached
def _tooltip_image(paragraphs: tuple[Paragraph, ...], unit: float, widest: int) -> Surface:
    pad = round(_PADDING * unit)
    block = RichText(paragraphs).block(unit, widest - 2 * pad)
    image = plate((block.width + 2 * pad, block.height + 2 * pad), (20, 30, 72), (9, 14, 40))
    block.draw(image, pad, pad)
    return rimmed(image, 10 * unit, unit, (150, 212, 255, 150))
