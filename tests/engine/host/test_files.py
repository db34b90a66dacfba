from game.engine.host.base import MAX_FILE_BYTES
from game.engine.host.desktop.files import FileInput, export


def test_an_export_never_replaces_an_earlier_one(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAREIRA_HOME", str(tmp_path / "new"))
    paths = [export("save.json", data) for data in (b"1", b"2", b"3")]
    assert [(path.name, path.read_bytes()) for path in paths] == [
        ("save.json", b"1"),
        ("save-2.json", b"2"),
        ("save-3.json", b"3"),
    ]


def test_a_dropped_file_is_read_once_and_only_so_far(tmp_path):
    (big := tmp_path / "ação.json").write_bytes(b"x" * (MAX_FILE_BYTES + 9))
    (inbox := FileInput()).drop(str(big))
    assert (len(inbox.take()), inbox.take()) == (MAX_FILE_BYTES, None)
    inbox.drop(str(tmp_path))
    assert inbox.take() == b""
