"""A profile as its owner sees it, and what the owner may choose to play with and wear."""

import json

from sqlalchemy import Connection

from game.jokenghost.arena.rules.cosmetics import DRAWING_CELLS, PAINT_COUNT, is_drawing
from game.jokenghost.arena.rules.decks import deck_fault
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.leagues import league_of
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.profile_types import (
    Profile,
)
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.ruleset import Hunter
from game.server.arena.accounts import ecto_ledger, roster, seasons, shop
from game.server.arena.accounts.daily_missions import DailyMissions
from game.server.arena.accounts.roster import Player


def profile(connection: Connection, player: int, now: int) -> Profile:
    """It may turn the season, so it needs a writing transaction. Raises Refused."""
    season = seasons.current(connection, now)
    row = roster.active(connection, player)
    owned = shop.owned(connection, player)
    return {
        **roster.public_view(row),
        "trophies": row.trophies,
        "best": row.best,
        "wins": row.wins,
        "losses": row.losses,
        "draws": row.draws,
        "league": league_of(row.trophies).id,
        "ecto": ecto_ledger.balance(connection, player),
        "loadouts": {kind: roster.loadout(row, kind) for kind in ("own", "lent")},
        # Enough for a device to see that its copy of the code is dead, and no help in guessing.
        "code_mark": (row.recovery_hash or "")[:8],
        "face": row.face,
        "drawing": row.drawing and list(row.drawing),
        "frames": owned["frame"],
        "emotes": owned["emote"],
        "missions": DailyMissions(connection, player, now).view(),
        "season": seasons.view(connection, row, season),
    }


def choose_loadout(
    connection: Connection, row: Player, kind: str, hunter_id: str | None, deck: list[str] | None
) -> None:
    loadouts, trophies = json.loads(row.loadouts), roster.unlock_trophies(row, kind)
    chosen = loadouts.setdefault(kind, {})
    if hunter_id is not None:
        if (hunter := _hunter(hunter_id)).trophies > trophies:
            raise Refused("locked", PHRASES("locked", name=hunter.name, trophies=hunter.trophies))
        chosen["hunter"] = hunter.id
    if deck is not None:
        if fault := deck_fault(deck, trophies):
            raise Refused("bad_deck", fault)
        chosen["deck"] = deck
    roster.change(connection, row.id, loadouts=json.dumps(loadouts))


def draw(connection: Connection, player: int, drawing: object) -> None:
    """Keeps the drawing, and wears it."""
    if not is_drawing(drawing):
        raise Refused(
            "bad_drawing", PHRASES("bad_drawing", cells=DRAWING_CELLS, last=PAINT_COUNT - 1)
        )
    roster.change(connection, player, drawing=bytes(drawing), face=None)


def wear_face(connection: Connection, player: int, hunter_id: str | None) -> None:
    """None is the player's drawing."""
    if hunter_id is None and roster.active(connection, player).drawing is None:
        raise Refused("bad_drawing", PHRASES("no_drawing"))
    roster.change(connection, player, face=None if hunter_id is None else _hunter(hunter_id).id)


def wear_frame(connection: Connection, player: int, frame: str | None) -> None:
    if frame is not None and frame not in shop.owned(connection, player)["frame"]:
        raise Refused("locked", PHRASES("no_frame"))
    roster.change(connection, player, frame=frame)


def _hunter(hunter_id: str) -> Hunter:
    if hunter_id not in HUNTERS:
        raise Refused("bad_request", PHRASES("no_hunter"))
    return HUNTERS[hunter_id]
