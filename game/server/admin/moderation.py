"""The operator's view of players and reports, and what the operator can do about them."""

from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, Row, select

from game.jokenghost.arena.rules.hunters import FIRST_HUNTER
from game.jokenghost.arena.rules.names import name_key
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import devices, identity, player_rows, reports
from game.server.arena.accounts.calendar import day_of
from game.server.arena.accounts.tables import ACTIVE, BANNED, players
from game.server.operator_errors import ServerError

# The terminal colours nearest to the Ateliê's, whose own palette would bring pygame in.
TERMINAL_PAINTS = (
    *(17, 16, 240, 247, 231, 230, 223, 173, 94, 88, 160, 208),
    *(220, 149, 71, 30, 44, 117, 33, 61, 55, 183, 163, 218),
)
_SIDE = 16
_REPORTERS_SHOWN = 5
_NAME_FAULTS = {
    "name_taken": "another player has it, or one that looks like it",
    "bad_name": "a name is 2 to 16 Portuguese letters, digits, spaces and - _ . '",
}


def list_players(connection: Connection, text: str) -> str:
    fits = players.c.name_key.contains(name_key(text), autoescape=True)
    lines = [
        f"{row.name:<16}  {row.trophies:>5} trophies  {row.status}"
        + (", has a drawing" if row.drawing else "")
        for row in connection.execute(select(players).where(fits).order_by(players.c.id))
    ]
    return "\n".join(lines) or "no players"


def list_reports(connection: Connection) -> str:
    """One entry for each thing that was reported, the most reported first."""
    cases = defaultdict(list)
    for row in reports.open_reports(connection):
        cases[row.player, row.drawing or row.name].append(row)
    return "\n".join(map(_case, sorted(cases.values(), key=len, reverse=True))) or "no reports"


def act(connection: Connection, action: str, name: str, new_name: str) -> str:
    """Acting on a name or a drawing closes the reports about it."""
    if (row := identity.named(connection, name)) is None:
        raise ServerError(f"no player is named {name!r}: see `clareira admin players`")
    player = row.id
    match action:
        case "rename":
            try:
                identity.rename(connection, row, new_name, is_operator=True)
            except Refused as refusal:
                fault = _NAME_FAULTS[refusal.code]
                raise ServerError(f"can't use {new_name!r}: {fault}") from refusal
            reports.close(connection, player, [reports.NAME])
            return f"{row.name} is now {player_rows.rows_of(connection, [player])[player].name}"
        case "clear-drawing":
            player_rows.change(connection, player, drawing=None, face=row.face or FIRST_HUNTER.id)
            reports.close(connection, player, [reports.DRAWING])
            return f"{row.name} has no drawing now"
        case "dismiss":
            return f"reports about {row.name} closed: {reports.close(connection, player)}"
        case "recovery-code":
            code = identity.issue_code(connection, player)
            devices.sign_out_all(connection, player)
            ban = " once unbanned" if row.status == BANNED else ""
            return f"{row.name} is signed out everywhere, and can enter{ban} with the code {code}"
        case "ban":
            reports.close(connection, player)
    status = BANNED if action == "ban" else ACTIVE
    player_rows.change(connection, player, status=status)
    return f"{row.name} is {status}"


def _case(rows: list[Row[Any]]) -> str:
    last = rows[-1]
    names = ", ".join(row.reporter_name for row in rows[:_REPORTERS_SHOWN])
    more = f" and {len(rows) - _REPORTERS_SHOWN} more" if len(rows) > _REPORTERS_SHOWN else ""
    what = "drawing" if last.drawing else f"name {last.name!r}"
    line = f"{last.current_name}: {what}, reported by {names}{more}, last on {day_of(last.at)}"
    return f"{line}\n{_picture(last.drawing)}" if last.drawing else line


def _picture(drawing: bytes) -> str:
    cells = [f"\x1b[48;5;{TERMINAL_PAINTS[paint]}m  " for paint in drawing]
    rows = ("".join(cells[first : first + _SIDE]) for first in range(0, len(cells), _SIDE))
    return "\n".join(f"  {row}\x1b[0m" for row in rows)
