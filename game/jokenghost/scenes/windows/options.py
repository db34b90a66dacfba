"""The options. Each takes effect, and is saved, as soon as it changes."""

from functools import partial
from typing import Any

from pygame import Rect

from game.engine.storage.backup_dialog import TITLE
from game.engine.storage.settings import MAX_VOLUME, Settings
from game.jokenghost.art.palette import ACCENT, NIGHT
from game.jokenghost.saves.options import BATTLE_SPEEDS
from game.jokenghost.scenes.kit.form import Form
from game.jokenghost.scenes.kit.grid import GAP, cells, cut_bottom, cut_left, cut_right, cut_top
from game.jokenghost.scenes.kit.marks import Fill, shortened
from game.jokenghost.scenes.kit.window import Window
from game.jokenghost.scenes.shell import Shell
from game.jokenghost.scenes.windows.backup import BackupWindow
from game.jokenghost.scenes.windows.server import ServerWindow

_ROWS = 6


class OptionsWindow(Window):
    title = "Opções"

    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def build(self, form: Form) -> None:
        grid = form.grid
        row = grid.touch + GAP + (20 if grid.is_tall else 4)
        # An upright window is too narrow for three buttons in its last row.
        extra = grid.touch + 4 + GAP if grid.is_tall else 0
        area = self.frame(form, 220 if grid.is_tall else 320, _ROWS * row + extra, "gear")
        last = cut_bottom(area, extra - GAP, 2) if extra else None
        music, effects, speed, titles, calm, device = cells(area, 1, _ROWS, gap=2)
        self._volume(form, music, "Volume da música", "music_volume")
        self._volume(form, effects, "Volume dos efeitos", "effects_volume")
        speeds = {f"{value}×": value for value in BATTLE_SPEEDS}
        self._choice(form, speed, "Velocidade da batalha", "battle_speed", speeds)
        yes_or_no: dict[str, int] = {"Sim": True, "Não": False}
        self._choice(form, titles, "Mostrar o nome da música", "names_music", yes_or_no)
        self._choice(form, calm, "Reduzir o movimento", "reduced_motion", yes_or_no)
        backup = last or cut_right(device, 52)
        self._device(form, device)
        form.button("backup", backup, TITLE, lambda: self._shell.open(BackupWindow(self._shell)))
        form.first = "music_volume+"

    def _label(self, form: Form, row: Rect, label: str) -> Rect:
        """Returns the room for the option's buttons."""
        if form.grid.is_tall:
            row = Rect(row.x, row.y + 2, row.w, min(row.h - 2, form.grid.touch + 14))
        form.text(label, cut_top(row, 12, 2) if form.grid.is_tall else cut_left(row, 135), label)
        return row

    def _volume(self, form: Form, row: Rect, label: str, option: str) -> None:
        room, level = self._label(form, row, label), self._get(option)
        side = form.grid.touch + 4
        for sign, rect, wanted, verb, limit in (
            ("−", cut_left(room, side), level - 1, "diminuir", "mínimo"),
            ("+", cut_right(room, side), level + 1, "aumentar", "máximo"),
        ):
            why_not = None if 0 <= wanted <= MAX_VOLUME else f"Já está no {limit}."
            action = partial(self._set, option, wanted)
            form.button(option + sign, rect, sign, action, name=f"{label}: {verb}", why_not=why_not)
        bars = [
            Fill((cell.x, cell.centery + 7 - tall, cell.w, tall), ACCENT if i < level else NIGHT[3])
            for i, cell in enumerate(cells(room.inflate(-6, 0), MAX_VOLUME, gap=2))
            for tall in [5 + i if i < level else 2]
        ]
        form.figure(option, room, f"{label}: {level} de {MAX_VOLUME}", bars, "status")

    def _choice(
        self, form: Form, row: Rect, label: str, option: str, values: dict[str, int]
    ) -> None:
        places = cells(self._label(form, row, label), len(values))
        for (text, value), rect in zip(values.items(), places, strict=True):
            is_chosen = self._get(option) == value
            action, name = partial(self._set, option, value), f"{label}: {text}"
            form.button(f"{option}{value}", rect, text, action, name=name, is_chosen=is_chosen)

    def _device(self, form: Form, row: Rect) -> None:
        shell, host = self._shell, self._shell.host
        if form.grid.is_tall:
            row = cut_bottom(row, min(row.h, form.grid.touch + 4))
        if host.has_full_screen:
            form.button("full_screen", cut_right(row, 62), "Tela cheia", host.toggle_full_screen)
        address = (shell.server or "nenhum").rpartition("//")[2]
        change = partial(shell.open, ServerWindow(shell))
        shown = shortened(f"Servidor: {address}", row.w - 10)
        form.button("server", row, shown, change, name=f"Servidor da Arena: {address}")

    def _set(self, option: str, value: Any) -> None:
        if option in Settings._fields:
            self._shell.change_settings(**{option: value})
        else:
            self._shell.choose(self._shell.options._replace(**{option: value}))

    def _get(self, option: str) -> Any:
        shell = self._shell
        return getattr(
            shell.settings.value if option in Settings._fields else shell.options, option
        )
