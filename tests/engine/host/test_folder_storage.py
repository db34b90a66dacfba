import errno
import os
from pathlib import Path

import pytest

from game.engine.host.desktop import storage as folder_storage
from game.engine.host.desktop.storage import FolderStorage, data_folder
from game.engine.host.storage import Cause, StorageError


def cause_of(action, *arguments):
    with pytest.raises(StorageError) as caught:
        action(*arguments)
    return caught.value.cause


def test_a_text_is_kept_until_it_is_removed(tmp_path):
    storage = FolderStorage(tmp_path / "não" / "existe")
    assert storage.read("a.b") is None
    storage.write("a.b", "poção\r\n")
    assert FolderStorage(storage.folder).read("a.b") == "poção\r\n"
    storage.remove("a.b")
    storage.remove("a.b")
    assert list(storage.folder.iterdir()) == []


def test_clareira_home_overrides_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAREIRA_HOME", "")
    assert data_folder().name == "clareira"
    monkeypatch.setenv("CLAREIRA_HOME", str(tmp_path))
    assert FolderStorage().folder == tmp_path


def test_a_disk_that_fills_in_mid_write_keeps_the_old_text(tmp_path, monkeypatch):
    def write_half(path, data):
        path.write_text(data[:2].decode())
        raise OSError(errno.ENOSPC, "full")

    storage = FolderStorage(tmp_path)
    storage.write("a", "old")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert cause_of(storage.write, "a", "newer") is Cause.FULL
    assert storage.read("a") == "old"
    assert [path.name for path in tmp_path.iterdir()] == ["a.json"]


def test_the_draft_of_a_killed_save_is_removed_at_the_next_start(tmp_path):
    for name in ("a.json", "a.json.41.tmp", "a.b.json.42.tmp", "the player's.tmp"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    (tmp_path / "being-written.json.43.tmp").touch()
    FolderStorage(tmp_path)
    left = {path.name for path in tmp_path.iterdir()}
    assert left == {"a.json", "the player's.tmp", "being-written.json.43.tmp"}


def test_a_file_in_place_of_the_folder_is_blocked_storage(tmp_path):
    (tmp_path / "file").touch()
    assert cause_of(FolderStorage(tmp_path / "file").write, "a", "text") is Cause.BLOCKED


def test_a_huge_file_is_not_read(tmp_path, monkeypatch):
    monkeypatch.setattr(folder_storage, "MAX_FILE_SIZE", 3)
    (tmp_path / "a.json").write_text("four")
    assert cause_of(FolderStorage(tmp_path).read, "a") is Cause.TOO_BIG


def test_a_file_saved_by_notepad_is_read(tmp_path):
    (tmp_path / "a.json").write_text("poção", encoding="utf-16")
    assert FolderStorage(tmp_path).read("a") == "poção"


@pytest.mark.parametrize("key", ["", "../a", "a/b", "A"])
def test_a_key_is_never_a_path(tmp_path, key):
    with pytest.raises(ValueError, match="storage key"):
        FolderStorage(tmp_path).read(key)
