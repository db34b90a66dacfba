"""The OpenAPI description, amended where this server differs from FastAPI's defaults."""

from typing import Any

from fastapi import FastAPI

from game.server import http_problems

_FROM_THE_GUARD = (400, 403, 408, 413, 429, 503)


def describe(app: FastAPI) -> None:
    generate = app.openapi

    def amended() -> dict[str, Any]:
        return app.openapi_schema or _amend(generate())

    app.openapi = amended  # type: ignore[method-assign]


def _amend(description: dict[str, Any]) -> dict[str, Any]:
    schemas = description.setdefault("components", {}).setdefault("schemas", {})
    schemas["Problem"] = http_problems.SCHEMA
    # A body that doesn't fit is a 400 here, and 422 is kept for the rules.
    for unused in ("HTTPValidationError", "ValidationError"):
        schemas.pop(unused, None)
    for path in description["paths"].values():
        for operation in path.values():
            responses = operation["responses"]
            if "HTTPValidationError" in str(responses.get("422")):
                del responses["422"]
            for status, response in http_problems.problems(*_FROM_THE_GUARD).items():
                responses.setdefault(str(status), response)
            operation["responses"] = dict(sorted(responses.items()))
    return description
