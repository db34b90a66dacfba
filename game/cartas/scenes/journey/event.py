"""An event: a short scene, its choices with all that they cost and give, and what came of it."""

from functools import partial

from pygame import Rect

from game.cartas.api_types.cards import OwnedCard
from game.cartas.api_types.common import Option
from game.cartas.api_types.places import EventChoice
from game.cartas.api_types.receipts import Event
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.grid import CardGrid
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.cards.tiles import Tile, item_tile, potion_tile, relic_tile
from game.cartas.scenes.cards.widget_looks import Illustration
from game.cartas.scenes.dialogs.card_choice import CardChoice
from game.cartas.scenes.dialogs.tiles import TileDialog
from game.cartas.scenes.journey.base import JourneyScreen, news_of
from game.cartas.scenes.journey.event_choice import (
    ChoiceLook,
    choice_height,
    choice_notes,
    choice_words,
    is_spacious,
)
from game.cartas.scenes.shell import CartasShell, reason_of
from game.cartas.session.run_facts import Facts
from game.engine.text import tr
from game.engine.ui.choices import Choice
from game.engine.ui.compositor import box_of
from game.engine.ui.dialog import Question
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.dialog_looks import PANE
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.glass_skin.rich_text import RichText, Run, spoken
from game.engine.ui.pager import Pager
from game.engine.ui.text import Style
from game.engine.ui.widgets import Widget

_NEWS = Style(15, theme.GOLD)


class EventScreen(JourneyScreen):
    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self._news: list[str] = []
        self._tiles: list[Tile] = []
        self._pager, self._grid = Pager("choices"), CardGrid("gains")

    def build(self, form: CardForm) -> None:
        scene, px = self.facts.event, form.px
        size = (1040, 500) if is_spacious(form) else (940, 440)
        room = self.titled(form, scene["name"])
        panel = form.centred(*((940, 730) if form.is_upright else size), room)
        form.add(Widget("scene", "group", box_of(panel), look=PANE))
        area = panel.inflate(-2 * form.padding, -2 * form.padding)
        is_small = form.is_low or form.is_upright
        style = Style((15 if is_small else 20) + 3 * is_spacious(form), theme.BRIGHT)
        story = [(Run(scene["result"] or scene["text"], style),)]
        story += [(Run(" ".join(self._news), _NEWS),)] * bool(self._news)
        rich_text, may_leave = RichText(tuple(story), is_centred=True), scene["leave"]["legal"]
        if form.is_upright:
            needed = (
                rich_text.block(form.unit, area.w).height
                + (form.button_height + form.gap) * may_leave
            )
            needed += self._offered_height(form, area.w) + 3 * form.gap
            needed += 3 * form.gap * is_spacious(form)
            picture = Rect(area.x, area.y, area.w, min(area.h - needed, area.w * 11 // 10))
            area = below(area, picture.bottom + form.gap) if picture.h >= px(56) else area
        else:
            picture = Rect(
                area.topleft, (min(area.h, area.w * (24 if form.is_low else 42) // 100), area.h)
            )
            left = picture.right + form.padding
            area = Rect(left, area.y, area.right - left, area.h)
        if may_leave:
            # A low window has no height to spare beside the picture.
            rest, row = form.foot(picture if form.is_low else area)
            picture, area = (rest, area) if form.is_low else (picture, rest)
            words, look = tr("Continuar"), theme.PRIMARY
            if scene["choices"]:
                words, look = tr("Ir embora"), theme.PLAIN
            self.command_button(
                form, "leave", form.row(row, 1, 260)[0], words, scene["leave"], look
            )
        if picture.h >= px(56):
            illustration = Illustration(self.shell.gallery, "events", scene["artId"])
            form.label("picture", picture, "", illustration, "group")
        least = min(area.h // 2, rich_text.block(form.unit, area.w).height)
        text = Rect(area.topleft, (area.w, max(least, area.h - self._offered_height(form, area.w))))
        margin = px(28) * (is_spacious(form) and not form.is_upright)
        form.label(
            "story", text.inflate(-margin, 0), spoken(rich_text.paragraphs), rich_text, "status"
        )
        (self._choices if scene["choices"] else self._gains)(
            form, below(area, text.bottom + form.gap)
        )
        form.first = form.first or "leave"

    def _offered_height(self, form: CardForm, width: int) -> int:
        heights = [choice_height(form, choice, width) for choice in self.facts.event["choices"]]
        heights += [form.px(80 if form.is_low else 96)] * len(self._tiles)
        return sum(height + form.gap for height in heights)

    def _gains(self, form: CardForm, area: Rect) -> None:
        aspect = area.w / form.px(76 if form.is_low else 92)
        for (index, tile), rect in self._grid.place(
            form, area, [*enumerate(self._tiles)], 0, aspect, 600, 240
        ):
            form.tile(f"tile-{index}", rect, tile, partial(self.shell.open, TileDialog(tile)))

    def _choices(self, form: CardForm, area: Rect) -> None:
        """In pages, if they don't all fit."""
        choices = self.facts.event["choices"]
        if self._offered_height(form, area.w) - form.gap > area.h:
            area, arrows = form.foot(area)
            tallest = max(choice_height(form, choice, area.w) for choice in choices)
            choices = list(self._pager.split(choices, (area.h + form.gap) // (tallest + form.gap)))
            form.page_buttons(self._pager, *form.row(arrows, 3, 72))
        top = area.y
        for choice in choices:
            key, words = f"choice-{choice['choiceId']}", choice_words(choice, is_spacious(form))
            rect = Rect(area.x, top, area.w, min(area.h, choice_height(form, choice, area.w)))
            press, why_not = partial(self._choose, choice), reason_of(choice)
            form.button(key, rect, spoken(words), press, ChoiceLook(words), why_not, is_costly=True)
            if notes := choice_notes(choice):
                form.tip(key, choice["label"], *notes)
            form.first = form.first or (None if why_not else key)
            top = rect.bottom + form.gap

    def react(self, events: list[Event]) -> None:
        if self.is_over or all(event["type"] != "EventResolved" for event in events):
            super().react(events)
            return
        tiles = [_gained(event, self.facts) for event in events]
        self._tiles = [tile for tile in tiles if tile is not None]
        _, self._news = news_of([e for e, tile in zip(events, tiles, strict=True) if tile is None])
        self.shell.jukebox.effect(news_of(events)[0])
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

        notes = choice_notes(choice)
        go = (
            partial(self.send, option)
            if option
            else partial(shell.open, CardChoice(shell, label, choice["cards"], confirm))
        )
        if not notes:
            go()
            return
        answers = Choice(tr("Voltar")), Choice(tr("Confirmar"), go, "primary", key="confirm")
        text = "\n".join([*(spoken([runs]) for runs in choice_words(choice)[1:]), *notes])
        shell.open(Question(label, text, answers))


def _gained(event: Event, facts: Facts) -> Tile | None:
    """A relic, a potion or an item that the event gave."""
    run = facts.run
    tiles = (
        *(relic_tile(r) for r in run["relics"] if r["relicId"] == event.get("relicId")),
        *(potion_tile(p) for p in run["potions"] if p["potionId"] == event.get("potionId")),
        *(
            item_tile(i)
            for i in facts.inventory
            if i["itemInstanceId"] == event.get("itemInstanceId")
        ),
    )
    return (
        tiles[0]
        if tiles and event["type"] in ("RelicGained", "PotionGained", "ItemAcquired")
        else None
    )
