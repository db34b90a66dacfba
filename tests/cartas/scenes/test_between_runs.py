"""Heroes, levels, unlocks, the history, the compendium and the daily run."""

from unittest.mock import patch

from game.cartas.scenes.journey.map import MapScreen
from game.cartas.scenes.menus.heroes import HeroScreen
from game.cartas.session.player_record_store import RecordStore
from game.engine.host.headless import MemoryStorage
from tests.cartas.scenes.player import Player
from tools.cartas_bots import play
from tools.cartas_saves import crowded_gateway, texts_of


def newcomer():
    return Player(seed=None, content=None)


def test_a_newcomer_goes_straight_in_with_nothing_unlocked():
    player = newcomer()
    player.press("Heróis", "Capoeirista")
    assert "renome" in player.widgets["begin"].why_not and player.widgets["level+"].why_not
    player.press("Voltar", "Nova jornada")
    assert isinstance(player.scene, MapScreen) and player.facts.run["setup"] == {"renown": 0}


def test_a_win_opens_a_level_and_the_other_heroes_and_is_in_the_history():
    storage = MemoryStorage()
    storage.texts.update(texts_of(play(crowded_gateway(), 0)))
    player = Player(seed=None, content=None, storage=storage)
    player.shell.play()
    score, seed = player.facts.ending["score"], player.shell.session.seed
    player.wait(3)
    player.settle()
    assert player.button("Nível 2") and player.button("Benzedeira")

    player = Player(seed=None, content=None, storage=player.host.storage)
    assert RecordStore(player.host.storage).read().renown == score
    player.press("Histórico", f"Vitória · {score:,} pontos".replace(",", "."))
    assert f"Semente: {seed}" in player.texts()
    player.press("Voltar", "Fechar", "Nova jornada")
    assert isinstance(player.scene, HeroScreen) and "Nível 2: Trilha" in player.texts()
    assert player.widgets["level+"].why_not
    player.press("Benzedeira", "Começar")
    assert player.facts.run["setup"] == {"heroId": "healer", "renown": score}


def test_the_daily_run_turns_at_midnight_in_brasilia_and_can_be_played_again():
    player = newcomer()
    with patch("game.cartas.scenes.menus.daily.time", lambda: 1_798_772_399):
        player.press("Jornada do dia", "Começar")
    run = player.facts.run
    assert player.shell.session.seed == "dia-2026-12-31" and "renown" not in run["setup"]
    player.press("Menu", "Abandonar a jornada", "Abandonar", "Mesmo mapa")
    assert player.facts.run["stateHash"] == run["stateHash"]


def test_the_compendium_has_everything_and_marks_what_is_locked():
    player = newcomer()
    player.press("Compêndio")
    gateway, cards, tiles = player.shell.session.backend.gateway, {}, 0
    for _ in range(9):
        pages = (
            int(player.widgets["entries-page"].text.split("/")[-1])
            if "entries-page" in player.widgets
            else 1
        )
        for page in range(pages):
            if page:
                player.scene.command("entries-forward")
            cards |= {key[5:]: w for key, w in player.widgets.items() if key.startswith("card-")}
            tiles += sum(key.startswith("tile-") for key in player.widgets)
        player.scene.command("tab-after")
    all_of = gateway.compendium()
    assert set(cards) == {card["cardId"] for card in all_of["cards"]}
    assert tiles == sum(len(all_of[k]) for k in ("items", "relics", "potions", "enemies", "events"))
    locked = {each["id"] for each in gateway.choices()["unlocks"] if each["kind"] == "cards"}
    assert locked and {key for key, widget in cards.items() if widget.why_not} == locked
