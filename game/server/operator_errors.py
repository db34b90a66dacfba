"""Errors shown to the operator. This module imports none of the server's packages."""

from collections.abc import Iterator
from contextlib import contextmanager

_EXTRA = (
    "alembic",
    "fastapi",
    "confusable_homoglyphs",
    "glin_profanity",
    "ifaddr",
    "orjson",
    "prometheus_client",
    "psycopg",
    "pydantic",
    "python_usernames",
    "segno",
    "sqlalchemy",
    "starlette",
    "uvicorn",
)


class ServerError(Exception):
    """Shown to the operator as one line, without a traceback."""


@contextmanager
def explaining_missing_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        if package not in _EXTRA:
            raise
        raise ServerError(
            f"this needs the `server` extra, and {package} is not installed: "
            'in a clone of Clareira, run `pip install ".[server]"` or `make serve`'
        ) from error
