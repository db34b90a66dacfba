"""The two boards: trophies, and a day's Desafio. Equals share a rank."""

from typing import Any

from sqlalchemy import Connection, Row, Select, func, select

from game.jokenghost.arena.rules.state import Json
from game.jokenghost.rules.run_state import MAX_COMMANDS
from game.server.arena.accounts import player_rows
from game.server.arena.accounts.tables import ACTIVE, daily_runs, players

SHOWN_ROWS = 50


def leaderboard(connection: Connection, player: int | None) -> Json:
    """Of those who have trophies, or have played for them this season."""
    is_listed = (players.c.trophies > 0) | players.c.season_best.is_not(None)
    listed = select(players.c.id.label("player"), players.c.trophies.label("score"))
    return _board(connection, listed.where(is_listed), player)


def daily_board(connection: Connection, day: str, player: int | None) -> Json:
    runs = daily_runs.c
    # Fewer turns break a tie, and never outweigh a point.
    score = (runs.points * (MAX_COMMANDS + 1) - runs.turns).label("score")
    listed = select(runs.player, score, runs.points, runs.turns, runs.waves).join(players)
    return _board(connection, listed.where(runs.day == day), player)


def _board(connection: Connection, listed: Select[Any], player: int | None) -> Json:
    """Ranks come from counting, which spares the database a sort of the whole board."""
    board = listed.where(players.c.status == ACTIVE).subquery()
    count = select(func.count()).select_from(board)
    in_order = select(board).order_by(board.c.score.desc(), board.c.player)
    top = connection.execute(in_order.limit(SHOWN_ROWS)).all()
    own = connection.execute(select(board).where(board.c.player == player)).first()
    cards = player_rows.public(connection, [row.player for row in (*top, own) if row])
    scores = [row.score for row in top]

    def shown(row: Row[Any]) -> Json:
        if row.score in scores:
            ahead = scores.index(row.score)
        else:
            ahead = connection.execute(count.where(board.c.score > row.score)).scalar_one()
        figures = {name: value for name, value in row._asdict().items() if name != "score"}
        return {"rank": ahead + 1, **figures, **cards[row.player]}

    return {
        "players": connection.scalar(count),
        "rows": list(map(shown, top)),
        "you": shown(own) if own else None,
    }
