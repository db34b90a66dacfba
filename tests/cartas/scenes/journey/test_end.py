import pytest

from game.cartas.art import sounds
from game.cartas.scenes.journey.map import MapScreen
from game.cartas.scenes.title import TitleScreen
from tests.cartas.first_package import package_with
from tests.cartas.scenes.player import Player


@pytest.fixture
def beaten(tmp_path):
    return Player(content=package_with(tmp_path / "content", hp=1)).until("ended", bot="random")


def test_the_end_shows_the_published_result(beaten):
    run, texts = beaten.facts.run, beaten.texts()
    assert (run["status"], beaten.scene.music) == ("Lost", sounds.DEFEAT)
    score = f"{run['ending']['score']:,} pontos".replace(",", ".")
    assert {run["ending"]["title"], score} <= set(texts)
    assert f"Dano causado: {run['stats']['damageDealt']}" in texts
    beaten.press("Menu inicial")
    assert isinstance(beaten.scene, TitleScreen)


@pytest.mark.parametrize(("label", "is_same"), [("Mesmo mapa", True), ("Nova jornada", False)])
def test_another_run_starts_from_the_same_seed_or_a_new_one(beaten, label, is_same):
    beaten.press(label)
    assert isinstance(beaten.scene, MapScreen)
    assert (beaten.facts.run["seed"] == 7, beaten.facts.run["floor"]) == (is_same, 0)
