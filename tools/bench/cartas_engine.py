"""What the card engine costs in the page: a command, a batch of cards, and a long run."""

import inspect
import json
from collections.abc import Callable, Iterator
from typing import Any

from tools.bench import cartas_engine_probe
from tools.bench.instrumented_page import BenchBrowser
from tools.bench.report import Figure, median
from tools.cartas_bots import play, shipped_gateway

SEED = 0


def engine_costs(bench: BenchBrowser) -> Iterator[Figure]:
    with bench.game(query="jogo=cartas") as player:
        player.execute(inspect.getsource(cartas_engine_probe))
        yield from figures(player.python, bench.refresh_ms)


def figures(evaluate: Callable[[str], Any], refresh_ms: float) -> Iterator[Figure]:
    """`evaluate` gives the value of an expression over the probe's names."""
    sent = [json.loads(line.partition(" ")[2]) for line in play(shipped_gateway(), SEED).log]
    commands = [{"type": each["type"], "payload": each["payload"]} for each in sent]
    times = evaluate(f"command_costs({SEED}, {commands!r})")
    detail = f"{max(times):.1f} ms; the median of the run's {len(times)} is {median(times):.1f} ms"
    name = "Cartas: a run's slowest command, with its facts"
    yield Figure(name, max(times) / refresh_ms, " refreshes", detail, at_most=2)
    full = evaluate("full_table_cost()")
    name = "Cartas: a command with 10 attacks in hand and 4 enemies"
    yield Figure(name, full / refresh_ms, " refreshes", f"{full:.1f} ms", at_most=2)
    few, many = evaluate("presentation_costs([51, 512])")
    detail = f"{many:.2f} ms over {few:.2f} ms"
    yield Figure("Cartas: presenting 512 cards over 51", many / few, "×", detail, at_most=12)
    early, late = evaluate("sequence_costs(10, 1_000)")
    name = "Cartas: a command at sequence 1,000 over 10"
    yield Figure(name, late / early, "×", f"{late:.2f} ms over {early:.2f} ms", at_most=1.15)
