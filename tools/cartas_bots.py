"""Bots that play Cartas from its published facts. `python -m tools.cartas_bots` prints rates."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from game.cartas.engine.api import Gateway, Journal, Json, Library, Run
from game.cartas.mods.mod_set import load_content
from game.engine.core.dice import Dice
from tools.cartas_builds import BUILDS

# Chooses a command, as its type and payload, for a run that isn't over.
Bot = Callable[[Gateway, Run], Json]
# A fight in which both sides only block would never end.
MAX_COMMANDS = 2_000


def shipped_gateway(folder: Path | None = None) -> Gateway:
    return Gateway(Library(load_content(folder)))


def envelope(run: Run, command: Json) -> Json:
    return {
        "commandId": f"command-{run.sequence + 1}",
        "expectedSequence": run.sequence,
        "expectedStep": run.step,
        "type": command["type"],
        "payload": command["payload"],
    }


def random_bot(gateway: Gateway, run: Run) -> Json:
    """Any legal command, though it ends no turn while it has a card to play."""
    commands = [dict(each) for each in gateway.available_commands(run)["commands"]]
    choices: list[Json] = [each for each in commands if each["type"] != "END_TURN"] or commands
    return choices[Dice(int(run.state_hash[:8], 16)).below(len(choices))]


BOTS: dict[str, Bot] = {name: build.choose for name, build in BUILDS.items()}
BOTS["random"] = random_bot


def playing(gateway: Gateway, seed: int, bot: str = "wall") -> Iterator[Journal]:
    """The same journal, at the start and after each command."""
    yield (journal := Journal.start(gateway, seed, f"{bot}-{seed}"))
    while journal.run.status == "Active" and journal.run.sequence < MAX_COMMANDS:
        journal.submit(envelope(journal.run, BOTS[bot](gateway, journal.run)))
        yield journal


def play(gateway: Gateway, seed: int, bot: str = "wall") -> Journal:
    *_, journal = playing(gateway, seed, bot)
    return journal


def run_in(gateway: Gateway, phase: str, floor: int = 0) -> Journal:
    """The first bot run that reaches this phase, on this floor or a later one."""
    for seed in range(50):
        for journal in playing(gateway, seed):
            view = gateway.view(journal.run)
            if view["phase"] == phase and view["floor"] >= floor:
                return journal
    raise ValueError(f"no run reaches {phase} on floor {floor}")


def _row(gateway: Gateway, bot: str, runs: int) -> str:
    ends = [gateway.view(play(gateway, seed, bot).run) for seed in range(runs)]
    won = [end for end in ends if end["status"] == "Won"]
    floor = sum(end["floor"] for end in ends) / runs
    lengths = [
        f"{sum(map(measure, won)) / len(won):.0f}" if won else "–"
        for measure in (lambda end: end["sequence"], lambda end: end["stats"]["turns"])
    ]
    return f"| {bot} | {100 * len(won) / runs:.0f}% | {floor:.1f} | {' | '.join(lengths)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="for each bot, from seed 0")
    parser.add_argument("--content", type=Path, metavar="DIR")
    given = parser.parse_args()
    gateway = shipped_gateway(given.content)
    print("| Bot | Wins | Mean floor | Commands in a win | Turns in a win |\n|---|---|---|---|---|")
    for bot in BOTS:
        print(_row(gateway, bot, max(1, given.runs)), flush=True)


if __name__ == "__main__":
    main()
