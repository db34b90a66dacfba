"""Finds the Desafio do Dia run that has yet to be sent to the Arena's ranking."""

from game.engine.core.canonical_json import digest
from game.engine.host.storage import Storage
from game.jokenghost.content.modes import DAILY
from game.jokenghost.content.rulesets import daily_challenge
from game.jokenghost.rules.daily_date import daily_seed
from game.jokenghost.rules.records import Records, Result
from game.jokenghost.saves.arena_device_record import DeviceRecord
from game.jokenghost.saves.run_saves import RunSaves


def unsent_run(storage: Storage, device: DeviceRecord, now: float) -> Result | None:
    """Today's best Desafio, if the device has a profile and the server hasn't answered it yet."""
    if device.token is None:
        return None
    records = RunSaves(storage, DAILY).records.peek().value or Records()
    best = records.best_in(daily_challenge(daily_seed(int(now))))
    return best if best and run_digest(best) != device.daily else None


def run_digest(result: Result) -> str:
    return digest(f"{result.recording.seed} {result.recording.log}")
