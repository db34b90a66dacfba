"""Frames and emotes: who has which, and buying them."""

from collections.abc import Container

from sqlalchemy import ColumnElement, Connection, bindparam, literal, select

from game.jokenghost.arena.rules.cosmetics import COSMETICS, EMOTES
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import ecto_ledger
from game.server.arena.accounts.tables import belongings, players
from game.server.database import insert

_OWNED = select(belongings).where(belongings.c.player == bindparam("player"))


def owned(connection: Connection, player: int) -> dict[str, list[str]]:
    """Ids by kind, in the shop's order."""
    rows = connection.execute(_OWNED, {"player": player})
    return in_shop_order({(row.kind, row.good) for row in rows})


def in_shop_order(held: Container[tuple[str, ...]]) -> dict[str, list[str]]:
    """The free goods, and those held as (kind, id)."""
    return {
        kind: [good.id for good in goods.values() if good.price == 0 or (kind, good.id) in held]
        for kind, goods in COSMETICS.items()
    }


def owns_emote(connection: Connection, player: int, emote: str) -> bool:
    if emote not in EMOTES:
        return False
    return EMOTES[emote].price == 0 or emote in owned(connection, player)["emote"]


def buy(connection: Connection, player: int, kind: str, good_id: str, now: int) -> None:
    """Buying again costs nothing, so a retry does no harm."""
    good = COSMETICS[kind].get(good_id)
    if good is None or good.price is None:
        raise Refused("not_for_sale", PHRASES("not_for_sale"))
    text = PHRASES(f"bought_{kind}", name=good.name)
    if ecto_ledger.spend(connection, player, good.price, f"{kind}:{good.id}", text, now):
        connection.execute(
            insert(connection, belongings), {"player": player, "kind": kind, "good": good.id}
        )


def give_frame_to_all(connection: Connection, who: ColumnElement[bool], frame: str) -> None:
    rows = select(players.c.id, literal("frame"), literal(frame)).where(who)
    given = insert(connection, belongings).from_select(["player", "kind", "good"], rows)
    connection.execute(given.on_conflict_do_nothing())
