"""The application: each part's routes, behind the middleware."""

from collections.abc import Callable

from fastapi import APIRouter, FastAPI

from game.server import health, metrics_routes, page_routes
from game.server.arena import routes as arena
from game.server.cartas import routes as cartas
from game.server.http_problems import answer_with_problems
from game.server.middleware import Cors, RequestGuard
from game.server.openapi import describe
from game.server.origins import origin_pattern
from game.server.services import Services

ROUTERS: list[Callable[[Services], APIRouter]] = [
    cartas.router,
    arena.router,
]


def create_app(services: Services) -> FastAPI:
    app = FastAPI(
        title="Clareira",
        version="1",
        summary="Cartas' runs, and the Arena dos Caçadores",
        # FastAPI's own pages would fetch their scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.services = services
    # The page's router is last, since it matches any path that the others don't.
    for router in (health.router, metrics_routes.router, *ROUTERS, page_routes.router):
        app.include_router(router(services))
    answer_with_problems(app)
    describe(app)
    app.add_middleware(RequestGuard, services=services)
    # Outside the guard, so that a page can read why it was refused.
    app.add_middleware(
        Cors,
        allow_origin_regex=origin_pattern(services.settings.origins),
        allow_methods=["*"],
        allow_headers=["*"],
        allow_private_network=True,
        expose_headers=["Location", "Retry-After"],
        max_age=7200,
    )
    return app
