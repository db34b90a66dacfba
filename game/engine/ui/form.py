"""A form gathers the widgets of one screen or dialog, and what each of its buttons does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.choices import Action, Choice, Level, Option
from game.engine.ui.compositor import Box
from game.engine.ui.pager import Pager
from game.engine.ui.text_field import Field
from game.engine.ui.widgets import FieldLook, Widget, walk

NOTICE_KEY = "toast"


class Framed(Protocol):
    """What a form needs of the dialog that it draws a frame for."""

    can_close: bool

    @property
    def title(self) -> str: ...

    def close(self) -> None: ...


class Form(ABC):
    """A skin is a subclass: it adds its own widgets, and draws the parts that every game has.

    Rectangles are in the skin's own units, unless they are said to be in pixels.
    """

    # What screen readers call these widgets. They are a stable interface, and differ by skin.
    page_name = msg("{page} de {count}")
    less_name = msg("{label}: diminuir")
    more_name = msg("{label}: aumentar")

    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.actions: dict[str, Action] = {}
        # The keys of the widgets that a notice may cover, and areas in pixels that it may not.
        self.coverable: set[str] = set()
        self.reserved: list[Rect] = []
        # The keys of the widgets that are hidden, as a heading is, when a notice has no room.
        self.hideable: set[str] = set()
        # The key of the button where the keyboard starts.
        self.first: str | None = None
        self.wanted_focus: str | None = None

    def add(self, widget: Widget, action: Action | None = None) -> None:
        """A button or a field runs `action` when it is pressed."""
        if action is not None:
            widget = widget._replace(command=widget.key)
            self.actions[widget.key] = action
        self.widgets.append(widget)

    def focus(self, key: str) -> None:
        """Send the focus there now, if the player is on the keyboard."""
        self.first = self.wanted_focus = key

    def field(
        self,
        key: str,
        rect: Rect,
        label: str,
        field: Field,
        confirm: Action,
        why_not: str | None = None,
    ) -> None:
        """A text field. Enter calls `confirm`, or shows `why_not`."""
        box, look = self.pixel_box(rect), self.field_look()
        self.add(Widget(key, "field", box, label, look, why_not=why_not, field=field), confirm)

    def page_buttons(self, pager: Pager, back: Rect, number: Rect, forward: Rect) -> None:
        """The two arrows and the page's number, if there is more than one page."""
        if pager.count == 1:
            return
        key, page, count = pager.key, pager.page + 1, pager.count
        self.arrow_button(f"{key}-back", back, tr("Página anterior"), -1, partial(pager.turn, -1))
        self.arrow_button(
            f"{key}-forward", forward, tr("Próxima página"), 1, partial(pager.turn, 1)
        )
        spoken = tr(self.page_name, page=page, count=count)
        self.status(f"{key}-page", number, f"{page}/{count}", spoken)

    def level_buttons(self, level: Level, less: Rect, more: Rect) -> None:
        key, label, value, most, change = level
        for sign, rect, wanted, name, limit in (
            ("−", less, value - 1, tr(self.less_name, label=label), tr("Já está no mínimo.")),
            ("+", more, value + 1, tr(self.more_name, label=label), tr("Já está no máximo.")),
        ):
            why_not = None if 0 <= wanted <= most else limit
            choice = Choice(
                sign, partial(change, wanted), why_not=why_not, key=key + sign, name=name
            )
            self.choice(rect, choice)

    def occupied(self) -> list[Rect]:
        """The boxes, in pixels, that a notice must not cover."""
        return self.reserved + [
            Rect(widget.box)
            for widget in walk(tuple(self.widgets))
            if (widget.text or widget.role == "field")
            and widget.key not in self.coverable
            and widget.box[2] > 1
        ]

    def make_room_for_notice(self, fits: Callable[[Rect], bool]) -> Rect | None:
        """Hides a `hideable` widget, or else a heading, whose box `fits`. Returns that box."""
        candidates = sorted(
            enumerate(self.widgets), key=lambda pair: pair[1].key not in self.hideable
        )
        for index, widget in candidates:
            may_hide = widget.role in ("title", "heading") or widget.key in self.hideable
            if may_hide and widget.look is not None and fits(Rect(widget.box)):
                self.widgets[index] = widget._replace(look=None)
                return Rect(widget.box)
        return None

    @abstractmethod
    def pixel_box(self, rect: Rect) -> Box:
        """The pixels that a rectangle in the skin's units covers."""

    @abstractmethod
    def field_look(self) -> FieldLook:
        """How the skin draws a text field."""

    @abstractmethod
    def choice(self, rect: Rect, choice: Choice) -> None:
        """A button for the choice."""

    @abstractmethod
    def arrow_button(self, key: str, rect: Rect, name: str, step: int, action: Action) -> None:
        """An arrow to the left for a `step` of -1, and to the right for 1."""

    @abstractmethod
    def status(self, key: str, rect: Rect, shown: str, spoken: str) -> None:
        """A few small words, which a screen reader announces when they change."""

    @abstractmethod
    def question(self, dialog: Framed, text: str, choices: Sequence[Choice], pager: Pager) -> None:
        """A whole dialog: a text, in pages if need be, over its choices."""

    @abstractmethod
    def options(
        self, dialog: Framed, options: Sequence[Option], links: Sequence[Choice], pager: Pager
    ) -> None:
        """A whole dialog: a row for each option, in pages if need be, over some buttons."""

    @abstractmethod
    def unsaved_sign(self, label: str, reason: str, explain: Action) -> None:
        """A button that stays in sight for as long as progress isn't saved."""

    @abstractmethod
    def notice(self, text: str, is_minor: bool) -> None:
        """A short message, placed where it covers nothing.

        With no such place it uses `make_room_for_notice` or, if it is minor, is only read aloud.
        """

    @abstractmethod
    def as_dialog(self, title: str, dims_screen: bool) -> Widget:
        """Wraps the widgets in one that fills the window, so no click reaches the screen below."""
