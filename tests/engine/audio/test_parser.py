import pytest

from game.engine.audio.drums import DRUMS
from game.engine.audio.instruments import INSTRUMENTS
from game.engine.audio.parser import parse
from game.engine.audio.score import MAX_BYTES, Meter, ScoreError, Voice
from tests.engine.audio.listening import notes_of, solo

DUET = "beats 1\nsteps 1\nvoice a sine\nvoice b saw\nvoice d kick\n"


def score(text):
    return parse(text.encode())


def problems(data):
    with pytest.raises(ScoreError) as caught:
        parse(data.encode() if isinstance(data, str) else data)
    return caught.value.problems


def heard(text):
    return [(note.start, note.pitch) for note in notes_of(DUET + text)]


def test_the_defaults():
    parsed = score("voice v harp\npattern A\nv | _ |")
    pattern = parsed.loop[0].pattern
    assert (parsed.title, parsed.reverb, pattern.meter) == ("", 0.3, Meter(120, 4, 4, 0))
    assert pattern.tracks["v"].voice == Voice(
        "harp", vol=0.8, glide=0.07, gate=1, bright=1, center=62
    )


def test_every_instrument_and_drum_of_the_format_is_known():
    melodic = """steeldrum marimba vibes celesta glock xylophone musicbox bell organ pipe strings
        pad choir voices brass trumpet horn tuba flute clarinet oboe bassoon accordion fiddle harp
        guitar banjo harpsichord pizz upright fretless synbass timpani chip sine square saw triangle
    """
    drums = """kick snare rim hat ohat ride crash shaker tamb conga tumba bongo bongolo clave block
        cowbell guiro tomlo tommid tomhi bodhran timbale tri clap gong thunder surf"""
    assert (set(INSTRUMENTS), set(DRUMS)) == (set(melodic.split()), set(drums.split()))


@pytest.mark.parametrize("keyword", ["composer", "by"])
def test_free_text(keyword):
    parsed = score(f"title | Sol | Lua\n{keyword} Ana Lua\nabout One.\nabout Two.\n" + solo("_"))
    assert (parsed.title, parsed.composer, parsed.about) == ("| Sol | Lua", "Ana Lua", "One. Two.")


def test_a_comment_starts_a_line_or_follows_white_space():
    text = "#first\ntitle Em F# # not this\n" + solo("F#5--- |\t# nor | this")
    assert score(text).title == "Em F#"
    assert [note.pitch for note in notes_of(text)] == [78]


def test_settings_are_clamped():
    low = score(solo("_", settings="tempo 1\nbeats 0\nsteps -2\nswing -1\nreverb -1"))
    high = score(solo("_", settings="tempo 999\nbeats 99\nsteps 99\nswing 1\nreverb 2"))
    assert (low.loop[0].pattern.meter, low.reverb) == (Meter(20, 1, 1, 0), 0)
    assert (high.loop[0].pattern.meter, high.reverb) == (Meter(400, 16, 12, 0.75), 1)


def test_every_voice_key_is_read():
    keys = "vol=.5 pan=-9 rev=0.2 trans=+2 oct=-1 glide=1 gate=0.5 bright=2 att=3 rel=4 center=A3"
    voice = score(solo("_", f"pad {keys}")).loop[0].pattern.tracks["v"].voice
    assert voice == Voice("pad", 0.5, -1, 0.2, 2, -1, 1, 0.5, 2, 3, 4, 57)


def test_a_pattern_has_its_own_meter_on_its_line_or_below():
    text = "pattern A tempo=60 beats=2\na|_|\npattern B\nsteps 2\na|_|\nswing=0.5\npattern C\na|_|"
    meters = [section.pattern.meter for section in score(DUET + text).loop]
    assert meters == [Meter(60, 2, 1, 0), Meter(120, 1, 2, 0.5), Meter(120, 1, 1, 0)]


def test_lines_append_and_a_short_voice_falls_silent():
    assert heard("pattern A\na|C4|\nb|G4|\na|D4|%|") == [(0, 60), (0, 67), (0.5, 62), (1, 62)]


def test_a_pattern_inherits_replaces_and_mutes():
    base = "pattern A tempo=60\na|C4|C4|\nb|E4|\npattern B from A\n"
    assert heard(base + "loop B") == [(0, 60), (0, 64), (1, 60)]
    assert heard(base + "a|D4|\na|F4|\nloop B") == [(0, 64), (0, 62), (1, 65)]
    assert heard(base + "mute a\nloop B A") == [(0, 64), (1, 60), (1, 64), (2, 60)]


def test_the_opening_is_heard_once_and_the_loop_repeats():
    text = DUET + "pattern A\na|C4|\npattern B\na|[C]|\nplay A\nloop A+2*2\nloop B-1"
    parsed = score(text)
    assert (parsed.notes, parsed.intro_seconds, parsed.loop_seconds) == (6, 0.5, 1.5)
    assert [note.pitch for note in notes_of(text, loops=2)] == [60] + [62, 62, 59, 63, 66] * 2


def test_with_no_order_all_patterns_loop_and_with_only_play_none_does():
    text = DUET + "pattern A\na|C4|\npattern B\na|D4|D4|\n"
    assert (score(text).intro_seconds, score(text).loop_seconds) == (0, 1.5)
    assert len(notes_of(text + "play B", loops=None)) == 2


def test_a_section_repeats_64_times_at_most():
    assert len(heard("pattern A\na|C4|\nloop A*65")) == 64


def test_drums_are_not_transposed_with_their_pattern():
    assert heard("pattern A\nd|x|\nloop A+5") == heard("pattern A\nd|x|\nloop A")


def test_a_patterns_name_may_look_like_a_transposition():
    assert heard("pattern v\na|C4|\npattern v-2\na|G4|\nloop v-2 v-1") == [(0, 67), (0.5, 59)]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("tempo fast", "needs a number"),
        ("tempo nan", "needs a number"),
        ("swing 0,5", "decimal point"),
        ("beats 1.5", "whole number"),
        ("volume 3", "no keyword"),
        ("voice", "needs a name"),
        ("voice c", "needs an instrument"),
        ("voice c kazoo", "unknown instrument 'kazoo'"),
        ("voice c sine loud=1", "unknown key 'loud'"),
        ("voice c sine vol", "key=value"),
        ("voice c sine center=H4", "not a note"),
        ("voice a sine", "declared twice"),
        ("pattern", "needs a name"),
        ("pattern A", "declared twice"),
        ("pattern B from", "needs a pattern"),
        ("pattern B from Z", "no pattern 'Z'"),
        ("pattern B from A beats=2", "write again or mute 'a'"),
        ("mute z", "no voice 'z'"),
        ("z | C4 |", "no voice 'z'"),
        ("a | C4 | C4- |", "bar 2 of 'a': has 2 steps, and needs 1"),
        ("a | C4 | | C4 |", "has 0 steps"),
        ("a | C9 |", "not a note"),
        ("a | C4+ |", "not a note"),
        ("a | [Cm11] |", "unknown kind of chord"),
        ("a | [H] |", "not a chord"),
        ("a | C4 % |", "must stand alone"),
        ("b | % |", "no bar before"),
        ("b | = |", "no note before"),
        ("b | - |", "no note before"),
        ("d | x | = |", "a drum has none"),
        ("d | y |", "not a drum step"),
        ("loop Z", "names no pattern"),
        ("loop A*", "names no pattern"),
        ("play", "needs a pattern"),
    ],
)
def test_a_mistake_is_reported_once_with_its_line(line, words):
    [problem] = problems(DUET + "pattern A\na | C4 |\n" + line)
    assert problem.line == 8
    assert words in problem.message


def test_all_mistakes_are_collected_in_the_order_of_their_lines():
    text = "loop Z\nv | C4 |\nvoice v sine\nvoice w kazoo\npattern A\nv | H4 J4 | C4 |\nw | C4 |"
    assert [problem.line for problem in problems(text)] == [1, 2, 4, 6, 6, 6]


@pytest.mark.parametrize("text", ["", "# nothing", "pattern A\nloop A"])
def test_a_score_needs_music(text):
    assert "no music" in problems(text)[0].message


CLEAN = "title Canção – “Lua”\ntempo 90\nvoice v harp vol=0.5\npattern A\nv | _ |\n"
CLEAN += "pattern B from A steps=1\nv | F#4 Bb3- [Am] |\nplay A\nloop B\n"
SHOUTED = "TITLE Canção – “Lua”\nTEMPO 90\nVOICE v HARP VOL=0.5\nPATTERN A\nV | _ |\n"
SHOUTED += "Pattern B FROM a STEPS=1\nv | F#4 Bb3- [Am] |\nPLAY A\nLOOP b\n"
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "tabs": CLEAN.replace(" ", "\t").encode(),
    "no-break spaces": CLEAN.replace(" ", "\xa0").encode(),
    "upper case": SHOUTED.encode(),
    "ctrl-z": CLEAN.encode() + b"\x1a",
}


@pytest.mark.parametrize("way", SAVED)
def test_a_score_reads_the_same_however_it_was_saved(way):
    assert parse(SAVED[way]) == score(CLEAN)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [CLEAN, "title Água\nvoice v harp\npattern A\nv | _ |\n"])
def test_another_encoding_is_named_as_the_cause(encoding, text):
    with pytest.raises(ScoreError) as refusal:
        parse(text.encode(encoding))
    [problem] = refusal.value.problems
    assert "encoding is not UTF-8" in problem.message
    assert "save it as UTF-8" in problem.message


def test_a_control_character_is_named_with_its_line():
    [problem] = problems(CLEAN.replace("harp", "ha\x1brp"))
    assert "line 3 has the control character 0x1b" in problem.message


def test_the_size_limit():
    largest = CLEAN.encode().ljust(MAX_BYTES)
    assert parse(largest) == score(CLEAN)
    assert "256 kB" in problems(largest + b" ")[0].message


def test_the_limit_of_notes_counts_repeats_without_unfolding_them():
    text = DUET + "pattern A\nd |" + "x|" * 1000 + "\nloop " + "A*50 " * 4
    assert score(text).notes == 200_000
    assert "too many notes: 201,000" in problems(text + "A")[0].message
    assert "too many notes: 1,280,200,000" in problems(text + "A*64 " * 20_000)[0].message


def test_the_limit_of_voices():
    voices = "".join(f"voice v{number} sine\n" for number in range(256))
    assert "too many voices" in problems(voices + solo("_"))[0].message
