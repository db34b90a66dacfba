"""A window lies over a screen, and takes all the input while it is open."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.engine.ui.compositor import Sprite
from game.engine.ui.dragging import Drag
from game.jokenghost.art.catalog import ICON_SIZE
from game.jokenghost.art.palette import ACCENT, NIGHT
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Action, Form
from game.jokenghost.scenes.kit.grid import GAP, MARGIN, cells, centred, cut_bottom, cut_top
from game.jokenghost.scenes.kit.marks import Fill, Icon, height_of, width_of
from game.jokenghost.scenes.kit.plates import Tone

_PADDING = 6


class Window(ABC):
    """`music` replaces the screen's piece while it is open.

    `focused` is the key that has the focus, and `wanted_focus` the one that takes it next.
    """

    title = ""
    music: str | None = None
    dims_screen = True
    is_open = True
    focused: str | None = None
    wanted_focus: str | None = None

    @abstractmethod
    def build(self, form: Form) -> None: ...

    def close(self) -> None:
        self.is_open = False

    def key(self, name: str) -> bool:
        if name == "escape":
            self.close()
        return name == "escape"

    def drag(self, drag: Drag) -> bool:
        """As `Scene.drag`. What the window takes has it built again."""
        return False

    def update(self, seconds: float, is_calm: bool) -> bool:
        """Whether the window must be built again."""
        return False

    def work(self) -> bool:
        """Does a small step of a long job, and says whether more remain."""
        return False

    def receive(self, data: bytes) -> bool:
        """Whether the window took a file that the player brought."""
        return False

    def live(self, idle: float) -> list[Sprite]:
        """What moves, between the decor and the widgets."""
        return []

    def frame(
        self, form: Form, width: int, height: int, icon: str, coins: int | None = None
    ) -> Rect:
        """Draws the plate and its title bar around that much room, or all there is."""
        grid = form.grid
        screen = Rect(0, 0, grid.width, grid.height)
        outer = centred(width + 2 * _PADDING, height + grid.touch + 2 * _PADDING + MARGIN, screen)
        close = grid.corner().move(outer.right - screen.right, outer.top)
        if outer.colliderect(grid.corner()):
            outer, close = screen, grid.corner(1)
        form.panel(outer)
        bar = Rect(outer.x + _PADDING, close.y, close.left - GAP - outer.x - _PADDING, close.h)
        if coins is not None:
            purse = Rect(0, bar.y, width_of(str(coins)) + 30, bar.h)
            purse.right = bar.right
            form.counter("purse", purse, "coin", str(coins), f"{coins} moedas")
            bar.w -= purse.w
        if width_of(self.title) + ICON_SIZE + 4 <= bar.w:
            form.decor.append(Icon(bar.x, bar.centery - ICON_SIZE // 2, icon))
            bar.update(bar.x + ICON_SIZE + 4, bar.y, bar.w - ICON_SIZE - 4, bar.h)
        size = 2 if 2 * width_of(self.title) <= bar.w else 1
        heading = bar.inflate(0, max(0, 24 - bar.h))
        form.text("title", heading, self.title, ACCENT, size=size, edge="shadow", role="heading")
        form.button("close", close, "", self.close, "cross", name="Fechar")
        form.decor.append(Fill((outer.x + 2, close.bottom + 2, outer.w - 4, 1), NIGHT[3]))
        top = close.bottom + _PADDING
        return Rect(outer.x + _PADDING, top, outer.w - 2 * _PADDING, outer.bottom - _PADDING - top)


class Choice(NamedTuple):
    label: str
    action: Action = lambda: None
    tone: Tone = plates.BUTTON
    why_not: str | None = None


class Question(Window):
    """A message and its answers. The first answer is the safe one, where the focus starts."""

    def __init__(
        self, title: str, text: str, choices: Sequence[Choice] = (Choice("Entendi"),)
    ) -> None:
        self.title = title
        self._text = text
        self._choices = choices

    def build(self, form: Form) -> None:
        grid, count = form.grid, len(self._choices)
        columns, rows = (1, count) if grid.is_tall else (count, 1)
        width = min(grid.width - 20, max(230, 105 * columns))
        words, buttons = height_of(self._text, width) + 8, rows * (grid.touch + 2 + GAP) - GAP
        area = self.frame(form, width, words + GAP + buttons, "question")
        places = cells(cut_bottom(area, buttons), columns, rows)
        form.text("message", cut_top(area, area.h), self._text, role="status")
        for index, (choice, place) in enumerate(zip(self._choices, places, strict=True)):
            action = self._answer(choice)
            key, is_grave = f"answer{index}", choice.tone is plates.PERIL
            form.button(key, place, choice.label, action, tone=choice.tone, is_costly=is_grave)
        form.first = "answer0"

    def _answer(self, choice: Choice) -> Action:
        def answer() -> None:
            self.close()
            choice.action()

        return answer
