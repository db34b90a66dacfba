"""A profile as its owner sees it, and what the owner may choose to play with and wear."""

import json
from collections.abc import Container

from sqlalchemy import ColumnElement, Connection, ScalarSelect, bindparam, func, select

from game.jokenghost.arena.rules.cosmetics import DRAWING_CELLS, PAINT_COUNT, is_drawing
from game.jokenghost.arena.rules.decks import deck_fault
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.leagues import league_of
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.profile_types import (
    LoadoutKind,
    Profile,
    SeasonView,
)
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.ruleset_types import Hunter
from game.server.arena.accounts import ecto_ledger, player_rows, seasons, shop
from game.server.arena.accounts.calendar import day_of
from game.server.arena.accounts.daily_missions import WITH_MISSIONS, DailyMissions
from game.server.arena.accounts.devices import Device
from game.server.arena.accounts.player_rows import Player
from game.server.arena.accounts.tables import belongings, players, season_results, tokens
from game.server.tokens import hash_token


def _of_last_season(column: ColumnElement[str]) -> ScalarSelect[str]:
    own = select(column).where(season_results.c.player == players.c.id)
    return own.order_by(season_results.c.season.desc()).limit(1).scalar_subquery()


# One statement, since signing in waits for it.
_GOODS = select(func.aggregate_strings(belongings.c.kind + ":" + belongings.c.good, " "))
_PROFILES = WITH_MISSIONS.add_columns(
    ecto_ledger.BALANCE.label("ecto"),
    _GOODS.where(belongings.c.player == players.c.id).scalar_subquery().label("goods"),
    seasons.LATEST.scalar_subquery().label("season"),
    _of_last_season(season_results.c.season).label("last_season"),
    _of_last_season(season_results.c.league).label("last_league"),
)
_BY_ID = _PROFILES.where(players.c.id == bindparam("who"))
_BY_TOKEN = (
    _PROFILES.add_columns(tokens.c.is_limited)
    .join(tokens, tokens.c.player == players.c.id)
    .where(tokens.c.hash == bindparam("hash"))
)


def profile(connection: Connection, player: int | None, now: int) -> Profile:
    """Past seasons must have been closed first. Raises Refused."""
    row = connection.execute(_BY_ID, {"who": player, "today": day_of(now)}).first()
    return _stored(player_rows.require_active(row), now)


def of_token(connection: Connection, token: str, now: int) -> tuple[Device, Profile]:
    """Raises Refused."""
    wanted = {"hash": hash_token(token), "today": day_of(now)}
    if (row := connection.execute(_BY_TOKEN, wanted).first()) is None:
        raise Refused("bad_token", PHRASES("bad_token"))
    return Device(wanted["hash"], row.id, row.is_limited), _stored(
        player_rows.require_active(row), now
    )


def of_newcomer(row: Player, season: str, now: int) -> Profile:
    return _view(row, 0, (), DailyMissions(row.id, now), seasons.view(row, season))


def _stored(row: Player, now: int) -> Profile:
    missions = DailyMissions(row.id, now, row.swapped, row.progress)
    season = seasons.view(row, row.season, row.last_season, row.last_league)
    goods = {tuple(good.split(":")) for good in (row.goods or "").split()}
    return _view(row, row.ecto, goods, missions, season)


def _view(
    row: Player,
    ecto: int,
    goods: Container[tuple[str, ...]],
    missions: DailyMissions,
    season: SeasonView,
) -> Profile:
    owned = shop.in_shop_order(goods)
    return {
        **player_rows.public_view(row),
        "trophies": row.trophies,
        "best": row.best,
        "wins": row.wins,
        "losses": row.losses,
        "draws": row.draws,
        "league": league_of(row.trophies).id,
        "ecto": ecto,
        "loadouts": {
            "own": player_rows.loadout(row, "own"),
            "lent": player_rows.loadout(row, "lent"),
        },
        # Lets a device see that its copy of the code was replaced. Too short to help a guess.
        "code_mark": (row.recovery_hash or "")[:8],
        "face": row.face,
        "drawing": row.drawing and list(row.drawing),
        "frames": owned["frame"],
        "emotes": owned["emote"],
        "missions": missions.view(),
        "season": season,
    }


def choose_loadout(
    connection: Connection,
    row: Player,
    kind: LoadoutKind,
    hunter_id: str | None,
    deck: list[str] | None,
) -> None:
    loadouts, trophies = player_rows.stored_loadouts(row), player_rows.unlock_trophies(row, kind)
    chosen = loadouts.setdefault(kind, {})
    if hunter_id is not None:
        if (hunter := _hunter(hunter_id)).trophies > trophies:
            raise Refused("locked", PHRASES("locked", name=hunter.name, trophies=hunter.trophies))
        chosen["hunter"] = hunter.id
    if deck is not None:
        if fault := deck_fault(deck, trophies):
            raise Refused("bad_deck", fault)
        chosen["deck"] = deck
    player_rows.change(connection, row.id, loadouts=json.dumps(loadouts))


def draw(connection: Connection, player: int, drawing: object) -> None:
    """Keeps the drawing, and wears it."""
    if not is_drawing(drawing):
        raise Refused(
            "bad_drawing", PHRASES("bad_drawing", cells=DRAWING_CELLS, last=PAINT_COUNT - 1)
        )
    player_rows.change(connection, player, drawing=bytes(drawing), face=None)


def wear_face(connection: Connection, player: int, hunter_id: str | None) -> None:
    """With no `hunter_id`, the player wears their drawing."""
    if hunter_id is None and player_rows.active(connection, player).drawing is None:
        raise Refused("bad_drawing", PHRASES("no_drawing"))
    player_rows.change(
        connection, player, face=None if hunter_id is None else _hunter(hunter_id).id
    )


def wear_frame(connection: Connection, player: int, frame: str | None) -> None:
    if frame is not None and frame not in shop.owned(connection, player)["frame"]:
        raise Refused("locked", PHRASES("no_frame"))
    player_rows.change(connection, player, frame=frame)


def _hunter(hunter_id: str) -> Hunter:
    if hunter_id not in HUNTERS:
        raise Refused("bad_request", PHRASES("no_hunter"))
    return HUNTERS[hunter_id]
