"""Expands a score into timed notes, a bar at a time."""

from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

from game.engine.audio.score import Score, Section, Track, Voice

# How far below its pitch a glide starts when the voice has played nothing yet.
_SCOOP = 2


class Note(NamedTuple):
    """Times are in seconds. Pitches are MIDI numbers; `from_pitch` differs only in a glide."""

    start: float
    seconds: float
    pitch: float
    from_pitch: float
    velocity: float
    voice: Voice


class PlayedBar(NamedTuple):
    end: float
    notes: list[Note]


def bars_of(score: Score, loops: int | None) -> Iterator[PlayedBar]:
    """The opening, then the loop so many times, or for ever. A bar's notes are in order of time."""
    passes = repeat(score.loop) if loops is None and score.loop else repeat(score.loop, loops or 0)
    start = 0.0
    last_pitches: dict[str, list[float]] = {}
    for section in chain(score.intro, chain.from_iterable(passes)):
        pattern = section.pattern
        for count in range(pattern.bars * section.times):
            index = count % pattern.bars
            notes: list[Note] = []
            for name, track in pattern.tracks.items():
                if index < len(track.bars):
                    last = last_pitches.setdefault(name, [])
                    notes += _notes_of(section, track, index, start, last)
            notes.sort(key=lambda note: note.start)
            start += pattern.meter.bar_seconds
            yield PlayedBar(start, notes)


def _notes_of(
    section: Section, track: Track, index: int, bar_start: float, last_pitches: list[float]
) -> Iterator[Note]:
    meter, voice, bar = section.pattern.meter, track.voice, track.bars[index]
    shift = voice.trans + 12 * voice.oct + (0 if voice.is_drum else section.semitones)
    for step, steps, written, velocity, glides in bar.events:
        end = step + steps
        if end == bar.steps:
            end += _held_steps(track, index + 1)
        onset = meter.seconds_at(step)
        seconds = (meter.seconds_at(end) - onset) * voice.gate
        pitches = [pitch + shift for pitch in written]
        for place, pitch in enumerate(pitches):
            origin = pitch
            if glides and last_pitches:
                origin = last_pitches[min(place, len(last_pitches) - 1)]
            elif glides:
                origin -= _SCOOP
            yield Note(bar_start + onset, seconds, pitch, origin, velocity, voice)
        last_pitches[:] = pitches


def _held_steps(track: Track, first: int) -> int:
    steps = 0
    for index in range(first, len(track.bars)):
        bar = track.bars[index]
        steps += bar.held
        if bar.held < bar.steps:
            break
    return steps
