"""What an operator may choose. `command.py` reads it from the command line and the environment."""

from pathlib import Path
from typing import NamedTuple

# itch.io serves a game's frame from itch.zone.
DEFAULT_ORIGINS = (
    "http://127.0.0.1:*",
    "http://localhost:*",
    "https://*.itch.zone",
    "https://*.itch.io",
)


class Settings(NamedTuple):
    database_url: str
    host: str = "127.0.0.1"
    port: int = 8000
    origins: tuple[str, ...] = DEFAULT_ORIGINS
    rate: int = 50
    """Requests a second from one address. With 0, nothing is limited by address."""
    proxies: int = 0
    """How many reverse proxies stand in front, each adding to X-Forwarded-For."""
    content: Path | None = None
    page: Path | None = None
    page_url: str | None = None
    """Where the page is published. `/` then leads there, in place of `page`."""
    arena_speed: int = 1
    """How many times faster than life the Arena's timers run. For tests."""
