"""The page on pygbag's own runtime, which the player's browser fetches from pygbag's CDN."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from game.packer import PackError, stripping
from game.packer.cache import ContentCache
from game.packer.config import PageConfig
from game.packer.contents import contents_by_game
from game.packer.html import page_html, scripts
from game.packer.installable import favicon
from game.packer.output import write_page

ARCHIVE = "clareira.apk"
_TIMEOUT_SECONDS = 120
_cache = ContentCache(stripping.__file__)


def build_hosted(folder: Path, config: PageConfig) -> Path:
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary).resolve()
        # pygbag names its archive after this folder.
        _stage(staging := scratch / Path(ARCHIVE).stem, config)
        loader = scripts("pygbag.html").replace("/* pygbag.js */\n", scripts("pygbag.js"))
        # Given no local template and icon, pygbag would try to download them for ever.
        (template := scratch / "page.tmpl").write_text(page_html(loader, config), "utf-8")
        (icon := scratch / "favicon.png").write_bytes(favicon())
        options: list[str | Path] = ["--build", "--no_opt", "--template", template, "--icon", icon]
        done = subprocess.run(
            [sys.executable, "-m", "pygbag", *options, staging],
            cwd=scratch,
            env=os.environ | {"PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            timeout=_TIMEOUT_SECONDS,
        )
        if done.returncode:
            raise PackError(f"pygbag failed: {(done.stdout + done.stderr).strip()[-2000:]}")
        names = "index.html", "favicon.png", ARCHIVE
        return write_page(folder, {n: (staging / "build/web" / n).read_bytes() for n in names})


def _stage(folder: Path, config: PageConfig) -> None:
    """A copy of just what the browser needs, since pygbag packs all that it finds."""
    files: dict[str, bytes] = {}
    for contents in contents_by_game(config).values():
        files |= contents.files
        for catalogue in contents.catalogues.values():
            files |= catalogue
    for path, data in files.items():
        # Not main.py: pygbag reads its dependencies from a comment there.
        if path.startswith("game/"):
            data = _cache.get(data, partial(stripping.stripped_source, data))
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
