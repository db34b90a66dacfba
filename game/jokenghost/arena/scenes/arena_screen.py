"""The base of the Arena's screens: updates the client, and changes screen when it should."""

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.choices import Action
from game.jokenghost.arena.client import Client
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import GAP, cut_left, cut_right, cut_top
from game.jokenghost.scenes.screen import PixelScreen

_RECONNECTING = msg("Sem conexão. Reconectando…")


class ArenaScreen(PixelScreen):
    """It is rebuilt whenever a message arrives, and whenever its `rebuild_key` changes."""

    follows_lobby = False
    _built: object = None

    def __init__(self, client: Client) -> None:
        super().__init__(client.shell)
        self.shell.is_in_arena = True
        self.client = client
        client.follow_lobby(self.follows_lobby)

    @property
    def music(self) -> str:
        return "lobby"

    @property
    def rebuild_key(self) -> object:
        return None

    @property
    def is_current(self) -> bool:
        return self.client.route(self.client) is type(self)

    @property
    def is_unsaved(self) -> bool:
        return bool(self.client.unsaved) or super().is_unsaved

    def confirm_quit(self, leave: Action) -> None:
        self.client.confirm_leaving(leave)

    def go_back(self) -> None:
        """What Esc does."""
        self.client.leave()

    def advance_screen(self, seconds: float) -> None:
        """Advances the screen's time, after the server's messages have been handled."""

    def advance(self, seconds: float) -> None:
        client = self.client
        client.update(seconds)
        if not self.shell.shows(self):
            return
        if not self.is_current:
            self.shell.show(client.route(client)(client))
            return
        self.advance_screen(seconds)
        if client.is_signed_in and not (client.is_online or client.training.is_on):
            self.shell.say(tr(_RECONNECTING))
        elif self.shell.toast.text == tr(_RECONNECTING):
            self.shell.say(tr("Conectado de novo.") if client.is_online else "")
        if (state := (client.revision, self.rebuild_key)) != self._built:
            self._built = state
            self.refresh()

    def shortcut(self, name: str) -> bool:
        if name == "escape":
            self.go_back()
        return name == "escape"

    def add_top_row(self, form: PixelForm, area: Rect, back: str, action: Action) -> Rect:
        """Takes the top row off the area, and returns the room between its two buttons."""
        row = cut_top(area, form.grid.touch)
        form.button("back", cut_left(row, row.h, 2 * GAP), "", action, "left", name=back)
        cut_right(row, row.h)
        return row


def clock_text(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
