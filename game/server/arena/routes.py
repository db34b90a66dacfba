"""The Arena's socket: its limits, and one reply to each request."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from time import perf_counter

from fastapi import APIRouter, FastAPI, WebSocket

from game.jokenghost.arena.rules import requests
from game.jokenghost.arena.rules.messages import Ok
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena import protocol, request_handlers
from game.server.arena.accounts.api import TooFast
from game.server.arena.arena import Arena
from game.server.arena.client_socket import ClientSocket
from game.server.arena.field_checks import BadFieldError
from game.server.arena.lobby_feed import count_online
from game.server.arena.protocol import ArenaError, Close
from game.server.arena.session import Session
from game.server.arena.tasks import log
from game.server.database import UNAVAILABLE
from game.server.http_problems import Problem
from game.server.json_limits import parse_json
from game.server.rate_limiter import address_of
from game.server.services import Services

_UNLIMITED = requests.PLAY.name, requests.PING.name


def router(services: Services) -> APIRouter:
    by_address: Counter[str] = Counter()
    sessions: set[Session] = set()
    services.metrics.sockets.set_function(lambda: len(sessions))

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.arena = arena = Arena(services)
        app.state.dispatcher = Dispatcher(arena)
        try:
            await arena.start()
            yield
        finally:
            await arena.stop()

    routes = APIRouter(tags=["Arena"], lifespan=lifespan)

    @routes.get("/arena/status")
    async def arena_status() -> dict[str, int]:
        """The version of the protocol at /arena/ws, and how many players are online."""
        return {"protocol": protocol.VERSION, "online": await services.database.read(count_online)}

    @routes.websocket("/arena/ws")
    async def arena_socket(socket: WebSocket) -> None:
        await socket.accept()
        address = address_of(socket)
        is_crowded = services.settings.rate and by_address[address] >= protocol.MAX_FROM_ONE_ADDRESS
        if is_crowded or len(sessions) >= protocol.MAX_CONNECTIONS:
            services.metrics.errors.labels("full").inc()
            await socket.close(Close.FULL)
            return
        sessions.add(session := Session(ClientSocket(socket), address))
        by_address[address] += 1
        try:
            # In a task of its own, or each message would resume every middleware's frame.
            await asyncio.create_task(socket.app.state.dispatcher.serve(session))
        finally:
            sessions.remove(session)
            by_address[address] -= 1
            if not by_address[address]:
                del by_address[address]

    return routes


class Dispatcher:
    """Reads each connection's requests, and answers them in order."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        metrics = arena.services.metrics
        self._errors = metrics.errors
        self._times = {
            kind: metrics.request_time.labels(kind) for kind in request_handlers.HANDLERS
        }

    async def serve(self, session: Session) -> None:
        arena, socket = self._arena, session.socket
        loop = asyncio.get_running_loop()
        hello_timer = loop.call_later(protocol.HELLO_SECONDS, _close_if_silent, session)
        try:
            while (data := await socket.receive()) is not None:
                if arena.limits.messages.wait(session.name):
                    socket.close(Close.LIMIT)
                else:
                    await self._answer(session, data)
        finally:
            hello_timer.cancel()
            arena.lobby_feed.hide(socket)
            arena.player_sync.depart(session)
            await socket.finish()

    async def _answer(self, session: Session, data: bytes) -> None:
        request_id, start = None, perf_counter()
        try:
            message = _parse(data)
            request_id = _id_of(message)
            kind = _kind_of(message, request_id, session)
            if kind not in _UNLIMITED:
                self._arena.limits.check_request(session)
            checker, answer = request_handlers.HANDLERS[kind]
            fields, session.request_id = checker.check(message), request_id or ""
            reply = await answer(self._arena, session, fields)
        except Exception as error:
            refusal = _refusal(error)
            self._errors.labels(refusal.code).inc()
            session.send(refusal.reply(request_id))
            if refusal.code in ("outdated", "server_outdated"):
                session.socket.close(Close.OUTDATED)
            return
        ok: Ok = {"type": "ok", "id": request_id}
        session.socket.send(protocol.encode({**ok, **reply}))
        self._times[kind].observe(perf_counter() - start)
        if kind == requests.HELLO.name:
            with suppress(ArenaError):
                await request_handlers.after_hello(self._arena, session, fields)


def _close_if_silent(session: Session) -> None:
    if not session.has_greeted:
        session.socket.close(Close.LIMIT)


def _parse(data: bytes) -> Mapping[str, object]:
    try:
        message = parse_json(data)
    except Problem:
        message = None
    if not isinstance(message, dict):
        raise ArenaError("malformed")
    return message


def _id_of(message: Mapping[str, object]) -> str | None:
    found = message.get("id")
    return found if isinstance(found, str) and 0 < len(found) <= protocol.MAX_ID_LENGTH else None


def _kind_of(message: Mapping[str, object], request_id: str | None, session: Session) -> str:
    if not isinstance(kind := message.get("type"), str):
        raise ArenaError.bad_field("type")
    if kind not in request_handlers.HANDLERS:
        raise ArenaError("unknown_request")
    if kind == requests.HELLO.name:
        _check_version(message.get("protocol"))
    elif not session.has_greeted:
        raise ArenaError("hello_first")
    elif request_id is None:
        raise ArenaError.bad_field("id")
    return kind


def _check_version(version: object) -> None:
    """Before the other fields are checked, since another version may give them other types."""
    if type(version) is not int or not 0 <= version <= protocol.MAX_NUMBER:
        raise ArenaError.bad_field("protocol")
    if version != protocol.VERSION:
        raise ArenaError("outdated" if version < protocol.VERSION else "server_outdated")


def _refusal(error: Exception) -> ArenaError:
    if isinstance(error, ArenaError):
        return error
    if isinstance(error, BadFieldError):
        return ArenaError.bad_field(error.field)
    if isinstance(error, TooFast):
        return ArenaError.too_fast(error.wait_ms)
    if isinstance(error, Refused):
        return ArenaError(error.code, error.message)
    if isinstance(error, UNAVAILABLE):
        return ArenaError("unavailable")
    log.error("a request failed", exc_info=error)
    return ArenaError("failed")
