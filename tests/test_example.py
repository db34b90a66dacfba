"""examples/crystal.py on the desktop. tests/browser/test_single_file.py plays it in the page."""

import pytest

from game.cli import main
from game.engine.host.headless import HeadlessHost
from game.engine.host.viewport import Viewport
from game.engine.launcher import app_for
from game.engine.storage.backup_keys import known_saves
from game.engine.storage.backup_restore import RestorePlan
from game.games import import_game_file
from tests.playing import Table
from tools.shell import ROOT

EXAMPLE = ROOT / "examples/crystal.py"


class ExampleTable(Table):
    def __init__(self, storage=None):
        self.host, self.now = HeadlessHost(Viewport(400, 400)), 0.0
        self.host.storage = storage or self.host.storage
        self.app = app_for(self.host, import_game_file(EXAMPLE), "crystal")
        self.finish_painting()


def test_the_mesh_turns_and_the_score_outlasts_the_window_and_is_in_a_backup():
    table = ExampleTable()
    before = table.pixels()
    table.wait(0.5)
    assert table.pixels() != before
    table.click("Polish", "Polish")
    assert "Score: 2" in ExampleTable(table.host.storage).texts()
    saved = table.host.storage.texts
    assert RestorePlan({}, saved, known_saves(table.host), is_shared=False).additions == saved


def test_the_command_line_takes_a_game_s_file(tmp_path):
    assert main(["shot", str(EXAMPLE), "--size", "200x200", "-o", str(tmp_path / "a.png")]) == 0
    assert (tmp_path / "a.png").stat().st_size > 1000


@pytest.mark.parametrize(
    ("name", "code", "message"),
    [
        ("no_descriptor.py", "", "has no descriptor"),
        ("json.py", "", "the name of another Python module"),
        ("my game.py", "", "a name such as my_game.py"),
        (
            "bad_id.py",
            "from game.engine.descriptor import Game\nGAME = Game('My Game', '', print)",
            "letters from a to z",
        ),
    ],
)
def test_a_file_that_is_no_game_is_refused_with_the_cause(tmp_path, capsys, name, code, message):
    (tmp_path / name).write_text(code)
    assert main(["run", str(tmp_path / name)]) == 1
    assert message in capsys.readouterr().err


def test_a_missing_game_file_is_called_missing(tmp_path, capsys):
    assert main(["run", str(tmp_path / "my_game.py")]) == 1
    assert "my_game.py: there is no such file" in capsys.readouterr().err
