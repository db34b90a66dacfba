"""A tooltip's text in a dialog, for touch screens."""

from collections.abc import Sequence

from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.rich_text import Run
from game.engine.ui.pager import Pager


class Notes(CardDialog):
    def __init__(self, title: str, lines: Sequence[str]) -> None:
        self.title = title
        self._paragraphs = [(Run(line, theme.BODY.style),) for line in lines]
        self._pager = Pager()

    def build(self, form: CardForm) -> None:
        area = form.frame(self, 480, 110 + 46 * len(self._paragraphs)).inflate(-form.px(12), 0)
        form.rich_text("reading", area, form.reading(area, self._paragraphs, self._pager))
