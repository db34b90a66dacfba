"""Loads the Arena's modules when the player first enters it, which keeps start-up quick."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from time import time

from game.engine.text import msg, tr
from game.jokenghost.saves.arena_device import DeviceStore
from game.jokenghost.saves.arena_seat import was_seated
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.unsent_daily import unsent_run
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.shell import JokenGhostShell

_PACKAGE = "game.jokenghost.arena"
# In import order, so that each step loads little besides its own module.
_FOLDERS = "rules", "rules/bots", "training", "", "dialogs", "scenes/fight", "scenes"


class ArenaLoader(PixelDialog):
    """Imports one module per step, then enters the Arena. The lobby opens `dialog`, if given."""

    title = msg("Arena")

    def __init__(self, shell: JokenGhostShell, dialog: str | None = None) -> None:
        self._shell = shell
        self._dialog = dialog
        self._steps = _loading()
        self._is_loaded = False

    def build(self, form: PixelForm) -> None:
        area = form.frame(self, 170, 24, "swords")
        form.text("loading", area, tr("Abrindo os portões…"), align="centre", role="status")

    def work(self) -> bool:
        self._is_loaded = next(self._steps, None) is None
        return not self._is_loaded

    def update(self, seconds: float, reduced_motion: bool) -> bool:
        if self._is_loaded:
            from game.jokenghost.arena.scenes.route import enter

            self._shell.run_in_background(None)
            enter(self._shell, self._dialog)
        return False


class ArenaEntry:
    """The `Arena` that the shell holds."""

    def enter(self, shell: JokenGhostShell, dialog: str | None = None) -> None:
        shell.open(ArenaLoader(shell, dialog))

    def is_expected(self, shell: JokenGhostShell) -> bool:
        return shell.host.room is not None or was_seated(shell.host.storage, time())

    def has_profile(self, shell: JokenGhostShell) -> bool:
        device = DeviceStore(shell.host.storage, shell.server or "")
        record = device.value
        return record.token is not None or record.was_damaged or device.trouble is Notice.NEWER

    def send_daily(self, shell: JokenGhostShell) -> None:
        storage, server = shell.host.storage, shell.server
        if server and unsent_run(storage, DeviceStore(storage, server).value, time()):
            from game.jokenghost.arena.daily import DailySubmitter

            shell.run_in_background(DailySubmitter(shell, server))


def _loading() -> Iterator[object]:
    root = Path(__file__).parents[1] / "arena"
    for folder in _FOLDERS:
        # `lobby_menu` goes last, since it imports all the other dialogs.
        files = (root / folder).glob("[a-z]*.py")
        for file in sorted(files, key=lambda file: (file.stem == "lobby_menu", file)):
            yield import_module(".".join((_PACKAGE, *file.relative_to(root).with_suffix("").parts)))
