"""JokenGhost's own options: the battle's speed, the music's name and the Arena's server."""

from game.engine.text import tr
from game.engine.ui.choices import Choice, Option, Pick
from game.engine.ui.options_dialog import OptionsDialog, yes_or_no
from game.jokenghost.saves.options import BATTLE_SPEEDS
from game.jokenghost.scenes.dialogs.server import ServerDialog
from game.jokenghost.scenes.shell import JokenGhostShell


class JokenGhostOptions(OptionsDialog[JokenGhostShell]):
    def game_options(self) -> list[Option]:
        now = self.shell.options
        speeds = {value: f"{value}×" for value in BATTLE_SPEEDS}
        return [
            Pick(
                "battle_speed",
                tr("Velocidade da batalha"),
                now.battle_speed,
                speeds,
                self._set_speed,
            ),
            yes_or_no(
                "names_music",
                tr("Mostrar o nome da música"),
                now.names_music,
                self._set_names_music,
            ),
        ]

    def game_links(self) -> list[Choice]:
        shell = self.shell
        address = (shell.server or tr("nenhum")).rpartition("//")[2]
        label = tr("Servidor: {address}", address=address)
        name = tr("Servidor da Arena: {address}", address=address)
        return [Choice(label, lambda: shell.open(ServerDialog(shell)), key="server", name=name)]

    def _set_speed(self, speed: int) -> None:
        self.shell.choose(self.shell.options._replace(battle_speed=speed))

    def _set_names_music(self, is_on: bool) -> None:
        self.shell.choose(self.shell.options._replace(names_music=is_on))
