"""The option that names the Arena's server."""

from game.engine.host.server_address import MAX_ADDRESS, is_blocked, parse_server
from game.engine.text import msg, tr
from game.engine.ui.choices import Action
from game.engine.ui.text_field import Field
from game.jokenghost.art.palette import MUTED
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import height_of
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.pixel_skin.grid import GAP, cells, cut_bottom, cut_top
from game.jokenghost.scenes.shell import JokenGhostShell

_HELP = msg("Digite o endereço que o comando “clareira serve” mostrou a quem hospeda a Arena.")


class ServerDialog(PixelDialog):
    """`then` is called once an address has been saved."""

    title = msg("Servidor")

    def __init__(self, shell: JokenGhostShell, then: Action | None = None) -> None:
        self._shell = shell
        self._then = then
        self._address = Field(shell.server or "", MAX_ADDRESS, "192.168.0.5:8000", "url")
        self.wanted_focus = "address"

    def build(self, form: PixelForm) -> None:
        grid, usual = form.grid, self._shell.host.server
        width = min(grid.width - 20, 280)
        words = height_of(tr(_HELP), width) + 4
        area = form.frame(self, width, words + 2 * (grid.touch + 2 * GAP), "gear")
        form.text("help", cut_top(area, words), tr(_HELP), MUTED)
        why_not = self._flaw()
        field = cut_top(area, grid.touch)
        form.field("address", field, tr("Endereço do servidor"), self._address, self._save, why_not)
        reset, save = cells(cut_bottom(area, grid.touch), 2)
        label = tr("Usar o padrão") if usual else tr("Limpar")
        form.button("reset", reset, label, lambda: self._address.set(usual or ""))
        form.button(
            "save", save, tr("Salvar"), self._save, "check", plates.PRIMARY, why_not=why_not
        )
        form.first = "address"

    def _chosen(self) -> str:
        return parse_server(self._address.text) if self._address.text.strip() else ""

    def _flaw(self) -> str | None:
        try:
            address = self._chosen()
        except ValueError:
            return tr("Use um endereço como 192.168.0.5:8000 ou https://arena.exemplo.com.")
        if is_blocked(self._shell.host.page_origin, address):
            return tr(
                "Esta página é https, e só alcança servidores https. Abra a página do servidor."
            )
        return None

    def _save(self) -> None:
        address = self._chosen()
        self._shell.choose_server("" if address == self._shell.host.server else address)
        self.close()
        if self._then:
            self._then()
