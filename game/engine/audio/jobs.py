"""Long jobs are generators that yield often, so that a frame can run a slice of one."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Job = Generator[None, None, T]


def finish(work: Job[T]) -> T:
    """Run the job to its end, and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
