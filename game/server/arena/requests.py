"""What each request does. A handler returns what its `ok` carries, or raises a refusal."""

import json
from collections.abc import Awaitable, Callable

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.rulesets import RULESETS, newest
from game.server.arena import history, match_store, rematches, rooms, seating, spectators
from game.server.arena.accounts import api as accounts
from game.server.arena.accounts.service import DAILY_SUBMIT
from game.server.arena.arena import Arena
from game.server.arena.protocol import (
    MAX_COMMAND_LENGTH,
    RELOAD,
    VERSION,
    ArenaError,
    Message,
    optional,
    required,
)
from game.server.arena.session import Session

Handler = Callable[[Arena, Session, Message], Awaitable[Message | None]]

# Unlike orjson, it takes a number of any size, as a client may send.
_as_stored = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


async def hello(arena: Arena, session: Session, message: Message) -> Message:
    if (version := required(message, "protocol", int)) != VERSION:
        raise ArenaError("outdated" if version < VERSION else "server_outdated")
    session.has_greeted = True
    token, profile = optional(message, "token", str), None
    optional(message, "match", int)
    if session.player is not None:
        raise ArenaError("signed_in")
    session.ruleset = optional(message, "ruleset", int) or 1
    is_limited = False
    arena.wake()
    if token is not None:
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


async def show_place(arena: Arena, session: Session, message: Message) -> None:
    """Follows the reply to `hello`: where the player is, and how a match that they missed ended."""
    if session.player is None:
        session.send({"type": "place", "at": "lobby"})
        return
    await arena.player_sync.send_first_place(session)
    if session.match or (match := message.get("match")) is None:
        return
    if session.player in await arena.store.read(match_store.players_of, match):
        live = await arena.matches.get(match)
        session.check_ruleset(live.header.rules)
        await live.catch_up()
        seat = live.seat_of(session.player)
        if seat is not None and rules.is_finished(live.state, seat):
            await live.read_rewards([seat])
            session.socket.send(live.snapshot(seat))


async def ping(arena: Arena, session: Session, message: Message) -> Message:
    return {"time": arena.store.clock()}


async def account(arena: Arena, session: Session, message: Message) -> Message:
    name, arguments = required(message, "name", str), optional(message, "args", dict) or {}
    player, device = session.player, session.device
    # Saying hello with the token would disconnect the profile's other device.
    if name == DAILY_SUBMIT and (token := optional(message, "token", str)) is not None:
        device, player, _ = await arena.store.read(accounts.authenticate, token)
    result = await arena.accounts.answer(name, arguments, player, session.address, device)
    if name in ("delete", "sign_out"):
        arena.tasks.spawn(arena.player_sync.disconnect_barred([session.signed_in()]))
    return {"result": result}


async def lobby(arena: Arena, session: Session, message: Message) -> None:
    if required(message, "on", bool):
        await arena.lobby_board.show(session.socket)
    else:
        arena.lobby_board.hide(session.socket)


async def queue(arena: Arena, session: Session, message: Message) -> None:
    session.check_ruleset(newest().id)
    arena.limits.check_start(session)
    await arena.matchmaker.join(session.signed_in(), required(message, "mode", str))


async def room_create(arena: Arena, session: Session, message: Message) -> Message:
    mode = required(message, "mode", str)
    session.check_ruleset(newest().id)
    return {"code": await arena.store.write_lobby(rooms.create, session.signed_in(), mode)}


async def room_join(arena: Arena, session: Session, message: Message) -> None:
    session.check_ruleset(newest().id)
    await arena.store.write_lobby(rooms.join, session.signed_in(), _code(arena, session, message))


async def room_team(arena: Arena, session: Session, message: Message) -> None:
    player, team = required(message, "player", int), required(message, "team", int)
    await arena.store.write_lobby(rooms.set_team, session.signed_in(), player, team)


async def room_start(arena: Arena, session: Session, message: Message) -> None:
    session.check_ruleset(newest().id)
    arena.limits.check_start(session)
    await arena.store.write_lobby(rooms.start, session.signed_in())


async def leave(arena: Arena, session: Session, message: Message) -> None:
    await arena.store.write_lobby(seating.move, session.signed_in())


async def play(arena: Arena, session: Session, message: Message) -> Message:
    player, match = session.signed_in(), required(message, "match", int)
    if len(command := _as_stored(required(message, "command", dict))) > MAX_COMMAND_LENGTH:
        raise ArenaError("malformed")
    live, seat = session.match, session.seat
    if live and live.header.id == match and seat is not None:
        return {"seq": await live.play(seat, message["id"], command)}
    # The retry of a command that ended the match, or the player's part in it.
    if (seq := await arena.store.read(match_store.receipt, match, player, message["id"])) is None:
        raise ArenaError("not_seated")
    return {"seq": seq}


async def rematch(arena: Arena, session: Session, message: Message) -> None:
    session.check_ruleset(newest().id)
    arena.limits.check_start(session)
    await arena.store.write_lobby(
        rematches.ask, session.signed_in(), required(message, "match", int)
    )


async def rematch_decline(arena: Arena, session: Session, message: Message) -> None:
    match = required(message, "match", int)
    await arena.store.write_lobby(rematches.decline, session.signed_in(), match)


async def emote(arena: Arena, session: Session, message: Message) -> None:
    player, match = session.signed_in(), required(message, "match", int)
    name, seat = required(message, "emote", str), session.seat
    if not session.match or session.match.header.id != match or seat is None:
        raise ArenaError("not_seated")
    if not await arena.store.read(accounts.owns_emote, player, name):
        raise ArenaError("no_emote")
    arena.limits.check_emote(player)
    await arena.emote({"type": "emote", "match": match, "seat": seat, "emote": name})


async def watch(arena: Arena, session: Session, message: Message) -> Message:
    follows = bool(optional(message, "follow", bool))
    if message.get("code") is not None:
        code = _code(arena, session, message)
        match, room = await arena.store.read(spectators.by_code, code, follows)
    else:
        wanted = required(message, "match", int)
        match, room = await arena.store.read(spectators.by_id, session.player, wanted, follows)
    if match is None:
        return {"match": None, "room": room}
    arena.wake()
    live = await arena.matches.get(match)
    session.check_ruleset(live.header.rules)
    _check_not_playing(session)
    session.enter(live, None)
    return {"match": match}


async def unwatch(arena: Arena, session: Session, message: Message) -> None:
    if session.seat is None:
        session.leave()


async def past_matches(arena: Arena, session: Session, message: Message) -> Message:
    before = optional(message, "before", int)
    arena.limits.check_long_read(session)
    return {**await arena.store.read(history.finished, session.signed_in(), before)}


async def replay(arena: Arena, session: Session, message: Message) -> Message:
    match, start = required(message, "match", int), optional(message, "start", int) or 0
    arena.limits.check_long_read(session)
    async with arena.replay_slots:
        page = await arena.store.read(history.replay, session.signed_in(), match, start)
    session.check_ruleset(page["ruleset"])
    return {**page}


HANDLERS: dict[str, Handler] = {
    "hello": hello,
    "ping": ping,
    "account": account,
    "lobby": lobby,
    "queue": queue,
    "room_create": room_create,
    "room_join": room_join,
    "room_team": room_team,
    "room_start": room_start,
    "leave": leave,
    "play": play,
    "rematch": rematch,
    "rematch_decline": rematch_decline,
    "emote": emote,
    "watch": watch,
    "unwatch": unwatch,
    "history": past_matches,
    "replay": replay,
}


def _code(arena: Arena, session: Session, message: Message) -> str:
    # Paced, so that nobody finds a room by trying codes.
    arena.limits.check_long_read(session)
    return rooms.tidy(required(message, "code", str))


def _check_seat(session: Session, ruleset: int | None) -> None:
    """Before the player arrives, so that a device that can play the match keeps the seat."""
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
