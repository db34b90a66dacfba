"""The engine in this process, on the player's mods. A run holds on to those that it began with."""

from game.cartas.api_types.common import Envelope
from game.cartas.api_types.receipts import Receipt
from game.cartas.api_types.run import Setup
from game.cartas.backends.local import STEPS_A_FRAME, LocalBackend
from game.cartas.mods.installed.archives import KEY_PREFIX
from game.cartas.mods.installed.loader import ModLoader
from game.cartas.session.backend import Job, RefusalError, T
from game.engine.host.storage import Storage

# An imported run has no zips. This key matches none, so the mods that are on supply its art.
_IMPORTED = (KEY_PREFIX + "imported",)


class ModdedBackend(LocalBackend):
    def __init__(self, storage: Storage, loader: ModLoader) -> None:
        super().__init__(storage, loader)
        self._loader = loader
        self._keys: tuple[str, ...] = ()

    def resume(self) -> Job[bool]:
        self._keys = self._loader.store.read_run_keys()
        has_run = yield from super().resume()
        yield from _spread_over_frames(self._loader.loading_run(self._keys))
        return has_run

    def start(self, seed: str, replace: bool = False, setup: Setup | None = None) -> Job[None]:
        yield from self._loading()
        keys = yield from _spread_over_frames(self._loader.storing_for_run())
        yield from self._changing_run_zips(keys, super().start(seed, replace, setup))

    def import_file(self, data: bytes, replace: bool = False) -> Job[None]:
        return self._changing_run_zips(_IMPORTED, super().import_file(data, replace))

    def submit(self, envelope: Envelope) -> Job[Receipt]:
        if envelope["type"] != "ADOPT_REVISION":
            return (yield from super().submit(envelope))
        keys = yield from _spread_over_frames(self._loader.storing_for_run())
        return (yield from self._changing_run_zips(keys, super().submit(envelope)))

    def save(self, replace: bool = False) -> None:
        super().save(replace)
        if self.unsaved is None:
            self._loader.store.write_run_keys(self._keys)

    def _loading(self) -> Job[None]:
        yield from super()._loading()
        self.gateway.library.publish(self._loader.content())

    def _changing_run_zips(self, keys: tuple[str, ...], job: Job[T]) -> Job[T]:
        """Runs a job that replaces the run, and records which mods' zips the new run uses."""
        before, self._keys = self._keys, keys
        try:
            result = yield from job
        except RefusalError:
            self._keys = before
            raise
        yield from _spread_over_frames(self._loader.loading_run(keys))
        if set(before) - set(keys):
            yield from _spread_over_frames(self._loader.deleting_unused())
        return result


def _spread_over_frames(job: Job[T]) -> Job[T]:
    """Runs several of a job's short steps in each frame."""
    try:
        while True:
            for _ in range(STEPS_A_FRAME):
                next(job)
            yield
    except StopIteration as end:
        result: T = end.value
        return result
