import numpy as np
import pytest

from game.engine.audio.drums import DRUMS
from game.engine.audio.instruments import INSTRUMENTS
from game.engine.audio.mixer import perform
from game.engine.audio.packed_samples import RATE
from game.engine.audio.parser import parse
from game.engine.audio.synthesiser import Synthesiser
from tests.engine.audio.listening import (
    between,
    brightness,
    cents_off,
    decibels,
    hertz_of,
    onset_after,
    render,
    sharpest_bend,
    solo,
    spectrum,
)


@pytest.mark.parametrize("instrument", INSTRUMENTS)
def test_pitch_is_within_five_cents(instrument):
    for name, pitch in ("A2", 45), ("D#4", 63), ("B5", 83), ("G7", 103):
        sound = render(solo(f"{name}-- .", instrument))
        assert abs(cents_off(between(sound, 0, 1.5), pitch)) < 5, name


@pytest.mark.parametrize("instrument", [*INSTRUMENTS, *DRUMS])
def test_every_voice_starts_within_five_milliseconds_and_is_well_heard(instrument):
    sound = render(solo(".x.." if instrument in DRUMS else ". C4- .", instrument, "tempo 97"))
    assert 0 <= onset_after(sound, 0) - 60 / 97 < 0.005
    assert 0.05 < np.abs(sound).max() < 0.6
    assert np.abs(sound[-20:]).max() < 0.001


def test_no_two_voices_sound_the_same():
    bars = dict.fromkeys(INSTRUMENTS, "C4 .--") | dict.fromkeys(DRUMS, "x...")
    sounds = {
        render(solo(bar, f"{name} rel=0", "tempo 400")).tobytes() for name, bar in bars.items()
    }
    assert len(sounds) == len(bars)


def test_swung_onsets_do_not_drift_over_many_loops():
    sound = render(solo("xx", "clave", "tempo 113\nbeats 1\nsteps 2\nswing 0.3"), loops=60)
    for step in range(120):
        due = (step + 0.3 * (step % 2)) * 30 / 113
        assert abs(onset_after(sound, max(due - 0.03, 0)) - due) < 0.005


def test_velocity_and_volume_scale_the_level():
    plain = decibels(render(solo("A4---")))
    assert decibels(render(solo("A4?---"))) - plain == pytest.approx(-4.44, abs=0.1)
    assert decibels(render(solo("A4---", "sine vol=0.4"))) - plain == pytest.approx(-6, abs=0.1)


def test_pan_moves_the_sound_and_keeps_its_power():
    left, middle, right = (render(solo("A4---", f"sine pan={pan}")) for pan in (-1, 0, 1))
    assert not left[:, 1].any()
    assert not right[:, 0].any()
    assert decibels(left) == pytest.approx(decibels(middle), abs=0.1)


def test_a_glide_passes_between_its_notes_without_a_click():
    sound = render(solo("A3 ~A4--", "sine glide=1"))
    assert 330 < brightness(between(sound, 0.75, 0.85)) < 340
    assert abs(cents_off(between(sound, 1.5, 2), 69)) < 5
    assert sharpest_bend(between(sound, 0.6, 1.9)) < 1.3 * sharpest_bend(between(sound, 1.6, 1.9))


def test_attack_and_release_shape_a_note():
    sound = render(solo("A4- .-", "sine att=0.5 rel=0.8"))
    full = decibels(between(sound, 0.6, 0.9))
    assert decibels(between(sound, 0.23, 0.27)) - full == pytest.approx(-6, abs=0.5)
    assert -20 < decibels(between(sound, 1.38, 1.42)) - full < -6
    assert not between(sound, 1.85, 2).any()


def test_a_note_with_no_release_still_ends_without_a_click():
    for tempo in range(100, 110):
        sound = render(solo("A3 .--", "sine rel=0", f"tempo {tempo}"))
        assert sharpest_bend(between(sound, 0.1, 1)) < 0.03 * np.abs(sound).max()


def test_a_drum_outlasts_its_step_unless_it_has_a_release():
    assert between(render(solo("x...", "crash")), 1, 1.2).any()
    assert not between(render(solo("x...", "crash rel=0.1")), 1, 1.2).any()


@pytest.mark.parametrize("instrument", ["saw", "guitar", "glock", "flute"])
def test_bright_opens_the_tone(instrument):
    dull, keen = (render(solo("C5 .--", f"{instrument} bright={level}")) for level in (0.2, 3))
    assert brightness(between(keen, 0, 0.2)) > 1.03 * brightness(between(dull, 0, 0.2))


@pytest.mark.parametrize("pitch", [45, 81, 100])
def test_a_saw_has_nothing_between_its_harmonics(pitch):
    sound = render(solo("C4---", f"saw bright=4 trans={pitch - 60}"))
    hertz, power = spectrum(between(sound, 0.2, 1.2))
    is_stray = np.abs(hertz - np.round(hertz / hertz_of(pitch)) * hertz_of(pitch)) > 15
    assert power[is_stray].sum() < 1e-4 * power.sum()


def test_the_room_rings_wide_and_dies_away():
    def echo(reverb, keys=""):
        return render(solo("x...", f"snare {keys}", f"reverb {reverb}"))[RATE // 2 :]

    assert decibels(echo(1)[:RATE]) > decibels(echo(0.3)[:RATE]) + 6 > -80
    assert abs(np.corrcoef(echo(1).T)[0, 1]) < 0.5
    assert np.abs(echo(1)[-1000:]).max() < 0.001
    assert not echo(0).any()
    assert not echo(1, "rev=0").any()


def test_a_score_that_is_far_too_loud_is_turned_down_not_clipped():
    sound = render(solo("+".join(["A3"] * 200) + "!!!- .-", "sine vol=2"))
    assert 0.8 < np.abs(sound).max() < 0.9
    hertz, power = spectrum(between(sound, 0.2, 0.9))
    assert power[hertz > 300].sum() < 1e-5 * power.sum()


def test_a_note_rings_across_the_loop_point_as_across_any_bar_line():
    text = solo(". C4 E4 G4", "harp", "reverb 0.5\ntempo 133")
    assert np.array_equal(render(text, loops=2), render(text + "loop A A"))


def test_the_cache_is_bounded_and_does_not_change_the_sound():
    score = parse(solo("C4 C4-- | [Am]- ~[F]- | % | C4--- | =", "strings").encode())
    small, large = Synthesiser(note_cache_bytes=50_000), Synthesiser()
    assert b"".join(perform(score, small, 1)) == b"".join(perform(score, large, 1))
    assert small.cache_bytes < 300_000 < large.cache_bytes
