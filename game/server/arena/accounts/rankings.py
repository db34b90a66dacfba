"""The two boards: trophies, and a day's Desafio. Equals share a rank."""

from typing import Any

from sqlalchemy import Connection, Row, Select, func, select

from game.jokenghost.arena.rules.state import Json
from game.server.arena.accounts import roster
from game.server.arena.accounts.tables import ACTIVE, daily_runs, players

SHOWN_ROWS = 50


def leaderboard(connection: Connection, player: int | None) -> Json:
    """Of those who have trophies, or have played for them this season."""
    is_listed = (players.c.trophies > 0) | players.c.season_best.is_not(None)
    rank = func.rank().over(order_by=players.c.trophies.desc()).label("rank")
    return _board(connection, select(players.c.id.label("player"), rank).where(is_listed), player)


def daily_board(connection: Connection, day: str, player: int | None) -> Json:
    runs = daily_runs.c
    rank = func.rank().over(order_by=(runs.points.desc(), runs.turns)).label("rank")
    ranked = select(runs.player, rank, runs.points, runs.turns, runs.waves).join(players)
    return _board(connection, ranked.where(runs.day == day), player)


def _board(connection: Connection, ranked: Select[Any], player: int | None) -> Json:
    board = ranked.where(players.c.status == ACTIVE).subquery()
    in_order = select(board).order_by(board.c.rank, board.c.player)
    top = connection.execute(in_order.limit(SHOWN_ROWS)).all()
    own = connection.execute(select(board).where(board.c.player == player)).all() if player else []
    cards = roster.public(connection, {row.player for row in (*top, *own)})

    def shown(row: Row[Any]) -> Json:
        return row._asdict() | cards[row.player]

    return {
        "players": connection.scalar(select(func.count()).select_from(board)),
        "rows": list(map(shown, top)),
        "you": shown(own[0]) if own else None,
    }
