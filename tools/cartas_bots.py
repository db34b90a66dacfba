"""The simulator's bots, played through the gateway, for tests and benchmarks that need a log."""

from collections.abc import Callable, Iterator
from pathlib import Path

from game.cartas.api_types.common import Command, Envelope
from game.cartas.api_types.run import Setup
from game.cartas.engine.api import Gateway, Journal, Library, Run
from game.cartas.engine.state import RunReader
from game.cartas.mods.mod_set import load_content
from game.cartas.simulator.bots import Bot, GoodBot, random_bot
from game.cartas.simulator.playthrough import MAX_COMMANDS


def _through_gateway(bot: Bot) -> Callable[[Gateway, Run], Command]:
    return lambda gateway, run: bot(RunReader(gateway.library, run.state))


BOTS = {"good": _through_gateway(GoodBot()), "random": _through_gateway(random_bot)}


def shipped_gateway(folder: Path | None = None) -> Gateway:
    return Gateway(Library(load_content(folder)))


def envelope(run: Run, command: Command) -> Envelope:
    return {
        "commandId": f"command-{run.sequence + 1}",
        "expectedSequence": run.sequence,
        "expectedStep": run.step,
        "type": command["type"],
        "payload": command["payload"],
    }


def playing(
    gateway: Gateway, seed: int, bot: str = "good", setup: Setup | None = None
) -> Iterator[Journal]:
    """The same journal, at the start and after each command."""
    yield (journal := Journal.start(gateway, seed, f"{bot}-{seed}", setup))
    while journal.run.status == "Active" and journal.run.sequence < MAX_COMMANDS:
        journal.submit(envelope(journal.run, BOTS[bot](gateway, journal.run)))
        yield journal


def play(gateway: Gateway, seed: int, bot: str = "good", setup: Setup | None = None) -> Journal:
    *_, journal = playing(gateway, seed, bot, setup)
    return journal


def run_in(gateway: Gateway, phase: str, floor: int = 0) -> Journal:
    """The first honest run that reaches this phase, on this floor of a map or a later one."""
    for seed in range(50):
        for journal in playing(gateway, seed):
            state = journal.run.state
            if state["phase"] == phase and len(state["path"]) >= floor:
                return journal
    raise ValueError(f"no run reaches {phase} on floor {floor}")
