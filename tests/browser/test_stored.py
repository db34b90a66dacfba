"""What a release left in localStorage, or exported, opens, plays on and replays in the page.

The desktop's tests follow every walkthrough to its end. Frames cost more here, so these follow
the first steps on each kind of save.
"""

import pytest

from tests.stored.databases import restore
from tests.stored.files import RELEASES, moved_to, read_json
from tests.stored.internals import CARTAS_LOG_IN_PAGE, RUN_HASH_IN_PAGE, command_line
from tests.stored.page import Page
from tests.stored.walkthroughs import follow, walkthroughs
from tools.browser import Device

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
SCREEN = Device(800, 600)
JOKENGHOST_STEPS = {
    "options": 2,
    "slot-pesadelo-battle": 6,
    "slot-finished": 4,
    "import-normal-battle": 6,
    "desafio-unfinished": 5,
    "noite-unfinished": 4,
    "noite-records": 3,
    "import-desafio-last": 5,
}
CARTAS_STEPS = {"combat": 6, "reward": 6, "rest": 5, "modded": 6}


def python(player, code):
    return player.page.evaluate("(code) => pyodide.runPython(code)", code)


def test_jokenghosts_saves_and_files(play_shared, release, tmp_path):
    player = play_shared(SCREEN, "jogo=jokenghost")
    page, exports = Page(player), []
    known = {each.name: each for each in walkthroughs("jokenghost") if each.release == release}
    for name, count in JOKENGHOST_STEPS.items():
        each = known[name]
        exports += follow(page.start(each.game, each.storage, each.at), each.steps[:count], release)
    [(data, lines)] = exports
    (file := tmp_path / "run.json").write_bytes(data)
    assert set(lines) <= set(command_line("replay", file))
    for name, lines in read_json(release / "jokenghost/replays.json").items():
        state_hash = python(player, RUN_HASH_IN_PAGE.format((release / name).read_bytes()))
        assert f"state hash: {state_hash}" in lines


def test_cartas_runs_in_each_phase(play_shared, release):
    player = play_shared(SCREEN, "jogo=cartas")
    page, recorded = Page(player), read_json(release / "cartas/walkthroughs.json.xz")
    for each in walkthroughs("cartas"):
        if each.release == release and each.name != "package":
            page.start(each.game, each.storage, each.at)
            if each.name != "options":
                assert python(player, CARTAS_LOG_IN_PAGE) == recorded[each.name]["commands"]
            follow(page, each.steps[: CARTAS_STEPS.get(each.name, 2)])


def test_devices_are_still_signed_in_and_seated(serve, site, visitor, release, sqlite_url):
    sample = restore(release, "sqlite", sqlite_url)
    server = sample.serve(serve, page=site[0] / "jogos/clareira")
    player = visitor(SCREEN).open(f"{server.url}/?jogo=jokenghost")
    page = Page(player)
    for name in ("lobby", "seated"):
        device = sample.recorded["devices"][name]
        texts = moved_to(server.url, device["storage"], sample.recorded["address"])
        steps = device["steps"]
        if name == "lobby":
            # A browser may erase its storage, so the page first shows the player their code.
            steps = [{"press": "Arena"}, {**steps[1], "press": "Anotei"}, *steps[2:]]
        follow(page.start(device["game"], texts, device["at"]), steps)
