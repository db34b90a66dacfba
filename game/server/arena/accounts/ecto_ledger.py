"""Ecto is a ledger. Each entry has a cause, and a player's cause is entered only once."""

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    bindparam,
    func,
    insert,
    literal,
    select,
)

from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.state import Json
from game.server.arena.accounts.tables import ledger, players

SHOWN_ENTRIES = 30
_PHRASE_CODES = "bought_frame", "bought_emote", "mission_prize", "season_prize"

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
        raise Refused("too_dear", PHRASES("too_dear", missing=-total))
    entry |= {"number": number, "text": text, "amount": amount, "balance": total, "at": now}
    connection.execute(insert(ledger), entry)
    return amount


def pay_all(
    connection: Connection, who: ColumnElement[bool], amount: int, cause: str, text: str, now: int
) -> None:
    """One statement for any number of players. The cause must be new to each."""

    def last(column: ColumnElement[int]) -> ColumnElement[int]:
        own = select(column).where(ledger.c.player == players.c.id)
        return func.coalesce(own.order_by(ledger.c.number.desc()).limit(1).scalar_subquery(), 0)

    entry = {
        "player": players.c.id,
        "number": last(ledger.c.number) + 1,
        "cause": literal(cause),
        "text": literal(text),
        "amount": literal(amount),
        "balance": last(ledger.c.balance) + amount,
        "at": literal(now, BigInteger),
    }
    connection.execute(insert(ledger).from_select(list(entry), select(*entry.values()).where(who)))


def entries(connection: Connection, player: int) -> list[Json]:
    rows = connection.execute(_NEWEST_FIRST.limit(SHOWN_ENTRIES), {"player": player})
    return [{"amount": row.amount, "at": row.at // 1000, **_words(row.text)} for row in rows]


def _words(text: str) -> Json:
    """The ledger keeps the Portuguese. A match's entry is its mode's name, and has no phrase."""
    phrase = PHRASES.recognize(text, _PHRASE_CODES)
    return {"text": text, "phrase": phrase.as_json() if phrase else None}
