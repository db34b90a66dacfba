"""What a release left in the data folder, or exported, opens whole, plays on and replays."""

import pytest

from tests.steady import date_set_to
from tests.stored.files import RELEASES, fill_data_folder, read_json, unpack_package
from tests.stored.internals import Desktop, command_line, replayed_cartas_run
from tests.stored.walkthroughs import follow, walkthroughs

CARTAS = [each for each in walkthroughs("cartas") if each.name != "package"]
RUN_FILES = [
    pytest.param(release / name, lines, id=f"{release.name}-{name}")
    for release in RELEASES
    for name, lines in read_json(release / "jokenghost/replays.json").items()
]


def assert_printed(lines, *words):
    """A later release may print more."""
    printed = command_line(*words)
    assert [line for line in printed if line in lines] == lines, printed


@pytest.mark.parametrize("walkthrough", [*walkthroughs("jokenghost"), *CARTAS], ids=str)
def test_a_save_shows_what_it_showed_and_plays_on_to_the_same_figures(walkthrough, tmp_path):
    folder = fill_data_folder(tmp_path / "data", walkthrough.storage)
    with date_set_to(walkthrough.at):
        exports = follow(Desktop(walkthrough.game, folder), walkthrough.steps, walkthrough.release)
    for data, lines in exports:
        (file := tmp_path / "run.json").write_bytes(data)
        assert_printed(lines, "replay", file)


@pytest.mark.parametrize(
    "walkthrough",
    [each for each in walkthroughs("jokenghost") if each.name == "slot-pesadelo-first-turn"],
    ids=str,
)
def test_an_old_battle_keeps_its_rules_once_saved_again_by_this_release(walkthrough, tmp_path):
    folder, steps = fill_data_folder(tmp_path, walkthrough.storage), walkthrough.steps
    follow(Desktop("jokenghost", folder), steps[:6])
    reopening = [{"press": step["press"]} for step in steps[1:3]]
    follow(Desktop("jokenghost", folder), reopening + steps[6:])


@pytest.mark.parametrize(("file", "lines"), RUN_FILES)
def test_a_run_file_replays_to_its_old_score_and_hash(file, lines):
    assert_printed(lines, "replay", file)


@pytest.mark.parametrize(
    "walkthrough", [each for each in CARTAS if each.name != "options"], ids=str
)
def test_a_cartas_log_is_whole_and_replays_to_its_hashes(walkthrough, tmp_path):
    recorded = read_json(walkthrough.release / "cartas/walkthroughs.json.xz")[walkthrough.name]
    folder = fill_data_folder(tmp_path, walkthrough.storage)
    assert replayed_cartas_run(folder) == (recorded["commands"], True)


@pytest.mark.parametrize(
    "walkthrough", [each for each in walkthroughs("cartas") if each.name == "package"], ids=str
)
def test_a_content_package_keeps_its_revision_and_plays_the_same(walkthrough, tmp_path):
    package = unpack_package(walkthrough.release, tmp_path)
    lines = read_json(walkthrough.release / "cartas/package-check.json")
    assert_printed(lines, "cartas", "check", package)
    folder = fill_data_folder(tmp_path / "data", walkthrough.storage)
    follow(Desktop("cartas", folder, content=package), walkthrough.steps)
