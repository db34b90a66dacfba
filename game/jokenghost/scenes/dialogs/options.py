"""JokenGhost's own options: the battle's speed, the music's name and the Arena's server."""

from collections.abc import Callable
from typing import Any

from game.engine.text import tr
from game.engine.ui.choices import Choice, Option, Pick
from game.engine.ui.options_dialog import OptionsDialog, yes_or_no
from game.jokenghost.saves.options import BATTLE_SPEEDS
from game.jokenghost.scenes.dialogs.server import ServerDialog
from game.jokenghost.scenes.shell import JokenGhostShell


class JokenGhostOptions(OptionsDialog[JokenGhostShell]):
    def game_options(self) -> list[Option]:
        now, speed, names = self.shell.options, "battle_speed", "names_music"
        speeds = {value: f"{value}×" for value in BATTLE_SPEEDS}
        return [
            Pick(speed, tr("Velocidade da batalha"), now.battle_speed, speeds, self._set(speed)),
            yes_or_no(names, tr("Mostrar o nome da música"), now.names_music, self._set(names)),
        ]

    def game_links(self) -> list[Choice]:
        shell = self.shell
        address = (shell.server or tr("nenhum")).rpartition("//")[2]
        label = tr("Servidor: {address}", address=address)
        name = tr("Servidor da Arena: {address}", address=address)
        return [Choice(label, lambda: shell.open(ServerDialog(shell)), key="server", name=name)]

    def _set(self, option: str) -> Callable[[Any], None]:
        return lambda value: self.shell.choose(self.shell.options._replace(**{option: value}))
