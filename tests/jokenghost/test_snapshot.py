import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.core.records import MAX_SIZE, seal
from game.jokenghost.content.monsters import MONSTERS
from game.jokenghost.rules.campaign import apply, legal
from game.jokenghost.rules.campaign_state import Campaign
from game.jokenghost.rules.view import page, view
from game.jokenghost.saves.campaign_snapshot import FORMAT, KIND, decode, export_file, import_file
from game.jokenghost.saves.notices import Notice

SAMPLES = Path(__file__).parent / "samples"
DATA = (SAMPLES / "save_v1.json").read_bytes()
SAMPLE = import_file(DATA)
INDENTED = json.dumps(json.loads(DATA), indent="\t", sort_keys=True).replace("\n", "\r\n")


def test_every_version_has_a_sample_that_loads():
    for version in range(1, FORMAT.version + 1):
        data = (SAMPLES / f"save_v{version}.json").read_bytes()
        assert json.loads(data)["version"] == version
        assert isinstance(import_file(data), Campaign)


def test_the_first_version_resumes_its_battle():
    visit = SAMPLE.visit
    assert (SAMPLE.coins, SAMPLE.total_stars, SAMPLE.level("bolsa")) == (3091, 37, 2)
    assert (visit.stage, visit.difficulty, visit.battle.hp) == ("cripta", "pesadelo", 90)
    assert [foe.hp for foe in visit.battle.foes] == [108, 142, 177]
    assert visit.log == "E @1 +amuleto C A +polvora"


def test_an_exported_file_imports():
    assert import_file(export_file(SAMPLE)) == SAMPLE


def test_a_save_pasted_in_a_code_fence_imports():
    assert import_file(b"```json\n" + DATA + b"```\n") == SAMPLE


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_that_an_editor_saved_again_imports(mark, encoding):
    assert import_file((mark + INDENTED).encode(encoding)) == SAMPLE


@pytest.mark.parametrize(
    ("data", "notice"),
    [
        pytest.param(DATA[:900], Notice.DAMAGED, id="cut"),
        pytest.param(DATA.replace(b"3091", b"3092"), Notice.DAMAGED, id="changed"),
        pytest.param(b"\x89PNG\r\n\x1a\n", Notice.NOT_A_SAVE, id="picture"),
        pytest.param(DATA[1:], Notice.DAMAGED, id="headless"),
        pytest.param(b"\r\n", Notice.EMPTY, id="empty"),
        pytest.param(DATA + b" " * MAX_SIZE, Notice.TOO_BIG, id="too big"),
        pytest.param(seal(KIND, FORMAT.version + 1, {}).encode(), Notice.NEWER, id="newer"),
        pytest.param(b'{"name": "other"}', Notice.NOT_A_SAVE, id="other JSON"),
    ],
)
def test_a_bad_file_gets_a_notice_with_its_cause(data, notice):
    assert import_file(data) is notice


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.integers(0, len(DATA)), st.integers(0, 20), st.binary(max_size=4))
def test_damaged_bytes_never_load_as_another_campaign(start, length, noise):
    found = import_file(DATA[:start] + noise + DATA[start + length :])
    assert isinstance(found, Notice) or found == SAMPLE


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


PATHS = list(paths(json.loads(DATA)["body"]))


def resealed(path, value):
    """The sample with one value changed and its hash made good, as a faulty writer would do."""
    parent = body = json.loads(DATA)["body"]
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    return decode(seal(KIND, 1, body))


def assert_playable(state):
    assert (
        len([page(monster, state.notebook, state.ruleset.tuning) for monster in MONSTERS.values()])
        == 16
    )
    for command in legal(state):
        after, _ = apply(state, command)
        if after.visit:
            seen = view(after.visit.battle, after.notebook)
            assert 0 <= seen.hp <= seen.attributes.max_hp
            assert all(0 < foe.hp <= foe.max_hp for foe in seen.foes)


@pytest.mark.parametrize("value", [0, 3, 999])
def test_any_number_in_a_battle_is_refused_or_playable(value):
    for path in PATHS:
        if path[0] == "visit" and isinstance(state := resealed(path, value), Campaign):
            assert_playable(state)


@settings(max_examples=400, deadline=None, derandomize=True)
@given(
    st.sampled_from(PATHS),
    st.sampled_from([None, True, [], {}, [[]], 0.5, "R", "morgana", "coveiro", "relojoeiro"])
    | st.integers()
    | st.text(max_size=3),
)
def test_any_value_anywhere_is_refused_or_playable(path, value):
    state = resealed(path, value)
    if state is not Notice.DAMAGED:
        assert_playable(state)
