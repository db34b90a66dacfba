"""A match as one viewer knows it: the latest view, its clock, and the events not yet shown."""

from collections import deque

from game.jokenghost.arena.rules.events import Event
from game.jokenghost.arena.rules.messages import MatchHeading, MatchPush, RematchPush
from game.jokenghost.arena.rules.names import shown_name
from game.jokenghost.arena.rules.profile_types import PublicPlayer, Reward
from game.jokenghost.arena.rules.rulesets import RULESETS, newest
from game.jokenghost.arena.rules.view_types import MatchView

# After a hidden tab or a slow stretch, older events aren't worth showing.
_MOST_EVENTS = 40


class Match:
    """`seat` is None for a spectator. `now` is in the milliseconds of the view's deadlines."""

    is_replay = is_training = False
    # Whether two people take turns at this device, so that neither is "you".
    is_shared = False
    has_clock = True
    view: MatchView

    def __init__(self, heading: MatchHeading, speed: float = 1) -> None:
        self.id, self.mode, self.seat = heading["match"], heading["mode"], heading["seat"]
        # A server sends an unknown ruleset only if it has the same numbers as our newest.
        self.ruleset = RULESETS.get(heading.get("ruleset", 1)) or newest()
        self.is_private = heading.get("private", False)
        self.players: list[PublicPlayer] = []
        self.away: dict[int, int] = {}
        self.is_over = False
        # Whether the last hit has been animated, so that the result screen may open.
        self.is_played_out = False
        self.reward: Reward | None = None
        self.rematch = self._no_rematch()
        self.events: deque[Event] = deque(maxlen=_MOST_EVENTS)
        self.emotes: deque[tuple[int, str]] = deque(maxlen=_MOST_EVENTS)
        self.now = 0.0
        # The server stops the clock after an outage, until the players are back.
        self.is_clock_stopped = False
        self.speed = speed
        # Counts the changes of view that came with no push, as in Treino.
        self.changes = 0
        self._seq = -1

    def take(self, push: MatchPush) -> None:
        if push["seq"] > self._seq:
            self.events += push["events"]
        self._seq, self.seat = push["seq"], push["seat"]
        self.players = push.get("players", self.players)
        self.view, self.is_over = push["view"], push["over"]
        self.reward = push.get("reward", self.reward)
        self.away = {int(seat): until for seat, until in push["away"].items()}
        self.is_clock_stopped = push.get("paused", False)
        # A push may have waited, as in a hidden tab, so only a pause turns the clock back.
        self.now = push["now"] if self.is_clock_stopped else max(self.now, push["now"])

    def note_reconnection(self) -> None:
        """The next push sets the clock. A rematch is possible only if the server says so again."""
        self.now, self.rematch = 0.0, self._no_rematch()

    def advance(self, seconds: float) -> None:
        if not self.is_clock_stopped:
            self.now += seconds * 1000 * self.speed

    def left_until(self, deadline: int | None) -> float:
        """In seconds of the match."""
        return max(0.0, (deadline or 0) - self.now) / 1000

    @property
    def is_finished(self) -> bool:
        """For this viewer: a tournament goes on without those that it knocked out."""
        return self.is_over or self.view["result"] is not None

    @property
    def latest_seats(self) -> list[int]:
        """Each player's latest seat. One who rejoined Rei da Arena's queue has had several."""
        return sorted({each["player"]: seat for seat, each in enumerate(self.players)}.values())

    def name_of(self, seat: int) -> str:
        return shown_name(self.players[seat]["name"])

    def is_viewer(self, seat: int | None) -> bool:
        """Whether the screen should call that seat "you"."""
        return seat is not None and seat == self.seat and not self.is_shared

    def _no_rematch(self) -> RematchPush:
        return {"type": "rematch", "match": self.id, "asked": [], "possible": False}
