"""The two rankings: the season's trophies, and a day's Desafio. Equal scores share a rank."""

from typing import Any

from sqlalchemy import Connection, Row, Select, func, select

from game.jokenghost.arena.rules.account_requests import (
    DailyRanking,
    RankedPlayer,
    Ranking,
    SeasonRanking,
)
from game.jokenghost.rules.run_state import MAX_COMMANDS
from game.server.arena.accounts import daily_challenge, player_rows
from game.server.arena.accounts.calendar import day_ends, season_ends, season_of
from game.server.arena.accounts.tables import ACTIVE, daily_runs, players
from game.server.database import in_one_snapshot

SHOWN_ROWS = 50


@in_one_snapshot
def of_season(connection: Connection, player: int | None, now: int) -> SeasonRanking:
    """Ranks the players who have trophies, or have played a ranked match this season."""
    is_listed = (players.c.trophies > 0) | players.c.season_best.is_not(None)
    listed = select(players.c.id.label("player"), players.c.trophies.label("score"))
    season = season_of(now)
    ranking = _ranking(connection, listed.where(is_listed), player, season_ends(season))
    return {"season": season, **ranking}


@in_one_snapshot
def of_day(connection: Connection, day: str, player: int | None, now: int) -> DailyRanking:
    runs = daily_runs.c
    # Fewer turns break a tie, and never outweigh a point.
    score = (runs.points * (MAX_COMMANDS + 1) - runs.turns).label("score")
    listed = select(runs.player, score, runs.points, runs.turns, runs.waves).join(players)
    ranking = _ranking(connection, listed.where(runs.day == day), player, day_ends(now))
    return {"day": day, "ruleset": daily_challenge.ruleset_of(connection, day), **ranking}


def _ranking(connection: Connection, listed: Select[Any], player: int | None, ends: int) -> Ranking:
    """A rank is found by counting the higher scores, so the database needn't sort every row."""
    board = listed.where(players.c.status == ACTIVE).subquery()
    count = select(func.count()).select_from(board)
    in_order = select(board).order_by(board.c.score.desc(), board.c.player)
    top = connection.execute(in_order.limit(SHOWN_ROWS)).all()
    own = connection.execute(select(board).where(board.c.player == player)).first()
    cards = player_rows.public(connection, [row.player for row in (*top, own) if row])
    scores = [row.score for row in top]

    def shown(row: Row[Any]) -> RankedPlayer:
        if row.score in scores:
            ahead = scores.index(row.score)
        else:
            ahead = connection.execute(count.where(board.c.score > row.score)).scalar_one()
        public = cards[row.player]
        ranked = RankedPlayer(
            rank=ahead + 1, player=row.player, name=public["name"], card=public["card"]
        )
        if "points" in board.c:
            ranked |= {"points": row.points, "turns": row.turns, "waves": row.waves}
        return ranked

    return {
        "players": connection.execute(count).scalar_one(),
        "ends": ends,
        "rows": list(map(shown, top)),
        "you": shown(own) if own else None,
    }
