"""The way to the Arena, whose modules load only when they are needed."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from time import time

from game.jokenghost.saves.arena_device import DeviceStore, unsent_run
from game.jokenghost.saves.arena_seat import was_seated
from game.jokenghost.saves.notices import Notice
from game.jokenghost.scenes.kit.form import Form
from game.jokenghost.scenes.kit.window import Window
from game.jokenghost.scenes.shell import Shell

_PACKAGE = "game.jokenghost.arena"
# Each after those that it imports. The rules' tables come with whatever needs them.
_FOLDERS = "", "windows", "scenes/fight", "scenes"


class ArenaLoader(Window):
    """Loads a module at a step, and goes in. `window` is one for the lobby to open."""

    title = "Arena"

    def __init__(self, shell: Shell, window: str | None = None) -> None:
        self._shell = shell
        self._window = window
        self._steps = _loading()
        self._is_loaded = False

    def build(self, form: Form) -> None:
        area = self.frame(form, 170, 24, "swords")
        form.text("loading", area, "Abrindo os portões…", align="centre", role="status")

    def work(self) -> bool:
        self._is_loaded = next(self._steps, None) is None
        return not self._is_loaded

    def update(self, seconds: float, is_calm: bool) -> bool:
        if self._is_loaded:
            from game.jokenghost.arena.scenes.route import enter

            self._shell.run_errand(None)
            enter(self._shell, self._window)
        return False


def is_expected(shell: Shell) -> bool:
    """Whether the player came by a room's link, or left a match or a room a moment ago."""
    return shell.host.room is not None or was_seated(shell.host.storage, time())


def has_profile(shell: Shell) -> bool:
    device = DeviceStore(shell.host.storage, shell.server or "")
    held = device.value
    return held.token is not None or held.was_damaged or device.trouble is Notice.NEWER


def send_daily(shell: Shell) -> None:
    """Starts today's best Desafio on its way to the ranking, unless it is there already."""
    storage, server = shell.host.storage, shell.server
    if server and unsent_run(storage, DeviceStore(storage, server).value, time()):
        from game.jokenghost.arena.daily import DailySubmitter

        shell.run_errand(DailySubmitter(shell, server))


def _loading() -> Iterator[object]:
    root = Path(__file__).parents[1] / "arena"
    for folder in _FOLDERS:
        for file in sorted((root / folder).glob("[a-z]*.py")):
            yield import_module(".".join((_PACKAGE, *file.relative_to(root).with_suffix("").parts)))
