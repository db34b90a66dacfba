"""A dialog lies over a screen, and takes all the input while it is open."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from game.engine.text import tr, translated
from game.engine.ui.choices import Choice
from game.engine.ui.compositor import Sprite
from game.engine.ui.dragging import Drag
from game.engine.ui.form import Form
from game.engine.ui.pager import Pager

F = TypeVar("F", bound=Form)


class Dialog(ABC, Generic[F]):
    """Show one with `Shell.open`. Esc and Back call `close`, and never run a choice."""

    # A `msg` is translated when it is shown.
    title = ""
    # Replaces the screen's music while the dialog is open.
    music: str | None = None
    dims_screen = True
    # False only if the game can't go on without an answer.
    can_close = True
    is_open = True
    # True from when it is opened until a screen first shows it.
    is_new = True
    # Keys: the button that opened it, the one that has the focus, and the one that takes it next.
    opener: str | None = None
    focused: str | None = None
    wanted_focus: str | None = None

    @abstractmethod
    def build(self, form: F) -> None:
        """Adds the widgets. It is called again after each press, key or change."""

    def close(self) -> None:
        self.is_open = False

    def key(self, name: str) -> bool:
        """Whether the dialog took this key."""
        if name == "escape" and self.can_close:
            self.close()
        return name == "escape"

    def drag(self, drag: Drag) -> bool:
        """Whether the dialog took this step of a drag, and must be built again."""
        return False

    def update(self, seconds: float, reduced_motion: bool) -> bool:
        """Whether the dialog must be built again."""
        return False

    def work(self) -> bool:
        """Does a small step of a long job, and says whether more remain."""
        return False

    def receive(self, data: bytes) -> bool:
        """Whether the dialog took a file that the player brought."""
        return False

    def sprites(self, idle: float) -> list[Sprite]:
        """The dialog's moving sprites, for skins that draw its frame under the widgets."""
        return []


class Question(Dialog[Form]):
    """A message and its answers, in any skin. The focus starts on the first, so make it safe."""

    def __init__(self, title: str, text: str, choices: Sequence[Choice] = ()) -> None:
        self.title = title
        self.text = translated(text)
        self.choices = choices or (Choice(tr("Entendi")),)
        self.pager = Pager()

    def build(self, form: Form) -> None:
        answers = answers_of(self, self.choices)
        form.question(self, self.text, answers, self.pager)
        form.first = answers[0].key


def answers_of(dialog: Dialog[F], choices: Sequence[Choice]) -> list[Choice]:
    """The choices as a form takes them: each has a key, and closes the dialog before it acts."""

    def answer(choice: Choice) -> None:
        if not choice.stays_open:
            dialog.close()
        choice.action()

    return [
        choice._replace(key=choice.key or f"answer{index}", action=partial(answer, choice))
        for index, choice in enumerate(choices)
    ]
