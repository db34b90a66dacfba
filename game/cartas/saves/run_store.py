"""The SaveStore of the one saved run, or of the token of a run that a server keeps."""

from collections.abc import Callable
from typing import TypeVar

from game.cartas.session.backend import RefusalError
from game.cartas.session.save_notices import Notice
from game.engine.core.records import RecordError
from game.engine.host.storage import Storage
from game.engine.storage.save_store import Problem, SaveStore

T = TypeVar("T")
# With these notices the backup is tried. Any other means that the save itself is intact.
RECOVERABLE = Notice.DAMAGED, Notice.MISSING
_NOTICES = {problem: Notice[problem.name] for problem in Problem}


class RunStore(SaveStore[T, Notice]):
    """`decode` may raise RecordError."""

    def __init__(
        self,
        storage: Storage,
        key: str,
        encode: Callable[[T], str],
        decode: Callable[[str], T | Notice],
    ) -> None:
        def read(text: str) -> T | Notice:
            try:
                return decode(text)
            except RecordError as error:
                return Notice[error.flaw.name]

        super().__init__(storage, key, encode, read, _NOTICES)

    def has_conflict(self) -> bool:
        """Whether writing would replace another window's run, or a newer game's."""
        return self.has_other_run() or self.check() is Notice.NEWER

    def has_other_run(self) -> bool:
        """False for storage that was cleared, which holds no run to lose."""
        return self.check() is Notice.CONFLICT and self.peek().value is not None

    def overwrite(self, value: T) -> Notice | None:
        """Check `has_conflict` first. What can't be read is set aside."""
        is_readable = self.check(replace=True) is None
        return self.save(value, replace=True) if is_readable else self.restore(value)


def refusal(notice: Notice) -> RefusalError:
    return RefusalError(notice.name, notice.value)
