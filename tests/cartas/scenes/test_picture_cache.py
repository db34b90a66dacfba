from weakref import ref

from game.cartas.scenes.cards.face_painting import back
from game.cartas.scenes.cards.widget_looks import LIT, aura
from tests.cartas.scenes.player import Player


def test_large_pictures_of_every_kind_share_eight_mebibytes_and_keep_what_is_in_use():
    used, made = back((440, 616)), []
    for width in range(441, 449):
        made += ref(back((width, 616))), ref(aura((width, 620), 2, LIT))
        assert back((440, 616)) is used
    alive = [used, *filter(None, (image() for image in made))]
    assert 6 * 2**20 < sum(4 * image.width * image.height for image in alive) <= 8 * 2**20


def test_they_go_with_the_rest_of_the_games_pictures():
    player = Player(seed=None)
    image = ref(back((100, 140)))
    assert image() is not None
    player.click("« Jogos")
    assert image() is None
