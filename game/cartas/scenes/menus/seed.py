"""Typing a seed."""

from collections.abc import Callable

from pygame import Rect

from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.engine.text import msg, tr
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.text import drawable
from game.engine.ui.text_field import Field

LONGEST_SEED = 32


class SeedDialog(CardDialog):
    title = msg("Semente")

    def __init__(self, begin: Callable[[str], object]) -> None:
        self._begin_with = begin
        self._field = Field(limit=LONGEST_SEED, placeholder=tr("Um número ou uma palavra"))

    def build(self, form: CardForm) -> None:
        area, row = form.foot(form.frame(self, 440, 250))
        box = Rect(area.topleft, (area.w, form.button_height))
        why_not = None if self._field.text.strip() else tr("Digite uma semente.")
        form.field("typed", box, tr("Semente"), self._field, self._begin, why_not)
        words = tr("A mesma semente dá o mesmo mapa, as mesmas lutas e as mesmas ofertas.")
        if drawable(self._field.text) != self._field.text:
            words += " " + tr(
                "Letras que a fonte não tem aparecem como ?, mas valem como digitadas."
            )
        form.label("advice", below(area, box.bottom), words, theme.SMALL)
        form.button(
            "begin", form.row(row, 1)[0], tr("Começar"), self._begin, theme.PRIMARY, why_not
        )
        form.first = "typed"

    def _begin(self) -> None:
        self.close()
        self._begin_with(self._field.text)
