"""A choice of an event, with what it gives in green and what it costs in red."""

from collections import Counter
from typing import NamedTuple

from pygame import Surface

from game.cartas.api_types.places import EventChoice, Outcome
from game.cartas.scenes.cards.face import face_of
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.widget_looks import lifted
from game.engine.raster.color import rgb
from game.engine.raster.images import Size
from game.engine.text import tr
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.picture_cache import PICTURES
from game.engine.ui.glass_skin.plates import plate, rimmed
from game.engine.ui.glass_skin.rich_text import Paragraph, RichText, Run
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

_LABEL = Style(16, theme.GOLD, "Bold")
_GAIN, _COST, _RISK = (Style(14, color) for color in (rgb(0x9CF0B4), theme.ROSE, rgb(0xFFB870)))
_PADDING = 8


def _runs(outcomes: list[Outcome]) -> Paragraph:
    counts = Counter((each["text"], each["isCost"]) for each in outcomes)
    return tuple(
        Run(text + f" (×{count})" * (count > 1), _COST if is_cost else _GAIN)
        for (text, is_cost), count in counts.items()
    )


def is_spacious(form: CardForm) -> bool:
    """Whether the window has room for an event in larger letters."""
    return form.viewport.height >= form.px(700) and (form.is_upright or form.room.w > form.px(1000))


def choice_words(choice: EventChoice, is_large: bool = False) -> tuple[Paragraph, ...]:
    paragraphs = [(Run(choice["label"], _LABEL),), _runs(choice["outcomes"])]
    if risk := choice["risk"]:
        chance = tr("{percent}% de chance de, em vez disso:", percent=risk["percent"])
        instead = _runs(risk["outcomes"]) or (Run(tr("Nada acontece."), _COST),)
        paragraphs.append((Run(chance, _RISK), *instead))
    return tuple(
        tuple(Run(words, style._replace(size=style.size + 2 * is_large)) for words, style in runs)
        for runs in paragraphs
        if runs
    )


def choice_notes(choice: EventChoice) -> list[str]:
    """What each thing that it names does."""
    notes = []
    for outcome in choice["outcomes"] + (choice["risk"]["outcomes"] if choice["risk"] else []):
        if card := outcome["card"]:
            notes.append(face_of(card).spoken)
            notes += [f"{word['name']}: {word['description']}" for word in card["keywords"]]
        elif (subject := outcome["subject"]) and subject["description"]:
            notes.append(f"{subject['name']}: {subject['description']}")
    return list(dict.fromkeys(notes))


def choice_height(form: CardForm, choice: EventChoice, width: int) -> int:
    rich_text = RichText(choice_words(choice, is_spacious(form)), gap=0)
    margin = 8 if form.is_low or (form.is_upright and not is_spacious(form)) else 20
    words = rich_text.block(form.unit, width - form.px(3 * _PADDING))
    return max(form.button_height, words.height + form.px(margin))


class ChoiceLook(NamedTuple):
    paragraphs: tuple[Paragraph, ...]

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        image = _plate(self.paragraphs, widget.box[2:], canvas.unit)
        return lifted(image, widget, interaction, canvas.unit)


@PICTURES.cached
def _plate(paragraphs: tuple[Paragraph, ...], size: Size, unit: float) -> Surface:
    image, room = plate(size, (36, 48, 112), (16, 22, 64)), size[0] - round(3 * _PADDING * unit)
    block = RichText(paragraphs, gap=0).fitted(unit, (room, size[1]))
    block.draw(image, (size[0] - room) // 2, (size[1] - block.height) // 2)
    return rimmed(image, 12 * unit, 1.5 * unit, (255, 214, 140, 170))
