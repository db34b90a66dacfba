"""The lobby's windows: what a player has, wears and has won."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.jokenghost.arena.client import Client

_WINDOWS = {
    "profile": ("profile", "ProfileWindow"),
    "deck": ("deck", "DeckWindow"),
    "hunters": ("hunters", "HuntersWindow"),
    "atelier": ("atelier", "Atelier"),
    "shop": ("shop", "ShopWindow"),
    "missions": ("missions", "MissionsWindow"),
    "ranking": ("ranking", "RankingWindow"),
    "daily": ("ranking", "DailyWindow"),
}


def open_window(client: "Client", name: str) -> None:
    module, window = _WINDOWS[name]
    client.shell.open(getattr(import_module(f"{__name__}.{module}"), window)(client))
