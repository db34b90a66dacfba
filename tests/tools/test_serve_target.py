import os
from types import SimpleNamespace

import pytest

from game import cli
from tools import targets
from tools.shell import ToolError
from tools.web import fresh


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """Which builders ran. They are stand-ins: the real ones have tests of their own."""
    made = []

    def builder(name):
        def build(folder, _):
            made.append(name)
            folder.mkdir(exist_ok=True)
            (folder / "index.html").touch()

        return build

    monkeypatch.setattr(fresh, "build_offline", builder("offline"))
    monkeypatch.setattr(fresh, "build_hosted", builder("web"))
    monkeypatch.setattr(targets, "BUILD", tmp_path)
    return made


@pytest.mark.parametrize(("has_runtime", "page"), [(True, "offline"), (False, "web")])
def test_a_game_night_builds_its_page_only_if_need_be(
    builds, tmp_path, monkeypatch, has_runtime, page
):
    monkeypatch.setattr(fresh, "locate_runtime", lambda: SimpleNamespace(is_ready=has_runtime))
    monkeypatch.setattr(cli, "main", lambda words: words)
    for _ in range(2):
        words = targets.serve({"LAN": "1", "PORT": "8080"})
    assert words == ["serve", "--port=8080", "--host=0.0.0.0", f"--page={tmp_path / page}"]
    assert builds == [page]
    os.utime(tmp_path / page / "index.html", (0, 0))
    targets.serve({"LAN": "1"})
    assert builds == [page, page]


def test_only_lan_1_leaves_loopback(builds, monkeypatch):
    monkeypatch.setattr(cli, "main", lambda words: words)
    assert targets.serve({}) == targets.serve({"LAN": "0"}) == ["serve"]
    with pytest.raises(ToolError, match="LAN must be 1 or 0, not 'no'"):
        targets.serve({"LAN": "no"})
    assert builds == []
