"""A parsed score. Repeats and transpositions are not expanded, so it stays small."""

from typing import NamedTuple

from game.engine.audio.drums import DRUMS

MAX_BYTES = 256 * 1024
MAX_NOTES = 200_000
MAX_VOICES = 256


class Problem(NamedTuple):
    """`line` counts from 1, and is None for a problem with the file as a whole."""

    line: int | None
    message: str


class ScoreError(ValueError):
    def __init__(self, *problems: Problem) -> None:
        self.problems = sorted(problems, key=lambda problem: problem.line or 0)
        line, message = self.problems[0]
        super().__init__(message if line is None else f"line {line}: {message}")


class Voice(NamedTuple):
    """The fields carry the format's own key names. None leaves the choice to the instrument."""

    instrument: str
    vol: float = 0.8
    pan: float = 0.0
    rev: float | None = None
    trans: float = 0.0
    oct: float = 0.0
    glide: float = 0.07
    gate: float = 1.0
    bright: float = 1.0
    att: float | None = None
    rel: float | None = None
    center: int = 62

    @property
    def is_drum(self) -> bool:
        return self.instrument in DRUMS


class Event(NamedTuple):
    """A note, stack, chord or drum hit. `steps` is its length within its own bar."""

    step: int
    steps: int
    pitches: tuple[int, ...]
    velocity: float
    glides: bool


class Bar(NamedTuple):
    """The previous bar's last note is held through the first `held` steps."""

    steps: int
    held: int
    events: tuple[Event, ...]
    notes: int


class Track(NamedTuple):
    voice: Voice
    bars: tuple[Bar, ...]
    notes: int


class Meter(NamedTuple):
    tempo: float = 120.0
    beats: int = 4
    steps: int = 4
    swing: float = 0.0

    @property
    def bar_steps(self) -> int:
        return self.beats * self.steps

    @property
    def bar_seconds(self) -> float:
        return self.beats * 60 / self.tempo

    def seconds_at(self, step: int) -> float:
        is_swung = step % 2 == 1 and self.steps % 2 == 0
        return (step + self.swing * is_swung) * 60 / self.tempo / self.steps


class Pattern(NamedTuple):
    name: str
    meter: Meter
    tracks: dict[str, Track]
    bars: int
    notes: int


class Section(NamedTuple):
    """One entry of a `play` or `loop` line."""

    pattern: Pattern
    semitones: int = 0
    times: int = 1

    @property
    def seconds(self) -> float:
        return self.pattern.bars * self.pattern.meter.bar_seconds * self.times


class Score(NamedTuple):
    title: str
    composer: str
    about: str
    reverb: float
    intro: tuple[Section, ...]
    loop: tuple[Section, ...]

    @property
    def notes(self) -> int:
        """In the opening and one pass of the loop. Each tone of a chord counts."""
        return sum(section.pattern.notes * section.times for section in self.intro + self.loop)

    @property
    def intro_seconds(self) -> float:
        return sum((section.seconds for section in self.intro), 0.0)

    @property
    def loop_seconds(self) -> float:
        return sum((section.seconds for section in self.loop), 0.0)
