"""Plays a score: starts its notes on time, and mixes them into blocks of 16-bit stereo."""

from collections import deque
from collections.abc import Iterator
from math import cos, pi, sin
from typing import NamedTuple

from game.engine.audio.packed_samples import BLOCK, LANE_BITS, RATE, sample_math
from game.engine.audio.pcm import MIX_BITS, Limiter
from game.engine.audio.reverb import Reverb
from game.engine.audio.score import Score
from game.engine.audio.synthesiser import PATCHES, PreparedNote, Synthesiser
from game.engine.audio.timeline import Note, bars_of
from game.engine.audio.waves import UNIT_BITS
from game.engine.core.incremental_work import Work

# This bounds the work for a block, and keeps the mix within its headroom.
MAX_NOTES_AT_ONCE = 64

_NOTE_GAIN = 0.3 * (1 << MIX_BITS - UNIT_BITS)
_WETNESS = 1.7
# The reverb counts as quiet 66 dB under full scale.
_QUIET = 1 << MIX_BITS - 11


class _Playing(NamedTuple):
    """A note's blocks start `offset` samples into the mix's. Gains are left, right and reverb."""

    prepared: PreparedNote
    first_block: int
    offset: int
    gains: tuple[int, int, int]


def perform(score: Score, synthesiser: Synthesiser, loops: int | None) -> Iterator[bytes]:
    """Blocks of sound, with an empty one after each small step of work.

    The loop is played `loops` times, or for ever. Notes and echoes ring across the loop point,
    and past the end.
    """
    mixer, limiter = _Mixer(score, synthesiser), Limiter()
    bars, coming = bars_of(score, loops), deque[Note]()
    known_until, is_over = 0.0, False
    while not (is_over and not coming and mixer.is_quiet):
        block_end = (mixer.index + 1) * BLOCK
        while not is_over and known_until * RATE < block_end + 1:
            if bar := next(bars, None):
                known_until = bar.end
                coming += bar.notes
                yield b""
            else:
                is_over = True
        while coming and round(coming[0].start * RATE) < block_end:
            mixer.start(coming.popleft())
            yield b""
        for _ in mixer.mixing():
            yield b""
        yield limiter.push(*mixer.sides)
    yield limiter.push(0, 0)


class _Mixer:
    def __init__(self, score: Score, synthesiser: Synthesiser) -> None:
        self.index = 0
        self.sides = 0, 0
        self._synthesiser = synthesiser
        self._wetness = score.reverb * _WETNESS
        self._reverb = Reverb(1.1 + 1.8 * score.reverb) if score.reverb else None
        self._playing: list[_Playing] = []
        # What the notes' blocks have spilled over into the next block of the mix.
        self._spilled = 0, 0, 0
        self._last_busy_block = 0

    @property
    def is_quiet(self) -> bool:
        # An echo may be on its way for two blocks before it is heard.
        if self._playing or self.index <= self._last_busy_block + (4 if self._reverb else 1):
            return False
        return all(sample_math(BLOCK).is_within(side, _QUIET) for side in self.sides)

    def start(self, note: Note) -> None:
        voice = note.voice
        gain = _NOTE_GAIN * voice.vol * note.velocity
        if gain < 1 or len(self._playing) >= MAX_NOTES_AT_ONCE:
            return
        prepared = self._synthesiser.prepare(note)
        angle = (voice.pan + 1) * pi / 4
        room = self._wetness * (
            PATCHES[voice.instrument].reverb if voice.rev is None else voice.rev
        )
        gains = round(gain * cos(angle)), round(gain * sin(angle)), round(gain * room)
        if prepared.blocks:
            offset = round(note.start * RATE) - self.index * BLOCK
            self._playing.append(_Playing(prepared, self.index, offset, gains))

    def mixing(self) -> Work[None]:
        """Mixes the next block of sound, and stores it in `sides`."""
        synthesiser, block = self._synthesiser, sample_math(BLOCK)
        left, right, room = self._spilled
        for prepared, first_block, offset, (to_left, to_right, to_room) in self._playing:
            signal = synthesiser.cached_block(prepared, self.index - first_block)
            if signal is None:
                signal = yield from synthesiser.block(prepared, self.index - first_block)
            signal <<= offset * LANE_BITS
            on_left = signal * to_left
            left += on_left
            right += on_left if to_right == to_left else signal * to_right
            room += signal * to_room
            self._last_busy_block = self.index
            yield
        (left, left_over), (right, right_over), (room, room_over) = map(
            block.split, (left, right, room)
        )
        self._spilled = left_over, right_over, room_over
        if self._reverb:
            left_echo, right_echo = self._reverb.echo(room)
            left, right = left + left_echo, right + right_echo
            yield
        self.sides = left, right
        self.index += 1
        self._playing = [
            note for note in self._playing if self.index - note.first_block < note.prepared.blocks
        ]
