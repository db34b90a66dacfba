"""A fight from the title to its reward, by someone who has only one way to press."""

from game.engine.host.inputs import Assist
from game.engine.ui.accessibility_mirror import mirrored
from tests.cartas.scenes.player import Player


def buttons(player):
    """The enabled ones, as the page's mirror gets them."""
    nodes = mirrored(player.app.controls, player.host.viewport)
    for node in nodes:
        nodes += node["children"]
    return [node for node in nodes if node["role"] == "button" and not node["whyNot"]]


def win_a_fight(player, press):
    def find(words):
        return next((node for node in buttons(player) if words in node["text"]), None)

    def choose(*labels):
        for words in labels:
            press(find(words)["key"])
            player.settle()

    player.shell.session.start("7")
    player.settle()
    choose("Continuar", "Combate", "Entendi")
    for _ in range(60):
        if not find("Encerrar turno"):
            break
        attacks = [
            n for n in buttons(player) if "Ataque," in n["text"] and "Custa" not in n["text"]
        ]
        choose(*((attacks[0]["text"], "Impacto") if attacks else ("Encerrar turno",)))
    assert "Vitória!" in player.texts()
    choose("custo", "Pegar")
    assert find("Baralho (11)") and find("andar 2")


def test_a_fight_is_won_with_tab_and_enter_alone():
    player = Player(seed=None, is_taught=False)

    def press(key):
        for _ in range(len(buttons(player)) + 9):
            if player.app.controls.focused == key:
                return player.keys("enter")
            player.keys("tab")
        raise AssertionError(f"Tab never reaches {key}")

    win_a_fight(player, press)


def test_a_fight_is_won_through_the_mirror_alone():
    player = Player(seed=None, is_taught=False)
    win_a_fight(player, lambda key: player.send(Assist("press", key)))
