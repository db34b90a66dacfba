"""The one way into a run. It keeps no run itself: the game's journal or a database does."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.cartas.engine import inventory, views
from game.cartas.engine.commands import apply
from game.cartas.engine.content import Library
from game.cartas.engine.envelope import is_count, malformed, read_envelope
from game.cartas.engine.errors import EngineError, Json, require
from game.cartas.engine.evaluations import evaluations
from game.cartas.engine.presentation import presentations
from game.cartas.engine.run import MAX_SEED, Run
from game.cartas.engine.run_map import first_state
from game.cartas.engine.table import Table
from game.engine.core.canonical import canonical


class Commit(NamedTuple):
    """`command` and `receipt` are canonical JSON."""

    command_id: str
    sequence: int
    command: str
    receipt: str


class Outcome(NamedTuple):
    """A duplicate has no commit, and leaves nothing to store."""

    run: Run
    receipt: Json
    commit: Commit | None


class Gateway:
    def __init__(self, library: Library) -> None:
        self.library = library

    def start(self, seed: int, run_id: str, revision: str | None = None) -> Run:
        if not is_count(seed):
            raise malformed(f"seed must be a whole number from 0 to {MAX_SEED}")
        revision = revision or self.library.latest.revision
        return Run(run_id, first_state(self.library, revision, seed))

    def submit(self, run: Run, envelope: object, find: Callable[[str], Commit | None]) -> Outcome:
        """`find` looks a commandId up among this run's commits. Raises EngineError."""
        command = read_envelope(envelope)
        if stored := find(command["commandId"]):
            detail = "Esse commandId já foi usado em outro comando."
            require(stored.command == canonical(command), "COMMAND_ID_REUSED", detail)
            return Outcome(run, {**json.loads(stored.receipt), "duplicate": True}, None)
        if (command["expectedSequence"], command["expectedStep"]) != (run.sequence, run.step):
            detail = "A jornada já avançou desde que este comando foi escolhido."
            raise EngineError(
                "STALE_COMMAND", detail, 409, currentSequence=run.sequence, currentStep=run.step
            )
        if command["type"] == "ADOPT_REVISION":
            # Not a rule of the run: by the time of a replay, a newer one may be out.
            is_latest = command["payload"]["revision"] == self.library.latest.revision
            require(is_latest, "NOT_LATEST_REVISION", "Só a revisão mais nova pode ser adotada.")
        return self.execute(run, command)

    def execute(self, run: Run, command: Json) -> Outcome:
        """A command that the gateway has already let in."""
        after, events = apply(self.library, run, command["type"], command["payload"])
        receipt = {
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
        self, seed: int, first_revision: str, commands: Iterable[str], run_id: str = ""
    ) -> Iterator[Run]:
        """The run at each sequence from 0, from the `command` texts of its commits."""
        yield (run := self.start(seed, run_id, first_revision))
        for text in commands:
            command = read_envelope(json.loads(text))
            run, _ = apply(self.library, run, command["type"], command["payload"])
            yield run

    def view(self, run: Run) -> Json:
        head = {"stateHash": run.state_hash, "combatId": run.combat_id}
        return {**self._ask(run, views.view), **head}

    def available_commands(self, run: Run) -> Json:
        return self._ask(run, lambda table: {"commands": views.legal_commands(table)})

    def presentations(self, run: Run) -> Json:
        return self._ask(run, presentations)

    def evaluations(self, run: Run, combat_id: str) -> Json:
        if run.combat_id is None or combat_id != run.combat_id:
            raise EngineError("UNKNOWN_COMBAT", "Esse combate não está em andamento.", 404)
        return self._ask(run, evaluations)

    def modifier_items(self, run: Run) -> Json:
        return self._ask(run, inventory.modifier_items)

    def preview_item(self, run: Run, item_instance_id: str, card_instance_id: str) -> Json:
        return self._ask(
            run, lambda table: inventory.preview_item(table, item_instance_id, card_instance_id)
        )

    def preview_upgrade(self, run: Run, upgrade_id: str, card_instance_id: str) -> Json:
        return self._ask(
            run, lambda table: inventory.preview_upgrade(table, upgrade_id, card_instance_id)
        )

    def facts(self, run: Run) -> Json:
        """A complete set, read from one state."""
        return {
            "run": self.view(run),
            "presentations": self.presentations(run),
            "evaluations": self.evaluations(run, run.combat_id) if run.combat_id else None,
            "modifierItems": self.modifier_items(run),
        }

    def _ask(self, run: Run, query: Callable[[Table], Json]) -> Json:
        try:
            return {**run.stamp(), **query(Table(self.library, run.state))}
        except EngineError as error:
            if error.code in ("UNKNOWN_CARD", "UNKNOWN_ITEM", "UNKNOWN_UPGRADE"):
                error.status = 404
            raise
