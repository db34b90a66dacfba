"""Recorded runs, played again in WebAssembly."""

import json

from game.jokenghost.saves.run_file import export_run
from tests.jokenghost.run_scenarios import SAMPLES
from tools.jokenghost_run_bots import long_run

REPLAY = """
from game.jokenghost.rules.replay import replay
from game.jokenghost.saves.run_file import parse_run_file
from game.jokenghost.saves.run_snapshot import state_hash
state_hash(replay(parse_run_file({!r}).recording))
"""
FRESH_SEED = "from game.jokenghost.saves.seeds import fresh_seed; fresh_seed()"


def python(player, code):
    return player.page.evaluate("(code) => pyodide.runPython(code)", code)


def test_recorded_runs_have_the_same_state_hash_as_on_the_desktop(play_shared):
    files = [(SAMPLES / f"run_{mode}_v1.json").read_bytes() for mode in ("desafio", "noite")]
    files.append(export_run(long_run(1_000)))
    player = play_shared(query="jogo=jokenghost")
    in_page = [python(player, REPLAY.format(data)) for data in files]
    assert in_page == [json.loads(data)["state_hash"] for data in files]


def test_two_fresh_pages_draw_different_seeds(play):
    assert len({python(play(query="jogo=jokenghost"), FRESH_SEED) for _ in range(2)}) == 2
