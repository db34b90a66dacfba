"""The base of the screens of a run: one for each of its phases."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.cartas.art.gallery import Gallery
from game.cartas.facts.common import Option
from game.cartas.facts.receipts import Event
from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.cartas.scenes.dialogs.deck import DeckDialog
from game.cartas.scenes.dialogs.modifiers import ModifiersDialog
from game.cartas.scenes.dialogs.pause import PauseDialog
from game.cartas.scenes.screen import CartasScreen
from game.cartas.scenes.shell import CartasShell, reason_of
from game.cartas.session.facts import Facts
from game.engine.raster.images import Size
from game.engine.text import tr
from game.engine.ui.compositor import centred, sprite
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.glass_skin.plates import plate, rimmed
from game.engine.ui.glass_skin.prose import centred_on
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Look, Painted, Touch, Widget

_SHORTCUTS: dict[str, Callable[[CartasShell], CardDialog]] = {
    "escape": PauseDialog,
    "b": DeckDialog,
    "m": ModifiersDialog,
}
_FIGURE = Style(17, theme.BRIGHT, "Bold")


class Chip(NamedTuple):
    """An icon and a figure."""

    gallery: Gallery
    icon: str
    figure: str

    def paint(self, widget: Widget, touch: Touch, canvas: Canvas) -> Painted:
        box, unit = Rect(widget.box), canvas.unit
        side = round(26 * unit)
        figure = centred_on(
            self.figure, _FIGURE, unit, box.centerx + side * 0.5, box.centery, box.w - side * 1.3
        )
        icon = self.gallery.icon("icons", self.icon, side)
        above = centred(icon, figure[1][0] - side * 0.58, box.centery), figure
        return Painted(
            (sprite(_tray(box.size, unit, touch is not Touch.IDLE), box.x, box.y),), above
        )


@lru_cache(maxsize=8)
def _tray(size: Size, unit: float, is_lit: bool) -> Surface:
    """Figures change at every play, and cutting glass for each would cost the frame."""
    top, edge = (
        ((44, 80, 150), (200, 240, 255, 230)) if is_lit else ((22, 44, 100), theme.SOLID.edge)
    )
    return rimmed(plate(size, top, (10, 22, 58)), theme.SOLID.radius * unit, unit, edge)


class RunScreen(CartasScreen):
    """`facts` are always of this screen's phase: when that ends, it keeps its last ones."""

    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self.facts: Facts = shell.facts
        self.is_over = False

    @property
    def is_busy(self) -> bool:
        """Whether the next phase's screen must wait."""
        return False

    def react(self, events: list[Event]) -> None:
        """A command's events, as its facts arrive."""

    def take_events(self, events: list[Event]) -> None:
        facts = self.shell.facts
        self.is_over = _place(facts) != _place(self.facts)
        if not self.is_over:
            self.facts = facts
        self.react(events)

    def update(self, seconds: float, reduced_motion: bool) -> None:
        super().update(seconds, reduced_motion)
        if self.is_over and not self.is_busy and self.shell.shows(self):
            self.shell.play()

    def shortcut(self, name: str) -> bool:
        if name in _SHORTCUTS:
            self.shell.open(_SHORTCUTS[name](self.shell))
        return name in _SHORTCUTS

    def send(self, option: Option) -> bool:
        return not self.is_over and self.shell.send(option)

    def command_button(
        self,
        form: CardForm,
        key: str,
        rect: Rect,
        text: str,
        option: Option,
        look: Look = theme.PRIMARY,
    ) -> None:
        """A button that sends one of the engine's options, or says why it can't."""
        send = partial(self.send, option)
        form.button(key, rect, text, send, look, reason_of(option), is_costly=True)

    def header(self, form: CardForm, has_modifiers: bool = False, has_life: bool = True) -> Rect:
        """Returns the room under it."""
        shell, run, room, gap = self.shell, self.facts.run, form.room, form.gap
        player, cards = run["player"], len(run["deck"])
        hp, most, gold = player["hp"], player["maxHp"], player["gold"]
        chips = (
            [("health", f"{hp}/{most}", tr("Vida {hp} de {most}", hp=hp, most=most), 96)]
            if has_life
            else []
        )
        x = room.x
        for icon, figure, words, width in (
            *chips,
            ("gold", str(gold), tr("Âmbar {gold}", gold=gold), 80),
        ):
            rect = Rect(x, room.y, form.px(width), form.tall)
            form.label(icon, rect, words, Chip(shell.gallery, icon, figure), "status")
            x = rect.right + gap
        menu = Rect(room.right - form.px(72), room.y, form.px(72), form.tall)
        deck = menu.move(-menu.w - gap, 0)
        items = Rect(deck.x - form.px(140) - gap, room.y, form.px(140), form.tall)
        if has_modifiers:
            if items.x < x:
                items.topright = room.right, menu.bottom + gap
            count = run["availableItems"]
            words, look = (
                tr("MODIFIERS ({count})", count=count),
                theme.READY if count else theme.PLAIN,
            )
            form.button("modifiers", items, words, lambda: shell.open(ModifiersDialog(shell)), look)
        chip = Chip(shell.gallery, "deck", str(cards))
        form.button(
            "deck",
            deck,
            tr("Baralho ({cards})", cards=cards),
            lambda: shell.open(DeckDialog(shell)),
            chip,
        )
        form.tip("deck", tr("Baralho"), tr("Todas as suas cartas. Tecla B."))
        form.button("menu", menu, tr("Menu"), lambda: shell.open(PauseDialog(shell)))
        return below(room, (items if has_modifiers else menu).bottom + gap)


def _place(facts: Facts) -> tuple[object, ...]:
    return facts.run["runId"], facts.phase, facts.run["combatId"]
