"""The rules of Ânima do Cristal: `apply(state, command)` beside `legal(state)`."""

from enum import Enum, auto
from typing import NamedTuple

SIGILS = 6
COUPLING_GRANT = 8
# Enough to see both evolution and the victory, which COUPLING_GRANT is too small for.
GENEROUS_GRANT = 99
SHOT_COST = 5
EVOLUTION_COST = 12
POWER_PER_EVOLUTION = 2


class State(NamedTuple):
    grant: int = COUPLING_GRANT
    coupled: bool = False
    essence: int = 0
    level: int = 1
    power: int = 1
    living: tuple[int, ...] = tuple(range(SIGILS))
    target: int | None = None

    @property
    def is_won(self) -> bool:
        return not self.living

    @property
    def is_stuck(self) -> bool:
        """Whether sigils remain and nothing can be paid for. Essence never comes back."""
        return self.coupled and not self.is_won and self.essence < SHOT_COST


class Act(Enum):
    COUPLE = auto()
    FIRE = auto()
    EVOLVE = auto()
    RESTART = auto()


class Select(NamedTuple):
    sigil: int


Command = Act | Select


class Change(Enum):
    COUPLED = auto()
    EVOLVED = auto()
    PURIFIED = auto()
    RESTARTED = auto()


class Selected(NamedTuple):
    sigil: int


class Destroyed(NamedTuple):
    sigil: int


Event = Change | Selected | Destroyed


class Refusal(Enum):
    NOT_COUPLED = auto()
    ALREADY_COUPLED = auto()
    NO_SUCH_SIGIL = auto()
    NO_SIGILS_LEFT = auto()
    NO_TARGET = auto()
    CANNOT_AFFORD_SHOT = auto()
    CANNOT_AFFORD_EVOLUTION = auto()


class IllegalCommand(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.name)
        self.refusal = refusal


def refusal(state: State, command: Command) -> Refusal | None:
    """Why the command can't be played now, or None when it can."""
    match command:
        case Act.RESTART:
            return None
        case Act.COUPLE:
            return Refusal.ALREADY_COUPLED if state.coupled else None
        case _ if not state.coupled:
            return Refusal.NOT_COUPLED
        case Select(sigil) if sigil not in state.living:
            return Refusal.NO_SUCH_SIGIL
        case Act.FIRE if state.is_won:
            return Refusal.NO_SIGILS_LEFT
        # Before the target: choosing one would not help a player who can't pay.
        case Act.FIRE if state.essence < SHOT_COST:
            return Refusal.CANNOT_AFFORD_SHOT
        case Act.FIRE if state.target not in state.living:
            return Refusal.NO_TARGET
        case Act.EVOLVE if state.essence < EVOLUTION_COST:
            return Refusal.CANNOT_AFFORD_EVOLUTION
    return None


def legal(state: State) -> list[Command]:
    commands: list[Command] = [*Act, *map(Select, range(SIGILS))]
    return [command for command in commands if refusal(state, command) is None]


def apply(state: State, command: Command) -> tuple[State, list[Event]]:
    """The next state and what happened. Raises IllegalCommand for a command that isn't legal."""
    if (why := refusal(state, command)) is not None:
        raise IllegalCommand(why)
    match command:
        case Select(sigil):
            return state._replace(target=sigil), [Selected(sigil)]
        case Act.COUPLE:
            return state._replace(coupled=True, essence=state.grant), [Change.COUPLED]
        case Act.FIRE:
            return _fire(state)
        case Act.EVOLVE:
            return _evolve(state), [Change.EVOLVED]
        case Act.RESTART:
            return State(state.grant), [Change.RESTARTED]


def _fire(state: State) -> tuple[State, list[Event]]:
    assert state.target is not None
    living = tuple(sigil for sigil in state.living if sigil != state.target)
    events: list[Event] = [Destroyed(state.target)]
    if not living:
        events.append(Change.PURIFIED)
    return state._replace(essence=state.essence - SHOT_COST, living=living, target=None), events


def _evolve(state: State) -> State:
    return state._replace(
        essence=state.essence - EVOLUTION_COST,
        level=state.level + 1,
        power=state.power + POWER_PER_EVOLUTION,
    )
