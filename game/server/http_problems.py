"""Every refusal is application/problem+json (RFC 9457), with a `code` for programs to read."""

import json
import logging
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from game.server.database import UNAVAILABLE, cause_of

MEDIA_TYPE = "application/problem+json"
SCHEMA = {
    "type": "object",
    "required": ["type", "title", "status", "code", "detail"],
    "properties": {
        "type": {"type": "string"},
        "title": {"type": "string"},
        "status": {"type": "integer"},
        "code": {"type": "string", "description": "The cause, for programs"},
        "detail": {"type": "string", "description": "The cause, for people"},
        "detailPhrase": {"type": "object", "description": "`detail` as a code with values"},
        "currentSequence": {"type": "integer", "description": "With a stale command"},
        "currentStep": {"type": "integer", "description": "With a stale command"},
        "retryAfter": {"type": "integer", "description": "Seconds, as in Retry-After"},
    },
}
_MEANINGS = {
    400: "Malformed",
    401: "No token, or the wrong one",
    403: "Not allowed",
    404: "Unknown",
    408: "The body did not arrive in time",
    409: "In conflict with the current state",
    413: "The body is over 64 kB",
    422: "Against the rules",
    429: "Too fast: see Retry-After",
    503: "The database is unavailable: see Retry-After",
}
_LONGEST_DETAIL = 400
_log = logging.getLogger(__name__)


class Problem(Exception):
    """`members` join the body. A `retryAfter` among them is also sent as a header."""

    def __init__(self, status: int, code: str, detail: str, /, **members: object) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.members = members

    def response(self) -> Response:
        body = {
            "type": "about:blank",
            "title": HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": self.code,
            "detail": self.detail[:_LONGEST_DETAIL],
            **self.members,
        }
        headers = {"WWW-Authenticate": "Bearer"} if self.status == 401 else {}
        if "retryAfter" in body:
            headers["Retry-After"] = str(body["retryAfter"])
        return Response(json.dumps(body), self.status, headers, MEDIA_TYPE)


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`, for the OpenAPI description."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {
        status: {
            "description": _MEANINGS.get(status, HTTPStatus(status).phrase),
            "content": content,
        }
        for status in statuses
    }


def answer_with_problems(app: FastAPI) -> None:
    for kind in (Problem, RequestValidationError, HTTPException, *UNAVAILABLE):
        app.add_exception_handler(kind, _answer)


async def _answer(request: HTTPConnection, error: Exception) -> Response:
    if isinstance(error, Problem):
        return error.response()
    if isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:5])
        return Problem(400, "MALFORMED", "; ".join(faults)).response()
    if isinstance(error, HTTPException):
        status = error.status_code
        code = "MALFORMED" if status == 400 else HTTPStatus(status).name
        response = Problem(status, code, f"{error.detail}: {request.url.path}").response()
        response.headers.update(error.headers or {})
        return response
    _log.warning("The database is unavailable: %s", cause_of(error))
    detail = "The database is unavailable. Send the same request again."
    return Problem(503, "DATABASE_UNAVAILABLE", detail, retryAfter=2).response()
