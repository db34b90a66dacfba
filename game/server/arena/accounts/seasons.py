"""Monthly seasons. The first request of a new month closes the old one, so there is no timer."""

from sqlalchemy import Connection, func, insert, literal, select, update

from game.jokenghost.arena.rules.leagues import LEAGUES, SEASON_FLOOR, league_of
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.profile_types import (
    SeasonPrize,
    SeasonView,
)
from game.server.arena.accounts import ecto_ledger, shop
from game.server.arena.accounts.calendar import season_after, season_ends, season_of
from game.server.arena.accounts.player_rows import Player, lock_accounts
from game.server.arena.accounts.tables import ACTIVE, players, season_results, seasons

LATEST = select(func.max(seasons.c.id))
_HALVE = (
    update(players)
    .where(players.c.trophies > SEASON_FLOOR)
    .values(trophies=SEASON_FLOOR + (players.c.trophies - SEASON_FLOOR) // 2)
)


def current(connection: Connection, now: int) -> str:
    """Closes the seasons that are over, and returns the current one. None ever reopens."""
    due, season = season_of(now), connection.scalar(LATEST)
    if season is not None and season >= due:
        return str(season)
    lock_accounts(connection)
    # Another process may have closed the season while this one waited for the lock.
    if (season := connection.scalar(LATEST)) is None:
        connection.execute(insert(seasons), {"id": (season := due)})
    while season < due:
        _close(connection, season, now)
        connection.execute(insert(seasons), {"id": (season := season_after(season))})
    return str(season)


def view(
    row: Player, season: str, last_season: str | None = None, last_league: str | None = None
) -> SeasonView:
    last: SeasonPrize | None = None
    if last_season and last_league:
        won = LEAGUES[last_league]
        last = {"id": last_season, "league": won.id, "ecto": won.ecto, "frame": won.frame}
    league = None if row.season_best is None else league_of(row.season_best).id
    return {"id": season, "ends": season_ends(season), "league": league, "last": last}


def _close(connection: Connection, season: str, now: int) -> None:
    """A few statements for each league, since every match that ends meanwhile waits for it."""
    # From the top, so that those who are paid drop out of the leagues below.
    for league in reversed(LEAGUES.values()):
        has_reached = players.c.season_best >= league.trophies
        paid = has_reached & (players.c.status == ACTIVE)
        text = PHRASES("season_prize", season=season, league=league.name)
        ecto_ledger.pay_all(connection, paid, league.ecto, f"season:{season}", text, now)
        if league.frame:
            shop.give_frame_to_all(connection, paid, league.frame)
        results = select(players.c.id, literal(season), literal(league.id)).where(paid)
        connection.execute(
            insert(season_results).from_select(["player", "season", "league"], results)
        )
        connection.execute(update(players).where(has_reached).values(season_best=None))
    connection.execute(_HALVE)
