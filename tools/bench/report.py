"""Figures, their targets, and the table that shows them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple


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


HEADER = "| Figure | Measured | Target | Detail |\n|---|---|---|---|"


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank."""
    return sorted(values)[max(0, ceil(share * len(values)) - 1)]


def median(values: Sequence[float]) -> float:
    return percentile(values, 0.5)
