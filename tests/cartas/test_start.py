import asyncio

import pytest

from game import cli
from game.engine.launcher import read_address
from game.games import BUILT_IN
from tests.cartas.first_package import package_with
from tests.cartas.scenes.player import Player
from tests.playing import Table


def test_the_hub_leads_to_cartas_and_back():
    table = Table("hub")
    table.click("Cartas")
    table.finish_painting()
    table.wait(1)
    assert table.button("Nova jornada").why_not is None
    table.click("« Jogos")
    assert table.button("Ânima do Cristal")


def test_the_address_names_the_game():
    assert read_address(BUILT_IN, {"jogo": "Cartas"}) == ("cartas", {})


def test_content_named_on_the_command_line_is_played(tmp_path, monkeypatch):
    folder, given = package_with(tmp_path / "mine", gold=321), []

    async def play(games, name, options):
        given.append(options)

    monkeypatch.setattr(cli, "_play", play)
    assert asyncio.run(cli.run(["cartas", "--content", str(folder / "package.json")])) == 0
    assert "Âmbar 321" in Player(content=given[0]["content"]).texts()


@pytest.mark.parametrize(
    ("hero", "more", "words"),
    [
        ({"hp": "many"}, [], "worlds/world1.json"),
        ({}, ["--server", "http://127.0.0.1:9"], "a server plays its own content"),
    ],
)
def test_content_that_cannot_be_played_is_refused_with_its_cause(
    tmp_path, capsys, hero, more, words
):
    assert cli.main(["cartas", "--content", str(package_with(tmp_path / "c", **hero)), *more]) == 1
    assert words in capsys.readouterr().err
