"""Cartas' own options: the speed, and the colours in which numbers are compared."""

from collections.abc import Callable

from game.cartas.scenes.cards.number_colors import TINTS
from game.cartas.scenes.shell import CartasShell
from game.cartas.session.options import MAX_SPEED
from game.engine.text import msg, tr
from game.engine.ui.choices import Option, Pick
from game.engine.ui.glass_skin import theme
from game.engine.ui.options_dialog import OptionsDialog

_PALETTE = {
    "neutral": msg("Número igual"),
    "lower": msg("Número menor"),
    "higher": msg("Número maior"),
}


class CartasOptions(OptionsDialog[CartasShell]):
    music_label = msg("Música")
    effects_label = msg("Efeitos")

    def game_options(self) -> list[Option]:
        now = self.shell.options
        speeds = {speed: f"{speed}×" for speed in range(1, MAX_SPEED + 1)}
        options: list[Option] = [
            Pick("speed", tr("Velocidade"), now.speed, speeds, self._set("speed"))
        ]
        names = {tint: tr(name) for tint, (name, _) in TINTS.items()}
        for key, label in _PALETTE.items():
            tint = getattr(now, key)
            look = theme.PLAIN._replace(label=theme.PLAIN.label._replace(color=TINTS[tint][1]))
            options.append(Pick(key, tr(label), tint, names, self._set(key), look))
        return options

    def _set(self, option: str) -> Callable[[object], None]:
        return lambda value: self.shell.choose(**{option: value})
