"""Which page of a long list is on show. `Form.page_buttons` draws its arrows."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Pager:
    """Keep it from one build to the next. `page` counts from 0, and `key` names its buttons."""

    def __init__(self, key: str = "pages") -> None:
        self.key = key
        self.page = 0
        self.count = 1

    def pick(self, pages: Sequence[T]) -> T:
        """The current one of these pages, of which there is at least one."""
        self.count = len(pages)
        self.page = min(self.page, self.count - 1)
        return pages[self.page]

    def split(self, items: Sequence[T], size: int) -> Sequence[T]:
        """The current page, when each holds `size` items."""
        size = max(1, size)
        start = self.pick(range(0, max(1, len(items)), size))
        return items[start : start + size]

    def turn(self, step: int) -> None:
        """After the last page comes the first."""
        self.page = (self.page + step) % self.count
