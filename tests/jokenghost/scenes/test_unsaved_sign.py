"""The sign that lasts for as long as progress isn't saved."""

import pytest
from pygame import Rect

from game.engine.host.inputs import Quit
from game.engine.host.storage import Cause, StorageError
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.slots import Slot
from tests.jokenghost.scenes.player import SIDEWAYS, UPRIGHT, Player, veteran


def unsaved(viewport):
    def refuse(key, text):
        raise StorageError(Cause.FULL)

    player = Player(viewport, veteran())
    player.press("Campanha", "play1", "Oficina")
    player.host.storage.write = refuse
    player.press("Cruz Polida", "answer0")
    return player


@pytest.mark.parametrize("viewport", [SIDEWAYS, UPRIGHT])
def test_the_sign_follows_every_screen_and_covers_no_button(viewport):
    player = unsaved(viewport)
    for key in ("close", "enter", "pause", None):
        player.wait(30)
        buttons = player.buttons
        sign = Rect(buttons.pop("unsaved").box)
        assert not [key for key, button in buttons.items() if sign.colliderect(button.box)]
        if key:
            player.press(key)


def test_the_sign_explains_exports_and_tries_again():
    player = unsaved(SIDEWAYS)
    player.press("unsaved", "answer0")
    assert Notice.FULL.value in player.text and player.host.warns_before_leaving
    player.press("answer1")
    assert list(player.host.offered) == ["jokenghost-1.json"]
    del player.host.storage.write
    player.press("unsaved", "answer0")
    assert "unsaved" not in player.buttons and player.saved.coins == 1174


def test_a_conflict_left_unanswered_chooses_nothing_and_keeps_its_sign():
    player = Player(SIDEWAYS, veteran())
    player.press("Campanha", "play1", "Oficina")
    Slot(player.host.storage, 1).save(veteran(coins=5), replace=True)
    player.press("Cruz Polida")
    player.type("escape")
    assert player.saved.coins == 5
    player.press("unsaved", "answer1")
    assert "unsaved" not in player.buttons and player.saved.coins == 1174


def test_closing_the_game_with_unsaved_progress_asks_first():
    player = unsaved(SIDEWAYS)
    player.host.pending.append(Quit())
    player.wait(1)
    player.wait(1)
    player.press("answer2")
    assert player.scene is None
