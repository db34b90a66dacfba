"""The Prometheus metrics of one server process."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_REQUEST_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_QUEUE_BUCKETS = (0.25, 1, 2.5, 5, 10, 30, 60, 120, 300)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.sockets = Gauge("clareira_sockets", "Open Arena sockets", registry=registry)
        self.players = Gauge("clareira_players", "Players signed in", registry=registry)
        self.matches = Gauge(
            "clareira_matches", "Matches in play whose timers run here", registry=registry
        )
        self.matches_started = Counter(
            "clareira_matches_started", "Matches started", ["mode"], registry=registry
        )
        self.queue_wait = Histogram(
            "clareira_queue_wait_seconds",
            "From joining a queue to having a seat",
            ["mode"],
            buckets=_QUEUE_BUCKETS,
            registry=registry,
        )
        self.request_time = Histogram(
            "clareira_request_seconds",
            "From reading an Arena request to its `ok`; a command's type is `play`",
            ["type"],
            buckets=_REQUEST_BUCKETS,
            registry=registry,
        )
        self.errors = Counter(
            "clareira_errors", "Arena requests that got an error", ["code"], registry=registry
        )
        self.http_responses = Counter(
            "clareira_http_responses", "HTTP responses", ["status"], registry=registry
        )
        self.database_outages = Counter(
            "clareira_database_outages",
            "Failed or stalled uses of the database by the Arena",
            registry=registry,
        )
