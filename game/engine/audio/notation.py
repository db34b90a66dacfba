"""Parses one bar: notes, chords, rests and drum hits."""

import re
from math import exp, log

from game.engine.audio.score import Bar, Event

VELOCITY, MAX_VELOCITY = 0.8, 1.35
# Drums are written without a pitch; a voice's `trans` and `oct` tune them from this one.
DRUM_PITCH = 60

_LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_HITS = {"x": 0.8, "X": 1.05, "o": 0.42}
_CHORDS = {
    "": (0, 4, 7),
    "maj": (0, 4, 7),
    "m": (0, 3, 7),
    "min": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "mmaj7": (0, 3, 7, 11),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "9": (0, 4, 7, 10, 14),
    "m9": (0, 3, 7, 10, 14),
    "maj9": (0, 4, 7, 11, 14),
    "add9": (0, 4, 7, 14),
    "madd9": (0, 3, 7, 14),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "sus": (0, 5, 7),
    "7sus4": (0, 5, 7, 10),
    "dim": (0, 3, 6),
    "dim7": (0, 3, 6, 9),
    "m7b5": (0, 3, 6, 10),
    "aug": (0, 4, 8),
    "+": (0, 4, 8),
    "5": (0, 7),
    "7b9": (0, 4, 7, 10, 13),
}
_NAME = "([A-Ga-g](?:##?|bb?)?)"
_NOTE = re.compile(_NAME + "([0-8])")
_REST_BEFORE_DOT = re.compile(r"\.-*+(?=\.)")
_CHORD = re.compile(rf"\[{_NAME}([^/]*)(?:/{_NAME})?\]")


class NotationError(ValueError):
    """Its arguments are messages, one for each mistake."""


def quoted(text: str) -> str:
    """A piece of the score, fit for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


def parse_note(text: str) -> int:
    match = _NOTE.fullmatch(text)
    if not match:
        raise NotationError(f"{quoted(text)} is not a note like C4, F#5 or Bb2 (octaves 0 to 8)")
    return _semitones(match[1]) + 12 * (int(match[2]) + 1)


def parse_chord(text: str, center: int) -> tuple[int, ...]:
    match = _CHORD.fullmatch(text)
    if not match:
        raise NotationError(f"{quoted(text)} is not a chord like [Dm7] or [C/E]")
    root, kind, bass = match.groups()
    if kind not in _CHORDS:
        raise NotationError(f"unknown kind of chord {quoted(kind)} in {quoted(text)}")
    lowest = center - 6
    tones = sorted(lowest + (_semitones(root) + step - lowest) % 12 for step in _CHORDS[kind])
    if bass:
        tones.insert(0, lowest - 12 + (_semitones(bass) - lowest) % 12)
    return tuple(tones)


def parse_drum_bar(text: str) -> Bar:
    marks = "".join(text.split())
    if wrong := sorted(set(marks).difference(_HITS, ".-")):
        raise NotationError(*(f"{quoted(mark)} is not a drum step: x X o . -" for mark in wrong))
    events = [
        Event(step, 1, (DRUM_PITCH,), _HITS[mark], False)
        for step, mark in enumerate(marks)
        if mark in _HITS
    ]
    return Bar(len(marks), 0, tuple(events), len(events))


class MelodyReader:
    """Reads the bars of the voices that share a `center`. It caches the pitches of each name."""

    def __init__(self, center: int) -> None:
        self._center = center
        self._pitches: dict[str, tuple[int, ...]] = {".": ()}

    def parse_bar(self, text: str) -> Bar:
        # Each sound as it is written, with the marks that follow it. The first is the held one.
        names, marks = [""], [""]
        # A run of dots is one rest for each dot.
        for token in _REST_BEFORE_DOT.sub(r"\g<0> ", text).split():
            if name := token.rstrip("-!?"):
                names.append(name)
                marks.append(token[len(name) :])
            else:
                marks[-1] += token
        step = held = marks[0].count("-")
        events, notes = [], 0
        mistakes: list[str] = []
        for name, its_marks in zip(names[1:], marks[1:], strict=True):
            steps = 1 + its_marks.count("-")
            try:
                pitches = (
                    self._pitches[name] if name in self._pitches else self._parse_pitches(name)
                )
            except NotationError as error:
                mistakes += error.args
                continue
            if pitches:
                velocity = _velocity(its_marks) if len(its_marks) >= steps else VELOCITY
                events.append(Event(step, steps, pitches, velocity, name[0] == "~"))
                notes += len(pitches)
            step += steps
        if mistakes:
            raise NotationError(*mistakes)
        return Bar(step, held, tuple(events), notes)

    def _parse_pitches(self, name: str) -> tuple[int, ...]:
        bare = name.removeprefix("~")
        if bare.startswith("["):
            pitches = parse_chord(bare, self._center)
        elif bare in ("%", "_", "="):
            raise NotationError(f"{quoted(bare)} must stand alone in its bar")
        else:
            pitches = tuple(map(parse_note, bare.split("+")))
        self._pitches[name] = pitches
        return pitches


def _semitones(name: str) -> int:
    return _LETTERS[name[0].lower()] + name.count("#") - name.count("b", 1)


def _velocity(marks: str) -> float:
    # In logarithms, since a long row of marks would overflow a power.
    change = marks.count("!") * log(1.25) + marks.count("?") * log(0.6)
    return min(VELOCITY * exp(min(change, 1.0)), MAX_VELOCITY)
