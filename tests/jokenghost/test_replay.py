import argparse
import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.core.records import MAX_SIZE
from game.jokenghost import replay_command
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.command_log import word_for
from game.jokenghost.rules.commands import Refusal
from game.jokenghost.rules.replay import IllegalStep, Replayer
from game.jokenghost.rules.run import Ended
from game.jokenghost.rules.run_state import MAX_COMMANDS, Ending
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.run_file import FORMAT, export_run, read_run_file
from game.jokenghost.scenes.runs.replay_check import ReplayCheck
from tests.jokenghost.run_scenarios import SAMPLES
from tests.jokenghost.scenarios import of

PATH = SAMPLES / "run_desafio_v1.json"
DATA = PATH.read_bytes()
FIELDS = json.loads(DATA)


def imported(data):
    """What Importar makes of a file: the run, or the notice that the player reads."""
    if isinstance(file := read_run_file(data), Notice):
        return file
    found = []
    shell = SimpleNamespace(open=lambda question: found.append(Notice(question.text)))
    window = ReplayCheck(shell, file, found.append)
    while window.work():
        pass
    window.update(0, False)
    return found[0]


SAMPLE = imported(DATA)


def changed(**fields):
    return json.dumps(FIELDS | fields).encode()


@pytest.fixture
def replay_file(tmp_path, capsys):
    """Gives the status, the output and the errors. None is a file that doesn't exist."""

    def replay(data):
        path = tmp_path / "run.json"
        if data is not None:
            path.write_bytes(data)
        parser = argparse.ArgumentParser()
        replay_command.add_arguments(parser)
        return replay_command.run(parser.parse_args([str(path)])), *capsys.readouterr()

    return replay


@pytest.mark.parametrize(
    ("mode", "ending", "points"), [("desafio", Ending.WON, 1958), ("noite", Ending.FELL, 6465)]
)
def test_each_sample_replays_to_its_recorded_result(mode, ending, points):
    data = (SAMPLES / f"run_{mode}_v1.json").read_bytes()
    run = imported(data)
    assert (run.ending, run.score.points) == (ending, points)
    assert json.loads(export_run(run)) == json.loads(data) | {"version": 2, "ruleset": "r1"}


def test_the_replayer_tells_each_command_and_its_events():
    replayer, words = Replayer(SAMPLE.recording), []
    assert of(ev.WaveStarted, replayer.opening)
    while not replayer.is_done:
        command, events = replayer.step()
        words.append(word_for(command))
    assert words == FIELDS["commands"]
    assert of(Ended, events) == [(Ending.WON, SAMPLE.score)]


def test_the_replayer_stays_put_at_an_illegal_command():
    replayer = Replayer(SAMPLE.recording._replace(log="@0 @2 E"))
    replayer.step()
    with pytest.raises(IllegalStep) as caught:
        replayer.step()
    assert (caught.value.number, caught.value.refusal) == (2, Refusal.NO_SUCH_FOE)
    assert replayer.run.log == "@0"


def test_the_command_prints_the_score_and_the_hash(replay_file):
    status, output, errors = replay_file(DATA)
    assert (status, errors) == (0, "")
    assert output.startswith(f"score: {SAMPLE.score.points}\n")
    assert output.endswith(f"state hash: {FIELDS['state_hash']}\n")


def test_the_command_loads_no_pygame():
    code = "import sys, game.jokenghost.replay_command; print('pygame' in sys.modules)"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"False"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_reads_like_a_clean_one(replay_file, encoding):
    text = json.dumps(FIELDS, indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert replay_file(text.encode(encoding)) == replay_file(DATA)


@pytest.mark.parametrize(
    ("commands", "line"),
    [
        (["@0", "*rede", "?"], 'command 2, "*rede", is illegal: that relic is not on offer'),
        (["+pocao"], 'command 1, "+pocao", is illegal: HP is already full'),
        (["@1"], 'command 1, "@1", is illegal: no living monster stands there'),
        (["skip"], 'command 1, "skip", is illegal: a run has no lessons to skip'),
        (["pedra"], 'command 1, "pedra", is illegal: there is no such command or item'),
        (["quit", "E"], 'command 2, "E", is illegal: the run is already over'),
    ],
)
def test_the_first_illegal_command_is_named(replay_file, commands, line):
    assert replay_file(changed(commands=commands)) == (1, f"{line}\n", "")
    assert imported(changed(commands=commands)) is Notice.BAD_RUN


def test_legal_commands_with_another_hash_get_a_warning_and_no_import(replay_file):
    status, output, errors = replay_file(changed(commands=[]))
    assert (status, output.splitlines()[0]) == (0, "score: 100")
    assert "another state hash" in errors
    assert imported(changed(commands=[])) is Notice.BAD_RUN
    assert imported(changed(commands=[], state_hash=None)).commands == 0


@pytest.mark.parametrize(
    ("data", "words", "notice"),
    [
        (b"", "is damaged: empty", Notice.DAMAGED),
        (DATA[:200], "is damaged: not JSON at line 1", Notice.DAMAGED),
        (changed(seed=7), '"seed" must be a text', Notice.DAMAGED),
        (changed(mode="arena"), '"mode" must be "noite" or "desafio"', Notice.DAMAGED),
        (changed(commands=["E A"]), '"commands"', Notice.DAMAGED),
        (changed(commands=["@0"] * (MAX_COMMANDS + 1)), '"commands"', Notice.DAMAGED),
        (DATA + b" " * MAX_SIZE, "over 1 MB", Notice.TOO_BIG),
        (changed(version=FORMAT.version + 1), "newer version", Notice.NEWER),
        (changed(version=2, ruleset="r99"), "update Clareira", Notice.NEWER),
        (changed(version=2), '"ruleset" must be the name', Notice.DAMAGED),
        (b"\x89PNG\r\n", "is not an exported JokenGhost run", Notice.NOT_A_RUN),
        ((SAMPLES / "save_v1.json").read_bytes(), "is not an exported", Notice.NOT_A_RUN),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_line_with_its_cause(replay_file, data, words, notice):
    status, output, errors = replay_file(data)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert words in errors
    assert imported(data) is notice


def test_a_missing_file_gets_one_line(replay_file):
    status, output, errors = replay_file(None)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert "can't read" in errors


@settings(max_examples=150)
@given(st.integers(0, len(DATA)), st.integers(0, 20), st.binary(max_size=4))
def test_damaged_bytes_never_import_as_another_run(start, length, noise):
    found = imported(DATA[:start] + noise + DATA[start + length :])
    assert isinstance(found, Notice) or found == SAMPLE
