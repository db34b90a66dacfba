"""Rebuilding a run whose save is damaged, from its backup or by playing its log again."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product

from game.cartas.api_types.run import Setup
from game.cartas.engine.api import EngineError, Gateway, Journal, Run, parse_seed
from game.cartas.saves import log_and_content
from game.cartas.saves.seeds import new_run_id
from game.cartas.session.backend import Job
from game.engine.core.json_text import parse_json
from game.engine.host.storage import Storage

_COMMANDS_A_FRAME = 4
# A save starts with the typed seed. Its snapshot is a text within it, so has escaped quotes.
_TYPED_SEED = re.compile(r'"seed"\s*:\s*("(?:[^"\\]|\\.)*")')
_SEED_NUMBER = re.compile(r'\\"seed\\":([0-9]{1,16}),')
_SETUP = re.compile(r'\\"setup\\":(\{[^{}]*\})')
_RUN_ID = re.compile(r'\\"runId\\":\\"([^"\\]+)\\"')


def recovered(
    storage: Storage, gateway: Gateway, remains: str, backup: tuple[Run, str] | None
) -> Job[tuple[Journal, str] | None]:
    """The run and its typed seed, rebuilt as far as hashes confirm. Raises StorageError.

    `remains` is what is left of the save. Only commands that give their logged hash are taken.
    """
    run_id = match[1] if (match := _RUN_ID.search(remains)) else None
    # A backup that couldn't be written is of an earlier command, or even of an earlier run.
    if backup and run_id in (None, backup[0].run_id):
        run, seed = backup
        log = _log_of(storage, run)
        journal = Journal(gateway, run, log)
        yield from _following(journal, log[run.sequence :])
        return journal, seed
    names = [log_and_content.log_name(run_id)] if run_id else log_and_content.log_names(storage)
    revisions = {gateway.library.latest.revision, *log_and_content.stored_revisions(storage)}
    found, setup = [], _setup(remains)
    for (seed, number), revision, name in product(_seeds(remains), sorted(revisions), names):
        with suppress(EngineError):
            journal = Journal(gateway, gateway.start(number, new_run_id(), revision, setup))
            yield from _following(journal, log_and_content.read_log(storage, name))
            if journal.log:
                found.append((journal, seed))
        yield
    if found:
        return max(found, key=lambda each: each[0].run.sequence)
    return backup and (Journal(gateway, backup[0], _log_of(storage, backup[0])), backup[1])


def _log_of(storage: Storage, run: Run) -> list[str]:
    return log_and_content.read_log(storage, log_and_content.log_name(run.run_id))


def _following(journal: Journal, lines: Sequence[str]) -> Job[None]:
    for number, line in enumerate(lines, 1):
        if not journal.follow(line):
            return
        if number % _COMMANDS_A_FRAME == 0:
            yield


def _setup(remains: str) -> Setup | None:
    with suppress(ValueError):
        if match := _SETUP.search(remains):
            setup: Setup = parse_json(parse_json(f'"{match[1]}"'))
            return setup
    return None


def _seeds(remains: str) -> Iterator[tuple[str, int]]:
    """Each possible seed, as it is shown and as the engine takes it."""
    number = None
    if match := _TYPED_SEED.search(remains):
        with suppress(ValueError):
            text = parse_json(match[1])
            yield text, (number := parse_seed(text))
    if (match := _SEED_NUMBER.search(remains)) and int(match[1]) != number:
        yield match[1], int(match[1])
