"""A match hosted on this device, in the form that the fight's screens show."""

from collections.abc import Callable, Sequence

from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.events import Event
from game.jokenghost.arena.rules.local_match import MODE_OF, TWO_PLAYERS, LocalMatch
from game.jokenghost.arena.rules.profile_types import PublicPlayer
from game.jokenghost.arena.rules.state import INTRO, REVEAL
from game.jokenghost.arena.rules.view_types import Command, fighter_at, focused_fight

# A bot's choice can take a few milliseconds in the browser.
_STEPS_A_FRAME = 2
# A hidden tab has no frames, and must pause the match as a dialog does.
_LONGEST_FRAME_SECONDS = 0.5
_FAR_FUTURE_MS = 3_600_000
# For a player who has fallen, and watches their partner fight on.
_WATCHING_SPEED = 2


class TrainingMatch(Match):
    """With two people, `seat` is whoever holds the device, and None while both may look.

    `save` is called after each of their commands, and at the end.
    """

    is_training = True

    def __init__(
        self, host: LocalMatch, players: Sequence[PublicPlayer], save: Callable[[], None]
    ) -> None:
        setup = host.setup
        self.is_shared, self.has_clock = setup.kind == TWO_PLAYERS, setup.has_clock
        seat = None if self.is_shared else 0
        mode = MODE_OF[setup.kind]
        super().__init__({"match": 0, "mode": mode, "ruleset": setup.ruleset, "seat": seat})
        self.host, self.players, self.now = host, list(players), host.now
        # How much faster than life time passes while nobody has to choose.
        self.pace = 1
        self._save = save
        # In a resumed match, the clock waits for the player's first choice.
        self._is_resumed = bool(host.log)
        self._show(())

    @property
    def next_seat(self) -> int | None:
        """Who should be handed the device."""
        return None if self.seat is not None else next(iter(self.host.awaited_people), None)

    @property
    def can_skip(self) -> bool:
        return focused_fight(self.view)["phase"] in (INTRO, REVEAL)

    def advance(self, seconds: float) -> None:
        host = self.host
        if self.is_over:
            return
        if not host.has_person_fighting:
            self._let_bots_finish()
            return
        is_awaited = bool(host.awaited_people)
        self.is_clock_stopped = self._is_resumed and is_awaited and self.has_clock
        if self.is_clock_stopped:
            return
        self.speed = 1 if is_awaited else self.pace * (_WATCHING_SPEED if self._is_out() else 1)
        self.now += min(seconds, _LONGEST_FRAME_SECONDS) * 1000 * self.speed
        for _ in range(_STEPS_A_FRAME):
            if (moment := host.step(int(self.now))) is None:
                # With no clock, the host stops just short of the deadline.
                self.now = min(self.now, host.now + 1)
                break
            self._show(moment.events)
            if host.awaited_people and not is_awaited:
                # The player's time starts now, however fast the clock ran before.
                self.now = host.now

    def play(self, command: Command) -> None:
        """Raises Refused."""
        assert self.seat is not None
        moment = self.host.play(self.seat, command)
        self._is_resumed = self.is_clock_stopped = False
        if self.is_shared and self.seat not in self.host.awaited_people:
            self.seat = None
        self._show(moment.events)
        self._save()

    def hand_over(self) -> None:
        """The next player has the device, and may see their secrets."""
        self.seat = self.next_seat
        self._show(())

    def skip(self) -> None:
        """Ends the wait before a round."""
        if self.can_skip:
            self.now = focused_fight(self.view)["deadline"] or self.now

    def _let_bots_finish(self) -> None:
        """Plays the remaining fights between bots at once. The screen gets only their results."""
        host = self.host
        for _ in range(_STEPS_A_FRAME):
            host.step(host.now + _FAR_FUTURE_MS)
            self.now = host.now
            if host.has_person_fighting or rules.is_over(host.state):
                self._show(())
                return

    def _is_out(self) -> bool:
        me = fighter_at(focused_fight(self.view), self.seat)
        return me is not None and me["out"]

    def _show(self, events: Sequence[Event]) -> None:
        was_finished = self.changes > 0 and self.is_finished
        self.view, self.is_over = (
            rules.view(self.host.state, self.seat),
            rules.is_over(self.host.state),
        )
        self.events += events
        self.changes += 1
        if self.changes > 1 and self.is_finished and not was_finished:
            self._save()
