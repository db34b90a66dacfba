"""A run in progress, and a mode's records, as text. As with a campaign, loading never replays."""

import re
from operator import attrgetter
from typing import Any

from game.engine.core.canonical_json import canonical, digest
from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema import Schema
from game.engine.core.schema_builders import (
    integer,
    key_of,
    mapping,
    named,
    optional,
    record,
    sequence,
    string,
)
from game.jokenghost.content.rulesets import RULESETS
from game.jokenghost.rules.battle_state import Status
from game.jokenghost.rules.records import Records, Result
from game.jokenghost.rules.ruleset import Ruleset
from game.jokenghost.rules.run_state import MAX_COMMANDS, Ending, Mode, Recording, Run, Score
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.record_reading import read_sealed
from game.jokenghost.saves.schemas import COUNT, DICE, battle_shape, notebook_shape, under_ruleset

RUN_KIND = "clareira/jokenghost/corrida-em-andamento"
RECORDS_KIND = "clareira/jokenghost/recordes"
LONGEST_WORD = 24


def name_the_ruleset(body: Any) -> Any:
    """Migrates from version 1, which knew only ruleset r1."""
    return {**body, "ruleset": "r1"}


def _name_each_ruleset(body: Any) -> Any:
    return {place: result and name_the_ruleset(result) for place, result in body.items()}


RUN_FORMAT = RecordFormat(RUN_KIND, (name_the_ruleset,))
RECORDS_FORMAT = RecordFormat(RECORDS_KIND, (_name_each_ruleset,))


def _a_seed_of_letters_digits_and_hyphens(seed: str) -> bool:
    return re.fullmatch(r"[A-Za-z0-9-]+", seed) is not None


def _a_run_that_can_go_on(run: Run) -> bool:
    if len(run.log.split()) != run.commands:
        return False
    if run.ending:
        return not run.offer
    return run.battle.status is (Status.WON if run.offer else Status.FIGHTING)


SEED = string(64).where(_a_seed_of_letters_digits_and_hyphens)
_LOG = string(MAX_COMMANDS * (LONGEST_WORD + 1))
_ENDING = named(Ending.__members__, attrgetter("name"))


def mode_shape(ruleset: Ruleset) -> Schema[Mode]:
    return named(ruleset.modes, attrgetter("id"))


def _run_shape(ruleset: Ruleset) -> Schema[Run]:
    return record(
        Run,
        mode=mode_shape(ruleset),
        seed=SEED,
        battle=battle_shape(ruleset, is_open=True),
        wave_dice=DICE,
        relic_dice=DICE,
        notebook=notebook_shape(ruleset),
        relics=mapping(key_of(ruleset.relics), integer(1, MAX_COMMANDS)),
        offer=sequence(named(ruleset.relics, attrgetter("id")), 0, len(ruleset.relics)),
        ending=optional(_ENDING),
        commands=integer(0, MAX_COMMANDS),
        log=_LOG,
    ).where(_a_run_that_can_go_on)


def _result(recording: Recording, ending: Ending, score: dict[str, int]) -> Result:
    return Result(recording, ending, Score(**score, scoring=recording.mode.scoring))


def _result_shape(ruleset: Ruleset) -> Schema[Result]:
    return record(
        _result,
        recording=record(Recording, mode=mode_shape(ruleset), seed=SEED, log=_LOG),
        ending=_ENDING,
        score=record(dict, waves=COUNT, hp=COUNT, earned=COUNT, turns=COUNT),
    )


_RUN = under_ruleset(_run_shape, lambda run: run.mode.ruleset)
_RESULT = optional(under_ruleset(_result_shape, lambda result: result.recording.mode.ruleset))
_RECORDS = record(Records, best=_RESULT, last=_RESULT, seed_best=_RESULT)


def state_hash(run: Run) -> str:
    """A hash of the whole state, generators and log included. It is the same on every platform.

    It leaves out the ruleset's name, so that it matches the hash in a version 1 file.
    """
    return digest(canonical(_run_shape(RULESETS[run.mode.ruleset]).dump(run)))


def encode_run(run: Run) -> str:
    return RUN_FORMAT.seal(_RUN.dump(run))


def decode_run(text: str) -> Run | Notice:
    return read_sealed(text, RUN_FORMAT, _RUN)


def encode_records(records: Records) -> str:
    return RECORDS_FORMAT.seal(_RECORDS.dump(records))


def decode_records(text: str) -> Records | Notice:
    return read_sealed(text, RECORDS_FORMAT, _RECORDS)
