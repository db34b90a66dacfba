"""`clareira cartas --content DIR --encounter ID --deck LIST`."""

import shutil
from collections import Counter

import pytest

from game import cli
from game.cartas.authoring.single_fight import parse_deck
from game.engine.core.incremental_work import finished
from tests.cartas.mods.device import EXAMPLE, Device

ENEMY = "enemies/tamandua.json"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EXAMPLE, tmp_path / "bicho")


def save(player, file, data):
    file.write_bytes(data)
    player.wait(1, 3)
    while player.shell.each_frame.__self__._job:
        player.wait(0)
    player.settle()
    player.settle()


def test_a_trial_reloads_shows_errors_and_saves_nothing(folder):
    device = Device().visit()
    finished(device.backend.start("7"))
    saves, enemy = dict(device.storage.texts), (folder / ENEMY).read_bytes()
    deck = parse_deck("strike*2, sticky_tongue")
    player = device.player(content=folder, encounter="termite_mound", deck=deck)
    player.settle()
    hand = Counter(card["presentation"]["name"] for card in player.facts.hand)
    assert hand == {"Golpe": 2, "Língua Grudenta": 1}
    save(player, folder / ENEMY, enemy.replace(b'"hp": 48', b'"hp": 123'))
    assert player.scene.facts.combat["enemies"][0]["hp"] == 123
    fight, model = player.scene, (file := folder / "models/tamandua.glb").read_bytes()
    save(player, file, model[:500])
    assert "tamandua.glb" in " ".join(player.texts()) and player.scene is fight
    assert finished(player.shell.gallery.catalogue.checked())
    save(player, file, model)
    assert player.shell.dialog is None and player.scene is fight
    player.shell.send(player.facts.run["abandon"])
    player.settle()
    assert player.facts.phase == "ended"
    assert device.storage.texts == saves and device.blobs.files == {}


def test_a_real_run_goes_on_through_a_reload_and_keeps_its_art_without_the_folder(folder):
    device = Device()
    player = device.player(content=folder)
    player.shell.is_entering = True
    player.shell.session.start("7", setup={"encounterId": "termite_mound"})
    player.settle()
    run, art = player.facts.run, (folder / "art.json").read_bytes()
    save(player, folder / "art.json", art.replace(b"0.8", b"1.5"))
    assert player.scene.facts.run == run
    assert player.shell.gallery.catalogue.find("enemies", "tamandua").height == 1.5
    shutil.rmtree(folder)
    assert device.visit().mods.run_media.catalogue.find("enemies", "tamandua").height == 0.8


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (["--encounter", "mound"], 'there is no encounter "mound"'),
        (["--deck", "strike,nothing"], 'there is no card "nothing"'),
    ],
)
def test_an_unknown_id_is_refused_before_a_window_opens(capsys, more, words):
    assert cli.main(["cartas", "--content", str(EXAMPLE), *more]) == 1
    assert words in capsys.readouterr().err


@pytest.mark.parametrize("text", ["", "strike*0", "strike*many", "strike*999"])
def test_a_deck_that_makes_no_sense_is_refused(text):
    with pytest.raises(ValueError, match="must"):
        parse_deck(text)
