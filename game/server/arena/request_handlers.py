"""What each request does. A handler returns what its `ok` carries, or raises a refusal."""

import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Annotated, Any, NamedTuple, get_type_hints

from pydantic import Field

from game.jokenghost.arena.rules import account_requests, requests
from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.messages import HistoryPage, ReplayPage, WatchReply, Welcome
from game.jokenghost.arena.rules.requests import Empty, Fields, Reply, RequestType
from game.jokenghost.arena.rules.rulesets import RULESETS, newest
from game.jokenghost.arena.rules.view_types import Command
from game.server.arena import history, match_store, rematches, rooms, seating, spectators
from game.server.arena.accounts import api as accounts
from game.server.arena.arena import Arena
from game.server.arena.field_checks import FieldChecker
from game.server.arena.protocol import MAX_COMMAND_LENGTH, MAX_NUMBER, RELOAD, ArenaError
from game.server.arena.session import Session

Answer = Callable[[Arena, Session, Fields], Awaitable[Reply]]
# Any larger number would overflow a column.
_Number = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
# A command may be any object here: the rules refuse a bad one with a code of their own.
_CHECKED_AS: dict[object, object] = {int: _Number, int | None: _Number | None, Command: dict}
# Unlike orjson, it takes a number of any size, as a client may send.
_as_stored = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Handler(NamedTuple):
    checker: FieldChecker[Any]
    answer: Answer[Any, Mapping[str, object]]


HANDLERS: dict[str, Handler] = {}


def _handles(
    request: RequestType[Fields, Reply],
) -> Callable[[Answer[Fields, Reply]], Answer[Fields, Reply]]:
    hints = get_type_hints(request.fields)
    checked_as = {name: _CHECKED_AS[hint] for name, hint in hints.items() if hint in _CHECKED_AS}

    def register(answer: Answer[Fields, Reply]) -> Answer[Fields, Reply]:
        HANDLERS[request.name] = Handler(
            FieldChecker(request.fields, "ignore", **checked_as), answer
        )
        return answer

    return register


@_handles(requests.HELLO)
async def hello(arena: Arena, session: Session, fields: requests.HelloFields) -> Welcome:
    session.has_greeted = True
    if session.player is not None:
        raise ArenaError("signed_in")
    session.ruleset = fields.get("ruleset") or 1
    profile, is_limited = None, False
    arena.wake()
    if (token := fields.get("token")) is not None:
        signed_in = await arena.store.retrying(lambda: arena.accounts.sign_in(token))
        (device, player, is_limited), profile = signed_in
        _check_seat(session, await arena.store.read(match_store.ruleset_in_play, player))
        await arena.player_sync.arrive(session, player)
        session.device = device
    return {
        "player": session.player,
        "profile": profile,
        "limited": is_limited,
        "time": arena.store.clock(),
        "speed": arena.store.speed,
        "has_page": arena.has_page,
    }


async def after_hello(arena: Arena, session: Session, fields: requests.HelloFields) -> None:
    """Tells the player where they are, and how a match that they missed ended."""
    if session.player is None:
        session.send({"type": "place", "at": "lobby"})
        return
    await arena.player_sync.send_first_place(session)
    if session.match or (match := fields.get("match")) is None:
        return
    if session.player in await arena.store.read(match_store.players_of, match):
        live = await arena.matches.get(match)
        session.check_ruleset(live.header.rules)
        await live.catch_up()
        seat = live.seat_of(session.player)
        if seat is not None and rules.is_finished(live.state, seat):
            await live.read_rewards([seat])
            session.socket.send(live.snapshot(seat))


@_handles(requests.PING)
async def ping(arena: Arena, session: Session, fields: Empty) -> requests.PingReply:
    return {"time": arena.store.clock()}


@_handles(requests.ACCOUNT)
async def account(
    arena: Arena, session: Session, fields: requests.AccountFields
) -> requests.AccountReply:
    name = fields["name"]
    arguments: Mapping[str, object] = fields.get("args") or {}
    player, device = session.player, session.device
    # Saying hello with the token would disconnect the profile's other device.
    if name == account_requests.DAILY_SUBMIT.name and (token := fields.get("token")) is not None:
        device, player, _ = await arena.store.read(accounts.authenticate, token)
    result = await arena.accounts.answer(name, arguments, player, session.address, device)
    if name in (account_requests.DELETE.name, account_requests.SIGN_OUT.name):
        arena.tasks.spawn(arena.player_sync.disconnect_revoked([session.signed_in()]))
    return {"result": result}


@_handles(requests.LOBBY)
async def lobby(arena: Arena, session: Session, fields: requests.LobbyFields) -> Empty:
    if fields["on"]:
        await arena.lobby_feed.show(session.socket)
    else:
        arena.lobby_feed.hide(session.socket)
    return {}


@_handles(requests.QUEUE)
async def queue(arena: Arena, session: Session, fields: requests.ModeFields) -> Empty:
    session.check_ruleset(newest().id)
    arena.limits.check_start(session)
    await arena.matchmaker.join(session.signed_in(), fields["mode"])
    return {}


@_handles(requests.ROOM_CREATE)
async def room_create(
    arena: Arena, session: Session, fields: requests.ModeFields
) -> requests.RoomCode:
    session.check_ruleset(newest().id)
    code = await arena.store.write_lobby(rooms.create, session.signed_in(), fields["mode"])
    return {"code": code}


@_handles(requests.ROOM_JOIN)
async def room_join(arena: Arena, session: Session, fields: requests.RoomCode) -> Empty:
    session.check_ruleset(newest().id)
    player, code = session.signed_in(), _room_code(arena, session, fields["code"])
    await arena.store.write_lobby(rooms.join, player, code)
    return {}


@_handles(requests.ROOM_TEAM)
async def room_team(arena: Arena, session: Session, fields: requests.RoomTeamFields) -> Empty:
    host = session.signed_in()
    await arena.store.write_lobby(rooms.set_team, host, fields["player"], fields["team"])
    return {}


@_handles(requests.ROOM_START)
async def room_start(arena: Arena, session: Session, fields: Empty) -> Empty:
    session.check_ruleset(newest().id)
    arena.limits.check_start(session)
    await arena.store.write_lobby(rooms.start, session.signed_in())
    return {}


@_handles(requests.LEAVE)
async def leave(arena: Arena, session: Session, fields: Empty) -> Empty:
    await arena.store.write_lobby(seating.move, session.signed_in())
    return {}


@_handles(requests.PLAY)
async def play(arena: Arena, session: Session, fields: requests.PlayFields) -> requests.PlayReply:
    player, match, request_id = session.signed_in(), fields["match"], session.request_id
    if len(command := _as_stored(fields["command"])) > MAX_COMMAND_LENGTH:
        raise ArenaError("malformed")
    live, seat = session.match, session.seat
    if live and live.header.id == match and seat is not None:
        return {"seq": await live.play(seat, request_id, command)}
    # The retry of a command that ended the match, or the player's part in it.
    if (seq := await arena.store.read(match_store.receipt, match, player, request_id)) is None:
        raise ArenaError("not_seated")
    return {"seq": seq}


@_handles(requests.REMATCH)
async def rematch(arena: Arena, session: Session, fields: requests.MatchFields) -> Empty:
    session.check_ruleset(newest().id)
    arena.limits.check_start(session)
    await arena.store.write_lobby(rematches.ask, session.signed_in(), fields["match"])
    return {}


@_handles(requests.REMATCH_DECLINE)
async def rematch_decline(arena: Arena, session: Session, fields: requests.MatchFields) -> Empty:
    await arena.store.write_lobby(rematches.decline, session.signed_in(), fields["match"])
    return {}


@_handles(requests.EMOTE)
async def emote(arena: Arena, session: Session, fields: requests.EmoteFields) -> Empty:
    player, seat, match, name = session.signed_in(), session.seat, fields["match"], fields["emote"]
    if not session.match or session.match.header.id != match or seat is None:
        raise ArenaError("not_seated")
    if not await arena.store.read(accounts.owns_emote, player, name):
        raise ArenaError("no_emote")
    arena.limits.check_emote(player)
    await arena.emote({"type": "emote", "match": match, "seat": seat, "emote": name})
    return {}


@_handles(requests.WATCH)
async def watch(arena: Arena, session: Session, fields: requests.WatchFields) -> WatchReply:
    follows: bool = fields.get("follow") or False
    if (typed := fields.get("code")) is not None:
        code = _room_code(arena, session, typed)
        match, room = await arena.store.read(spectators.by_code, code, follows)
    elif (wanted := fields.get("match")) is not None:
        match, room = await arena.store.read(spectators.by_id, session.player, wanted, follows)
    else:
        raise ArenaError.bad_field("match")
    if match is None:
        return {"match": None, "room": room}
    arena.wake()
    live = await arena.matches.get(match)
    session.check_ruleset(live.header.rules)
    _check_not_playing(session)
    session.enter(live, None)
    return {"match": match}


@_handles(requests.UNWATCH)
async def unwatch(arena: Arena, session: Session, fields: Empty) -> Empty:
    if session.seat is None:
        session.leave()
    return {}


@_handles(requests.HISTORY)
async def past_matches(
    arena: Arena, session: Session, fields: requests.HistoryFields
) -> HistoryPage:
    arena.limits.check_long_read(session)
    return await arena.store.read(history.finished, session.signed_in(), fields.get("before"))


@_handles(requests.REPLAY)
async def replay(arena: Arena, session: Session, fields: requests.ReplayFields) -> ReplayPage:
    match, start = fields["match"], fields.get("start") or 0
    arena.limits.check_long_read(session)
    async with arena.replay_slots:
        page = await arena.store.read(history.replay, session.signed_in(), match, start)
    session.check_ruleset(page["ruleset"])
    return page


def _room_code(arena: Arena, session: Session, typed: str) -> str:
    # Rate-limited, so that nobody finds a room by trying codes.
    arena.limits.check_long_read(session)
    return rooms.normalize_code(typed)


def _check_seat(session: Session, ruleset: int | None) -> None:
    """Refuses a client too old for the player's match, before it displaces a device that isn't."""
    if ruleset is None:
        return
    if ruleset not in RULESETS:
        raise ArenaError("server_outdated")
    if not session.can_show(ruleset):
        raise ArenaError("outdated", RELOAD)


def _check_not_playing(session: Session) -> None:
    live, seat = session.match, session.seat
    if live and seat is not None and not rules.is_finished(live.state, seat):
        raise ArenaError("in_match")
