"""Private rooms. The member who has been in one longest is its host."""

import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row

from game.engine.text.phrases import Phrase
from game.jokenghost.arena.rules.modes import PAIRS, RANKED
from game.jokenghost.arena.rules.phrases import PHRASES
from game.server.arena import match_store, seating
from game.server.arena.protocol import ArenaError, mode_named
from game.server.arena.retrying_store import LobbyTransaction

# No 0 and O, nor 1, I and L: a code is read aloud.
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_LENGTH = 5


def normalize_code(code: str) -> str:
    return "".join(filter(str.isalnum, code)).upper()


def create(tx: LobbyTransaction, player: int, mode: str) -> str:
    if mode_named(mode).id == RANKED:
        raise ArenaError("ranked_room")
    while seating.members(tx.connection, code := _new_code()):
        pass
    seating.move(tx, player, mode=mode, room=code, since=tx.now, team=0)
    return code


def join(tx: LobbyTransaction, player: int, code: str) -> None:
    members = seating.members(tx.connection, code)
    if not members:
        raise ArenaError("no_room")
    if any(member.player == player for member in members):
        return
    mode = mode_named(members[0].mode)
    if len(members) >= mode.most:
        raise ArenaError("room_full")
    teams = [member.team for member in members]
    team = int(mode.id == PAIRS and teams.count(0) > teams.count(1))
    since = max(tx.now, members[-1].since + 1)
    seating.move(tx, player, mode=members[0].mode, room=code, since=since, team=team)
    tx.moved.update(member.player for member in members)


def set_team(tx: LobbyTransaction, host: int, player: int, team: int) -> None:
    members = _hosted_by(tx, host)
    if members[0].mode != PAIRS or team > 1:
        raise ArenaError("no_teams")
    if all(member.player != player for member in members):
        raise ArenaError("not_member")
    seating.change(tx, [player], team=team)
    tx.moved.update(member.player for member in members)


def start(tx: LobbyTransaction, host: int) -> None:
    begin(tx, _hosted_by(tx, host))


def begin(tx: LobbyTransaction, members: Sequence[Row[Any]]) -> None:
    if reason := why_not_start(members):
        raise ArenaError("cannot_start", reason)
    mode, code = members[0].mode, members[0].room
    teams = [member.team for member in members] if mode == PAIRS else []
    players = [member.player for member in members]
    match_store.begin(tx, [match_store.Lineup(mode, players, code, teams)])


def why_not_start(members: Sequence[Row[Any]]) -> Phrase | None:
    mode = mode_named(members[0].mode)
    if any(member.match is not None for member in members):
        return PHRASES("room_in_match")
    if (missing := mode.least - len(members)) > 0:
        return PHRASES("hunters_missing", n=missing)
    if any(member.offline_since is not None for member in members):
        return PHRASES("member_away")
    if mode.id == PAIRS and 2 * sum(member.team for member in members) != len(members):
        return PHRASES("uneven_teams")
    return None


def _hosted_by(tx: LobbyTransaction, player: int) -> Sequence[Row[Any]]:
    code = seating.place_of(tx.connection, player).room
    members = seating.members(tx.connection, code) if code else []
    if not members or members[0].player != player:
        raise ArenaError("not_host")
    return members


def _new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
