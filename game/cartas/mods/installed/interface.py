"""All that the screens need of the player's mods."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from game.cartas.art.catalogue import Catalogue
from game.cartas.session.backend import Job

MAX_MODS = 20
MAX_TOTAL_MB = 100


class ModProblem(NamedTuple):
    """`summary` is for the player, and `errors` are the validator's, in English."""

    summary: str
    errors: tuple[str, ...] = ()


class ModRow(NamedTuple):
    """One that `is_built_in` came with the page or the command line, and is always on."""

    key: str
    name: str
    author: str
    version: str
    description: str
    is_on: bool
    is_built_in: bool
    trouble: ModProblem | None


class Media(NamedTuple):
    """What mods bring that is no part of the rules. `translations` are by language."""

    catalogue: Catalogue
    scores: Mapping[str, bytes]
    translations: Mapping[str, Mapping[str, str]]


class ModError(Exception):
    """Nothing was changed."""

    def __init__(self, trouble: ModProblem) -> None:
        super().__init__(trouble.summary)
        self.trouble = trouble


class AlreadyAddedError(Exception):
    """Another file of this mod is there. Nothing was changed."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


class Mods(Protocol):
    """A job's steps are short, so take several in a frame. Jobs raise ModError."""

    @property
    def media(self) -> Media:
        """The art, scores and texts of the mods that are on."""

    @property
    def run_media(self) -> Media:
        """The same, of the mods that the run began with."""

    def rows(self) -> list[ModRow]: ...

    def adding(self, data: bytes, replace: bool = False) -> Job[str]:
        """Returns its key. It is switched on unless it has trouble. May raise AlreadyAddedError."""

    def switching(self, key: str, is_on: bool) -> Job[None]:
        """It stays off, with its trouble, if it can't be played beside the others."""

    def removing(self, key: str) -> Job[None]: ...
