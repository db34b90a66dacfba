"""What the match server uses of the accounts. The functions work in the caller's transaction."""

from game.server.arena.accounts.devices import are_all_valid, authenticate, revoked
from game.server.arena.accounts.match_payouts import Played, erase_settlements, rewards, settle
from game.server.arena.accounts.player_rows import (
    LOCK,
    banned_or_deleted,
    entrant,
    public,
    public_view,
    rows_of,
    trophies_of,
)
from game.server.arena.accounts.rate_limits import TooFast
from game.server.arena.accounts.service import AccountService
from game.server.arena.accounts.shop import owns_emote

__all__ = [
    "LOCK",
    "AccountService",
    "Played",
    "TooFast",
    "are_all_valid",
    "authenticate",
    "banned_or_deleted",
    "entrant",
    "erase_settlements",
    "owns_emote",
    "public",
    "public_view",
    "revoked",
    "rewards",
    "rows_of",
    "settle",
    "trophies_of",
]
