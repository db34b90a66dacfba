"""What the server's newest content holds. These routes need no run and no token."""

import json
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import BaseModel, Field

from game.cartas.api_types.catalogue import Choices, Compendium
from game.cartas.engine.api import ContentError, Gateway, Library
from game.cartas.mods.mod_set import ModSet
from game.server.cartas.replies import model_of
from game.server.operator_errors import ServerError


class Translations(BaseModel):
    texts: dict[str, str] = Field(description="By the package's own text")


def content_routes(mods: ModSet) -> APIRouter:
    gateway, routes = Gateway(Library(mods.content())), APIRouter(prefix="/content")
    try:
        languages = {language for package in mods.mods for language in package.languages()}
        texts = {language: mods.translations(language) for language in languages}
    except ContentError as error:
        raise ServerError(f"the content's translations can't be read:\n{error}") from error
    choices = cache(lambda: json.dumps(gateway.choices(), separators=(",", ":")))
    compendium = cache(lambda: json.dumps(gateway.compendium(), separators=(",", ":")))

    @routes.get("/choices", response_model=model_of(Choices))
    def read_choices() -> Response:
        """The heroes, worlds and levels that a new run can start with, and what unlocks."""
        return Response(choices(), media_type="application/json")

    @routes.get("/compendium", response_model=model_of(Compendium))
    def read_compendium() -> Response:
        """Every card, item, relic, potion, enemy and event."""
        return Response(compendium(), media_type="application/json")

    @routes.get("/translations/{language}")
    async def read_translations(language: Annotated[str, Path(max_length=16)]) -> Translations:
        """Those that the server's `--content` package brings, if any."""
        return Translations(texts=texts.get(language, {}))

    return routes
