"""`clareira replay FILE`: plays a recorded run again, with no display, and prints its score."""

import argparse
import json
import sys
from pathlib import Path

from game.engine.core.records import MAX_SIZE, Flaw, RecordError
from game.jokenghost.rules.commands import Refusal
from game.jokenghost.rules.replay import IllegalStep, replay
from game.jokenghost.rules.run_state import Ending, Run
from game.jokenghost.saves.run_file import parse_run_file
from game.jokenghost.saves.run_snapshot import state_hash

_FLAWS = {
    Flaw.DAMAGED: "is damaged",
    Flaw.TOO_BIG: "is over 1 MB, too big for a run",
    Flaw.NEWER: "comes from a newer version of the game: update Clareira to replay it",
    Flaw.OTHER_KIND: "is not an exported JokenGhost run",
}
_REASONS = {
    Refusal.UNKNOWN: "there is no such command or item",
    Refusal.NO_SUCH_FOE: "no living monster stands there",
    Refusal.NO_LESSON: "a run has no lessons to skip",
    Refusal.BAG_EMPTY: "the bag allows no more purchases in this wave",
    Refusal.TOO_DEAR: "there are too few coins",
    Refusal.HP_FULL: "HP is already full",
    Refusal.ALREADY_ACTIVE: "that effect is already active",
    Refusal.RUN_OVER: "the run is already over",
    Refusal.RELIC_FIRST: "a relic must be chosen first",
    Refusal.NOT_OFFERED: "that relic is not on offer",
}
_ENDINGS = {
    None: "in progress",
    Ending.WON: "won",
    Ending.FELL: "fell",
    Ending.GAVE_UP: "gave up",
    Ending.OUT_OF_COMMANDS: "reached the limit of commands",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a run exported from JokenGhost")


def run(arguments: argparse.Namespace) -> int:
    path: Path = arguments.file
    try:
        with path.open("rb") as stream:
            file = parse_run_file(stream.read(MAX_SIZE + 1))
        played = replay(file.recording)
    except OSError as error:
        _complain(f"can't read {path}: {error.strerror}")
    except RecordError as error:
        detail = f": {error.detail}" if error.detail else ""
        _complain(f"{path} {_FLAWS[error.flaw]}{detail}")
    except IllegalStep as error:
        # Quoted as in the file, which also keeps control characters off the terminal.
        word = json.dumps(error.word)
        print(f"command {error.number}, {word}, is illegal: {_REASONS[error.refusal]}")
    else:
        print(_summary(played))
        if not file.agrees_with(played):
            _complain(f"warning: {path} names another state hash: it was edited")
        return 0
    return 1


def _summary(played: Run) -> str:
    score = played.score
    return (
        f"score: {score.points}\n"
        f"run: {played.mode.name}, seed {played.seed}, {_ENDINGS[played.ending]}\n"
        f"waves cleared: {score.waves}, HP left: {score.hp}, coins earned: {score.earned}\n"
        f"turns: {score.turns}, commands: {played.commands}\n"
        f"state hash: {state_hash(played)}"
    )


def _complain(message: str) -> None:
    print(f"clareira: {message}", file=sys.stderr)
