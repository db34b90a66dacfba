"""The warning and the backup window, in both games."""

import pytest

from game.cartas.session.options import write_options
from game.engine.host.headless import MemoryStorage
from game.engine.storage.backup_file import write_backup
from game.engine.ui.backup_steps import WARNING
from game.jokenghost.saves.campaign_snapshot import export_file
from tests.cartas.scenes.player import Player as CartasPlayer
from tests.jokenghost.arena.scenes.stand_in import Puppet
from tests.jokenghost.scenes.player import Player, veteran
from tests.playing import Table


@pytest.fixture(scope="module")
def texts():
    """A device on which both games were played, and their options changed."""
    storage = MemoryStorage()
    write_options(storage, {"is_taught": True, "speed": 3})
    CartasPlayer(storage=storage)
    Player(campaign=veteran(), storage=storage).press("Opções", "battle_speed2")
    return storage.texts


def press(table, *labels):
    for words in labels:
        table.finish_painting()
        table.wait(0.6, 8)
        table.click(words)
    table.wait(0.6, 8)


def drop(table, data):
    table.host.brought = data
    table.wait(0.6, 8)


@pytest.mark.parametrize("game", ["jokenghost", "cartas"])
def test_the_first_screen_warns_only_where_storage_may_be_erased(game, monkeypatch):
    assert WARNING not in Table(game).texts()
    monkeypatch.setattr(MemoryStorage, "is_durable", False)
    table = Table(game)
    press(table, WARNING)
    assert "após 7 dias" in " ".join(table.texts())
    monkeypatch.setattr(MemoryStorage, "is_shared", True)
    press(table, "Fechar", WARNING)
    assert "outros jogos podem ler" in " ".join(table.texts())


@pytest.mark.parametrize("game", ["jokenghost", "cartas"])
def test_the_options_save_the_same_file_of_everything_in_both_games(game, texts):
    table = Table(game)
    table.host.storage.texts.update(texts)
    press(table, "Opções", "Backup", "Salvar backup")
    assert list(table.host.offered.values()) == [write_backup(texts)]


def test_a_backup_dropped_in_one_game_shows_in_the_other_with_no_reload(texts):
    table = Table("cartas")
    press(table, "« Jogos", "JokenGhost")
    table.wait(1, 200)
    drop(table, write_backup(texts))
    assert "O backup foi restaurado." in table.texts()
    assert table.scene.shell.options.battle_speed == 2
    press(table, "Entendi", "Voltar à Clareira", "Cartas")
    table.wait(1, 200)
    assert table.button("Continuar")
    assert table.scene.shell.options.speed == 3
    assert table.host.storage.texts == texts


def test_restoring_over_a_campaign_in_play_leaves_it_and_is_not_overwritten(texts):
    player = Player(campaign=veteran(coins=5))
    player.press("Campanha", "play1", "Opções", "backup", "restore")
    drop(player, write_backup(texts))
    assert player.saved.coins == 5
    player.press("replace", "answer0", "Campanha", "play1")
    assert "1234" in player.text
    assert player.saved.coins == 1234


def test_restoring_over_a_cartas_run_in_play_resumes_the_restored_one(texts):
    player = CartasPlayer(seed="8")
    drop(player, write_backup(texts))
    player.press("Substituir", "Entendi", "Continuar")
    assert (player.shell.session.seed, player.shell.options.speed) == ("7", 3)
    assert player.host.storage.texts == texts


def test_a_backup_brought_to_importar_is_restored_and_a_save_brought_here_is_pointed_there(texts):
    player = Player()
    player.press("Opções", "backup")
    drop(player, export_file(veteran()))
    assert "use Importar, em Campanha" in player.text
    player.press("close", "close", "Campanha", "Importar1")
    drop(player, write_backup(texts))
    assert player.saved == veteran()


def test_nothing_is_restored_inside_the_arena(texts):
    player = Puppet()
    player.press("Arena")
    player.wait(1, 100)
    drop(player, write_backup(texts))
    assert "Saia da Arena" in player.text
    assert player.saved is None
