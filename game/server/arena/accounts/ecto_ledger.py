"""The ledger of each player's Ecto. An entry names its cause, and no cause is paid twice."""

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Insert,
    Integer,
    String,
    bindparam,
    exists,
    func,
    insert,
    select,
)

from game.engine.text.phrases import PhraseJson
from game.jokenghost.arena.rules.account_requests import LedgerEntry
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts.tables import ledger, players

SHOWN_ENTRIES = 30
_PHRASE_CODES = "bought_frame", "bought_emote", "mission_prize", "season_prize"


def _last(column: ColumnElement[int]) -> ColumnElement[int]:
    own = select(column).where(ledger.c.player == players.c.id)
    return func.coalesce(own.order_by(ledger.c.number.desc()).limit(1).scalar_subquery(), 0)


BALANCE = _last(ledger.c.balance)
"""A column for a query of `players`."""

_AMOUNT = bindparam("sum", type_=Integer)
_ENTRY = {
    "player": players.c.id,
    "number": _last(ledger.c.number) + 1,
    "cause": bindparam("why", type_=String),
    "text": bindparam("words", type_=String),
    "amount": _AMOUNT,
    "balance": BALANCE + _AMOUNT,
    "at": bindparam("now", type_=BigInteger),
}
_IS_THE_PLAYER = players.c.id == bindparam("who")
_WITH_CAUSE = ledger.alias()
_IS_ENTERED = exists().where(
    _WITH_CAUSE.c.player == players.c.id, _WITH_CAUSE.c.cause == _ENTRY["cause"]
)
_BEFORE_SPENDING = select(BALANCE, _IS_ENTERED).where(_IS_THE_PLAYER)
_NEWEST_FIRST = (
    select(ledger).where(ledger.c.player == bindparam("player")).order_by(ledger.c.number.desc())
)


def _entering(who: ColumnElement[bool]) -> Insert:
    return insert(ledger).from_select(list(_ENTRY), select(*_ENTRY.values()).where(who))


_ENTER = _entering(_IS_THE_PLAYER & ~_IS_ENTERED).execution_options(preserve_rowcount=True)


def pay(connection: Connection, player: int, amount: int, cause: str, text: str, now: int) -> int:
    """Returns the amount paid, which is 0 if this cause is already in the ledger."""
    entry = {"who": player, "sum": amount, "why": cause, "words": text, "now": now}
    return amount and amount * connection.execute(_ENTER, entry).rowcount


def spend(connection: Connection, player: int, price: int, cause: str, text: str, now: int) -> bool:
    """False if this cause is already in the ledger. Raises Refused if the balance is too low."""
    balance, is_entered = connection.execute(_BEFORE_SPENDING, {"who": player, "why": cause}).one()
    if price > balance and not is_entered:
        raise Refused("too_dear", PHRASES("too_dear", missing=price - balance))
    return bool(pay(connection, player, -price, cause, text, now))


def pay_all(
    connection: Connection, who: ColumnElement[bool], amount: int, cause: str, text: str, now: int
) -> None:
    """One statement for any number of players. The cause must be new to each."""
    connection.execute(_entering(who), {"sum": amount, "why": cause, "words": text, "now": now})


def entries(connection: Connection, player: int) -> list[LedgerEntry]:
    rows = connection.execute(_NEWEST_FIRST.limit(SHOWN_ENTRIES), {"player": player})
    return [
        {"amount": row.amount, "at": row.at // 1000, "text": row.text, "phrase": _phrase(row.text)}
        for row in rows
    ]


def _phrase(text: str) -> PhraseJson | None:
    """The ledger keeps the Portuguese. A match's entry is its mode's name, and has no phrase."""
    phrase = PHRASES.recognize(text, _PHRASE_CODES)
    return phrase.as_json() if phrase else None
