"""A match as one viewer knows it: the latest view, its clock, and the news not yet shown."""

from collections import deque

from game.jokenghost.arena.connection import Json
from game.jokenghost.arena.rules.rulesets import RULESETS, newest

# After a hidden tab or a slow stretch, older news isn't worth showing.
_MOST_NEWS = 40


class Match:
    """`seat` is None for a spectator. `now` is in the milliseconds of the view's deadlines."""

    is_replay = False

    def __init__(self, opening: Json, speed: float = 1) -> None:
        self.id: int = opening["match"]
        self.mode: str = opening["mode"]
        # A server sends one that this client lacks only if its figures are those of our newest.
        self.ruleset = RULESETS.get(opening.get("ruleset", 1)) or newest()
        self.is_private: bool = opening.get("private", False)
        self.seat: int | None = opening["seat"]
        self.players: list[Json] = []
        self.view: Json = {}
        self.away: dict[int, int] = {}
        self.is_over = False
        # Whether the last blow has been shown, and the result may be.
        self.is_played_out = False
        self.reward: Json | None = None
        self.rematch: Json = {"asked": [], "possible": True}
        self.events: deque[Json] = deque(maxlen=_MOST_NEWS)
        self.emotes: deque[tuple[int, str]] = deque(maxlen=_MOST_NEWS)
        self.now = 0.0
        # The server stops the clock after an outage, until the players are back.
        self.is_clock_stopped = False
        self.speed = speed
        self._seq = -1

    def take(self, push: Json) -> None:
        if push["seq"] > self._seq:
            self.events += push["events"]
        self._seq = push["seq"]
        self.seat = push.get("seat", self.seat)
        self.players = push.get("players", self.players)
        self.view, self.is_over = push["view"], push.get("over", False)
        self.reward = push.get("reward", self.reward)
        self.away = {int(seat): until for seat, until in push.get("away", {}).items()}
        self.is_clock_stopped = push.get("paused", False)
        # A push may have waited, as in a hidden tab, so only a pause turns the clock back.
        self.now = push["now"] if self.is_clock_stopped else max(self.now, push["now"])

    def lose_time(self) -> None:
        """After a drop the next push sets the clock, which a restarted server may have held."""
        self.now = 0.0

    def advance(self, seconds: float) -> None:
        if not self.is_clock_stopped:
            self.now += seconds * 1000 * self.speed

    def left_until(self, deadline: int) -> float:
        """In seconds of the match."""
        return max(0.0, deadline - self.now) / 1000

    @property
    def is_finished(self) -> bool:
        """For this viewer: a tournament goes on without those that it knocked out."""
        return self.is_over or self.view["result"] is not None

    @property
    def latest_seats(self) -> list[int]:
        """One for each player. One who left the king's queue and came back has had several."""
        return sorted({each["player"]: seat for seat, each in enumerate(self.players)}.values())

    def name_of(self, seat: int) -> str:
        return str(self.players[seat]["name"])
