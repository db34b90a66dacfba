"""Database addresses, as hosts hand them out and as people type them."""

import re
from pathlib import Path

from sqlalchemy import URL, exc, make_url

from game.server.operator_errors import ServerError

_EXPECTED = "postgresql://USER:PASSWORD@HOST/NAME, sqlite:///FILE or a file's path"
# HOST:PORT, USER:PASSWORD@, USER@HOST, a scheme short of its slashes, or libpq's KEY=VALUE. They
# are sought before the first slash, as a folder may have any name. C:\ is a drive.
_MEANT_AS_URL = re.compile(r"(?![A-Za-z]:[/\\]|:memory:$)[^/\\]*[:@=]")


def parse_url(text: str) -> URL:
    """No error quotes the text, which may hold a password."""
    text = text.strip().strip("'\"")
    if "://" in text:
        try:
            url = make_url(text)
        except (exc.ArgumentError, ValueError):
            raise ServerError(f"the database's URL is malformed: expected {_EXPECTED}") from None
    elif _MEANT_AS_URL.match(text) or "password=" in text:
        raise ServerError(
            f"the database's URL has no scheme, or no // after it: expected {_EXPECTED}"
        )
    else:
        url = URL.create("sqlite", database=text)
    scheme = url.get_backend_name()
    if scheme in ("postgres", "postgresql"):
        return _direct(url.set(drivername="postgresql+psycopg"))
    if scheme != "sqlite":
        raise ServerError(f"{scheme} is not a supported database: expected {_EXPECTED}")
    if not url.database or url.database == ":memory:":
        raise ServerError("SQLite needs a file, since what the server acknowledges must last")
    try:
        return URL.create("sqlite", database=str(Path(url.database).expanduser()))
    except RuntimeError:
        raise ServerError("the database's path starts with ~, and names no home folder") from None


def shown(url: URL) -> str:
    """For messages: without the password, which may also stand in the query."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def _direct(url: URL) -> URL:
    host = url.host or ""
    if host.endswith(".neon.tech") and "-pooler." in host:
        raise ServerError(
            "Neon's pooler can't carry LISTEN, which the Arena needs: "
            f"use the direct host, {host.replace('-pooler.', '.')}"
        )
    return url
