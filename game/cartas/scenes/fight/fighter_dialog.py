"""A fighter's life, intent and statuses, explained in a dialog or a tooltip."""

from typing import NamedTuple

from pygame import Rect

from game.cartas.api_types.combat import Actor
from game.cartas.art.gallery import Gallery
from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.cartas.scenes.fight.badges import ICON_SIDE, Icon, intent_entries
from game.cartas.scenes.fight.descriptions import details
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.rich_text import Paragraph, Run, flowed, spoken
from game.engine.ui.glass_skin.tooltip import TITLE, WORDS
from game.engine.ui.pager import Pager
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

_WIDTH, _INDENT, _ROW_GAP = 520, 40, 10


def fighter_tip(actor: Actor) -> tuple[Paragraph, ...]:
    return (Run(actor["name"], TITLE),), *_paragraphs(actor, WORDS)


class FighterDialog(CardDialog):
    """Each line stands beside its icon. Too many for the window are paged, without icons."""

    def __init__(self, actor: Actor) -> None:
        self.title = actor["name"]
        self._actor = actor
        self._pager = Pager()

    def build(self, form: CardForm) -> None:
        paragraphs, px = _paragraphs(self._actor, theme.BODY.style), form.px
        width = min(px(_WIDTH), form.room.w) - 2 * form.padding - px(12) - px(_INDENT)
        needed = sum(flowed(runs, form.unit, width).height + px(_ROW_GAP) for runs in paragraphs)
        area = form.frame(self, _WIDTH, 96 + needed / form.unit).inflate(-px(12), 0)
        if needed > area.h:
            form.rich_text("reading", area, form.paged_text(area, paragraphs, self._pager))
            return
        rows = tuple(zip(_icons(self._actor), paragraphs, strict=True))
        form.label("reading", area, spoken(paragraphs), _IconRows(form.faces.gallery, rows))


class _IconRows(NamedTuple):
    gallery: Gallery
    rows: tuple[tuple[Icon, Paragraph], ...]

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box, unit, sprites = Rect(widget.box), canvas.unit, list[Sprite]()
        indent, side, top = round(_INDENT * unit), round(ICON_SIDE * unit), box.y + round(4 * unit)
        for icon, runs in self.rows:
            block = flowed(runs, unit, box.w - indent)
            image = self.gallery.icon(*icon, side)
            sprites.append(centred(image, box.x + side * 0.6, top + 10 * unit))
            sprites += block.at(box.x + indent, top)
            top += block.height + round(_ROW_GAP * unit)
        return Painted(above=tuple(sprites))


def _paragraphs(actor: Actor, style: Style) -> list[Paragraph]:
    """What comes before a line's colon is its name, and is bold."""
    bold = style._replace(color=theme.BRIGHT, weight="Bold")
    return [
        (Run(f"{name}:", bold), Run(rest, style)) if rest else (Run(name, style),)
        for name, _, rest in (line.partition(": ") for line in details(actor))
    ]


def _icons(actor: Actor) -> list[Icon]:
    """One for each line of `details`."""
    icons: list[Icon] = [("icons", "health")]
    if actor["intent"]:
        icons.append(intent_entries(actor["intent"])[0][0] or ("intents", "unknown"))
    return icons + [("statuses", status["artId"]) for status in actor["statuses"]]
