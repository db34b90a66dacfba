"""Ecto is a ledger. Each entry has a cause, and a player's cause is entered only once."""

from sqlalchemy import Connection, bindparam, insert, select

from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.state import Json
from game.server.arena.accounts.tables import ledger

SHOWN_ENTRIES = 30

_OWN = select(ledger).where(ledger.c.player == bindparam("player"))
_NEWEST_FIRST = _OWN.order_by(ledger.c.number.desc())
_LAST = _NEWEST_FIRST.limit(1)
_WITH_CAUSE = _OWN.where(ledger.c.cause == bindparam("cause"))


def balance(connection: Connection, player: int) -> int:
    last = connection.execute(_LAST, {"player": player}).first()
    return int(last.balance) if last else 0


def enter(connection: Connection, player: int, amount: int, cause: str, text: str, now: int) -> int:
    """The amount, or 0 if this cause was entered before. Raises Refused at an overdraft."""
    entry = {"player": player, "cause": cause}
    if not amount or connection.execute(_WITH_CAUSE, entry).first():
        return 0
    last = connection.execute(_LAST, {"player": player}).first()
    number, total = (last.number + 1, last.balance + amount) if last else (1, amount)
    if total < 0:
        raise Refused("too_dear", f"Faltam {-total} de Ecto.")
    entry |= {"number": number, "text": text, "amount": amount, "balance": total, "at": now}
    connection.execute(insert(ledger), entry)
    return amount


def entries(connection: Connection, player: int) -> list[Json]:
    rows = connection.execute(_NEWEST_FIRST.limit(SHOWN_ENTRIES), {"player": player})
    return [{"amount": row.amount, "text": row.text, "at": row.at // 1000} for row in rows]
