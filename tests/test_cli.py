import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.engine.host.base import HostError
from game.engine.launcher import read_address
from game.games import BUILT_IN
from tools.shell import ROOT


def test_a_shot_is_a_finished_picture_of_the_size_asked_for(tmp_path):
    assert main(["shot", "anima", "--size", "640x400", "-o", str(tmp_path / "a.png")]) == 0
    picture = pygame.image.load(tmp_path / "a.png")
    assert picture.get_size() == (640, 400)
    assert len({tuple(picture.get_at((x, 150))) for x in range(640)}) > 200


def test_an_unwritable_shot_names_the_cause(tmp_path, capsys):
    assert main(["shot", "anima", "--size", "200x200", "-o", str(tmp_path / "no/a.png")]) == 1
    assert "can't write" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        *(
            (["anima", "--essence", n], "from 0 to 999")
            for n in ("1000", "-1", "oito", "1.5", "²", "")
        ),
        *((["anima", "--size", s], "WIDTHxHEIGHT") for s in ("0x0", "99999x720", "1280", "axb")),
        (["jokenghost", "--server", "minha casa"], "an address such as"),
        (["shot", "xadrez", "-o", "a.png"], "invalid choice"),
    ],
)
def test_bad_arguments_are_refused_with_their_limits(arguments, message, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert stopped.value.code == 2 and message in capsys.readouterr().err


@pytest.mark.parametrize(("text", "essence"), [("0", 0), ("999", 999), (" 042 ", 42), ("", None)])
def test_the_address_sets_the_grant(text, essence):
    query = {"jogo": "Anima", "essencia": text, "utm_source": "x"}
    assert read_address(BUILT_IN, query) == ("anima", {"essence": essence} if text else {})


@pytest.mark.parametrize("text", ["1000", "-1", "1e2", "9" * 5000, "__import__('os')"])
def test_a_bad_grant_in_the_address_is_explained_in_portuguese(text):
    with pytest.raises(HostError, match="número inteiro de 0 a 999"):
        read_address(BUILT_IN, {"essencia": text})


def test_the_music_and_replay_commands_are_reached(tmp_path, capsys):
    (score := tmp_path / "a.scrim").write_text(
        "title Um\nvoice v bell\npattern A\nv | C4--------------- |\n"
    )
    assert main(["music", "check", str(score)]) == 0
    assert '"title": "Um"' in capsys.readouterr().out
    assert main(["replay", str(score)]) == 1
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize("screen", ["hub", "jokenghost"])
def test_every_first_screen_can_be_shot(screen, tmp_path):
    assert main(["shot", screen, "--size", "390x844", "-o", str(tmp_path / "a.png")]) == 0
    assert any(pygame.image.tobytes(pygame.image.load(tmp_path / "a.png"), "RGB"))


def test_a_reader_that_leaves_early_gets_no_traceback():
    command = [sys.executable, ROOT / "main.py", "music", "check", ROOT / "assets/music/menu.scrim"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
