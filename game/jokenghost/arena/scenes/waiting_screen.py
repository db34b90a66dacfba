"""What the screens of a queue and of a room share."""

from game.engine.text import tr
from game.engine.ui.dialog import Question
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.rules import requests
from game.jokenghost.arena.rules.messages import Place
from game.jokenghost.arena.scenes.arena_screen import ArenaScreen
from game.jokenghost.arena.scenes.mode_looks import look_of_mode


class WaitingScreen(ArenaScreen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.mode_look = look_of_mode(self.place["mode"])

    @property
    def place(self) -> Place:
        return self.client.place

    @property
    def is_current(self) -> bool:
        return super().is_current and look_of_mode(self.place["mode"]) == self.mode_look

    def go_back(self) -> None:
        if self.client.is_online:
            self.client.request(requests.LEAVE({}))
        else:
            self.client.leave()

    @property
    def link_page(self) -> str | None:
        """The address that opens the game for a friend, if there is one."""
        client = self.client
        return self.shell.host.page_address or (
            f"{client.server}/" if client.server_has_page else None
        )


def copy_text(client: Client, text: str, copied: str) -> None:
    """Says `copied`, or shows the text where the clipboard refuses it."""
    if client.shell.host.copy(text):
        client.shell.say(copied)
    else:
        client.shell.open(
            Question(tr("Não deu"), tr("Não deu para copiar. Anote:\n{text}", text=text))
        )
