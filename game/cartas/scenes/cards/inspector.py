"""A card, large, with all of its explanation. It stays until it is closed."""

from typing import TYPE_CHECKING

from pygame import Rect

from game.cartas.scenes.cards.explanation import explanation
from game.cartas.scenes.kit.form import Form, below
from game.cartas.scenes.kit.prose import Run
from game.cartas.scenes.kit.window import Choice, Window
from game.cartas.session.facts import Json

if TYPE_CHECKING:
    from game.cartas.scenes.shell import Shell


class Inspector(Window):
    title = "Inspetor"

    def __init__(self, shell: "Shell", card: Json, choice: Choice | None = None) -> None:
        self.shell = shell
        self._card = card
        self._choice = choice

    def build(self, form: Form) -> None:
        inside = self.frame(form, 760, 760 if form.is_upright else 480)
        if form.is_upright:
            face = Rect(inside.x, inside.y, inside.w, min(form.px(280), inside.h * 9 // 20))
            words = below(inside, face.bottom + 2 * form.gap)
        else:
            face = Rect(inside.x, inside.y, min(form.px(250), inside.h * 5 // 7), inside.h)
            left = face.right + form.px(20)
            words = Rect(left, inside.y, inside.right - left, inside.h)
        form.face("inspected", face, self._card)
        paragraphs = explanation(self._card, form.printer.palette, is_whole=True)
        if not (form.is_upright or form.is_low):
            paragraphs = tuple(tuple(map(_enlarged, runs)) for runs in paragraphs)
        self.read(form, words, paragraphs, [self._choice] if self._choice else [])


def _enlarged(run: Run) -> Run:
    return run._replace(style=run.style._replace(size=run.style.size + 2))
