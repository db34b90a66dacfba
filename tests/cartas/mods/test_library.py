"""Keeping mods on a device, and runs that hold on to theirs."""

import zipfile
from unittest.mock import patch

import pytest

from game.cartas.backup_parts import PARTS
from game.cartas.engine.packages.files import MAX_ZIP_BYTES
from game.cartas.mods.installed import combining, manager
from game.cartas.mods.installed.combining import HAS_ERRORS
from game.cartas.mods.installed.interface import AlreadyAddedError, ModError
from game.cartas.mods.installed.loader import MISSING
from game.cartas.mods.installed.store import LIST_KEY
from game.engine.core.incremental_work import finished
from game.engine.core.records import seal
from game.engine.host.storage import Cause, StorageError
from game.engine.storage.backup_restore import RestorePlan, apply_changes
from game.engine.text import translated
from tests.cartas.mods.authoring import card, mod, zipped
from tests.cartas.mods.device import Device, anteater, zip_of
from tools.cartas_bots import envelope

WORKING = True, None


@pytest.fixture
def device():
    return Device().visit()


def shows_anteater(media):
    has = media.catalogue.has("enemies", "tamandua"), "formigueiro" in media.scores
    assert has in ((True, True), (False, False))
    return has[0]


def refusal(job):
    with pytest.raises(ModError) as raised:
        finished(job)
    trouble = raised.value.trouble
    return " ".join((translated(trouble.summary), *trouble.errors))


def test_a_run_keeps_its_mod_after_removal_and_the_zip_goes_with_the_run(device):
    key = device.add(anteater())
    finished(device.backend.start("7", setup={"encounterId": "termite_mound"}))
    finished(device.mods.removing(key))
    device.visit()
    assert device.states() == {}
    assert "tamandua" not in device.loader.content().enemies
    assert finished(device.backend.facts())["run"]["combat"]["music"] == "formigueiro"
    assert shows_anteater(device.mods.run_media) and not shows_anteater(device.mods.media)
    assert finished(device.backend.translations("en"))["Abraço"] == "Hug"
    finished(device.backend.start("8", True))
    assert device.blobs.files == {} and not shows_anteater(device.mods.run_media)


def test_a_run_takes_a_later_mod_only_when_it_adopts_it(device):
    finished(device.backend.start("7"))
    device.add(anteater())
    finished(device.backend.resume())
    assert not shows_anteater(device.mods.run_media)
    adopt = finished(device.backend.facts())["run"]["adoptRevision"]
    finished(device.backend.submit(envelope(device.backend.journal.run, adopt)))
    assert shows_anteater(device.mods.run_media) and shows_anteater(device.visit().mods.run_media)


@pytest.mark.parametrize("way", ["export", "backup"])
def test_a_run_plays_on_another_device_and_gets_its_art_with_the_mod(device, way):
    device.add(anteater())
    finished(device.backend.start("7", setup={"encounterId": "termite_mound"}))
    other = Device().visit()
    if way == "export":
        finished(other.backend.import_file(device.backend.export()))
    else:
        plan = RestorePlan(other.storage.texts, device.storage.texts, {"cartas": PARTS}, False)
        apply_changes(other.storage, plan.additions)
    other.visit()
    assert finished(other.backend.facts())["run"]["combat"]["enemies"][0]["artId"] == "tamandua"
    assert other.states() == {} and not shows_anteater(other.mods.run_media)
    other.add(anteater() + b"another copy")
    finished(other.backend.resume())
    assert shows_anteater(other.mods.run_media)


def test_several_are_on_and_a_clash_names_both(device):
    first = device.add(zip_of("fogo", cards=[card("strike", 9)]))
    device.add(zip_of("mata", cards=[card("leaf")]))
    last = device.add(zip_of("gelo", cards=[card("strike", 4)]))
    assert translated(device.states()["Gelo"][1]).startswith("“Fogo” e “Gelo” não funcionam")
    finished(device.mods.switching(first, False))
    finished(device.mods.switching(last, True))
    assert device.visit().states() == {"Fogo": (False, None), "Mata": WORKING, "Gelo": WORKING}
    cards = device.loader.content().cards
    assert cards["strike"]["effects"][0]["amount"] == 4 and "leaf" in cards


def test_a_mod_that_stops_working_is_left_out_and_the_others_play(device):
    base = device.add(zip_of("base", cards=[card("one")]))
    device.add(zip_of("extra", {"extends": "base"}, cards=[card("two")]))
    device.add(zip_of("mata", cards=[card("leaf")]))
    del device.blobs.files[base]
    states = device.visit().states()
    assert states["Base"] == (True, MISSING.summary) and states["Mata"] == WORKING
    assert "“base”" in translated(states["Extra"][1])
    assert {"one", "two", "leaf"} & set(device.loader.content().cards) == {"leaf"}


def test_a_broken_mod_is_listed_with_its_errors_until_a_mended_one_comes(device):
    art = {"version": 1, "enemies": {"x": {"layers": ["x.glb"]}}}
    device.add(zip_of("fogo", files={"art.json": art, "x.glb": b"no"}, cards=[card("a", "nine")]))
    (row,) = device.visit().mods.rows()
    assert (row.is_on, row.trouble.summary) == (False, HAS_ERRORS)
    assert [line.split(":")[0] for line in row.trouble.errors] == [
        "fogo/cards/a.json",
        "fogo/x.glb",
    ]
    key = device.add(zip_of("fogo", cards=[card("a")]))
    assert device.states() == {"Fogo": WORKING} and list(device.blobs.files) == [key]


def test_a_working_mod_is_replaced_only_with_consent_and_by_one_that_works(device):
    old = device.add(zip_of("fogo", cards=[card("a", 1)]))
    with pytest.raises(AlreadyAddedError):
        device.add(newer := zip_of("fogo", cards=[card("a", 2)]))
    broken = zip_of("fogo", cards=[card("a", "nine")])
    assert "ficou como estava" in refusal(device.mods.adding(broken, True))
    assert list(device.blobs.files) == [old]
    assert [device.add(newer, True)] == list(device.blobs.files)
    assert device.loader.content().cards["a"]["effects"][0]["amount"] == 2


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "não é um mod"),
        (b"PK" + bytes(MAX_ZIP_BYTES), "passa de 16 MB"),
        (zip_of("fogo")[:-30], "damaged zip"),
        (zipped({"photo.png": b""}), "holds no package.json"),
        (zipped({"package.json": "{,}"}), "package.json: line 1, column 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_mod_is_refused_with_its_cause(device, data, words):
    assert words in refusal(device.mods.adding(data))
    assert device.blobs.files == {} and device.states() == {}


def test_limits_and_a_full_device_leave_the_saves_as_they_were(device):
    finished(device.backend.start("7"))
    saves, data = dict(device.storage.texts), zip_of("fogo", cards=[card("a")])
    with patch.object(device.blobs, "write", side_effect=StorageError(Cause.FULL)):
        assert "Não há espaço" in refusal(device.mods.adding(data))
    with patch.object(manager, "MAX_MODS", 0):
        assert "Remova algum" in refusal(device.mods.adding(data))
    assert device.storage.texts == saves
    with patch.object(combining, "MAX_SAVED_CONTENT", len(device.loader.content().text)):
        device.add(data)
    assert "grande demais" in device.states()["Fogo"][1]


def test_the_shipped_content_leaves_room_for_mods(device):
    assert len(device.loader.content().text) < combining.MAX_SAVED_CONTENT / 2


def test_a_newer_games_list_is_left_alone_with_its_zips(device):
    key = device.add(zip_of("fogo"))
    device.storage.texts[LIST_KEY] = newer = seal("cartas-mods", 99, [])
    assert "mais nova" in refusal(device.visit().mods.removing(key))
    finished(device.loader.deleting_unused())
    assert device.storage.texts[LIST_KEY] == newer and key in device.blobs.files


def test_a_large_zip_is_read_in_many_short_steps(device):
    files = mod("fogo", files={"big.bin": bytes(4_000_000)}).files
    small, large = zip_of("mata"), zipped(files, zipfile.ZIP_STORED)
    steps = [sum(1 for _ in device.mods.adding(data)) for data in (small, large)]
    assert steps[1] > steps[0] + 40
