"""The other profiles whose credentials this device keeps."""

from functools import partial

from game.jokenghost.arena.client import Client
from game.jokenghost.arena.window import ArenaWindow
from game.jokenghost.arena.windows.paging import Pages
from game.jokenghost.art.palette import MUTED
from game.jokenghost.saves.arena_credentials import Credential
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Form
from game.jokenghost.scenes.kit.grid import GAP, cut_right, cut_top
from game.jokenghost.scenes.kit.marks import height_of
from game.jokenghost.scenes.kit.window import Choice, Question

TITLE = "Perfis guardados"
_ABOUT = "Se o servidor perdeu um perfil, ele volta quando os dados forem restaurados."


class SavedProfiles(ArenaWindow):
    title = TITLE

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._pages = Pages()

    def build(self, form: Form) -> None:
        grid, width = form.grid, min(form.grid.width - 12, 280)
        words, others = height_of(_ABOUT, width), self.client.login.others
        area = self.frame(form, width, words + GAP + 3 * (grid.touch + 2), "smile")
        form.text("about", cut_top(area, words), _ABOUT, MUTED, "centre")
        shown = self._pages.of(form, area, others, grid.touch, "Nenhum outro perfil.")
        for index, credential in enumerate(shown):
            row, name = cut_top(area, grid.touch, 2), credential.name or "Perfil anterior"
            ask = partial(self._ask_to_forget, credential, name)
            trash = cut_right(row, grid.touch)
            enter = partial(self.client.switch_to, credential)
            form.button(f"use{index}", row, f"Entrar: {name}", enter, why_not=self.why_not)
            form.button(f"forget{index}", trash, "", ask, "trash", name=f"Esquecer: {name}")

    def _ask_to_forget(self, credential: Credential, name: str) -> None:
        text = (
            f"{name} sai deste aparelho. Para voltar, você vai precisar do código de recuperação."
        )
        forget = Choice("Esquecer", partial(self.client.login.discard, credential), plates.PERIL)
        self.client.shell.open(Question("Esquecer?", text, (Choice("Manter"), forget)))
