"""The entry point for commands and queries. A `Journal` or a database keeps the runs."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.cartas.api_types.cards import ItemPreview, ModifierItems, Presentations, UpgradePreview
from game.cartas.api_types.catalogue import Choices, Compendium
from game.cartas.api_types.combat import Evaluations
from game.cartas.api_types.common import Envelope
from game.cartas.api_types.receipts import Receipt
from game.cartas.api_types.run import AllFacts, AvailableCommands, RunView, Setup
from game.cartas.engine.commands import apply, read_envelope
from game.cartas.engine.content.revision import Library
from game.cartas.engine.errors import EngineError, malformed, require
from game.cartas.engine.journey.start import first_state
from game.cartas.engine.queries import catalogue, inventory
from game.cartas.engine.queries.cards import presentations
from game.cartas.engine.queries.evaluations import evaluations
from game.cartas.engine.queries.run import legal_commands, run_view
from game.cartas.engine.run import MAX_SEED, Run
from game.cartas.engine.state import RunReader
from game.cartas.phrases import PHRASES
from game.engine.core.canonical_json import canonical
from game.engine.core.incremental_work import Work, finished


class Commit(NamedTuple):
    """`command` and `receipt` are canonical JSON."""

    command_id: str
    sequence: int
    command: str
    receipt: str


class Outcome(NamedTuple):
    """A duplicate has no commit, and leaves nothing to store."""

    run: Run
    receipt: Receipt
    commit: Commit | None


class Gateway:
    def __init__(self, library: Library) -> None:
        self.library = library

    def start(
        self, seed: int, run_id: str, revision: str | None = None, setup: Setup | None = None
    ) -> Run:
        """Raises EngineError, with BAD_SETUP for a setup that the content can't play."""
        if type(seed) is not int or not 0 <= seed <= MAX_SEED:
            raise malformed(f"seed must be a whole number from 0 to {MAX_SEED}")
        revision = revision or self.library.latest.revision
        return Run(run_id, first_state(self.library, revision, seed, setup or {}))

    def submit(self, run: Run, envelope: object, find: Callable[[str], Commit | None]) -> Outcome:
        """`find` looks a commandId up among this run's commits. Raises EngineError."""
        command = read_envelope(envelope)
        if stored := find(command["commandId"]):
            require(stored.command == canonical(command), "COMMAND_ID_REUSED")
            receipt: Receipt = json.loads(stored.receipt)
            return Outcome(run, {**receipt, "duplicate": True}, None)
        if (command["expectedSequence"], command["expectedStep"]) != (run.sequence, run.step):
            code = "STALE_COMMAND"
            raise EngineError(
                code, PHRASES(code), 409, currentSequence=run.sequence, currentStep=run.step
            )
        if command["type"] == "ADOPT_REVISION":
            # Checked here and not in the rules, since a replay may find a newer revision published.
            is_latest = command["payload"]["revision"] == self.library.latest.revision
            require(is_latest, "NOT_LATEST_REVISION")
        return self.execute(run, command)

    def execute(self, run: Run, command: Envelope) -> Outcome:
        """Applies a command that `submit` has already accepted."""
        after, events = apply(self.library, run, command["type"], command["payload"])
        receipt: Receipt = {
            **after.stamp(),
            "commandId": command["commandId"],
            "previousHash": run.state_hash,
            "stateHash": after.state_hash,
            "duplicate": False,
            "events": events,
        }
        texts = canonical(command), canonical(receipt)
        return Outcome(after, receipt, Commit(command["commandId"], after.sequence, *texts))

    def replay(
        self,
        seed: int,
        first_revision: str,
        commands: Iterable[str],
        run_id: str = "",
        setup: Setup | None = None,
    ) -> Iterator[Run]:
        """The run at each sequence from 0, from the `command` texts of its commits."""
        yield (run := self.start(seed, run_id, first_revision, setup))
        for text in commands:
            command = read_envelope(json.loads(text))
            run, _ = apply(self.library, run, command["type"], command["payload"])
            yield run

    def choices(self) -> Choices:
        return catalogue.choices(self.library.latest)

    def compendium(self) -> Compendium:
        return finished(self.compendium_in_steps())

    def compendium_in_steps(self) -> Work[Compendium]:
        return catalogue.compendium(self.library.latest)

    def view(self, run: Run) -> RunView:
        return run_view(self._reader(run), run)

    def available_commands(self, run: Run) -> AvailableCommands:
        return {**run.stamp(), "commands": legal_commands(self._reader(run))}

    def presentations(self, run: Run) -> Presentations:
        return presentations(self._reader(run), run.stamp())

    def evaluations(self, run: Run, combat_id: str) -> Evaluations:
        with _as_not_found():
            require(run.combat_id is not None and combat_id == run.combat_id, "UNKNOWN_COMBAT")
        return evaluations(self._reader(run), run.stamp())

    def modifier_items(self, run: Run) -> ModifierItems:
        return inventory.modifier_items(self._reader(run), run.stamp())

    def preview_item(self, run: Run, item_instance_id: str, card_id: str) -> ItemPreview:
        with _as_not_found():
            return inventory.preview_item(self._reader(run), run.stamp(), item_instance_id, card_id)

    def preview_upgrade(self, run: Run, upgrade_id: str, card_id: str) -> UpgradePreview:
        with _as_not_found():
            return inventory.preview_upgrade(self._reader(run), run.stamp(), upgrade_id, card_id)

    def facts(self, run: Run) -> AllFacts:
        """A complete set, read from one state."""
        reader, stamp = self._reader(run), run.stamp()
        return {
            "run": run_view(reader, run),
            "presentations": presentations(reader, stamp),
            "evaluations": evaluations(reader, stamp) if run.combat_id else None,
            "modifierItems": inventory.modifier_items(reader, stamp),
        }

    def _reader(self, run: Run) -> RunReader:
        return RunReader(self.library, run.state)


@contextmanager
def _as_not_found() -> Iterator[None]:
    """Turns an unknown id into a 404, since in a query the id is part of the URL."""
    try:
        yield
    except EngineError as error:
        if error.code in ("UNKNOWN_COMBAT", "UNKNOWN_CARD", "UNKNOWN_ITEM", "UNKNOWN_UPGRADE"):
            error.status = 404
        raise
