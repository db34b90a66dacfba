"""Whatever the input, the parser gives a score or its problems, and a score plays."""

from itertools import islice

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.audio.drums import DRUMS
from game.engine.audio.mixer import perform
from game.engine.audio.packed_samples import LANE_BITS, sample_math
from game.engine.audio.parameters import VOICE_KEYS
from game.engine.audio.parser import parse
from game.engine.audio.pcm import BLOCK_BYTES, CEILING
from game.engine.audio.score import ScoreError
from game.engine.audio.synthesiser import PATCHES, Synthesiser
from tests.engine.audio.listening import MUSIC

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
WORDS = """title by tempo beats steps swing reverb voice pattern from mute play loop A B v sine kick
    | || % _ = - . ~ ! ? # C4 Cb0 B##8 [C] [Dm7/E] [ x X o A+2*3 A*0 * + 0 1 -1 1e9 ² ٣ vol= oct=9
    center=C0 steps=1 beats=1"""
numbers = st.sampled_from(["-999", "0", "0.001", "0.5", "1", "3.7", "9" * 400])
names = st.sampled_from(["Cbb0", "A1", "C4", "F#6", "B##8", "[C9/E]", "C0+B8", "."])


def play_a_little(data, blocks=6):
    try:
        score = parse(data)
    except ScoreError as error:
        assert all(problem.message and "\n" not in problem.message for problem in error.problems)
        return False
    for block in islice(filter(None, perform(score, Synthesiser(), None)), blocks):
        assert len(block) == BLOCK_BYTES
        assert np.abs(np.frombuffer(block, "<i2").astype(int)).max() <= CEILING + 8
    return True


@seeded
@given(st.binary() | st.text().map(str.encode))
def test_any_bytes(data):
    play_a_little(data)


@seeded
@given(st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join), max_size=8))
def test_any_jumble_of_the_formats_words(lines):
    play_a_little("\n".join(["beats 1\nsteps 1\nvoice v sine\npattern A", *lines]).encode())


@seeded
@given(st.integers(0, 3000), st.integers(0, 30), st.sampled_from(["", "\n", *WORDS.split()]))
def test_any_damage_to_a_real_score(at, length, insert):
    data = (MUSIC / "batalha.scrim").read_bytes()
    play_a_little(data[:at] + insert.encode() + data[at + length :], blocks=2)


@seeded
@given(
    st.sampled_from(sorted(PATCHES)),
    st.dictionaries(st.sampled_from([key for key in VOICE_KEYS if key != "center"]), numbers),
    st.lists(st.tuples(st.booleans(), names), min_size=4, max_size=4),
    numbers,
)
def test_any_voice_plays_at_its_extremes(instrument, keys, tokens, number):
    bar = " ".join("~" * (glides and name != ".") + name for glides, name in tokens)
    pairs = " ".join(f"{key}={value}" for key, value in keys.items())
    head = f"tempo 400\nbeats 1\nswing {number}\nreverb {number}\nvoice v {instrument} {pairs}\n"
    music = "xXo." if instrument in DRUMS else bar
    assert play_a_little(f"{head}pattern A\nv | {music} |".encode(), blocks=10)


@seeded
@given(st.lists(st.integers(-(2**30), 2**30), min_size=32, max_size=32))
def test_lanes_agree_with_arithmetic_on_each_sample(samples):
    def packed(values):
        return sum(value << LANE_BITS * index for index, value in enumerate(values))

    signal, peak = packed(samples), max(map(abs, samples))
    assert sample_math(32).shrunk(signal, 4) == packed((value + 8) // 16 for value in samples)
    assert sample_math(32).ramped(signal) == packed(
        (v + 16) // 32 * i for i, v in enumerate(samples)
    )
    assert sample_math(8).split(signal) == (packed(samples[:8]), packed(samples[8:]))
    assert sample_math(32).peak(signal) == peak
    assert sample_math(32).is_within(signal, 2**29) == (peak <= 2**29)
