"""The jukebox against a mixer and a clock that the test moves, and then against pygame's own."""

import numpy as np
import pygame
import pytest

from game.engine.audio import effects, jukebox, stream
from game.engine.audio.jukebox import MIXER_FORMAT, Jukebox
from game.engine.audio.packed_samples import RATE
from tests.engine.audio.listening import (
    between,
    cents_off,
    decibels,
    render,
    samples_of,
    sharpest_bend,
    solo,
)

SCORES = {
    "scale": "title Escala\n" + solo("C4--- | E4--- | G4--- | C5---"),
    "drone": "title Bordão\n" + solo("A3--- | = | = | ="),
    "jingle": solo("A5 .--") + "play A",
    "thick": solo("[C9]--- | [Dm9]--- | [Em9]--- | [F9]---", "strings")
    + "voice w pad\n"
    + "w | [Cmaj9]--- | % | % | % |",
    "broken": "tempo x",
    "effects/ping": solo("A5 .--", settings="tempo 400") + "play A",
}


def read_score(name):
    if name not in SCORES:
        raise FileNotFoundError(name)
    return SCORES[name].encode()


class Channel:
    def __init__(self):
        self.sound = self.queued = None
        self.position = 0

    def get_busy(self):
        return self.sound is not None

    def get_sound(self):
        return self.sound

    def get_queue(self):
        return self.queued

    def play(self, sound):
        assert self.sound is None, "playing over a busy channel crashes the browser's mixer"
        self.sound, self.position = sound, 0

    def queue(self, sound):
        self.queued = sound

    def mix_into(self, out):
        while self.sound and len(out):
            part = self.sound.samples[self.position : self.position + len(out)]
            out[: len(part)] += part * self.sound.volume
            out, self.position = out[len(part) :], self.position + len(part)
            if self.position == len(self.sound.samples):
                self.sound, self.queued, self.position = self.queued, None, 0


class Room:
    """Stands in for `pygame.mixer`, and records what it would play."""

    def __init__(self):
        self.channels = [Channel() for _ in range(12)]
        self.recording = np.zeros((30 * RATE, 2))
        self.now, self.frames = 0.0, 0
        self.is_allowed = True
        self.Channel = self.channels.__getitem__
        self.get_init = lambda: MIXER_FORMAT
        self.get_num_channels = self.channels.__len__
        self.set_num_channels = self.set_reserved = lambda count: None

    def clock(self):
        # The jukebox looks at the clock between steps, so this is what a step costs.
        self.now += 0.00002
        return self.now

    def run(self, seconds, frame=1 / 60):
        first = self.frames
        for _ in range(round(seconds / frame)):
            end = self.now + frame
            self.jukebox.pump()
            self.now = end
            for channel in self.channels:
                channel.mix_into(self.recording[self.frames : round(end * RATE)])
            self.frames = round(end * RATE)
        return self.recording[first : self.frames]


@pytest.fixture
def room(monkeypatch):
    room = Room()

    class Sound:
        def __init__(self, buffer):
            self.samples, self.volume = samples_of(buffer), 1.0

        def set_volume(self, volume):
            self.volume = volume

        def play(self):
            next(channel for channel in room.channels[2:] if not channel.get_busy()).play(self)

    monkeypatch.setattr(jukebox, "mixer", room)
    monkeypatch.setattr(stream, "Sound", Sound)
    monkeypatch.setattr(effects, "Sound", Sound)
    room.jukebox = Jukebox(read_score, lambda: room.is_allowed, ["jingle"], room.clock)
    room.jukebox.music_volume = room.jukebox.effects_volume = 1.0
    return room


def is_pitch(sound, pitch):
    return abs(cents_off(sound, pitch)) < 5


def test_it_plays_what_render_writes_through_stalls_and_the_loop_point(room):
    room.jukebox.play("scale")
    for _ in range(12):
        room.run(0.7)
        room.run(0.1, frame=0.1)
        room.jukebox.play("scale")
    heard, written = room.recording, render(SCORES["scale"], loops=2)
    lag = np.argmax(heard[:, 0] != 0) - np.argmax(written[:, 0] != 0)
    assert np.array_equal(heard[lag : lag + 9 * RATE], written[: 9 * RATE])
    assert room.jukebox.counters.start_latency == pytest.approx(lag / RATE, abs=0.02)
    assert (room.jukebox.title, room.jukebox.counters.underruns) == ("Escala", 0)


def test_most_frames_do_no_work_and_none_does_more_than_a_slice(room):
    room.jukebox.play("scale")
    room.run(0.5)
    spent = []
    for _ in range(180):
        spent.append(room.jukebox.counters.synthesis_seconds)
        room.run(1 / 60)
    assert np.median(np.diff(spent)) == 0
    assert 0 < np.diff(spent).max() < 0.0025


def test_a_piece_is_starting_only_until_it_has_a_segment_and_never_with_the_music_off(room):
    room.jukebox.music_on = False
    room.jukebox.play("scale")
    room.run(1 / 60)
    assert not room.jukebox.is_starting
    room.jukebox.music_on = True
    assert room.jukebox.is_starting
    room.run(0.5)
    assert not room.jukebox.is_starting


def test_it_keeps_up_when_frames_are_slow(room):
    room.jukebox.play("thick")
    room.run(6, frame=0.1)
    assert (room.jukebox.title, room.jukebox.counters.underruns) == ("thick", 0)


def test_a_long_stall_is_counted_once_and_the_music_comes_back(room):
    room.jukebox.play("drone")
    room.run(1)
    room.run(2, frame=2)
    assert is_pitch(room.run(1), 57)
    assert room.jukebox.counters.underruns == 1


def test_one_piece_fades_into_the_next_and_then_into_silence(room):
    room.jukebox.play("drone")
    steady = between(room.run(1), 0.5, 1)
    room.jukebox.play("scale")
    assert is_pitch(between(room.run(1), 0.5, 1), 60)
    assert room.jukebox.title == "Escala"
    room.jukebox.play(None)
    assert not between(room.run(1), 0.5, 1).any()
    assert room.jukebox.title is None
    assert sharpest_bend(room.recording) < 0.05 * np.abs(steady).max()


def test_coming_back_to_a_piece_resumes_it(room):
    for name, seconds in ("scale", 4.3), ("drone", 3):
        room.jukebox.play(name)
        room.run(seconds)
    room.jukebox.play("scale")
    assert is_pitch(between(room.run(1), 0.5, 1), 67)


def test_a_one_shot_always_starts_over(room):
    for name in "jingle", "drone", "jingle":
        room.jukebox.play(name)
        heard = room.run(1)
    assert is_pitch(heard, 81)


def test_a_piece_without_a_loop_ends(room):
    room.jukebox.play("jingle")
    assert room.run(1).any()
    assert not room.run(3).any()
    assert (room.jukebox.title, room.jukebox.counters.underruns) == (None, 0)


def test_turning_the_music_off_pauses_it_and_leaves_the_effects(room):
    room.jukebox.play("scale")
    room.run(2.3)
    room.jukebox.music_on = False
    assert not between(room.run(3), 0.5, 3).any()
    assert room.jukebox.title is None
    room.jukebox.effect("ping")
    assert is_pitch(room.run(1), 81)
    room.jukebox.music_on = True
    assert is_pitch(room.run(1), 64)


def test_the_volumes_are_separate(room):
    room.jukebox.play("drone")
    loud = decibels(between(room.run(1), 0.5, 1))
    room.jukebox.music_volume, room.jukebox.effects_volume = 0.5, 0
    room.jukebox.effect("ping")
    assert decibels(room.run(0.5)) - loud == pytest.approx(-6, abs=0.1)
    room.jukebox.music_volume, room.jukebox.effects_volume = 0, 0.25
    room.jukebox.effect("ping")
    assert np.abs(room.run(0.5)).max() == np.abs(render(SCORES["effects/ping"])).max() / 4


def test_nothing_piles_up_before_the_first_gesture(room):
    room.is_allowed = False
    room.jukebox.play("scale")
    room.jukebox.effect("ping")
    assert not room.run(3).any()
    assert room.jukebox.title is None
    room.jukebox.effect("ping")
    room.is_allowed = True
    assert np.array_equal(room.run(1)[:20_000], render(SCORES["scale"])[:20_000])


def test_a_prepared_effect_costs_nothing_to_play(room):
    room.jukebox.prepare_effects(["ping"])
    assert not room.run(1).any()
    spent = room.jukebox.counters.synthesis_seconds
    room.jukebox.effect("ping")
    assert room.run(1 / 60).any()
    assert room.jukebox.counters.synthesis_seconds == spent


def test_a_bad_or_missing_score_is_silent_and_explained(room):
    for name in "broken", "missing":
        room.jukebox.play(name)
        room.jukebox.effect(name)
        assert not room.run(0.2).any()
    assert set(room.jukebox.errors) == {"broken", "missing", "effects/broken", "effects/missing"}
    assert room.jukebox.errors["broken"].startswith("line 1: tempo")


def use(box):
    box.play("drone")
    box.effect("ping")
    for _ in range(200):
        box.pump()
    return box


def test_with_no_mixer_it_does_nothing():
    pygame.mixer.quit()
    box = use(Jukebox(read_score))
    assert (box.title, box.errors, box.cache_bytes) == (None, {}, 0)


@pytest.mark.parametrize(("rate", "title"), [(RATE, "Bordão"), (44100, None)])
def test_with_pygames_mixer(monkeypatch, rate, title):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(rate, -16, 2, 512, allowedchanges=0)
    try:
        box = use(Jukebox(read_score))
        assert (box.title, "mixer" in box.errors) == (title, title is None)
    finally:
        pygame.mixer.quit()
