"""The base of the dialogs that talk to the server."""

from game.engine.text import tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.jokenghost.arena.client import WAITING, Client
from game.jokenghost.arena.connection import OnRefusal, OnReply, Refusal
from game.jokenghost.arena.local_profile import ProfileEdit
from game.jokenghost.arena.rules.requests import Reply, Request
from game.jokenghost.scenes.pixel_skin.form import PixelDialog


class ArenaDialog(PixelDialog):
    """It is rebuilt whenever a message arrives from the server."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self._unanswered = 0

    @property
    def unsaved(self) -> str | None:
        """What closing would lose. A dialog with unsaved work must be in the client's `editors`."""
        return None

    @property
    def why_not(self) -> str | None:
        """Why a button that needs the server is disabled, if it is."""
        return self.client.why_not or (tr(WAITING) if self._unanswered > 0 else None)

    @property
    def why_not_save(self) -> str | None:
        return self.why_not if self.client.is_signed_in else None

    def save(self, edit: ProfileEdit, saved: str = "") -> None:
        """Sends the edit, or with no profile keeps it on the device. Then says `saved`."""
        if self.client.is_signed_in:
            self.ask(edit.request(), lambda _: self.client.shell.say(saved))
        else:
            self.client.local_profile.edit(edit)
            self.client.shell.say(saved)

    def close(self) -> None:
        if text := self.unsaved:
            discard = Choice(tr("Descartar"), super().close, "danger")
            choices = Choice(tr("Continuar editando")), discard
            self.client.shell.open(Question(tr("Sair sem salvar?"), text, choices))
        else:
            super().close()

    def reopen(self) -> None:
        """Opens it again over a new screen. Its requests may have been lost with the connection."""
        self._unanswered = 0
        self.client.shell.open(self)

    def ask(
        self,
        request: Request[Reply],
        then: OnReply[Reply] | None = None,
        otherwise: OnRefusal | None = None,
    ) -> None:
        """Sends a request. Until it is answered, `why_not` disables the buttons."""

        def answered(reply: Reply) -> None:
            self._unanswered -= 1
            if then:
                then(reply)

        def refused(refusal: Refusal) -> None:
            self._unanswered -= 1
            (otherwise or self.client.show_refusal)(refusal)

        self._unanswered += 1
        self.client.request(request, answered, refused)
