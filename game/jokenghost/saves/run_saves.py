"""What one mode stores: its run in progress and its records. No method raises."""

from time import time

from game.engine.host.storage import Storage
from game.engine.storage.save_store import SaveStore
from game.jokenghost.content.rulesets import daily_challenge
from game.jokenghost.rules.daily_date import daily_seed
from game.jokenghost.rules.records import Records
from game.jokenghost.rules.run_state import Mode, Run
from game.jokenghost.saves import run_snapshot as snapshot
from game.jokenghost.saves.notices import NOTICES, Notice


class RunSaves:
    """Keep the same object from `current.open()` through every `save`."""

    def __init__(self, storage: Storage, mode: Mode) -> None:
        self.current = SaveStore[Run, Notice](
            storage, f"jokenghost.{mode.id}.run", snapshot.encode_run, snapshot.decode_run, NOTICES
        )
        self.records = SaveStore[Records, Notice](
            storage,
            f"jokenghost.{mode.id}.records",
            snapshot.encode_records,
            snapshot.decode_records,
            NOTICES,
        )

    def save(self, run: Run, *, replace: bool = False) -> Notice | None:
        """Stores the run, and enters it in the records if it has ended. Safe to try again."""
        # The records come first: a stop between the two writes then costs a turn, not a result.
        unrecorded = self._record(run) if run.ending else None
        return self.current.save(run, replace=replace) or unrecorded

    def _record(self, run: Run) -> Notice | None:
        # Read afresh, so that what another window entered is kept.
        records = self.records.open().value or Records()
        today = daily_challenge(daily_seed(int(time())))
        return self.records.save(records.after(run, today))
