"""The dialogs that the lobby opens by name."""

from collections.abc import Callable

from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.dialogs.atelier import Atelier
from game.jokenghost.arena.dialogs.deck import DeckDialog
from game.jokenghost.arena.dialogs.hunters import HuntersDialog
from game.jokenghost.arena.dialogs.missions import MissionsDialog
from game.jokenghost.arena.dialogs.profile import ProfileDialog
from game.jokenghost.arena.dialogs.ranking import DailyDialog, RankingDialog
from game.jokenghost.arena.dialogs.shop import ShopDialog
from game.jokenghost.arena.dialogs.tabs import TabbedDialog

_DIALOGS: dict[str, Callable[[Client], ArenaDialog]] = {
    "profile": ProfileDialog,
    "deck": DeckDialog,
    "hunters": HuntersDialog,
    "atelier": Atelier,
    "shop": ShopDialog,
    "missions": MissionsDialog,
    "ranking": RankingDialog,
    "daily": DailyDialog,
}


def open_dialog(client: Client, name: str, tab: str | None = None) -> None:
    """If a change of screen closed that editor with unsaved work, reopens it instead."""
    for editor in client.unsaved:
        if type(editor) is _DIALOGS[name]:
            editor.reopen()
            return
    client.shell.open(dialog := _DIALOGS[name](client))
    if tab and isinstance(dialog, TabbedDialog):
        dialog.choose_tab(tab)
