"""Synthesises one note, a block at a time, and caches the blocks."""

from math import ceil, exp, log
from typing import NamedTuple

from game.engine.audio.drums import DRUMS
from game.engine.audio.instruments import INSTRUMENTS
from game.engine.audio.packed_samples import BLOCK, LANE_BITS, LANE_BYTES, RATE, sample_math
from game.engine.audio.patch import SINE, Layer, Noise
from game.engine.audio.timeline import Note
from game.engine.audio.waves import BIAS, HIGHEST_HERTZ, Waves, looped
from game.engine.core.cache import Cache
from game.engine.core.incremental_work import Work

PATCHES = INSTRUMENTS | DRUMS
NOTE_CACHE_BYTES = 4_000_000
WAVE_CACHE_BYTES = 1_500_000

_GAIN_BITS = 13
# A decay is over once it has fallen to this share, 48 dB down.
_FLOOR = 0.004
# Any quicker release would click.
_SHORTEST_RELEASE = 0.02
_LOWEST_PITCH, _HIGHEST_PITCH = 0, 122
# An envelope is made of straight segments. Where it bends, a block is cut into these lengths.
_ONSET_SEGMENTS = (32, 32, 64, 128, 256, 256, 256)
_BENT_SEGMENTS = (256,) * 4
_DRUM_SEGMENTS = (128,) * 8


class Tone(NamedTuple):
    """The parameters of a note's sound, except its length. Times are in samples."""

    instrument: str
    pitch: float
    from_pitch: float
    glide: int
    bright: float
    attack: float
    release: float


class _Partial(NamedTuple):
    """A layer, tuned to a tone. Times are in samples."""

    layer: Layer
    hertz: float
    from_hertz: float
    glide: int
    level: float
    decay: float
    delay: float
    end: float


class PreparedNote(NamedTuple):
    """A note made ready to play. It is released after `held` samples."""

    tone: Tone
    partials: tuple[_Partial, ...]
    held: int
    blocks: int


class Synthesiser:
    def __init__(self, note_cache_bytes: int = NOTE_CACHE_BYTES) -> None:
        self._blocks: Cache[int] = Cache(note_cache_bytes)
        self._partials: Cache[tuple[_Partial, ...]] = Cache(300_000)
        self._waves = Waves(WAVE_CACHE_BYTES)

    @property
    def cache_bytes(self) -> int:
        return self._blocks.size + self._partials.size + self._waves.cache.size

    def clear_caches(self) -> None:
        for cache in (self._blocks, self._partials, self._waves.cache):
            cache.cache_clear()

    def prepare(self, note: Note) -> PreparedNote:
        tone = _tone_of(note)
        partials = self._partials.get(tone)
        if partials is None:
            partials = _partials_of(tone)
            self._partials.put(tone, partials, 300 * len(partials))
        rings = max((partial.end for partial in partials), default=0.0)
        # Only `rel` cuts a drum short.
        is_free = note.voice.is_drum and note.voice.rel is None
        held = ceil(rings) + BLOCK if is_free else round(note.seconds * RATE)
        return PreparedNote(tone, partials, held, ceil(min(rings, held + tone.release) / BLOCK))

    def cached_block(self, prepared: PreparedNote, index: int) -> int | None:
        return self._blocks.get(_key(prepared, index))

    def block(self, prepared: PreparedNote, index: int) -> Work[int]:
        """BLOCK samples of the note, packed into one integer."""
        tone, start = prepared.tone, index * BLOCK
        partials = [
            partial
            for partial in prepared.partials
            if partial.delay < start + BLOCK and start < partial.end
        ]
        waves = []
        for partial in partials:
            waves.append((yield from self._wave(partial, tone.bright, index)))
        signal = at = 0
        gains = _gains(prepared, partials, start)
        for count in _envelope_segments(prepared, partials, start):
            line, following = sample_math(count), _gains(prepared, partials, start + at + count)
            bias, level, slope = line.ones * BIAS, 0, 0
            for wave, gain, next_gain in zip(waves, gains, following, strict=True):
                if gain or next_gain:
                    part = wave[at * LANE_BYTES : (at + count) * LANE_BYTES]
                    samples = int.from_bytes(part, "little") - bias
                    level += samples * gain
                    slope += samples * (next_gain - gain)
            signal += (level + line.ramped(slope) if slope else level) << at * LANE_BITS
            at, gains = at + count, following
        signal = sample_math(BLOCK).shrunk(signal, _GAIN_BITS)
        return self._blocks.put(_key(prepared, index), signal, signal.__sizeof__())

    def _wave(self, partial: _Partial, bright: float, index: int) -> Work[bytes]:
        source, start, sweep = partial.layer.source, index * BLOCK, b""
        if isinstance(source, Noise):
            return (yield from self._waves.noise(source, index))
        if start < partial.glide:
            hertz = partial.from_hertz, partial.hertz
            sweep = yield from self._waves.glide(source, bright, hertz, partial.glide, start)
        swept = len(sweep) // LANE_BYTES
        if swept == BLOCK:
            return sweep
        loop = yield from self._waves.loop(source, bright, partial.hertz, partial.layer.vibrato)
        return sweep + looped(loop, start + swept - partial.glide, BLOCK - swept)


def _key(prepared: PreparedNote, index: int) -> tuple[Tone, int, int]:
    # Before their release, notes of any length share the same blocks.
    return prepared.tone, index, min(prepared.held, (index + 1) * BLOCK)


def _tone_of(note: Note) -> Tone:
    voice, patch = note.voice, PATCHES[note.voice.instrument]
    attack = patch.attack if voice.att is None else voice.att
    release = patch.release if voice.rel is None else voice.rel
    return Tone(
        voice.instrument,
        note.pitch,
        note.from_pitch,
        0 if note.from_pitch == note.pitch else round(voice.glide * RATE),
        voice.bright,
        max(attack * RATE, 1.0),
        max(release, _SHORTEST_RELEASE) * RATE,
    )


def _hertz(pitch: float) -> float:
    return 440 * 2 ** ((min(max(pitch, _LOWEST_PITCH), _HIGHEST_PITCH) - 69) / 12)


def _partials_of(tone: Tone) -> tuple[_Partial, ...]:
    # Small bars and short strings die sooner.
    stretch = min((_hertz(60) / _hertz(tone.pitch)) ** 0.35, 2.0)
    partials = []
    for place, layer in enumerate(PATCHES[tone.instrument].layers):
        hertz = _hertz(tone.pitch) * layer.ratio
        if hertz > HIGHEST_HERTZ:
            continue
        from_hertz = _hertz(tone.from_pitch + layer.bend) * layer.ratio
        level, decay = layer.level, layer.decay * stretch * RATE
        # A sine or a noise has no filter to open, so `bright` weighs it against the first layer.
        if place and (layer.source is SINE or isinstance(layer.source, Noise)):
            level *= tone.bright**0.5
        delay = round(layer.delay * RATE)
        partials.append(
            _Partial(
                layer,
                hertz,
                min(from_hertz, HIGHEST_HERTZ),
                tone.glide or round(layer.bend_seconds * RATE),
                level * (1 << _GAIN_BITS),
                decay,
                delay,
                float("inf") if layer.sustain else delay - decay * log(_FLOOR),
            )
        )
    return tuple(partials)


def _envelope_segments(
    prepared: PreparedNote, partials: list[_Partial], start: int
) -> tuple[int, ...]:
    if start == 0:
        return _ONSET_SEGMENTS
    if any(partial.delay >= start for partial in partials):
        return _DRUM_SEGMENTS
    is_releasing = start + BLOCK > prepared.held and prepared.tone.release < 4 * BLOCK
    is_quick = start == BLOCK and any(partial.decay < BLOCK for partial in partials)
    return _BENT_SEGMENTS if is_releasing or is_quick else (BLOCK,)


def _gains(prepared: PreparedNote, partials: list[_Partial], sample: int) -> list[int]:
    tone = prepared.tone
    shape = min(sample / tone.attack, 1.0)
    if sample > prepared.held:
        shape *= max(1 - (sample - prepared.held) / tone.release, 0.0) ** 2
    gains = []
    for layer, _, _, _, level, decay, delay, end in partials:
        if delay <= sample < end:
            fallen = exp((delay - sample) / decay) - _FLOOR
            gains.append(round(level * shape * (layer.sustain + (1 - layer.sustain) * fallen)))
        else:
            gains.append(0)
    return gains
