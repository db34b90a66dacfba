"""Hosts a match on one device, for Treino: the server's own rules, with bots in the other seats."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules import match_log, tutorial
from game.jokenghost.arena.rules.bots.levels import LEVELS, Bot, choose
from game.jokenghost.arena.rules.cards import CARDS
from game.jokenghost.arena.rules.decks import LENT, completed
from game.jokenghost.arena.rules.fights import time_for
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.match_log import Entry, EntryKind, Header, Moment
from game.jokenghost.arena.rules.modes import CASUAL, MODES, PAIRS
from game.jokenghost.arena.rules.random_draws import dice_for, shuffled
from game.jokenghost.arena.rules.rulesets import newest
from game.jokenghost.arena.rules.state import CARDS_PHASE, WEAPONS_PHASE, Entrant, Fight, Fighter
from game.jokenghost.arena.rules.view_types import Command, focused_fight

LESSON, TWO_PLAYERS = "aula", "dois"
MODE_OF = {
    "duelo": CASUAL,
    "duplas": PAIRS,
    "chefe": "chefe",
    "torneio": "torneio",
    TWO_PLAYERS: CASUAL,
    LESSON: CASUAL,
}
"""The Arena's mode that each kind of Treino is played in."""

_LEAST_THINKING_MS, _THINKING_SPREAD_MS = 400, 800


class Setup(NamedTuple):
    """People take the first seats, and bots of that `level` the rest."""

    kind: str
    level: str
    ruleset: int
    seed: str
    entrants: tuple[Entrant, ...]

    @property
    def people(self) -> range:
        return range(2 if self.kind == TWO_PLAYERS else 1)

    @property
    def has_clock(self) -> bool:
        """False for the tutorial and for two people at one device, who need time."""
        return self.kind not in (LESSON, TWO_PLAYERS)


class LogLine(NamedTuple):
    """A command, or with no seat a time-out."""

    at: int
    seat: int | None = None
    command: str | None = None


def new_setup(kind: str, level: str, seed: str, people: Sequence[Entrant]) -> Setup:
    """Bots get hunters that nobody has, while there are any, and random decks."""
    if kind == LESSON:
        pair = tutorial.STUDENT, tutorial.TEACHER
        return Setup(kind, level, tutorial.RULESET, tutorial.SEED, pair)
    taken = {person.hunter for person in people}
    hunters = sorted(shuffled(HUNTERS, seed, "hunters"), key=taken.__contains__) * 2
    bots = (
        Entrant(hunters[number], completed(shuffled(CARDS, seed, "deck", number), LENT))
        for number in range(MODES[MODE_OF[kind]].most - len(people))
    )
    return Setup(kind, level, newest().id, seed, (*people, *bots))


class LocalMatch:
    """`log` is all that must be stored beside the setup. Replaying a bad one raises Refused."""

    def __init__(self, setup: Setup, log: Sequence[LogLine] = ()) -> None:
        self.setup = setup
        self.log: list[LogLine] = []
        self._bot: Bot = tutorial.Teacher() if setup.kind == LESSON else LEVELS[setup.level]
        stored = match_log.setup_of(setup.seed, setup.entrants)
        header = Header(0, MODE_OF[setup.kind], None, setup.ruleset, stored, 0, None, None)
        self.moment = match_log.opening(header)
        self.now = 0
        for line in log:
            self._append(line)

    @property
    def state(self) -> match_log.State:
        return self.moment.state

    @property
    def awaited_people(self) -> list[int]:
        """The people who must choose now. One with Visão waits until the rival has chosen."""
        return [one.seat for _, one in self._awaited() if one.seat in self.setup.people]

    @property
    def has_person_fighting(self) -> bool:
        state = self.state
        return any(state.live_fight(seat) and seat not in state.left for seat in self.setup.people)

    def play(self, seat: int, command: Command) -> Moment:
        """Raises Refused."""
        return self._append(LogLine(self.now, seat, json.dumps(command, separators=(",", ":"))))

    def step(self, until: int) -> Moment | None:
        """Runs the next bot move or time-out due by `until`, or else moves the clock there."""
        if (deadline := rules.deadline(self.state)) is None:
            return None
        due = [(deadline, -1)]
        for fight, one in self._awaited():
            if one.seat not in self.setup.people:
                due.append((fight.began + self._thinking_ms(fight, one), one.seat))
            elif not self.setup.has_clock:
                until = min(until, deadline - 1)
        at, seat = min(due)
        self.now = max(self.now, min(at, until))
        if at > until:
            return None
        return self._append(LogLine(self.now)) if seat < 0 else self._play_bot(seat)

    def _awaited(self) -> Iterator[tuple[Fight, Fighter]]:
        for fight in self.state.fights:
            if fight.phase in (CARDS_PHASE, WEAPONS_PHASE):
                for one in fight.fighters:
                    if not (one.is_ready or _waits_to_see(fight, one)):
                        yield fight, one

    def _thinking_ms(self, fight: Fight, one: Fighter) -> int:
        dice = dice_for(self.setup.seed, "thinking", fight.turn, fight.phase, one.seat)
        return min(_LEAST_THINKING_MS + dice.below(_THINKING_SPREAD_MS), time_for(fight, one) - 1)

    def _play_bot(self, seat: int) -> Moment:
        view = rules.view(self.state, seat)
        fight = focused_fight(view)
        # The same dice after a reload, so that reloading changes no bot's mind.
        dice = dice_for(self.setup.seed, "bot", fight["turn"], fight["phase"], seat)
        return self.play(seat, choose(self._bot, self.state.ruleset, view, dice))

    def _append(self, line: LogLine) -> Moment:
        kind = EntryKind.TICK if line.seat is None else EntryKind.PLAY
        entry = Entry(0, len(self.log) + 1, line.at, 0, kind, line.seat, None, line.command)
        self.moment, self.now = match_log.advance(self.state, entry), line.at
        self.log.append(line)
        return self.moment


def _waits_to_see(fight: Fight, one: Fighter) -> bool:
    if fight.phase != WEAPONS_PHASE or not one.card.sees:
        return False
    rival = fight.rival_of(one)
    return rival.is_hurried and not rival.is_ready
