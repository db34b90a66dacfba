"""A run as a file: its ruleset, its mode, its seed and the list of its commands.

It has no checksum: replaying it is the check, and can name the command at fault.
"""

import json
from typing import NamedTuple, TypeVar

from game.engine.core.json_text import imported_text
from game.engine.core.records import MAX_SIZE, Flaw, RecordError, parse_object
from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema import Schema
from game.engine.core.schema_builders import optional, sequence, string
from game.jokenghost.content.rulesets import newest
from game.jokenghost.rules.run_state import MAX_COMMANDS, Recording, Run
from game.jokenghost.saves.notices import Notice, notice_for
from game.jokenghost.saves.run_snapshot import (
    LONGEST_WORD,
    SEED,
    mode_shape,
    name_the_ruleset,
    state_hash,
)
from game.jokenghost.saves.schemas import RULESET

KIND = "clareira/jokenghost/corrida"
FORMAT = RecordFormat(KIND, (name_the_ruleset,))

T = TypeVar("T")


class RunFile(NamedTuple):
    """`state_hash`, if given, is what the commands led to when the file was written."""

    recording: Recording
    state_hash: str | None

    def agrees_with(self, run: Run) -> bool:
        return self.state_hash in (None, state_hash(run))


def _one_word_for_each_command(word: str) -> bool:
    return word.split() == [word]


_WORDS = sequence(string(LONGEST_WORD).where(_one_word_for_each_command), 0, MAX_COMMANDS)
_EXPECTED = {
    "ruleset": f'the name of a ruleset, such as "{newest().id}"',
    "mode": " or ".join(f'"{mode}"' for mode in newest().modes),
    "seed": 'a text of letters, digits and hyphens, such as "2026-10-31"',
    "commands": f"a list of at most {MAX_COMMANDS:,} words",
    "state_hash": "a short text",
}


def file_name(run: Run) -> str:
    return f"jokenghost-{run.mode.id}-{run.seed[:10]}.json"


def export_run(run: Run) -> bytes:
    fields = {
        "kind": KIND,
        "version": FORMAT.version,
        "ruleset": run.mode.ruleset,
        "mode": run.mode.id,
        "seed": run.seed,
        "state_hash": state_hash(run),
        "commands": run.log.split(),
    }
    return f"{json.dumps(fields)}\n".encode()


def parse_run_file(data: bytes) -> RunFile:
    """Reads a file, even after an editor has saved it again. Raises RecordError."""
    if len(data) > MAX_SIZE:
        raise RecordError(Flaw.TOO_BIG)
    text = imported_text(data)
    if not text:
        raise RecordError(Flaw.DAMAGED, "empty")
    if not text.startswith("{") and KIND not in text:
        raise RecordError(Flaw.OTHER_KIND)
    fields = parse_object(text)
    fields = FORMAT.migrate(FORMAT.version_of(fields), fields)
    ruleset = _field(fields, "ruleset", RULESET)
    mode, seed = _field(fields, "mode", mode_shape(ruleset)), _field(fields, "seed", SEED)
    log = " ".join(_field(fields, "commands", _WORDS))
    return RunFile(Recording(mode, seed, log), _field(fields, "state_hash", optional(string(64))))


def read_run_file(data: bytes) -> RunFile | Notice:
    """The file, yet to be checked by playing it again; or why it can't be read."""
    try:
        return parse_run_file(data)
    except RecordError as error:
        return Notice.NOT_A_RUN if error.flaw is Flaw.OTHER_KIND else notice_for(error)


def _field(fields: dict[str, object], name: str, shape: Schema[T]) -> T:
    try:
        return shape.load(fields.get(name))
    except RecordError as error:
        if error.flaw is Flaw.NEWER:
            raise
        raise RecordError(Flaw.DAMAGED, f'"{name}" must be {_EXPECTED[name]}') from error
