"""Follows docs/modding/blender-to-browser.md, with its own commands and files."""

import re
import shlex
import shutil
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

from game import cli
from game.engine.core.incremental_work import finished

ROOT = Path(__file__).parents[3]
PAGE = ROOT / "docs/modding/blender-to-browser.md"
_BLOCK = re.compile(r"((?:[^\n]+\n)+)\n```(\w+)\n(.*?)```", re.S)


def follow_the_manual(folder):
    """Returns the zip that it packs, and the options of the fight that it opens."""
    windows, commands = [], []

    async def play(games, name, options):
        windows.append(options)

    def run(command):
        program, *words = shlex.split(command)
        # With no event loop, since Playwright has one running.
        assert (program, finished(cli.run(words).__await__())) == ("clareira", 0), command

    with chdir(folder), patch.object(cli, "_play", play):
        for words, kind, block in _BLOCK.findall(PAGE.read_text("utf-8")):
            files = [Path(name) for name in re.findall(r"`(bicho/[^`]+)`", words)]
            if model := re.search(r"\]\((\S+\.glb)\)", words):
                shutil.copy(PAGE.parent / model[1], files[0])
            if kind == "sh":
                commands.append(block)
                run(block)
            elif block.startswith("{"):
                files[0].write_text(block, "utf-8")
            else:
                files[0].write_text(
                    files[0].read_text("utf-8").replace("{", "{" + block, 1), "utf-8"
                )
                run(commands[-1])
    return folder / "bicho.zip", windows[0]
