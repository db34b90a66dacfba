"""A card's numbers as text, each marked as raised or lowered. The engine computes them."""

from typing import NamedTuple

from game.cartas.api_types.cards import Layer, Value
from game.cartas.scenes.cards.number_colors import Palette
from game.engine.text import tr
from game.engine.ui.glass_skin.rich_text import DOWN, UP, Run
from game.engine.ui.text import Style

BENEATH: dict[Layer, Layer] = {"source": "composedBase", "composedBase": "original"}
"""The layer that each is compared with."""


class Number(NamedTuple):
    """`trend` is -1 when it is lower than in the layer beneath, 1 when higher, or else 0."""

    text: str
    trend: int = 0

    def runs(self, style: Style, palette: Palette) -> tuple[Run, ...]:
        style = style._replace(color=palette[(0, 2, 1)[self.trend]], weight="Bold")
        arrow = (Run(UP if self.trend > 0 else DOWN, style),) if self.trend else ()
        return Run(self.text, style), *arrow

    @property
    def spoken(self) -> str:
        return f"{self.text} {('', tr('(maior)'), tr('(menor)'))[self.trend]}".strip()


def number_of(value: Value, layer: Layer) -> Number:
    """A value in one layer. An unknown one is shown as its symbol, with no trend."""
    shown, beneath = value[layer], value[BENEATH[layer]] if layer in BENEATH else None
    if shown is None:
        return Number(value["symbol"] or "?")
    trend = 0 if beneath is None else (shown > beneath) - (shown < beneath)
    return Number(f"{shown}{value['unit']}", trend)
