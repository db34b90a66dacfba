"""Times runs. The page runs this source too, so it imports nothing from `tools`."""

from collections.abc import Callable
from time import perf_counter

from game.engine.host.storage import Storage
from game.jokenghost.rules.replay import replay
from game.jokenghost.saves.run_file import parse_run_file
from game.jokenghost.saves.run_saves import RunSaves


def run_costs(files: list[bytes], storage: Storage) -> list[list[float]]:
    """For each exported run, the milliseconds of a replay and of a save."""
    return [_costs(data, storage) for data in files]


def _costs(data: bytes, storage: Storage) -> list[float]:
    recording = parse_run_file(data).recording
    run, saves = replay(recording), RunSaves(storage, recording.mode)

    def save() -> None:
        nonlocal run
        # A browser skips the write of an unchanged text.
        run = run._replace(wave_dice=run.wave_dice ^ 1)
        if notice := saves.save(run, replace=True):
            raise RuntimeError(notice.name)

    return [_median_ms(lambda: replay(recording), 3), _median_ms(save, 51)]


def _median_ms(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = perf_counter()
        work()
        times.append(1_000 * (perf_counter() - start))
    return sorted(times)[repeats // 2]
