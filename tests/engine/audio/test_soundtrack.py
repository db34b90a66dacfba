from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pytest

from game.engine.audio.mixer import perform
from game.engine.audio.packed_samples import BLOCK, RATE
from game.engine.audio.parser import parse
from game.engine.audio.pcm import CEILING, FRAME_BYTES
from game.engine.audio.synthesiser import Synthesiser
from tests.engine.audio.listening import MUSIC, between, decibels, render, samples_of, sharpest_bend

pytestmark = pytest.mark.slow

PIECES = [
    *("menu", "mapa", "conto", "batalha", "sombras", "chefe"),
    *("rainha", "lobby", "duelo", "atelie", "vitoria", "derrota"),
    *("trilha", "cartada", "boitata", "igapo", "correnteza", "iara", "sertao", "peleja", "cuca"),
]


class Measured(NamedTuple):
    peak: float
    loudness: float
    bend_at_loop_point: float
    bend_at_bar_lines: float
    cache_bytes: int


def score_of(name):
    return parse((MUSIC / f"{name}.scrim").read_bytes())


@cache
def measured(name):
    score, synthesiser, pcm = score_of(name), Synthesiser(), bytearray()
    loop_point = score.intro_seconds + score.loop_seconds
    for block in perform(score, synthesiser, None):
        pcm += block
        if len(pcm) > (loop_point * RATE + BLOCK) * FRAME_BYTES:
            break
    sound, bar = samples_of(pcm), score.loop[0].pattern.meter.bar_seconds
    lines = [loop_point, *np.arange(score.intro_seconds + bar, loop_point - bar / 2, bar)]
    bends = [sharpest_bend(between(sound, line - 0.003, line + 0.003)) for line in lines]
    peak = np.abs(sound).max()
    return Measured(peak, decibels(sound), bends[0], max(bends[1:]), synthesiser.cache_bytes)


def test_the_pieces_are_all_there_with_titles_of_their_own():
    assert {path.stem for path in MUSIC.glob("*.scrim")} == set(PIECES)
    assert len({score_of(name).title for name in PIECES} - {""}) == len(PIECES)


@pytest.mark.parametrize("name", PIECES)
def test_a_loop_is_long_and_has_sections(name):
    score = score_of(name)
    assert score.loop_seconds >= 30
    assert len({section.pattern.name for section in score.loop}) >= 2


@pytest.mark.parametrize("name", ["vitoria", "derrota"])
def test_a_result_opens_with_a_flourish(name):
    assert score_of(name).intro_seconds > 2


def test_no_two_pieces_share_a_tune():
    def tune(name):
        lead = next(iter(score_of(name).loop[0].pattern.tracks.values()))
        pitches = [event.pitches[0] for bar in lead.bars for event in bar.events]
        return tuple(after - before for before, after in pairwise(pitches[:7]))

    assert len(set(map(tune, PIECES))) == len(PIECES)


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_never_needs_the_limiter(name):
    assert measured(name).peak < 0.99 * CEILING / 32768


@pytest.mark.parametrize("name", PIECES)
def test_the_loop_point_is_as_smooth_as_the_other_bar_lines(name):
    assert measured(name).bend_at_loop_point < 1.3 * measured(name).bend_at_bar_lines


def test_loudness_is_within_four_decibels_from_piece_to_piece():
    levels = [measured(name).loudness for name in PIECES]
    assert -24 < max(levels) - 4 < min(levels)


def test_no_piece_takes_the_cache_over_six_megabytes():
    assert max(measured(name).cache_bytes for name in PIECES) < 6_000_000


@pytest.mark.parametrize("path", sorted(MUSIC.glob("effects/*.scrim")), ids=lambda path: path.stem)
def test_an_effect_is_prompt_short_and_ends_in_silence(path):
    sound = render(path.read_text(encoding="utf-8"))
    assert np.abs(between(sound, 0, 0.05)).max() > 0.02
    assert len(sound) < 2.5 * RATE
    assert np.abs(sound[-100:]).max() < 0.001
