"""A server must not start on a new database where the operator meant one that has data."""

import subprocess
import sys

import pytest

from game.cli import main
from game.server.operator_errors import ServerError
from game.server.schema import open_database
from tools.shell import ROOT

COMMANDS = [["serve", "--port=0"], ["admin", "players"]]


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, tmp_path):
    for name in ("DATABASE_URL", "RENDER", "CLAREIRA_HOST"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("CLAREIRA_HOME", str(tmp_path))
    # A server that wrongly starts would run for ever.
    monkeypatch.setattr("game.server.runner.Server.is_running", False)


@pytest.mark.parametrize("words", COMMANDS)
@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"DATABASE_URL": ""}, "DATABASE_URL is blank"),
        ({"DATABASE_URL": " \n"}, "DATABASE_URL is blank"),
        ({"DATABASE_URL": "", "RENDER": "true"}, "DATABASE_URL is blank, and Render wipes"),
        ({"RENDER": "true"}, "DATABASE_URL is not set, and Render wipes"),
    ],
)
def test_a_blank_url_is_refused(words, variables, cause, monkeypatch, tmp_path, capsys):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit) as stopped:
        main(words)
    assert stopped.value.code == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_option_wins_over_a_blank_variable(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "")
    monkeypatch.setenv("RENDER", "true")
    open_database(file := str(tmp_path / "kept.sqlite3")).close()
    assert main(["admin", "players", "--db", file]) == 0


@pytest.mark.parametrize("words", COMMANDS)
@pytest.mark.parametrize("content", [b"", b"\n"])
def test_an_empty_file_is_refused_and_its_log_is_kept(words, content, tmp_path, capsys):
    files = {tmp_path / "server.sqlite3": content, tmp_path / "server.sqlite3-wal": b"commits"}
    for file, held in files.items():
        file.write_bytes(held)
    assert main(words) == 1
    assert "server.sqlite3: the file is empty" in capsys.readouterr().err
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == files


def test_a_log_whose_file_is_gone_is_refused(tmp_path):
    (tmp_path / "a.sqlite3-wal").write_bytes(b"commits")
    with pytest.raises(ServerError, match=r"missing, but a\.sqlite3-wal is there"):
        open_database(str(tmp_path / "a.sqlite3"))


@pytest.mark.parametrize(
    "moment", ["os.fsync", "schema.migrate", "database_drivers._prepare_sqlite"]
)
def test_a_first_start_that_is_killed_leaves_nothing_in_the_way(moment, tmp_path):
    file = tmp_path / "a.sqlite3"
    script = (
        "import os, sys; from game.server import database_drivers, schema; "
        f"{moment} = lambda *_: os._exit(9); schema.open_database(sys.argv[1])"
    )
    assert subprocess.run([sys.executable, "-c", script, file], cwd=ROOT).returncode == 9
    open_database(str(file)).close()
    assert list(tmp_path.iterdir()) == [file]


def test_a_disk_without_links_gets_its_file(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr("os.link", refuse)
    open_database(str(file := tmp_path / "a.sqlite3")).close()
    assert list(tmp_path.iterdir()) == [file]
