"""What the screens do with saves, and what they say when something is wrong with one."""

import pytest

from game.engine.host.headless import MemoryStorage
from game.engine.host.storage import Cause, StorageError
from game.jokenghost.content.modes import DAILY
from game.jokenghost.rules.run import start
from game.jokenghost.saves.campaign_snapshot import export_file
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.run_file import export_run
from game.jokenghost.saves.slots import Slot
from game.jokenghost.start import prepare
from tests.jokenghost.scenes.player import SIDEWAYS, Player, veteran

KEY = "jokenghost.slot1"


class FailingStorage(MemoryStorage):
    def __init__(self, cause):
        super().__init__()
        self.cause = cause

    def read(self, key):
        if self.cause is Cause.BLOCKED:
            raise StorageError(self.cause)
        return super().read(key)

    def write(self, key, text):
        raise StorageError(self.cause)


def bring(player, data):
    player.host.brought = data
    player.wait(0, frames=4)
    player.wait(0.6)


def test_a_battle_closed_in_mid_animation_resumes_after_that_turn():
    player = Player(SIDEWAYS, veteran())
    player.press("Campanha", "play1", "enter")
    player.settle()
    player.tap("cruz", wait=0)
    again = Player(SIDEWAYS, storage=player.host.storage)
    again.press("Campanha", "play1")
    assert again.scene.mode.battle == player.scene.mode.battle
    assert again.scene.mode.battle.turns == 1
    again.press("journal")
    assert "Nada aconteceu desde que você voltou." in again.text


@pytest.mark.parametrize(
    ("spoil", "notice"),
    [
        (lambda text: text[:-40], Notice.DAMAGED),
        (lambda text: text + " " * 1_100_000, Notice.TOO_BIG),
        (lambda text: text.replace('"version":2', '"version":99'), Notice.NEWER),
    ],
)
def test_an_unreadable_save_names_its_cause_stays_put_and_offers_the_copy(spoil, notice):
    player = Player(SIDEWAYS, veteran())
    texts = player.host.storage.texts
    spoiled = texts[KEY] = spoil(texts[KEY])
    player.press("Campanha")
    assert notice.value in player.text
    player.press("play1", "answer0")
    assert texts[KEY] == spoiled
    player.press("play1", "answer1")
    assert "1234 moedas" in player.text and spoiled in texts.values()


def test_full_storage_warns_once_and_play_goes_on():
    player = Player(SIDEWAYS, storage=FailingStorage(Cause.FULL))
    player.press("Campanha", "play1")
    assert Notice.FULL.value in player.text
    player.press("answer0", "skip_talk", "enter", "skip_talk", "pause", "Exportar o save")
    assert list(player.host.offered) == ["jokenghost-1.json"]


def test_blocked_storage_can_be_played_without():
    player = Player(SIDEWAYS, storage=FailingStorage(Cause.BLOCKED))
    player.press("Campanha", "play1")
    assert Notice.BLOCKED.value in player.text
    player.press("answer1", "answer0", "skip_talk")
    assert "enter" in player.buttons


@pytest.mark.parametrize(("answer", "coins"), [("answer0", 5), ("answer1", 1174)])
def test_another_windows_save_is_opened_or_replaced_only_on_request(answer, coins):
    player = Player(SIDEWAYS, veteran())
    player.press("Campanha", "play1", "Oficina")
    Slot(player.host.storage, 1).save(veteran(coins=5), replace=True)
    player.press("Cruz Polida")
    assert Notice.CONFLICT.value in player.text and player.saved.coins == 5
    player.press(answer)
    assert player.saved.coins == coins and f"{coins} moedas" in player.text


def test_an_exported_save_imports_into_another_slot():
    player = Player(SIDEWAYS, veteran())
    player.press("Campanha", "Exportar1", "Importar3")
    bring(player, player.host.offered["jokenghost-1.json"])
    assert Slot(player.host.storage, 3).peek().campaign == veteran()


def test_importing_over_a_save_and_erasing_one_ask_first():
    player = Player(SIDEWAYS, veteran())
    player.press("Campanha", "Importar1")
    bring(player, export_file(veteran(coins=5)))
    assert player.saved.coins == 1234
    player.press("answer1", "Apagar1", "answer0")
    assert player.saved.coins == 5
    player.tap("Apagar1", wait=0.45)
    player.tap("answer1")
    assert player.saved, "the second half of a double click is no answer"
    player.press("answer1")
    assert player.saved is None


def test_a_file_that_is_no_save_is_refused_with_the_reason():
    player = Player(SIDEWAYS)
    player.press("Campanha")
    bring(player, b"receita de bolo")
    assert Notice.NOT_A_SAVE.value in player.text and player.saved is None


@pytest.mark.parametrize(
    ("way_in", "way_out"),
    [
        (("Campanha", "play1", "answer0", "skip_talk"), "back"),
        (
            ("Campanha", "play1", "answer0", "skip_talk", "enter", "skip_talk", "pause"),
            "Sair para o menu",
        ),
        (("Noite Sem Fim", "play", "answer0", "pause"), "Sair para o menu"),
        (
            ("Noite Sem Fim", "play", "answer0", "pause", "Encerrar a corrida", "answer1"),
            "Ir ao menu",
        ),
    ],
)
def test_leaving_unsaved_progress_asks_first_and_offers_to_export(way_in, way_out):
    player = Player(SIDEWAYS, storage=FailingStorage(Cause.FULL))
    player.press(*way_in, way_out, "answer0", way_out, "answer1")
    assert len(player.host.offered) == 1
    player.press(way_out, "answer2")
    assert "Campanha" in player.buttons


def test_escape_on_the_map_asks_only_while_the_last_save_has_failed(monkeypatch):
    player = Player(SIDEWAYS, veteran())
    player.press("Campanha", "play1", "Oficina")
    with monkeypatch.context() as patch:
        patch.setattr(Slot, "save", lambda *_, replace: Notice.FULL)
        player.press("Cruz Polida", "answer0")
    player.type("escape", "escape")
    assert "não foi salvo" in player.text
    player.press("answer0", "Oficina", "Cruz Polida", "close", "back")
    assert "Campanha" in player.buttons


@pytest.mark.parametrize(
    ("version", "notice"), [('"version":99', Notice.NEWER), ('"version"', Notice.DAMAGED)]
)
def test_importing_over_an_unreadable_save_asks_first_and_quotes_its_notice(version, notice):
    player = Player(SIDEWAYS, veteran())
    texts = player.host.storage.texts
    spoiled = texts[KEY] = texts[KEY].replace('"version":2', version)
    player.press("Campanha", "Importar1")
    player.wait(60)
    bring(player, export_file(veteran(coins=5)))
    assert f"Save 1: {notice.value}" in player.text and texts[KEY] == spoiled
    player.press("answer1")
    assert player.saved.coins == 5 and spoiled in texts.values()


def test_a_file_dropped_elsewhere_is_answered_and_not_imported_later():
    player = Player(SIDEWAYS)
    player.host.brought = export_file(veteran())
    player.wait(0, frames=1)
    assert "Solte saves em Campanha" in player.text
    player.press("Campanha")
    assert player.saved is None


def test_a_file_dropped_before_the_game_opened_is_discarded():
    player = Player(SIDEWAYS)
    player.host.brought = export_file(veteran())
    prepare(player.host, player.stack, None)()
    assert player.host.take_file() is None


def test_a_file_in_the_wrong_window_is_sent_to_the_right_one():
    player = Player(SIDEWAYS)
    player.press("Campanha")
    bring(player, export_run(start(DAILY, "2026-10-31")[0]))
    assert "Importe-o em Desafio do Dia" in player.text
    player.press("answer0", "close", "Desafio do Dia")
    bring(player, export_file(veteran()))
    assert "Importe-o em Campanha" in player.text
