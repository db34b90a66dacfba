"""An event: a short scene, its choices with all that they cost and give, and what came of it."""

from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.cartas.facts.cards import OwnedCard
from game.cartas.facts.common import Option
from game.cartas.facts.places import EventChoice, Outcome
from game.cartas.facts.receipts import Event
from game.cartas.scenes.cards.face import face_of
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.cards.looks import Illustration, lifted
from game.cartas.scenes.dialogs.card_choice import CardChoice
from game.cartas.scenes.journey.base import JourneyScreen, news_of
from game.cartas.scenes.shell import CartasShell, reason_of
from game.engine.raster.color import rgb
from game.engine.raster.images import Size
from game.engine.text import tr
from game.engine.ui.choices import Choice
from game.engine.ui.compositor import box_of
from game.engine.ui.dialog import Question
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.dialog_looks import PANE
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.glass_skin.picture_cache import PICTURES
from game.engine.ui.glass_skin.plates import plate, rimmed
from game.engine.ui.glass_skin.prose import Paragraph, Prose, Run, spoken
from game.engine.ui.pager import Pager
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Painted, Touch, Widget

_LABEL = Style(16, theme.GOLD, "Bold")
_GAIN, _COST, _RISK = (Style(14, color) for color in (rgb(0x9CF0B4), theme.ROSE, rgb(0xFFB870)))
_PADDING = 8


class EventScreen(JourneyScreen):
    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self._news: list[str] = []
        self._pager = Pager("choices")

    def build(self, form: CardForm) -> None:
        scene, px = self.facts.event, form.px
        panel = form.centred(940, 700 if form.is_upright else 450, self.titled(form, scene["name"]))
        form.add(Widget("scene", "group", box_of(panel), look=PANE))
        area = panel.inflate(-2 * form.padding, -2 * form.padding)
        size = 15 if form.is_low or form.is_upright else 19
        story = [(Run(scene["result"] or scene["text"], Style(size, theme.BRIGHT)),)]
        prose = Prose(
            (*story, *((Run(line, _GAIN._replace(color=theme.GOLD)),) for line in self._news))
        )
        if form.is_upright:
            ways = sum(_height(form, each, area.w) + form.gap for each in scene["choices"])
            spare = area.h - prose.block(form.unit, area.w).height - ways - form.tall - 3 * form.gap
            picture = Rect(area.x, area.y, area.w, min(spare, area.w * 3 // 4))
            if picture.h >= px(56):
                area = below(area, picture.bottom + form.gap)
        else:
            picture = Rect(
                area.x, area.y, min(area.h, area.w * (26 if form.is_low else 42) // 100), area.h
            )
            left = picture.right + form.padding
            area = Rect(left, area.y, area.right - left, area.h)
        if picture.h >= px(56):
            look = Illustration(self.shell.gallery, "events", scene["artId"])
            form.label("picture", picture, "", look, "group")
        # In a low window the buttons lie over the foot of the picture.
        area, row = (area, form.foot(picture)[1]) if form.is_low else form.foot(area)
        words = Rect(area.x, area.y, area.w, prose.block(form.unit, area.w).height)
        words.h = min(words.h, area.h // 2) if scene["choices"] else area.h
        form.label("story", words, spoken(prose.paragraphs), prose, "status")
        self._choices(form, below(area, words.bottom + form.gap), row)

    def _choices(self, form: CardForm, area: Rect, row: Rect) -> None:
        scene, gap = self.facts.event, form.gap
        pages: list[list[tuple[EventChoice, int]]] = [[]]
        for choice in scene["choices"]:
            height = min(area.h, _height(form, choice, area.w))
            if sum(taken + gap for _, taken in pages[-1]) + height > area.h:
                pages.append([])
            pages[-1].append((choice, height))
        page = self._pager.pick(pages)
        top = area.bottom + gap - sum(height + gap for _, height in page)
        for choice, height in page:
            key, paragraphs = f"choice-{choice['choiceId']}", _paragraphs(choice)
            rect, press = Rect(area.x, top, area.w, height), partial(self._choose, choice)
            look, why_not = _ChoiceLook(paragraphs), reason_of(choice)
            form.button(key, rect, spoken(paragraphs), press, look, why_not, is_costly=True)
            if notes := _notes(choice):
                form.tip(key, choice["label"], *notes)
            form.first = form.first or (None if why_not else key)
            top = rect.bottom + gap
        if len(pages) > 1:
            arrows = (
                row.move(0, -row.h - gap)
                if form.is_low
                else Rect(row.topleft, (form.px(150), row.h))
            )
            form.page_buttons(self._pager, *form.row(arrows, 3, 48))
            if not form.is_low:
                row = Rect(arrows.right + gap, row.y, row.w - arrows.w - gap, row.h)
        words, button = (
            (tr("Ir embora"), theme.PLAIN) if scene["choices"] else (tr("Continuar"), theme.PRIMARY)
        )
        self.command_button(form, "leave", form.row(row, 1, 260)[0], words, scene["leave"], button)
        form.first = form.first or "leave"

    def react(self, events: list[Event]) -> None:
        if self.is_over or all(event["type"] != "EventResolved" for event in events):
            super().react(events)
            return
        sound, self._news = news_of(events)
        self.shell.jukebox.effect(sound)
        if self.controls.focused:
            self.focus_on("leave")

    def _choose(self, choice: EventChoice) -> None:
        """A choice that names a thing explains it first, since a finger has no tooltip."""
        shell, option, label = self.shell, choice["option"], choice["label"]

        def send(option: Option) -> None:
            shell.close_dialogs()
            self.send(option)

        def confirm(card: OwnedCard, option: Option) -> None:
            yes = Choice(tr("Confirmar"), partial(send, option), "primary", reason_of(option))
            shell.open(Inspector(card, yes))

        notes = _notes(choice)
        go = (
            partial(self.send, option)
            if option
            else partial(shell.open, CardChoice(shell, label, choice["cards"], confirm))
        )
        if not notes:
            go()
            return
        answers = Choice(tr("Voltar")), Choice(tr("Confirmar"), go, "primary", key="confirm")
        text = "\n".join([*(spoken([runs]) for runs in _paragraphs(choice)[1:]), *notes])
        shell.open(Question(label, text, answers))


def _runs(outcomes: list[Outcome]) -> Paragraph:
    return tuple(Run(each["text"], _COST if each["isCost"] else _GAIN) for each in outcomes)


def _paragraphs(choice: EventChoice) -> tuple[Paragraph, ...]:
    paragraphs = [(Run(choice["label"], _LABEL),), _runs(choice["outcomes"])]
    if risk := choice["risk"]:
        chance = tr("{percent}% de chance de, em vez disso:", percent=risk["percent"])
        instead = _runs(risk["outcomes"]) or (Run(tr("Nada acontece."), _COST),)
        paragraphs.append((Run(chance, _RISK), *instead))
    return tuple(filter(None, paragraphs))


def _notes(choice: EventChoice) -> list[str]:
    """What each thing that it names does."""
    notes = []
    for outcome in choice["outcomes"] + (choice["risk"]["outcomes"] if choice["risk"] else []):
        if card := outcome["card"]:
            notes.append(face_of(card).spoken)
            notes += [f"{word['name']}: {word['description']}" for word in card["keywords"]]
        elif (subject := outcome["subject"]) and subject["description"]:
            notes.append(f"{subject['name']}: {subject['description']}")
    return list(dict.fromkeys(notes))


def _height(form: CardForm, choice: EventChoice, width: int) -> int:
    words = Prose(_paragraphs(choice), gap=0).block(form.unit, width - form.px(3 * _PADDING))
    return max(form.tall, words.height + form.px(8 if form.is_low or form.is_upright else 22))


class _ChoiceLook(NamedTuple):
    paragraphs: tuple[Paragraph, ...]

    def paint(self, widget: Widget, touch: Touch, canvas: Canvas) -> Painted:
        image = _plate(self.paragraphs, widget.box[2:], canvas.unit)
        return lifted(image, widget, touch, canvas.unit)


@PICTURES.keeps
def _plate(paragraphs: tuple[Paragraph, ...], size: Size, unit: float) -> Surface:
    image, room = plate(size, (36, 48, 112), (16, 22, 64)), size[0] - round(3 * _PADDING * unit)
    block = Prose(paragraphs, gap=0).fitted(unit, (room, size[1]))
    block.draw(image, (size[0] - room) // 2, (size[1] - block.height) // 2)
    return rimmed(image, 12 * unit, 1.5 * unit, (255, 214, 140, 170))
