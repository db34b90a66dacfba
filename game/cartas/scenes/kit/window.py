"""Windows, which take the place of a screen's widgets until they are closed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from game.cartas.scenes.kit import theme
from game.cartas.scenes.kit.form import Action, Form, below
from game.cartas.scenes.kit.prose import Paragraph, Prose, Run
from game.cartas.scenes.kit.veil import PANE
from game.cartas.session.facts import Json
from game.engine.ui.compositor import box_of
from game.engine.ui.widgets import Widget

if TYPE_CHECKING:
    from game.cartas.scenes.shell import Shell

_TITLE = theme.HEADING._replace(is_centred=False)
_SMALL_TITLE = _TITLE._replace(style=_TITLE.style._replace(size=19))


class Choice(NamedTuple):
    """A button that closes its window, and then acts."""

    label: str
    action: Action | None = None
    why_not: str | None = None

    @staticmethod
    def of(shell: "Shell", label: str, option: Json) -> "Choice":
        return Choice(label, partial(shell.send, option), reason_of(option))


def reason_of(option: Json) -> str | None:
    """Why the engine would refuse this command, if it would."""
    return None if option["legal"] else option["reason"] or "Agora não."


class Window(ABC):
    """`shell` is set when it is opened. `opener` is the button that the focus goes back to."""

    title = ""
    shell: "Shell"
    opener: str | None = None
    _page = 0

    @abstractmethod
    def build(self, form: Form) -> None: ...

    def close(self) -> None:
        self.shell.close(self)

    def dismiss(self) -> None:
        """Escape, or Fechar."""
        self.close()

    def back(self) -> None:
        """The browser's Back."""
        self.dismiss()

    def frame(self, form: Form, width: float, height: float, way_out: str = "Fechar") -> Rect:
        """Glass of this size in units, or as much as fits, with a title. Returns what is left."""
        rect, pad = form.centred(width, height), form.gap + form.px(4)
        form.add(Widget("window-glass", "group", box_of(rect), look=PANE))
        inside = rect.inflate(-2 * pad, -2 * pad)
        button = Rect(0, 0, form.px(84), form.tall)
        button.topright = inside.topright
        title = Rect(inside.x + form.px(6), inside.y, inside.w - button.w - pad, form.tall)
        look = _SMALL_TITLE if title.w < form.px(400) else _TITLE
        form.label("window-title", title, self.title, look, "heading")
        if way_out:
            form.button("close", button, way_out, self.dismiss)
        return below(inside, button.bottom + form.gap)

    def choices(self, form: Form, row: Rect, choices: Sequence[Choice]) -> None:
        """The last stands out, and the keyboard starts on it."""
        for i, rect in enumerate(form.row(row, len(choices))):
            choice, form.first = choices[i], f"choice-{i}"
            look = theme.PRIMARY if i == len(choices) - 1 else theme.PLAIN
            act = partial(self._choose, choice)
            form.button(form.first, rect, choice.label, act, look, choice.why_not)

    def read(
        self, form: Form, area: Rect, paragraphs: Sequence[Paragraph], choices: Sequence[Choice]
    ) -> None:
        """Paragraphs over a row of choices, in as many pages as they need."""
        rest, row = form.foot(area)
        pages = _paged(paragraphs, form, rest if choices else area)
        if len(pages) > 1:
            pages = _paged(paragraphs, form, rest)
            self._page %= len(pages)
            more = Rect(row.x, row.y, form.px(104), row.h)
            row = Rect(more.right + form.gap, row.y, row.w - more.w - form.gap, row.h)
            turn = partial(setattr, self, "_page", self._page + 1)
            form.button("more", more, f"Mais ({self._page + 1}/{len(pages)})", turn)
        place = rest if choices or len(pages) > 1 else area
        form.prose("reading", place, Prose(tuple(pages[self._page % len(pages)])))
        self.choices(form, row, choices)

    def _choose(self, choice: Choice) -> None:
        self.close()
        if choice.action is not None:
            choice.action()


class Question(Window):
    """With no choices it only informs. Escape takes the first, so put the harmless one there."""

    def __init__(self, title: str, text: str, *choices: Choice) -> None:
        self.title = title
        self._prose = Prose(((Run(text, theme.BODY.style),),), is_centred=True)
        self._choices = choices or (Choice("Entendi"),)

    def dismiss(self) -> None:
        self._choose(self._choices[0])

    def back(self) -> None:
        """Back never answers, so a question whose every choice acts stays open."""
        if any(choice.action is None for choice in self._choices):
            self.close()

    def build(self, form: Form) -> None:
        width = min(form.px(440), form.room.w - form.px(32))
        height = self._prose.block(form.unit, width).height / form.unit
        words, row = form.foot(self.frame(form, 480, height + 170, way_out=""))
        form.prose("question", words, self._prose)
        self.choices(form, row, self._choices)
        form.first = "choice-0"


class Notes(Window):
    """What a tooltip would say, for a finger."""

    def __init__(self, title: str, lines: Sequence[str]) -> None:
        self.title = title
        self._paragraphs = [(Run(line, theme.BODY.style),) for line in lines]

    def build(self, form: Form) -> None:
        inside = self.frame(form, 480, 110 + 46 * len(self._paragraphs))
        self.read(form, inside.inflate(-form.px(12), 0), self._paragraphs, ())


def _paged(paragraphs: Sequence[Paragraph], form: Form, area: Rect) -> list[list[Paragraph]]:
    pages: list[list[Paragraph]] = [[]]
    used = 0
    for paragraph in paragraphs:
        height = Prose((paragraph,)).block(form.unit, area.w).height
        if used and used + height > area.h:
            pages.append([])
            used = 0
        pages[-1].append(paragraph)
        used += height + form.px(4)
    return pages
