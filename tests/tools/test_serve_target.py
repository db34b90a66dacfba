import pytest

from game import cli
from tools import targets
from tools.shell import ToolError
from tools.web import builds


@pytest.fixture(autouse=True)
def _stand_ins(tmp_path, monkeypatch):
    """The real builders and the real server have tests of their own."""
    for name in ("build_offline", "build_hosted"):
        monkeypatch.setattr(builds, name, lambda folder, *_: folder)
    monkeypatch.setattr(targets, "BUILD", tmp_path)
    monkeypatch.setattr(cli, "main", lambda words: words)


@pytest.mark.parametrize(("runtime", "page"), [("built", "offline"), (None, "web")])
def test_a_game_night_gets_the_best_page_that_can_be_built(tmp_path, monkeypatch, runtime, page):
    monkeypatch.setattr(builds, "find_runtime", lambda: runtime)
    words = targets.serve({"LAN": "1", "PORT": "8080"})
    assert words == ["serve", "--port=8080", "--host=0.0.0.0", f"--page={tmp_path / page}"]


def test_only_lan_1_leaves_loopback():
    assert targets.serve({}) == targets.serve({"LAN": "0"}) == ["serve"]
    with pytest.raises(ToolError, match="LAN must be 1 or 0, not 'no'"):
        targets.serve({"LAN": "no"})
