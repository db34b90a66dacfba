"""One line of text being edited: its letters, caret and selection."""

from collections.abc import Callable
from typing import Literal, NamedTuple

Kind = Literal["text", "code", "url"]
"""Chooses a phone's keyboard. A code is kept in upper case."""
EDITING_KEYS = frozenset({"left", "right", "home", "end", "backspace", "delete", "select_all"})


class Line(NamedTuple):
    """The visible part of a field. `caret` and `selection` are distances from the text's left."""

    text: str
    caret: int
    selection: tuple[int, int]


class Field:
    """It is kept from one widget tree to the next. The selection lies between `anchor` and `caret`.

    In a browser a real input does the editing, and `revision` tells it of changes made here.
    """

    def __init__(
        self, text: str = "", limit: int = 40, placeholder: str = "", kind: Kind = "text"
    ) -> None:
        self.limit = limit
        self.placeholder = placeholder
        self.kind = kind
        self.text = ""
        self.anchor = self.caret = self.revision = 0
        self._first_shown = 0
        self.set(text)

    @property
    def state(self) -> tuple[str, int, int]:
        return self.text, self.anchor, self.caret

    @property
    def selected(self) -> str:
        start, end = sorted((self.anchor, self.caret))
        return self.text[start:end]

    def set(self, text: str) -> None:
        self.anchor, self.caret = 0, len(self.text)
        self.insert(text)

    def insert(self, text: str) -> None:
        """Replaces the selection with as much of the text as the length limit allows."""
        start, end = sorted((self.anchor, self.caret))
        room = self.limit - len(self.text) + end - start
        # A copied line often brings blanks and its line break along.
        typed = self._cleaned((text if len(text) == 1 else text.strip())[: 4 * self.limit])[:room]
        self.text = self.text[:start] + typed + self.text[end:]
        self.move_to(start + len(typed))

    def sync(self, text: str, anchor: int, caret: int) -> None:
        """Copies the state of the page's HTML input, correcting it only if it breaks a rule."""
        self.text = self._cleaned(text[: 4 * self.limit])[: self.limit]
        self.anchor, self.caret = (
            min(len(self._cleaned(text[:index])), len(self.text)) for index in (anchor, caret)
        )
        # Rewriting a word just for its case would upset a phone's keyboard in mid-word.
        self.revision += self.text.upper() != text.upper()

    def move_to(self, index: int, is_selecting: bool = False) -> None:
        self.caret = max(0, min(index, len(self.text)))
        self.anchor = self.anchor if is_selecting else self.caret
        self.revision += 1

    def press(self, key: str, is_shifted: bool = False) -> None:
        """One of EDITING_KEYS."""
        step = -1 if key in ("left", "backspace") else 1
        if key in ("backspace", "delete"):
            if not self.selected:
                self.move_to(self.caret + step, is_selecting=True)
            self.insert("")
        elif key == "select_all":
            self.anchor = 0
            self.move_to(len(self.text), is_selecting=True)
        elif key in ("home", "end"):
            self.move_to(0 if key == "home" else len(self.text), is_shifted)
        elif self.selected and not is_shifted:
            self.move_to((min if key == "left" else max)(self.anchor, self.caret))
        else:
            self.move_to(self.caret + step, is_shifted)

    def line(self, width: int, measure: Callable[[str], int]) -> Line:
        """Scrolls no more than it must to keep the caret within the width."""
        text, first = self.text, min(self._first_shown, self.caret)
        while first < self.caret and measure(text[first : self.caret]) > width:
            first += 1
        while first and measure(text[first - 1 :]) <= width:
            first -= 1
        self._first_shown, last = first, self.caret
        while last < len(text) and measure(text[first : last + 1]) <= width:
            last += 1
        anchor, caret = (measure(text[first : min(i, last)]) for i in (self.anchor, self.caret))
        return Line(text[first:last], caret, (min(anchor, caret), max(anchor, caret)))

    def index_at(self, distance: int, measure: Callable[[str], int]) -> int:
        """The gap between letters that is nearest to a distance from the left of the last line."""
        first = min(self._first_shown, len(self.text))
        gaps = range(first, len(self.text) + 1)
        return min(gaps, key=lambda index: abs(measure(self.text[first:index]) - distance))

    def _cleaned(self, text: str) -> str:
        spaced = (" " if letter.isspace() else letter for letter in text)
        printable = "".join(filter(str.isprintable, spaced))
        return printable.upper() if self.kind == "code" else printable
