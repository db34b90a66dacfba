import random
import zipfile
from contextlib import suppress

import pytest

from game.cartas.engine.api import ContentError
from game.cartas.engine.packages import files
from game.cartas.engine.packages.files import open_path, open_zip
from tests.cartas.mods.authoring import card, mod, zipped

CLEAN = mod("mine", cards=[card("pepper")]).files


def under(top):
    return {top + path: data for path, data in CLEAN.items()}


@pytest.mark.parametrize(
    "members",
    [
        CLEAN,
        {"mine/": b"", **under("mine/")},
        under("Downloads/meu mod ção/"),
        under("./"),
        {path.replace("/", "\\"): data for path, data in under("mine/").items()},
        {**under("mine/"), **under("__MACOSX/mine/"), "mine/.DS_Store": b"", "mine/._a.json": b""},
        {**under("mine/"), "LEIA-ME.txt": b"oi"},
    ],
)
def test_a_zip_reads_the_same_however_it_was_made(members):
    assert open_zip(zipped(members), "mine.zip").files == CLEAN


def test_a_name_as_macos_writes_it_keeps_its_accents():
    data = zipped({**CLEAN, "on????.png": b"x"}).replace(b"on????", "onc\u0327a".encode())
    assert "onça.png" in open_zip(data, "mine.zip").files


def encrypted():
    data = bytearray(zipped(CLEAN))
    data[data.index(b"PK\1\2") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is not a zip file"),
        (b"Rar!\x1a\x07", "is not a zip file"),
        (zipped(CLEAN)[:-30], "is a damaged zip"),
        (zipped({"a.txt": b""}), "holds no package.json"),
        (zipped(under("a/") | under("b/")), "holds several packages (a/, b/)"),
        (zipped(CLEAN, zipfile.ZIP_BZIP2), "unusual compression"),
        (encrypted(), "has a password"),
    ],
    ids=range(7),
)
def test_a_zip_that_holds_no_one_package_says_why(data, cause):
    with pytest.raises(ContentError) as caught:
        open_zip(data, "mine.zip")
    assert str(caught.value).startswith("mine.zip: ")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MAX_ZIP_BYTES", "is over"), ("MAX_PACKAGE_BYTES", "unpacks"), ("MAX_FILES", "more than 1")],
)
def test_a_zip_past_a_limit_is_refused(monkeypatch, limit, cause):
    monkeypatch.setattr(files, limit, 1)
    with pytest.raises(ContentError, match=cause):
        open_zip(zipped(CLEAN), "mine.zip")


def test_a_corrupted_zip_is_read_or_refused_and_nothing_else():
    chance, sound, refusals = random.Random(1), zipped(CLEAN), 0
    for _ in range(1_500):
        data = bytearray(sound)
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        refusals += 1
        with suppress(ContentError):
            open_zip(bytes(data), "mine.zip")
            refusals -= 1
    assert 500 < refusals < 1_500


def test_a_folder_gives_nothing_from_outside_itself(tmp_path):
    (tmp_path / "secret").write_text("x")
    (folder := tmp_path / "mod").mkdir()
    (folder / "link").symlink_to(tmp_path / "secret")
    inside = open_path(folder).files
    assert not list(inside)
    assert "link" not in inside and "../secret" not in inside
