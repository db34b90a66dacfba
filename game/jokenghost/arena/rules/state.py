"""What a match is made of. A match holds fights, and a fight is rounds between two teams."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.jokenghost.arena.rules.cards import WEAPONS
from game.jokenghost.arena.rules.missions import Stat
from game.jokenghost.arena.rules.ruleset_types import NO_CARD, Card, Hunter, Mode, Ruleset
from game.jokenghost.rules.battle_state import Foe
from game.jokenghost.rules.signs import Sign
from game.jokenghost.rules.styles import History

INTRO, CARDS_PHASE, WEAPONS_PHASE, REVEAL, OVER = "intro", "cards", "weapons", "reveal", "over"
SURRENDER, LEFT, AWAY, IDLE = GIVING_UP = "surrender", "left", "away", "idle"
WIN, DRAW, LOSS = "win", "draw", "loss"


class Entrant(NamedTuple):
    """`team` is set where a room's host chose the pairs."""

    hunter: str
    deck: tuple[str, ...]
    team: int | None = None

    @classmethod
    def of(cls, stored: Sequence[Any]) -> "Entrant":
        """From the list that JSON makes of one."""
        return cls(stored[0], tuple(stored[1]), *stored[2:])


class Play(NamedTuple):
    """One fighter's finished round, with the ids that the view uses."""

    card: str | None
    weapon: str
    outcome: str
    against: str


class Fighter(NamedTuple):
    """`pool` is an index into the fight's `hp`. `offer`, `card` and `weapon` begin as secrets."""

    seat: int
    team: int
    lane: int
    pool: int
    hunter: Hunter
    deck: tuple[str, ...]
    offer: tuple[str, ...] = ()
    card: Card = NO_CARD
    weapon: Sign | None = None
    is_ready: bool = False
    is_hurried: bool = False
    barred: Sign | None = None
    timed_out: bool = False
    timeouts: int = 0
    gave_up: str | None = None
    history: tuple[Play, ...] = ()

    @property
    def last_weapon(self) -> Sign | None:
        return WEAPONS[self.history[-1].weapon] if self.history else None


class Lane(NamedTuple):
    """The boss's state against one hunter: its move, hint and memory."""

    foe: Foe
    history: History


class FightEnding(NamedTuple):
    team: int | None
    reason: str


class Fight(NamedTuple):
    """Only a boss's fight has `lanes`, and the boss's HP is then the last pool."""

    id: int
    ruleset: Ruleset
    seed: str
    fighters: tuple[Fighter, ...]
    hp: tuple[int, ...]
    max_hp: tuple[int, ...]
    needs_winner: bool = False
    lanes: tuple[Lane, ...] = ()
    round: int = 0
    phase: str = INTRO
    began: int = 0
    length: int = 0
    is_tiebreak: bool = False
    ending: FightEnding | None = None

    @property
    def turn(self) -> int:
        """An id for this round, unique in the match, so a late command can't apply to another."""
        return 100 * self.id + self.round

    @property
    def is_doubled(self) -> bool:
        return self.round >= self.ruleset.doubled_from_round and not self.lanes

    @property
    def boss(self) -> Foe:
        return self.lanes[0].foe._replace(hp=self.hp[-1])

    @property
    def winners(self) -> list[int]:
        team = self.ending.team if self.ending else None
        return [one.seat for one in self.fighters if one.team == team and not one.gave_up]

    def fighter(self, seat: int | None) -> Fighter | None:
        for one in self.fighters:
            if one.seat == seat:
                return one
        return None

    def rival_of(self, one: Fighter) -> Fighter:
        """Rivals are stored side by side."""
        return self.fighters[2 * one.lane + 1 - one.team]

    def plays(self, one: Fighter) -> bool:
        """Whether the fighter acts this round. Only against a boss can one drop out."""
        return not self.lanes or (self.hp[one.pool] > 0 and not one.gave_up)

    def counts_for(self, one: Fighter) -> bool:
        """Whether it pays Ecto and moves missions."""
        is_given_up = one.gave_up or (self.ending and self.ending.reason in GIVING_UP)
        return not is_given_up or self.round >= self.ruleset.counts_from_round


class Pairing(NamedTuple):
    """One duel of the bracket. A seat is None until it is known, and for a bye."""

    seats: tuple[int | None, ...] = (None, None)
    fight: int | None = None
    winner: int | None = None
    is_done: bool = False


class Throne(NamedTuple):
    """`earnings` has an entry for each duel that had a winner: the seat, and its Ecto."""

    queue: tuple[int, ...] = ()
    king: int | None = None
    streak: int = 0
    earnings: tuple[tuple[int, int], ...] = ()

    def wins(self, seat: int) -> int:
        return sum(winner == seat for winner, _ in self.earnings)

    def ecto(self, seat: int) -> int:
        return sum(ecto for winner, ecto in self.earnings if winner == seat)


class Result(NamedTuple):
    """`counts` is False when every duel that the seat played was given up early."""

    outcome: str
    place: int | None = None
    ecto: int = 0
    stats: Mapping[Stat, int] = {}
    counts: bool = True


class Match(NamedTuple):
    """`absences` has each dropped seat's deadline, and `winners` is None until the end."""

    ruleset: Ruleset
    mode: Mode
    seed: str
    entrants: tuple[Entrant, ...]
    fights: tuple[Fight, ...] = ()
    absences: Mapping[int, int] = {}
    left: Mapping[int, str] = {}
    results: Mapping[int, Result] = {}
    bracket: tuple[tuple[Pairing, ...], ...] = ()
    throne: Throne = Throne()
    winners: tuple[int, ...] | None = None

    def live_fight(self, seat: int) -> Fight | None:
        for fight in self.fights:
            if not fight.ending and fight.fighter(seat):
                return fight
        return None
