"""Figures, their targets, and the table that shows them."""

from collections.abc import Collection, Iterable, Sequence
from math import ceil
from typing import NamedTuple

from tools.shell import ToolError, say


class Figure(NamedTuple):
    """One without a limit is only reported."""

    name: str
    value: float
    unit: str = ""
    detail: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_met(self) -> bool:
        is_low = self.at_least is not None and self.value < self.at_least
        is_high = self.at_most is not None and self.value > self.at_most
        return not (is_low or is_high)

    def row(self) -> str:
        target = ""
        for sign, limit in (("≤", self.at_most), ("≥", self.at_least)):
            if limit is not None:
                target = f"{sign} {limit:g}{self.unit}" + ("" if self.is_met else " **MISSED**")
        return f"| {self.name} | {self.value:.2f}{self.unit} | {target} | {self.detail} |"


def chosen(only: str | None, known: Collection[str]) -> list[str]:
    """`only` lists benchmarks by name, with commas. With none, all are run."""
    names = only.split(",") if only else list(known)
    if unknown := [name for name in names if name not in known]:
        raise ToolError(f"no benchmark named {unknown[0]!r}; there are: {', '.join(known)}")
    return names


def tabulate(heading: str, figures: Iterable[Figure]) -> int:
    """Prints each row as it is measured. The status is 1 if a target is missed."""
    say(f"{heading}\n\n| Figure | Measured | Target | Detail |\n|---|---|---|---|")
    missed = 0
    for figure in figures:
        say(figure.row())
        missed += not figure.is_met
    say(f"\n{missed} of the targets missed" if missed else "\nEvery target is met")
    return 1 if missed else 0


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank."""
    return sorted(values)[max(0, ceil(share * len(values)) - 1)]


def median(values: Sequence[float]) -> float:
    return percentile(values, 0.5)
