"""The Arena's socket: its limits, and one reply to each request."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import APIRouter, FastAPI, WebSocket

from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena import protocol, requests
from game.server.arena.arena import Arena
from game.server.arena.client_socket import ClientSocket
from game.server.arena.lobby_board import count_online
from game.server.arena.protocol import ArenaError, Close, Message
from game.server.arena.session import Session
from game.server.arena.tasks import log
from game.server.database import UNAVAILABLE
from game.server.limits import address_of, parse_json
from game.server.problems import Problem
from game.server.services import Services


def router(services: Services) -> APIRouter:
    by_address: Counter[str] = Counter()
    clients: set[ClientSocket] = set()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.arena = arena = Arena(services)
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
        has_too_many = (
            services.settings.rate and by_address[address] >= protocol.MAX_FROM_ONE_ADDRESS
        )
        if has_too_many or len(clients) >= protocol.MAX_CONNECTIONS:
            await socket.close(Close.FULL)
            return
        clients.add(client := ClientSocket(socket))
        by_address[address] += 1
        try:
            await _serve(socket.app.state.arena, Session(client, address))
        finally:
            clients.remove(client)
            by_address[address] -= 1
            if not by_address[address]:
                del by_address[address]

    return routes


async def _serve(arena: Arena, session: Session) -> None:
    client = session.socket
    hello_by = asyncio.get_running_loop().time() + protocol.HELLO_SECONDS
    try:
        while (data := await client.receive(None if session.has_greeted else hello_by)) is not None:
            if arena.messages.wait(session.name):
                client.close(Close.LIMIT)
            else:
                await _answer(arena, session, data)
    finally:
        arena.lobby_board.hide(client)
        arena.player_sync.depart(session)
        await client.finish()


async def _answer(arena: Arena, session: Session, data: str | bytes) -> None:
    request_id = None
    try:
        message = _parse(data)
        request_id = _id_of(message)
        kind = protocol.required(message, "type", str)
        if kind not in requests.HANDLERS:
            raise ArenaError("unknown_request")
        if kind != "hello" and not session.has_greeted:
            raise ArenaError("hello_first")
        if request_id is None and kind != "hello":
            raise ArenaError("malformed", PHRASES("bad_field", field="id"))
        reply = await requests.HANDLERS[kind](arena, session, message)
    except Exception as error:
        refusal = _refusal(error)
        session.send(refusal.reply(request_id))
        if refusal.code in ("outdated", "server_outdated"):
            session.socket.close(Close.OUTDATED)
        return
    session.send({"type": "ok", "id": request_id, **(reply or {})})
    if kind == "hello":
        with suppress(ArenaError):
            await requests.show_place(arena, session, message)


def _parse(data: str | bytes) -> Message:
    with suppress(Problem):
        if isinstance(message := parse_json(data), dict):
            return message
    raise ArenaError("malformed")


def _id_of(message: Message) -> str | None:
    found = message.get("id")
    return found if isinstance(found, str) and 0 < len(found) <= protocol.MAX_ID_LENGTH else None


def _refusal(error: Exception) -> ArenaError:
    if isinstance(error, ArenaError):
        return error
    if isinstance(error, Refused):
        return ArenaError(error.code, error.message)
    if isinstance(error, UNAVAILABLE):
        return ArenaError("unavailable")
    log.error("a request failed", exc_info=error)
    return ArenaError("failed")
