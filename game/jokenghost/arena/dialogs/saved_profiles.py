"""The other profiles whose credentials this device keeps."""

from functools import partial

from game.engine.text import msg, tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.engine.ui.pager import Pager
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.dialogs.paging import paged_rows
from game.jokenghost.art.palette import MUTED
from game.jokenghost.saves.arena_credentials import Credential
from game.jokenghost.scenes.pixel_skin.drawables import height_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import GAP, cut_right, cut_top

TITLE = msg("Perfis guardados")
_ABOUT = msg("Se o servidor perdeu um perfil, ele volta quando os dados forem restaurados.")


class SavedProfiles(ArenaDialog):
    title = TITLE

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._pager = Pager()

    def build(self, form: PixelForm) -> None:
        grid, width = form.grid, min(form.grid.width - 12, 280)
        words, others = height_of(tr(_ABOUT), width), self.client.login.others
        area = form.frame(self, width, words + GAP + 3 * (grid.touch + 2), "smile")
        form.text("about", cut_top(area, words), tr(_ABOUT), MUTED, "centre")
        shown = paged_rows(form, self._pager, area, others, grid.touch, tr("Nenhum outro perfil."))
        for index, credential in enumerate(shown):
            row, name = cut_top(area, grid.touch, 2), credential.name or tr("Perfil anterior")
            ask = partial(self._ask_to_forget, credential, name)
            trash = cut_right(row, grid.touch)
            enter = partial(self.client.switch_to, credential)
            form.button(
                f"use{index}", row, tr("Entrar: {name}", name=name), enter, why_not=self.why_not
            )
            form.button(
                f"forget{index}", trash, "", ask, "trash", name=tr("Esquecer: {name}", name=name)
            )

    def _ask_to_forget(self, credential: Credential, name: str) -> None:
        text = tr(
            "{name} sai deste aparelho. Para voltar, você vai precisar do código de recuperação.",
            name=name,
        )
        forget = Choice(tr("Esquecer"), partial(self.client.login.discard, credential), "danger")
        self.client.shell.open(Question(tr("Esquecer?"), text, (Choice(tr("Manter")), forget)))
