import argparse
import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest
import segno

from game.cli import main
from game.server import command
from game.server.banner import banner
from game.server.services import Services
from game.server.settings import Settings
from tests.server.served import client_of
from tools.shell import ROOT


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, tmp_path):
    for name in ("PORT", "DATABASE_URL", "CLAREIRA_HOST"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("CLAREIRA_HOME", str(tmp_path))


def parsed(*words):
    command.add_arguments(parser := argparse.ArgumentParser())
    arguments = parser.parse_args(words)
    return arguments.host, arguments.port, arguments.db


def test_it_stays_on_loopback_with_sqlite_in_the_data_folder_unless_told(tmp_path):
    assert parsed() == ("127.0.0.1", 8000, str(tmp_path / "server.sqlite3"))


def test_a_host_s_variables_are_honoured_and_options_win(monkeypatch):
    monkeypatch.setenv("PORT", "10000")
    monkeypatch.setenv("DATABASE_URL", "postgres://db.example/jogo")
    assert parsed() == ("127.0.0.1", 10000, "postgres://db.example/jogo")
    assert parsed("--port", "9", "--db", "a.sqlite3") == ("127.0.0.1", 9, "a.sqlite3")


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--port=65536", "must be a number from 0 to 65535"),
        ("--rate=-1", "must be a number"),
        ("--host=", "must be an address"),
        ("--origins=jogo.example", "'jogo.example' is not an origin"),
        ("--page=nowhere", "nowhere is not a web build"),
    ],
)
def test_a_bad_option_is_named(option, cause, capsys):
    with pytest.raises(SystemExit):
        parsed(option)
    assert cause in capsys.readouterr().err


def test_a_port_in_use_is_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", f"--port={taken.getsockname()[1]}"]) == 1
    assert re.fullmatch(
        r"clareira: can't listen on 127.0.0.1, port \d+: .*\n", capsys.readouterr().err
    )


def test_without_the_extra_it_says_what_to_install():
    hidden = "import sys; sys.modules.update(fastapi=None, sqlalchemy=None, segno=None)"
    script = f"{hidden}; from game.cli import main; sys.exit(main(['serve', '--port=0']))"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert 'pip install ".[server]"' in done.stderr


def test_it_answers_without_pygame_and_stops_cleanly_when_asked(server_process, sqlite_url):
    server = server_process(sqlite_url, env={"PYTHONPROFILEIMPORTTIME": "1"})
    with client_of(server) as http:
        assert http.get("/healthz").is_success
    assert server.stop() == 0
    assert "sqlalchemy" in server.output()
    assert not re.search(r"\| +pygame|Traceback", server.output())


def test_on_a_network_it_shows_the_home_address_and_its_qr_code(database, tmp_path, monkeypatch):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address, is_IPv4=True)])
        for name, address in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    settings = Settings("", host="0.0.0.0", page=tmp_path)
    told = banner(Services(settings, database, int), 8000)
    assert "On this network: http://10.0.0.7:8000 or http://172.17.0.1:8000\n" in told
    assert modules_drawn(told) == [
        list(row) for row in segno.make_qr("http://10.0.0.7:8000").matrix_iter(border=3)
    ] + [[0] * 31]
    assert "On this network" not in banner(Services(Settings(""), database, int), 8000)


def modules_drawn(text):
    """1 for dark. A character holds two rows."""
    lines = re.findall(r"\x1b\[30;107m(.*)\x1b\[0m", text)
    return [[int(cell in dark) for cell in line] for line in lines for dark in ("▀█", "▄█")]
