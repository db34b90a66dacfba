"""The shape of the Arena's balance. `rulesets` has the figures."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.engine.text import tr
from game.engine.text.formats import number
from game.jokenghost.rules.battle_state import Monster
from game.jokenghost.rules.signs import Sign


class Card(NamedTuple):
    """It is unlocked at `trophies`. A win adds `bonus` if the next three conditions hold."""

    id: str
    name: str
    rarity: str
    trophies: int
    wording: str
    bonus: int = 0
    with_weapon: Sign | None = None
    chance_percent: int = 100
    below_half: bool = False
    win_percent: int = 100
    loss_penalty: int = 0
    draw_damage: int = 0
    thorns: int = 0
    healing: int = 0
    drain_percent: int = 0
    blocks_losses: bool = False
    is_immune: bool = False
    taunts: bool = False
    sees: bool = False
    # With `sees`: the time that the rival then has to choose a weapon.
    rival_ms: int = 0
    disguises: bool = False

    @property
    def text(self) -> str:
        """The wording with this card's figures in it, so that a rebalanced card reads true."""
        return tr(
            self.wording,
            **self._asdict(),
            times=tr("o dobro") if self.win_percent == 200 else multiplier(self.win_percent),
            share=tr("metade") if self.drain_percent == 50 else f"{self.drain_percent}%",
            seconds=seconds(self.rival_ms),
        )


NO_CARD = Card("", "", "comum", 0, "")


class Hunter(NamedTuple):
    """The hunter is unlocked at `trophies`. A win with the `specialty` adds `bonus`."""

    id: str
    name: str
    trophies: int
    wording: str
    hp: int
    specialty: Sign | None = None
    bonus: int = 0
    dodge_percent: int = 0

    @property
    def text(self) -> str:
        return tr(self.wording, **self._asdict())


class Format(Enum):
    TEAMS = auto()
    BOSS = auto()
    BRACKET = auto()
    THRONE = auto()


class Mode(NamedTuple):
    """A public queue starts with `most` players at once, or with `least` after `wait` ms."""

    id: str
    name: str
    format: Format
    least: int
    most: int
    wait: int = 0

    @property
    def can_rematch(self) -> bool:
        return self.format in (Format.TEAMS, Format.BOSS)

    @property
    def can_join(self) -> bool:
        return self.format is Format.THRONE


class Ruleset(NamedTuple):
    """Every figure that decides what a match's commands lead to."""

    id: int
    cards: Mapping[str, Card]
    hunters: Mapping[str, Hunter]
    modes: Mapping[str, Mode]

    win_damage: int
    offer_size: int
    # Of a pair's summed HP, in 2x2.
    shared_hp_percent: int
    doubled_from_round: int
    last_round: int
    last_tiebreak_round: int
    # A fight that is given up earlier pays nothing.
    counts_from_round: int
    most_timeouts: int

    intro_ms: int
    # Longer, to show the last duel's final blow as well.
    later_intro_ms: int
    choice_ms: int
    reveal_ms: int
    # How long a dropped player's seat is kept.
    return_ms: int

    bosses: Mapping[str, Monster]
    damage_to_boss: int
    boss_weak_percent: int
    boss_resists_percent: int
    boss_ecto: int

    # Ecto by place in a tournament.
    prizes: Mapping[int, int]

    # These two bound the log that a server replays, and the seats that a view lists.
    throne_duels: int
    throne_seats: int
    throne_win_ecto: int
    throne_streak_ecto: int
    throne_most_ecto: int
    # Whether one who leaves Rei da Arena loses, however many duels they had won.
    throne_leavers_lose: bool = False


def multiplier(percent: int) -> str:
    return f"×{number(percent / 100)}"


def seconds(milliseconds: int) -> str:
    return f"{number(milliseconds / 1000)} s"
