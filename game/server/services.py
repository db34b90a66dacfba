"""The settings, database and clock that every part of the server is given."""

from typing import NamedTuple

from game.server.clock import Clock
from game.server.database import Database
from game.server.settings import Settings


class Services(NamedTuple):
    settings: Settings
    database: Database
    clock: Clock
