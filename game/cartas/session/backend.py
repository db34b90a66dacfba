"""All that a session needs of the engine, wherever that runs."""

from collections.abc import Generator
from typing import Literal, Protocol, TypeVar

from game.cartas.api_types.cards import Preview
from game.cartas.api_types.catalogue import Choices, Compendium
from game.cartas.api_types.common import Envelope
from game.cartas.api_types.receipts import Receipt
from game.cartas.api_types.run import AllFacts, Setup
from game.cartas.session.save_notices import Notice

T = TypeVar("T")
Job = Generator[None, None, T]
"""Yields once for each frame that it waits."""

Change = Literal["item", "upgrade"]


class RefusalError(Exception):
    """A final answer, with a message for the player. Nothing was changed."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code
        self.text = text


class OutageError(Exception):
    """No answer came, so what was asked may or may not have been done."""

    def __init__(self, wait: float = 0.0) -> None:
        super().__init__()
        self.wait = wait


class Backend(Protocol):
    """Jobs raise RefusalError or OutageError. `seed` is the run's, as it was typed.

    `unsaved` says why the last save failed. `is_recovered` says that `resume` found the save
    damaged, and rebuilt the run. `replace` is consent to lose what another window saved.
    """

    seed: str
    unsaved: Notice | None
    is_recovered: bool

    def resume(self) -> Job[bool]:
        """Take up the saved run, and say whether there was one."""

    def start(self, seed: str, replace: bool = False, setup: Setup | None = None) -> Job[None]:
        """Begin a run in place of the saved one. A blank seed is drawn by chance."""

    def choices(self) -> Job[Choices]:
        """The heroes, worlds and levels that a new run can start with."""

    def compendium(self) -> Job[Compendium]: ...

    def translations(self, language: str) -> Job[dict[str, str]]:
        """The translations that the packages in play bring, by source text."""

    def facts(self) -> Job[AllFacts]: ...

    def submit(self, envelope: Envelope) -> Job[Receipt]: ...

    def preview(self, change: Change, its_id: str, card_instance_id: str) -> Job[Preview]: ...

    def save(self, replace: bool = False) -> None:
        """Try again to save the run."""

    def has_other_run(self) -> bool:
        """Whether another window has saved a run since this one last read or wrote."""

    def export(self) -> bytes:
        """The run as a file. Raises RefusalError."""

    def check_file(self, data: bytes) -> None:
        """Raises RefusalError unless the file holds a run that can be imported."""

    def import_file(self, data: bytes, replace: bool = False) -> Job[None]:
        """Take up an exported run in place of the saved one."""
