"""All that the battle screen knows of the campaign or the run that it shows."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engine.ui.choices import Choice
from game.jokenghost.rules.battle_state import Battle
from game.jokenghost.rules.bestiary import Notebook
from game.jokenghost.rules.commands import BattleCommand
from game.jokenghost.rules.ruleset import Ruleset
from game.jokenghost.scenes.battle.history import Replaying


class BattleHeading(NamedTuple):
    """How the battle is presented. `stage` names its backdrop."""

    title: str
    subtitle: str
    stage: str
    music: str
    skin: str


class Mode(ABC):
    """A mode that `is_watched` is a replay: it takes no commands, and `play_on` plays the next."""

    is_watched = False

    @property
    def relics(self) -> Mapping[str, int]:
        """Copies by id."""
        return {}

    def play_on(self) -> Sequence[object]:
        return ()

    @property
    @abstractmethod
    def ruleset(self) -> Ruleset: ...

    @property
    @abstractmethod
    def battle(self) -> Battle: ...

    @property
    @abstractmethod
    def notebook(self) -> Notebook: ...

    @property
    @abstractmethod
    def heading(self) -> BattleHeading: ...

    @property
    @abstractmethod
    def is_interrupted(self) -> bool:
        """Whether another screen is due, once the last events have been shown."""

    @abstractmethod
    def replaying(self) -> Replaying:
        """The commands played until now, played again."""

    @abstractmethod
    def send(self, command: BattleCommand) -> Sequence[object]:
        """Plays a legal command, saves, and returns the events."""

    @abstractmethod
    def go_on(self) -> None:
        """Shows the screen that is due."""

    @abstractmethod
    def leave(self) -> None:
        """Goes to the menu, and keeps the battle."""

    @abstractmethod
    def exits(self) -> list[Choice]:
        """The pause dialog's buttons, besides resume, help and options."""


def battle_music(battle: Battle, is_deep: bool) -> str:
    """`is_deep` is for the second act, and for a run that has gone far."""
    bosses = [foe.monster.id for foe in battle.foes if foe.monster.is_boss]
    if bosses:
        return "rainha" if "morgana" in bosses else "chefe"
    return "sombras" if is_deep else "batalha"
