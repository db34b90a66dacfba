"""Cartas' routes. Each is one call of the gateway that the game also makes in its own process."""

import json
import secrets
from functools import partial
from typing import Annotated, cast

from fastapi import APIRouter, Path, Request, Response
from pydantic import Field

from game.cartas.api_types.cards import ItemPreview, ModifierItems, Presentations, UpgradePreview
from game.cartas.api_types.combat import Evaluations
from game.cartas.api_types.receipts import Receipt
from game.cartas.api_types.run import AllFacts, AvailableCommands, NewRun, RunView, Setup
from game.cartas.engine.api import MAX_SEED, ContentError, Gateway
from game.cartas.mods.mod_set import ModSet
from game.server.cartas.content_routes import content_routes
from game.server.cartas.replies import command_body, model_of
from game.server.cartas.runs import Facts, Runs
from game.server.http_problems import problems
from game.server.json_limits import parse_json
from game.server.operator_errors import ServerError
from game.server.rate_limiter import RateLimiter, address_of
from game.server.request_body import Body
from game.server.services import Services
from game.server.tokens import Bearer

# A run stays in the database for good. These are for one address, which may be a whole school.
NEW_RUNS_AT_ONCE, NEW_RUNS_A_MINUTE = 250, 30
STORED_BYTES_A_DAY = 250_000_000

RunId = Annotated[str, Path(alias="runId")]
CombatId = Annotated[str, Path(alias="combatId")]
CardId = Annotated[str, Path(alias="cardInstanceId")]
ItemId = Annotated[str, Path(alias="itemInstanceId")]
UpgradeId = Annotated[str, Path(alias="upgradeId")]


class RunRequest(Body):
    seed: int | None = Field(None, ge=0, le=MAX_SEED, description="Random, if left out")
    heroId: str | None = Field(None, max_length=64, description="One of /content/choices")
    worldId: str | None = Field(None, max_length=64, description="One of /content/choices")
    level: int | None = Field(None, ge=1, le=99, description="The difficulty; 1 if left out")
    renown: int | None = Field(None, ge=0, le=10**9, description="All is unlocked, if left out")


def router(services: Services) -> APIRouter:
    mods = _mods(services)
    runs = Runs(services, mods.content())
    is_limited, clock = bool(services.settings.rate), services.clock
    starts = RateLimiter(is_limited * NEW_RUNS_A_MINUTE / 60, NEW_RUNS_AT_ONCE, clock)
    quota = RateLimiter(is_limited * STORED_BYTES_A_DAY / 86_400, STORED_BYTES_A_DAY, clock)
    routes = APIRouter(prefix="/api/v1", tags=["Cartas"])

    @routes.post("/runs", status_code=201, response_model=model_of(NewRun), responses=problems(422))
    async def start_run(request: Request, wanted: RunRequest | None = None) -> Response:
        """Start a run on the newest content."""
        starts.check(address_of(request))
        seed = secrets.randbelow(10**9) if wanted is None or wanted.seed is None else wanted.seed
        setup = wanted.model_dump(exclude={"seed"}, exclude_none=True) if wanted else {}
        run = await runs.start(seed, cast(Setup, setup), partial(quota.check, address_of(request)))
        response = _reply(run, 201)
        response.headers["Location"] = f"{request.url.path}/{run['runId']}"
        return response

    @routes.post(
        "/runs/{runId}/commands",
        response_model=model_of(Receipt),
        responses=problems(401, 404, 409, 422),
        openapi_extra={"requestBody": command_body()},
    )
    async def send_command(run_id: RunId, token: Bearer, request: Request) -> Response:
        """The receipt follows the commit. The same command again gets the same receipt."""
        envelope = parse_json(await request.body())
        charge = partial(quota.check, address_of(request))
        return _reply(await runs.submit(run_id, token, envelope, charge))

    routes.include_router(content_routes(mods))
    routes.include_router(_queries(runs), responses=problems(401, 404, 422))
    return routes


def _queries(runs: Runs) -> APIRouter:
    routes = APIRouter()

    @routes.get("/runs/{runId}", response_model=model_of(RunView))
    async def read_run(run_id: RunId, token: Bearer) -> Response:
        """The run, less what the player may not know."""
        return _reply(await runs.ask(run_id, token, Gateway.view))

    @routes.get("/runs/{runId}/available-commands", response_model=model_of(AvailableCommands))
    async def list_commands(run_id: RunId, token: Bearer) -> Response:
        """Commands that are each legal as they stand."""
        return _reply(await runs.ask(run_id, token, Gateway.available_commands))

    @routes.get("/runs/{runId}/facts", response_model=model_of(AllFacts))
    async def read_facts(run_id: RunId, token: Bearer) -> Response:
        """The run, presentations, evaluations and items, all from one snapshot."""
        return _reply(await runs.ask(run_id, token, Gateway.facts))

    @routes.get("/runs/{runId}/cards/presentations", response_model=model_of(Presentations))
    async def present_cards(run_id: RunId, token: Bearer) -> Response:
        """Visible instances and current offers, in composed base. Over 512 is an error."""
        return _reply(await runs.ask(run_id, token, Gateway.presentations))

    @routes.get("/combats/{combatId}/cards/evaluations", response_model=model_of(Evaluations))
    async def evaluate_cards(combat_id: CombatId, token: Bearer) -> Response:
        """The hand: legality, the source layer and impacts. The token says which run."""
        return _reply(await runs.ask(None, token, Gateway.evaluations, combat_id))

    @routes.get("/runs/{runId}/card-modifier-items", response_model=model_of(ModifierItems))
    async def list_items(run_id: RunId, token: Bearer) -> Response:
        """The catalogue, the inventory, and which cards each available unit fits."""
        return _reply(await runs.ask(run_id, token, Gateway.modifier_items))

    @routes.get(
        "/runs/{runId}/card-modifier-items/{itemInstanceId}/preview/{cardInstanceId}",
        response_model=model_of(ItemPreview),
    )
    async def preview_item(run_id: RunId, item: ItemId, card: CardId, token: Bearer) -> Response:
        """The card before and after the item. Nothing is applied."""
        return _reply(await runs.ask(run_id, token, Gateway.preview_item, item, card))

    @routes.get(
        "/runs/{runId}/card-upgrades/{upgradeId}/preview/{cardInstanceId}",
        response_model=model_of(UpgradePreview),
    )
    async def preview_upgrade(
        run_id: RunId, upgrade: UpgradeId, card: CardId, token: Bearer
    ) -> Response:
        """The card before and after a workshop's upgrade. Nothing is applied."""
        return _reply(await runs.ask(run_id, token, Gateway.preview_upgrade, upgrade, card))

    return routes


def _mods(services: Services) -> ModSet:
    path = services.settings.content
    try:
        (mods := ModSet.at(path)).content()
    except ContentError as error:
        raise ServerError(f"the content in {path} can't be played:\n{error}") from error
    return mods


def _reply(facts: Facts, status: int = 200) -> Response:
    text = json.dumps(facts, separators=(",", ":"))
    return Response(text, status, {"Cache-Control": "no-store"}, "application/json")
