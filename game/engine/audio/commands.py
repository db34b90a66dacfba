"""`clareira music check` and `clareira music render`. Neither needs pygame."""

import argparse
import json
import struct
import sys
from pathlib import Path

from game.engine.audio.mixer import perform
from game.engine.audio.packed_samples import RATE
from game.engine.audio.parser import parse
from game.engine.audio.pcm import FRAME_BYTES
from game.engine.audio.score import MAX_BYTES, Problem, Score, ScoreError
from game.engine.audio.synthesiser import Synthesiser

MAX_LOOPS = 100
MAX_RENDER_SECONDS = 3600


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Give the `music` command its own commands."""
    commands = parser.add_subparsers(dest="music_command", metavar="COMMAND", required=True)
    check = commands.add_parser("check", help="check Scrimshaw scores, and describe them in JSON")
    check.add_argument("files", nargs="+", type=Path, metavar="FILE")
    render = commands.add_parser("render", help="write what the game would play for a score")
    render.add_argument("file", type=Path, metavar="FILE")
    render.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.wav")
    loops = "how many times the loop is played (default: 1)"
    render.add_argument("--loops", type=_loops_argument, default=1, metavar="N", help=loops)


def run(arguments: argparse.Namespace) -> int:
    if arguments.music_command == "check":
        return max(map(_check, arguments.files))
    return _render(arguments.file, arguments.output, arguments.loops)


def _loops_argument(text: str) -> int:
    if text not in map(str, range(1, MAX_LOOPS + 1)):
        raise argparse.ArgumentTypeError(f"must be a number from 1 to {MAX_LOOPS}, not {text!r}")
    return int(text)


def _check(path: Path) -> int:
    score = _read(path)
    if score is None:
        return 1
    summary = {
        "file": str(path),
        "title": score.title,
        "notes": score.notes,
        "intro_seconds": round(score.intro_seconds, 3),
        "loop_seconds": round(score.loop_seconds, 3),
    }
    print(json.dumps(summary))
    return 0


def _render(path: Path, output: Path, loops: int) -> int:
    score = _read(path)
    if score is None:
        return 1
    seconds = score.intro_seconds + score.loop_seconds * loops
    if seconds > MAX_RENDER_SECONDS:
        limit = f"the limit is {MAX_RENDER_SECONDS:,}"
        return _print_problems(
            path, Problem(None, f"too long to render: {seconds:,.0f} s; {limit}")
        )
    try:
        if output.exists() and output.samefile(path):
            return _print_problems(output, Problem(None, "the output would overwrite the score"))
        with output.open("wb") as file:
            # The header comes first and holds the size, and the output may be a pipe.
            blocks = [block for block in perform(score, Synthesiser(), loops) if block]
            file.write(_wav_header(sum(map(len, blocks))))
            file.writelines(blocks)
    except OSError as error:
        return _print_problems(output, Problem(None, f"can't write: {error.strerror}"))
    return 0


def _wav_header(data_bytes: int) -> bytes:
    layout = struct.pack("<IHHIIHH", 16, 1, 2, RATE, RATE * FRAME_BYTES, FRAME_BYTES, 16)
    header = b"WAVEfmt " + layout + b"data" + struct.pack("<I", data_bytes)
    return b"RIFF" + struct.pack("<I", len(header) + data_bytes) + header


def _read(path: Path) -> Score | None:
    """The score, or None once its problems have been printed."""
    try:
        with path.open("rb") as file:
            return parse(file.read(MAX_BYTES + 1))
    except OSError as error:
        _print_problems(path, Problem(None, f"can't read: {error.strerror}"))
    except ScoreError as error:
        _print_problems(path, *error.problems)
    return None


def _print_problems(path: Path, *problems: Problem) -> int:
    for line, message in problems:
        print(f"{path}{'' if line is None else f':{line}'}: {message}", file=sys.stderr)
    return 1
