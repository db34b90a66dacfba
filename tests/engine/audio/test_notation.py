import pytest

from tests.engine.audio.listening import notes_of, solo


def pitches(bars, voice="sine"):
    return [note.pitch for note in notes_of(solo(bars, voice))]


def times(bars, voice="sine", settings=""):
    notes = notes_of(solo(bars, voice, settings))
    return [(round(note.start, 6), round(note.seconds, 6)) for note in notes]


@pytest.mark.parametrize(
    ("name", "pitch"),
    {
        "C4": 60,
        "F#5": 78,
        "F##4": 67,
        "Bb3": 58,
        "Bbb3": 57,
        "bb3": 58,
        "C0": 12,
        "B8": 119,
    }.items(),
)
def test_a_note_has_its_midi_number(name, pitch):
    assert pitches(f"{name}---") == [pitch]


def test_a_stack_sounds_together():
    assert pitches("C4+E4+G5---") == [60, 64, 79]
    assert times("C4+E4- .-") == [(0, 1), (0, 1)]


@pytest.mark.parametrize("rests", ["...", ".. .", "..-", ".-."])
def test_a_run_of_dots_is_one_rest_for_each_dot(rests):
    assert times(f"C4- .. | {rests} D4") == [(0, 1), (3.5, 0.5)]


def test_each_dash_adds_a_step_attached_or_alone_and_to_a_rest_too():
    assert times("C4- - D4 | .-- E4") == [(0, 1.5), (1.5, 0.5), (3.5, 0.5)]


def test_dashes_carry_a_note_over_the_bar_line():
    assert times(".-- C4 | -- D4-") == [(1.5, 1.5), (3, 1)]


@pytest.mark.parametrize(
    ("token", "velocity"),
    [
        ("C4---", 0.8),
        ("C4!---", 1.0),
        ("C4---!", 1.0),
        ("C4?---?", 0.288),
        ("C4!?---", 0.6),
        ("C4!!!---", 1.35),
        pytest.param("C4---" + "!" * 5000, 1.35, id="shouted"),
    ],
)
def test_marks_change_the_velocity(token, velocity):
    assert notes_of(solo(token))[0].velocity == pytest.approx(velocity)


def test_a_glide_starts_from_the_voices_last_note():
    notes = notes_of(solo("~C4 G4 . ~E4"))
    assert [(note.from_pitch, note.pitch) for note in notes] == [(58, 60), (67, 67), (67, 64)]


KINDS = {
    "": "C E G", "maj": "C E G", "m": "C Eb G", "min": "C Eb G", "7": "C E G Bb",
    "m7": "C Eb G Bb", "maj7": "C E G B", "mmaj7": "C Eb G B", "6": "C E G A", "m6": "C Eb G A",
    "9": "C D E G Bb", "m9": "C D Eb G Bb", "maj9": "C D E G B", "add9": "C D E G",
    "madd9": "C D Eb G", "sus2": "C D G", "sus4": "C F G", "sus": "C F G", "7sus4": "C F G Bb",
    "dim": "C Eb Gb", "dim7": "C Eb Gb A", "m7b5": "C Eb Gb Bb", "aug": "C E G#", "+": "C E G#",
    "5": "C G", "7b9": "C Db E G Bb",
}  # fmt: skip


@pytest.mark.parametrize(("kind", "tones"), KINDS.items())
def test_each_kind_of_chord_has_its_tones(kind, tones):
    stack = "+".join(f"{tone}4" for tone in tones.split())
    assert pitches(f"[C{kind}]---", "sine center=F#4") == pitches(f"{stack}---")


def test_a_chord_folds_into_the_octave_around_the_center():
    assert pitches("[Abmaj7]---") == [56, 60, 63, 67]
    assert pitches("[Abmaj7]---", "sine center=D#4") == [60, 63, 67, 68]


def test_a_slash_bass_sits_in_the_octave_below():
    assert pitches("[C/E]---") == [52, 60, 64, 67]
    assert pitches("[Fm/Ab]---")[0] == 44


def test_a_bar_may_repeat_rest_or_hold():
    assert times("C4- D4- | % | = | = | _ | = | E4---") == [(0, 1), (1, 1), (2, 1), (3, 5), (12, 2)]


def test_holding_a_rest_is_silence():
    assert times("C4- .- | =") == [(0, 1)]


def test_each_character_of_a_drum_bar_is_a_step():
    notes = notes_of(solo("x X.o | - -- x | % | _", "kick"))
    hits = [(0, 0.8), (0.5, 1.05), (1.5, 0.42), (3.5, 0.8), (5.5, 0.8)]
    assert [(note.start, note.velocity) for note in notes] == hits


def test_swing_delays_the_odd_steps():
    swung = times("C4 C4 C4 C4", settings="beats 2\nsteps 2\nswing 0.5")
    assert swung == [(0, 0.375), (0.375, 0.125), (0.5, 0.375), (0.875, 0.125)]


def test_an_odd_number_of_steps_does_not_swing():
    triplet = times("C4 C4 C4", settings="tempo 20\nbeats 1\nsteps 3\nswing 0.5")
    assert triplet == [(0, 1), (1, 1), (2, 1)]


def test_a_voice_transposes_and_gates_its_notes():
    assert pitches("C4---", "sine trans=-3 oct=2") == [81]
    assert times("C4---", "sine gate=0.25") == [(0, 0.5)]
