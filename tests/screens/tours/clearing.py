"""The hub and Ânima."""

from pygame import Rect

from game.anima.rules import SIGILS
from game.engine.descriptor import HUB
from game.engine.host.inputs import Assist
from tests.playing import Table


def hub(walker):
    table = walker.follow(Table(HUB, viewport=walker.viewport))
    walker.look("cards")
    walker.peek("credits")
    table.host.system_language = "de"
    walker.scene.resize(walker.viewport)
    walker.look("offering English")


def anima(walker):
    table = walker.follow(Table("anima", 30, walker.viewport))

    def refuse(*keys):
        for key in keys:
            table.send(Assist("press", key))
            table.wait(0, 2)
            assert table.app.controls.button_to_explain()
            walker.look(f"refusing {key}")
        table.app.controls.focused = None
        walker.wait(3)

    walker.look("opening")
    refuse("FIRE", "EVOLVE")
    walker.visit("COUPLE")
    refuse("FIRE")
    for sigil in range(SIGILS):
        walker.press(f"SIGIL-{sigil}", "FIRE")
    walker.wait(2)
    walker.look("victory")
    assert "victory" in walker.widgets and "hint" not in walker.widgets
    refuse("FIRE", "EVOLVE")


def anima_out_of_essence(walker):
    walker.follow(Table("anima", viewport=walker.viewport))
    walker.press("COUPLE", "SIGIL-0", "FIRE")
    walker.wait(2)
    walker.look("offering the generous run")
    offer = Rect(walker.widgets["generous-run"].box)
    assert offer.collidelist(walker.scene.layout.sigils) == -1


TOURS = hub, anima, anima_out_of_essence
