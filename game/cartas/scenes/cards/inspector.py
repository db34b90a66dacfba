"""A card, large, with all of its explanation. It stays until it is closed."""

from pygame import Rect

from game.cartas.api_types.cards import Card
from game.cartas.scenes.cards.explanation import explanation
from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.engine.text import msg
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import answers_of
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.glass_skin.rich_text import RichText, Run
from game.engine.ui.pager import Pager


class Inspector(CardDialog):
    title = msg("Inspetor")

    def __init__(self, card: Card, choice: Choice | None = None) -> None:
        self._pager = Pager()
        self._card = card
        self._choice = choice

    def build(self, form: CardForm) -> None:
        paragraphs = explanation(self._card, form.faces.palette, is_whole=True)
        if not (form.is_upright or form.is_low):
            paragraphs = tuple(tuple(map(_enlarged, runs)) for runs in paragraphs)
        if form.is_upright:
            needed = RichText(paragraphs).block(form.unit, form.room.w - 2 * form.padding).height
            needed += 2 * form.gap + (form.button_height + form.gap) * (self._choice is not None)
            inside = form.frame(self, 760, 390 + needed / form.unit)
            tall = max(min(form.px(280), inside.h * 9 // 20), inside.h - needed - form.gap)
            face = Rect(inside.x, inside.y, inside.w, tall)
            words = below(inside, face.bottom + 2 * form.gap)
        else:
            # Longer explanations get a larger dialog before they get pages.
            height = 110 + RichText(paragraphs).block(form.unit, form.px(460)).height / form.unit
            inside = form.frame(self, 760 if height < 660 else 900, max(480, height))
            face = Rect(inside.x, inside.y, min(form.px(250), inside.h * 5 // 7), inside.h)
            left = face.right + form.px(20)
            words = Rect(left, inside.y, inside.right - left, inside.h)
        form.face("inspected", face, self._card)
        if self._choice is not None:
            words, row = form.foot(words)
            (answer,) = answers_of(self, [self._choice])
            form.choices(form.row(row, 1), [answer])
            form.first = answer.key
        form.rich_text("reading", words, form.paged_text(words, paragraphs, self._pager))


def _enlarged(run: Run) -> Run:
    return run._replace(style=run.style._replace(size=run.style.size + 2))
