from itertools import count

import pytest

from tests.cartas.first_package import package_with
from tests.cartas.scenes.player import Player

DECK = "strike", "guard", "stone_throw", "gust", "whirlwind", "ferment", "wild_sap", "sting"


@pytest.fixture
def fight(tmp_path):
    """Makes a player whose hand is the whole deck, in a fight with at least so many enemies."""
    folders = (tmp_path / str(number) for number in count())

    def make(viewport=None, enemies=2, deck=DECK, **hero):
        hero = {"deck": deck, "handSize": 10, "hp": 999, "items": [], **hero}
        player = Player(viewport, content=package_with(next(folders), **hero))
        return player.until("combat", enemies=enemies)

    return make
