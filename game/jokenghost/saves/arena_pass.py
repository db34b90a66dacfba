"""What this device remembers of each Arena server. No function raises."""

from typing import NamedTuple

from game.core.canonical import digest
from game.core.records import RecordFormat
from game.core.shapes import integer, optional, record, sequence, string
from game.host.storage import Storage
from game.jokenghost.content.modes import DAILY
from game.jokenghost.rules.days import daily_seed
from game.jokenghost.rules.records import Records, Result
from game.jokenghost.saves.files import read_sealed
from game.jokenghost.saves.keeper import Keeper
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.run_saves import RunSaves

FORMAT = RecordFormat("clareira/jokenghost/arena")
MOST_IGNORED = 200


class Pass(NamedTuple):
    """`muted` and `hidden` are players. `daily` is the digest of the last Desafio answered.

    `claim` is the recovery code of a profile that was asked for, until the answer arrives.
    """

    token: str | None = None
    recovery_code: str | None = None
    match: int | None = None
    daily: str | None = None
    muted: tuple[int, ...] = ()
    hidden: tuple[int, ...] = ()
    claim: str | None = None


_NUMBER = integer(0, 2**63)
_PASS = record(
    Pass,
    token=optional(string(200)),
    recovery_code=optional(string(200)),
    match=optional(_NUMBER),
    daily=optional(string(64)),
    muted=sequence(_NUMBER, 0, MOST_IGNORED),
    hidden=sequence(_NUMBER, 0, MOST_IGNORED),
    claim=optional(string(200)),
)


class PassKeeper:
    """A token is kept under its server's address, so that no other server is ever sent it."""

    def __init__(self, storage: Storage, server: str) -> None:
        self._keeper = Keeper[Pass](
            storage,
            f"jokenghost.arena.{digest(server)}",
            lambda value: FORMAT.seal(_PASS.dump(value)),
            lambda text: read_sealed(text, FORMAT, _PASS),
        )
        self._is_stored = True
        self.value = self._read()

    def change(self, **changes: object) -> Notice | None:
        """The change holds for this visit even if it can't be stored."""
        # Read afresh, so that what another window stored is kept.
        before = self._read() if self._is_stored else self.value
        self.value = before._replace(**changes)  # type: ignore[arg-type]
        notice = self._keeper.restore(self.value)
        self._is_stored = notice is None
        return notice

    def _read(self) -> Pass:
        kept = self._keeper.open()
        return kept.value or kept.backup or Pass()


def unsent_run(storage: Storage, held: Pass, now: float) -> Result | None:
    """Today's best Desafio, if there is a profile to send it for and it has yet to be judged."""
    if held.token is None:
        return None
    records, today = (
        RunSaves(storage, DAILY).records.peek().value or Records(),
        daily_seed(int(now)),
    )
    results = [result for result in records if result and result.recording.seed == today]
    best = max(results, key=lambda result: result.score.rank, default=None)
    return best if best and mark_of(best) != held.daily else None


def mark_of(result: Result) -> str:
    return digest(f"{result.recording.seed} {result.recording.log}")
