"""Checks each request's origin, rate and body before it reaches a route."""

import asyncio
import json
import re

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from game.server.http_problems import Problem
from game.server.json_limits import MAX_BODY, parse_json
from game.server.origins import origin_pattern
from game.server.proxies import Proxies
from game.server.rate_limiter import RateLimiter, address_of
from game.server.services import Services

BURST_SECONDS = 4
BODY_SECONDS = 10
TRY_AGAIN_LATER = 1013
_POLICY_VIOLATION = 1008
_NOT_THE_PAGE = ("/api/", "/arena/", "/healthz", "/metrics", "/openapi.json")


class RequestGuard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        settings = services.settings
        self._app = app
        self._proxies = Proxies(settings.proxies, services.clock)
        self._responses = services.metrics.http_responses
        self._origins = re.compile(origin_pattern(settings.origins))

        def limiter(rates: int, burst_seconds: int) -> RateLimiter:
            per_second = rates * settings.rate
            return RateLimiter(per_second, per_second * burst_seconds, services.clock)

        # A school is one address, so each kind of request has its own allowance, by what it costs.
        self._anonymous = limiter(1, BURST_SECONDS)
        self._by_token = limiter(1, BURST_SECONDS)
        self._with_tokens = limiter(4, BURST_SECONDS)
        self._page_files = limiter(4, 30)
        self._sockets = limiter(1, 20)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            send = self._counting(send)
        try:
            if scope["type"] != "lifespan":
                self._admit(scope)
            if scope["type"] == "http":
                receive = await _checked_body(scope, receive)
        except ClientDisconnect:
            return
        except Problem as problem:
            if scope["type"] == "http":
                await problem.response()(scope, receive, send)
            elif problem.status == 429:
                # A page can't read why a handshake failed, but it can read a closing code.
                await send({"type": "websocket.accept"})
                await send({"type": "websocket.close", "code": TRY_AGAIN_LATER})
            else:
                await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
            return
        await self._app(scope, receive, send)

    def _admit(self, scope: Scope) -> None:
        connection = HTTPConnection(scope)
        headers = connection.headers
        forwarded = ",".join(headers.getlist("x-forwarded-for"))
        if forwarded and (client := self._proxies.client(forwarded)) is not None:
            scope["client"] = (client, 0)
        self._check_rate(connection)
        origin = headers.get("origin")
        if origin is None or origin.partition("://")[2] == headers.get("host"):
            return
        if not self._origins.fullmatch(origin):
            raise _foreign(origin)

    def _check_rate(self, connection: HTTPConnection) -> None:
        scope, address = connection.scope, address_of(connection)
        if scope["type"] == "websocket":
            self._sockets.check(address)
        elif scope["method"] in ("GET", "HEAD") and not scope["path"].startswith(_NOT_THE_PAGE):
            self._page_files.check(address)
        elif token := connection.headers.get("authorization"):
            self._by_token.check(hash(token))
            self._with_tokens.check(address)
        else:
            self._anonymous.check(address)

    def _counting(self, send: Send) -> Send:
        async def count_and_send(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._responses.labels(message["status"]).inc()
            await send(message)

        return count_and_send


class Cors(CORSMiddleware):
    """Refuses a foreign page's preflight as the guard refuses its request."""

    def preflight_response(self, request_headers: Headers) -> Response:
        if not self.is_allowed_origin(origin := request_headers["origin"]):
            return _foreign(origin).response()
        return super().preflight_response(request_headers)


def _foreign(origin: str) -> Problem:
    detail = f"Pages at {origin} may not use this server: see its --origins."
    return Problem(403, "ORIGIN_NOT_ALLOWED", detail)


async def _checked_body(scope: Scope, receive: Receive) -> Receive:
    """Reads the body, and returns a `receive` that gives it again."""
    body = await _read(Request(scope, receive))
    if body:
        # Written out again, so that a route reads just what was checked, with 7.0 as 7.
        body = json.dumps(parse_json(body)).encode()
        # Every body here is JSON, whatever `curl -d` or a plain `fetch` calls it.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


async def _read(request: Request) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > MAX_BODY:
        raise _too_large()
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY:
                    raise _too_large()
    except TimeoutError:
        raise Problem(408, "TOO_SLOW", f"The body must arrive within {BODY_SECONDS} s.") from None
    return bytes(body)


def _too_large() -> Problem:
    return Problem(413, "TOO_LARGE", f"A body may have {MAX_BODY} bytes at most.")
