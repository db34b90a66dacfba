"""Long work as a generator that pauses every few milliseconds, so that frames go on."""

from collections.abc import Generator, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]
"""A job in steps, and what it returns."""


def finished(work: Work[T]) -> T:
    """Runs the remaining steps at once."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[first : first + size] for first in range(0, len(items), size))
