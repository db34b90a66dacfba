"""The dialogs that the lobby opens by name."""

from collections.abc import Callable

from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.atelier import Atelier
from game.jokenghost.arena.dialogs.base import ArenaDialog
from game.jokenghost.arena.dialogs.deck import DeckDialog
from game.jokenghost.arena.dialogs.hunters import HuntersDialog
from game.jokenghost.arena.dialogs.missions import MissionsDialog
from game.jokenghost.arena.dialogs.profile import ProfileDialog
from game.jokenghost.arena.dialogs.ranking import DailyDialog, RankingDialog
from game.jokenghost.arena.dialogs.shop import ShopDialog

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


def open_dialog(client: Client, name: str) -> None:
    client.shell.open(_DIALOGS[name](client))
