"""A long history for one player, written straight to the database."""

from sqlalchemy import Connection, func, select

from game.server.arena.accounts.tables import ledger, settlements
from game.server.arena.tables import matches, seats


def add_history(connection: Connection, player: int, rival: int, count: int) -> None:
    """That many finished duels, each with its settlements and an entry in the Ecto ledger."""
    header = {"mode": "casual", "rules": 1, "setup": "{}", "started": 1, "ended": 2}
    ids = connection.scalars(matches.insert().returning(matches.c.id), [header] * count).all()
    seated = [
        {"match": match, "seat": seat, "player": each}
        for match in ids
        for seat, each in enumerate((player, rival))
    ]
    connection.execute(seats.insert(), seated)
    connection.execute(settlements.insert(), [{**row, "at": 2, "reward": "{}"} for row in seated])
    last = connection.scalar(select(func.max(ledger.c.number)).filter_by(player=player)) or 0
    entry = {"player": player, "text": "Casual", "amount": 0, "balance": 0, "at": 2}
    entries = [
        {**entry, "number": n, "cause": f"history:{n}"} for n in range(last + 1, last + 1 + count)
    ]
    connection.execute(ledger.insert(), entries)
