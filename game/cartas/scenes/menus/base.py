"""The base of the screens outside a run."""

from game.cartas.api_types.receipts import Event
from game.cartas.art import sounds
from game.cartas.scenes.new_run import import_run
from game.cartas.scenes.screen import CartasScreen
from game.engine.host.base import ZIP_START


class MenuScreen(CartasScreen):
    score = sounds.TITLE

    def take_events(self, events: list[Event]) -> None:
        if self.shell.is_entering and self.shell.session.facts is not None:
            self.shell.play()

    def receive(self, data: bytes) -> None:
        if data.startswith(ZIP_START) and self.shell.mods is not None:
            self.shell.show_mods(data)
        else:
            import_run(self.shell, data)

    def prepare(self) -> bool:
        self.shell.paint_art_ahead()
        return False
