"""The checkout's own pages, for the make targets, the tests and the benchmarks."""

from pathlib import Path

from game.packer.config import page_config
from game.packer.hosted import build_hosted
from game.packer.offline import build_offline
from tools.runtime.build import ensure_runtime, find_runtime
from tools.shell import say


def offline_page(folder: Path, **settings: str) -> Path:
    """The settings are those of `make offline`."""
    return build_offline(folder, page_config(settings), ensure_runtime())


def page_to_serve(builds: Path) -> Path:
    """A page of the present code, since it must speak the server's protocol."""
    if runtime := find_runtime():
        return build_offline(builds / "offline", page_config({}), runtime)
    say("Players will fetch the runtime from the internet. After `make offline` they need none.")
    return build_hosted(builds / "web", page_config({}))
