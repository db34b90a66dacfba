"""Times the card engine. The page runs this source too, so it imports nothing from `tools`."""

import json
from collections.abc import Callable, Mapping
from itertools import cycle, islice
from time import perf_counter

from game.cartas.engine.api import Content, Gateway, Journal, Json, Library, Run
from game.cartas.mods.mod_set import load_content

REPEATS = 21


def _gateway(change: Callable[[Json], object] = lambda kinds: None) -> Gateway:
    """With empty caches. `change` edits the shipped definitions."""
    stored = json.loads(load_content().text)
    change(stored["kinds"])
    return Gateway(Library(Content.from_text(json.dumps(stored))))


def _ms(work: Callable[..., object], *arguments: object) -> float:
    start = perf_counter()
    work(*arguments)
    return 1_000 * (perf_counter() - start)


def _median(times: list[float]) -> float:
    return sorted(times)[len(times) // 2]


def _send(journal: Journal, command: Mapping[str, object]) -> None:
    """All that the game asks of the engine for one command."""
    run = journal.run
    expected = {"expectedSequence": run.sequence, "expectedStep": run.step}
    journal.submit({"commandId": str(run.sequence), **expected, **command})
    journal.run.snapshot()
    journal.gateway.facts(journal.run)


def _first_fight(gateway: Gateway) -> Journal:
    journal = Journal.start(gateway, 1, "bench")
    _send(journal, gateway.available_commands(journal.run)["commands"][0])
    return journal


def command_costs(seed: int, commands: list[Json]) -> list[float]:
    """The milliseconds of each command of a run: the median of three playings."""
    playings = []
    for _ in range(3):
        journal = Journal.start(_gateway(), seed, "bench")
        playings.append([_ms(_send, journal, command) for command in commands])
    return [_median(list(times)) for times in zip(*playings, strict=True)]


def _harmless(kinds: Json) -> None:
    for enemy in kinds["enemies"].values():
        enemy.pop("opening", None)
        enemy["moves"] = [{"name": "Esperar", "effects": [{"type": "Block", "amount": 1}]}]


def full_table_cost() -> float:
    """A turn's end that leaves 10 attacks in hand, each aimed at 4 enemies."""

    def crowd(kinds: Json) -> None:
        _harmless(kinds)
        deck = ["claws", "sting", "leech", "feint", "flare"] * 6
        kinds["heroes"]["guardian"].update(handSize=10, deck=deck)
        for encounter in kinds["encounters"].values():
            encounter["enemyIds"] = ["bramble", "beetle", "wolf", "toad"]

    journal = _first_fight(_gateway(crowd))
    return _median([_ms(_send, journal, {"type": "END_TURN"}) for _ in range(REPEATS)])


def sequence_costs(early: int, late: int) -> list[float]:
    """The same turn's end, around two sequences, timed by turns."""
    gateway = _gateway(_harmless)
    journals = [_first_fight(gateway), _first_fight(gateway)]
    for journal, sequence in zip(journals, (early, late), strict=True):
        while journal.run.sequence < sequence - REPEATS // 2:
            _send(journal, {"type": "END_TURN"})
    pairs = [[_ms(_send, each, {"type": "END_TURN"}) for each in journals] for _ in range(REPEATS)]
    return [_median(list(times)) for times in zip(*pairs, strict=True)]


def presentation_costs(sizes: list[int]) -> list[float]:
    """Decks of every card in turn. Caches are warm, or the smaller deck would pay for both."""
    gateway, runs = _gateway(), []
    for size in sizes:
        state = gateway.start(1, "bench").candidate()
        names = islice(cycle(gateway.library.latest.cards), size)
        state["deck"] = [
            {"cardInstanceId": str(index), "cardId": name, "ledger": []}
            for index, name in enumerate(names)
        ]
        runs.append(Run("bench", state))
    rounds = [[_ms(gateway.presentations, run) for run in runs] for _ in range(3 * REPEATS)]
    return [_median(list(times)) for times in zip(*rounds, strict=True)]
