"""What a dialog offers, described apart from how any skin draws it."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from game.engine.text import tr
from game.engine.ui.widgets import Look

Action = Callable[[], object]
Emphasis = Literal["plain", "primary", "good", "danger"]


def do_nothing() -> None:
    pass


class Choice(NamedTuple):
    """A button. It is disabled if it has a `why_not`.

    In a Question it closes the dialog before it acts, unless it `stays_open`, and its key is
    "answer0", "answer1" and so on, unless it has a `key`. A screen reader says its `name`, if any.
    """

    label: str
    action: Action = do_nothing
    emphasis: Emphasis = "plain"
    why_not: str | None = None
    key: str = ""
    stays_open: bool = False
    name: str = ""

    @property
    def is_costly(self) -> bool:
        """Whether a press by mistake would lose something, so that double clicks are ignored."""
        return self.emphasis == "danger"


class Level(NamedTuple):
    """An option that goes from 0 to `most` in steps, such as a volume."""

    key: str
    label: str
    value: int
    most: int
    change: Callable[[int], object]

    @property
    def spoken(self) -> str:
        """What a screen reader says."""
        return tr("{label}: {value} de {most}", label=self.label, value=self.value, most=self.most)


class Pick(NamedTuple):
    """An option with a few values, each with its name. A glass skin may draw it with `look`."""

    key: str
    label: str
    value: Any
    names: Mapping[Any, str]
    change: Callable[[Any], object]
    look: Look | None = None


Option = Level | Pick
