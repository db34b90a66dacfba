"""Small scores, and the measurements that stand in for ears."""

from pathlib import Path

import numpy as np

from game.engine.audio.mixer import perform
from game.engine.audio.packed_samples import RATE
from game.engine.audio.parser import parse
from game.engine.audio.synthesiser import Synthesiser
from game.engine.audio.timeline import bars_of

MUSIC = Path(__file__).parents[3] / "assets" / "music"


def solo(bars, voice="sine", settings=""):
    """One voice in a dry room. A bar is four steps of half a second."""
    return f"steps 1\nreverb 0\n{settings}\nvoice v {voice}\npattern A\nv | {bars} |\n"


def notes_of(text, loops=1):
    return [note for bar in bars_of(parse(text.encode()), loops) for note in bar.notes]


def samples_of(pcm):
    return np.frombuffer(pcm, "<i2").reshape(-1, 2) / 32768


def render(text, loops=1):
    return samples_of(b"".join(perform(parse(text.encode()), Synthesiser(), loops)))


def between(sound, start, end):
    return sound[round(start * RATE) : round(end * RATE)]


def decibels(sound):
    return 10 * np.log10(np.mean(sound**2) + 1e-20)


def spectrum(sound):
    """Frequencies, and the power at each."""
    size = max(1 << 17, len(sound))
    power = np.abs(np.fft.rfft(sound.mean(axis=1) * np.blackman(len(sound)), size)) ** 2
    return np.fft.rfftfreq(size, 1 / RATE), power


def hertz_of(pitch):
    return 440 * 2 ** ((pitch - 69) / 12)


def cents_off(sound, pitch):
    """Where the power within two semitones of the pitch is centred. It must be a real share."""
    hertz, power = spectrum(sound)
    cents = 1200 * np.log2(hertz[1:] / hertz_of(pitch))
    near = np.abs(cents) < 200
    assert power[1:][near].sum() > 0.02 * power.sum(), "next to nothing sounds at this pitch"
    return np.average(cents[near], weights=power[1:][near])


def brightness(sound):
    hertz, power = spectrum(sound)
    return np.average(hertz, weights=power)


def onset_after(sound, seconds):
    first = round(seconds * RATE)
    return (first + np.argmax(np.abs(sound[first:]).max(axis=1) > 2 / 32768)) / RATE


def sharpest_bend(sound):
    """A click is a corner in the wave."""
    return np.abs(np.diff(sound, 2, axis=0)).max()
