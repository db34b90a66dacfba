"""The settings, database, clock and metrics that every part of the server is given."""

from dataclasses import dataclass, field

from game.server.clock import Clock
from game.server.database import Database
from game.server.metrics import Metrics
from game.server.settings import Settings


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    clock: Clock
    metrics: Metrics = field(default_factory=Metrics)
