"""`/metrics`, for a scraper on the same machine or one that has the operator's token."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy import Connection, delete, insert, select

from game.server.http_problems import Problem
from game.server.services import Services
from game.server.tables import server_values
from game.server.tokens import hash_token, matches, new_token

_TOKEN = "metrics token"
_IS_TOKEN = server_values.c.name == _TOKEN
_LOOPBACK = ("127.0.0.1", "::1", "::ffff:127.0.0.1", "localhost")
_SENT_BY_PROXIES_AND_PAGES = ("x-forwarded-for", "x-real-ip", "forwarded", "via", "origin")


def router(services: Services) -> APIRouter:
    routes = APIRouter(include_in_schema=False)

    async def has_token(request: Request) -> bool:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return False
        return matches(token, await services.database.read(_stored_hash))

    @routes.get("/metrics")
    async def metrics(request: Request) -> Response:
        if not (_is_local(request) or await has_token(request)):
            detail = "Send the token of `clareira admin metrics-token` as a bearer token."
            raise Problem(401, "UNAUTHORIZED", detail)
        return Response(generate_latest(services.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return routes


def issue_token(connection: Connection) -> str:
    """Returns a new token, which replaces the previous one."""
    token = new_token()
    connection.execute(delete(server_values).where(_IS_TOKEN))
    connection.execute(insert(server_values), {"name": _TOKEN, "value": hash_token(token)})
    return token


def _stored_hash(connection: Connection) -> str:
    return connection.scalar(select(server_values.c.value).where(_IS_TOKEN)) or ""


def _is_local(request: Request) -> bool:
    """A proxy on this machine also connects from loopback, but it keeps the public Host."""
    if request.client is None or any(h in request.headers for h in _SENT_BY_PROXIES_AND_PAGES):
        return False
    return request.client.host in _LOOPBACK and request.url.hostname in _LOOPBACK
