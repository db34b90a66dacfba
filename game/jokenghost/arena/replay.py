"""A finished match played again from its frames, without the time that players spent thinking."""

from collections.abc import Sequence

from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.messages import Frame, ReplayPage
from game.jokenghost.arena.rules.view_types import focused_fight

SPEEDS = 1, 2, 4
# A frame stays on screen for the longest time that any of its events needs.
_SECONDS = {"clash": 3.0, "fight": 2.0, "cards": 1.4, "left": 1.0}
_PLAIN_SECONDS = 0.35


class Replay(Match):
    is_replay = True

    def __init__(self, opening: ReplayPage, frames: Sequence[Frame]) -> None:
        super().__init__(opening)
        self.players = opening["players"]
        self.is_paused = False
        # Counts the jumps to another round, after which the screen has nothing to animate.
        self.jumps = 0
        self._frames = frames
        self._wait = 0.0
        self.rewind()

    def advance(self, seconds: float) -> None:
        if self.is_paused or self.is_over:
            return
        self._wait -= seconds * self.speed
        if self._wait <= 0:
            self._show(self.position + 1)

    def rewind(self) -> None:
        self.is_played_out = False
        self._jump(0)

    def step(self, way: int) -> None:
        """To the start of the next round, or of the one before."""
        starts = [index for index, frame in enumerate(self._frames) if self._opens_round(frame)]
        if way > 0:
            self._jump(next((i for i in starts if i > self.position), len(self._frames) - 1))
        else:
            self._jump([0, 0, *(i for i in starts if i <= self.position)][-2])

    def _opens_round(self, frame: Frame) -> bool:
        shown = focused_fight(frame["view"])["id"]
        return any(e["type"] == "round" and e["fight"] == shown for e in frame["events"])

    def _jump(self, position: int) -> None:
        self._show(position)
        self.events.clear()
        self.jumps += 1

    def _show(self, position: int) -> None:
        self.position = position = min(position, len(self._frames) - 1)
        frame = self._frames[position]
        self.view, self.now = frame["view"], frame["now"]
        self.is_over = position == len(self._frames) - 1 or self.view["result"] is not None
        self.events += frame["events"]
        self._wait = max([_PLAIN_SECONDS, *(_SECONDS.get(e["type"], 0) for e in frame["events"])])
