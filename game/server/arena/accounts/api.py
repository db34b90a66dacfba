"""What the match server uses of the accounts. The functions work in the caller's transaction."""

from game.server.arena.accounts.devices import authenticate, revoked
from game.server.arena.accounts.profiles import profile
from game.server.arena.accounts.roster import barred, entrants, public
from game.server.arena.accounts.service import AccountService
from game.server.arena.accounts.settlement import rewards, settle
from game.server.arena.accounts.shop import owns_emote

__all__ = [
    "AccountService",
    "authenticate",
    "barred",
    "entrants",
    "owns_emote",
    "profile",
    "public",
    "revoked",
    "rewards",
    "settle",
]
