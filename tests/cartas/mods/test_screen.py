"""The Mods screen, and mods as they are then played."""

import json

from game.cartas.mods.mod_set import load_content
from game.engine.text import languages
from tests.cartas.mods.authoring import card
from tests.cartas.mods.device import EXAMPLE, Device, anteater, zip_of


def test_a_mod_is_added_switched_and_removed():
    device = Device()
    player = device.player()
    player.press("Mods", "Adicionar")
    player.drop(anteater())
    assert {"O Tamanduá", "Por Clareira", "Ligado: O Tamanduá"} <= set(player.texts())
    player.drop(zip_of("fogo", cards=[card("a", "nine")]))
    assert "fogo/cards/a.json" in " ".join(player.texts())
    player = device.player()
    player.press("Mods (1)", "Ligado: O Tamanduá")
    assert player.button("Desligado: O Tamanduá") and player.button("Erros: Fogo")
    player.press("Remover: Fogo", "Remover", "Remover: O Tamanduá", "Remover")
    assert "mod-0" not in player.widgets and device.blobs.files == {}


def test_a_removed_mods_fight_still_has_its_model_its_score_and_its_english():
    device = Device().visit()
    key = device.add(anteater())
    list(device.backend.start("7", setup={"encounterId": "termite_mound"}))
    list(device.mods.removing(key))
    player = device.player(language="en")
    assert not player.shell.gallery.catalogue.has("enemies", "tamandua")
    player.assist("resume")
    assert player.shell.gallery.catalogue.find("enemies", "tamandua").model_files
    assert any("Giant Anteater" in text for text in player.texts())
    score = player.shell.jukebox._read_score(player.scene.music)
    assert score == (EXAMPLE / "music/formigueiro.scrim").read_bytes()
    languages.use("pt")


def test_a_zip_dropped_on_the_title_brings_a_hero_and_a_world_to_choose():
    content = load_content()
    shipped = json.loads(content.text)["kinds"]
    world = shipped["worlds"][content.world_id] | {"worldId": "frost", "start": True}
    world["presentation"] = {"name": "Geada"}
    hero = {"heroId": "saci", "presentation": {"name": "Saci"}, "hp": 41, "deck": ["strike"] * 5}
    hero |= {"gold": 0, "energy": 3, "handSize": 5}
    worlds, heroes = [{"worldId": "frost"} | world], [hero]
    player = Device().player()
    player.drop(zip_of("gelo", worlds=worlds, heroes=heroes))
    assert player.button("Ligado: Gelo")
    player.press("Voltar", "Nova jornada", "Saci")
    player.assist("world", "begin")
    run = player.facts.run
    assert (run["world"]["name"], run["player"]["hp"]) == ("Geada", 41)
