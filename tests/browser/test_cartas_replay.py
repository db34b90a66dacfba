"""Cartas runs, played again in WebAssembly."""

import json

from game.cartas.engine.content.revision import hash_of
from game.engine.core.canonical_json import canonical
from tests.cartas.engine.scenarios import stored_run
from tools.cartas_bots import play as play_run
from tools.cartas_bots import shipped_gateway

REPLAY = """
import json
from game.cartas.engine.api import Gateway, Library
from game.cartas.mods.mod_set import load_content
from game.cartas.engine.content.revision import hash_of
from game.engine.core.canonical_json import canonical
from game.engine.assets import assets_folder
seed, revision, commands, content = json.loads({!r})
gateway = Gateway(Library(load_content(), lambda _: content))
runs = list(gateway.replay(seed, revision, commands, "run"))[1:]
json.dumps([[run.state_hash for run in runs], hash_of(canonical(gateway.facts(runs[0])))])
"""


def replayed(player, seed, revision, log, content=None):
    """The hashes that the page gets, beside those of the log, and that of the first facts."""
    hashes, commands = zip(*(line.split(" ", 1) for line in log), strict=True)
    code = REPLAY.format(json.dumps([seed, revision, commands, content]))
    in_page, facts = json.loads(player.page.evaluate("(code) => pyodide.runPython(code)", code))
    return in_page, list(hashes), facts


def test_every_commit_has_the_same_hash_as_on_the_desktop(play):
    player, gateway = play(query="jogo=cartas"), shipped_gateway()
    for seed, bot in ((2**53 - 1, "good"), (3, "random")):
        journal = play_run(gateway, seed, bot)
        in_page, on_desktop, facts = replayed(player, seed, journal.run.revision, journal.log)
        _, first = gateway.replay(seed, journal.run.revision, [journal.log[0][65:]], "run")
        assert in_page == on_desktop
        assert facts == hash_of(canonical(gateway.facts(first)))
    content, snapshot, log = stored_run()
    state = json.loads(snapshot)["state"]
    in_page, stored, _ = replayed(player, state["seed"], state["revision"], log, content)
    assert in_page == stored
