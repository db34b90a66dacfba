import argparse
import json
import subprocess
import sys
import wave

import numpy as np
import pytest

from game.engine.audio import commands
from tests.engine.audio.listening import MUSIC, render, samples_of, solo

GOOD = "title Canção\n" + solo("C4 E4 [G]-") + "play A\nloop A*2\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.scrim").write_text(GOOD, encoding="utf-8")
    (tmp_path / "bad.scrim").write_text("tempo x\n" + solo("H4---"))
    (tmp_path / "junk.scrim").write_bytes(bytes(range(256)) * 4)
    (tmp_path / "huge.scrim").write_bytes(b"#" * 300_000)
    (tmp_path / "long.scrim").write_text(solo("_", settings="tempo 20") + "loop" + " A*64" * 9)
    (tmp_path / "folder").mkdir()
    return tmp_path


def music(line):
    parser = argparse.ArgumentParser()
    commands.add_arguments(parser)
    return commands.run(parser.parse_args(line.split()))


def test_check_describes_a_good_score(capsys):
    assert music("check good.scrim") == 0
    assert json.loads(capsys.readouterr().out) == {
        "file": "good.scrim",
        "title": "Canção",
        "notes": 15,
        "intro_seconds": 2,
        "loop_seconds": 4,
    }


def test_check_lists_every_error_and_goes_on_to_the_next_file(capsys):
    assert music("check bad.scrim good.scrim") == 1
    out, err = capsys.readouterr()
    assert json.loads(out)["file"] == "good.scrim"
    assert [line.split()[0] for line in err.splitlines()] == ["bad.scrim:1:", "bad.scrim:7:"]


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("check missing.scrim", "missing.scrim: can't read"),
        ("check folder", "folder: can't read"),
        ("check junk.scrim", "junk.scrim: not a score"),
        ("check huge.scrim", "huge.scrim: too large"),
        ("render junk.scrim -o out.wav", "junk.scrim: not a score"),
        ("render long.scrim -o out.wav", "long.scrim: too long"),
        ("render good.scrim -o folder", "folder: can't write"),
        ("render good.scrim -o good.scrim", "good.scrim: the output would overwrite"),
    ],
)
def test_a_failure_is_one_clear_line(line, start, capsys, folder):
    assert music(line) == 1
    [message] = capsys.readouterr().err.splitlines()
    assert message.startswith(start)
    assert not (folder / "out.wav").exists()


def test_render_writes_the_performance():
    assert music("render good.scrim -o out.wav --loops 2") == 0
    with wave.open("out.wav") as file:
        assert file.getparams()[:3] == (2, 2, 22050)
        assert np.array_equal(samples_of(file.readframes(file.getnframes())), render(GOOD, 2))


def test_the_commands_need_no_pygame():
    code = "import sys, game.engine.audio.commands; sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=MUSIC.parents[1], check=True)
