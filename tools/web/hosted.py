"""The page on pygbag's own runtime, which the player's browser fetches from pygbag's CDN."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from tools.shell import run
from tools.web.pages import PAGE, Defaults, page_html

ARCHIVE = "clareira.apk"
_TIMEOUT_SECONDS = 120


def build_hosted(folder: Path, defaults: Defaults) -> Path:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from game.engine.icon import icon
    from tools.web.staging import stage

    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary).resolve()
        # pygbag names its archive after this folder.
        stage(staging := scratch / Path(ARCHIVE).stem, defaults.get("jogo"))
        html = page_html((PAGE / "pygbag.html").read_text("utf-8"), defaults)
        (template := scratch / "page.tmpl").write_text(html, "utf-8")
        pygame.image.save(icon(96), favicon := scratch / "favicon.png")
        # Given no local template and icon, pygbag would try to download them for ever.
        options: list[str | Path] = [
            "--build",
            "--no_opt",
            "--template",
            template,
            "--icon",
            favicon,
        ]
        pygbag = [sys.executable, "-m", "pygbag", *options, staging]
        run(*pygbag, cwd=scratch, env={"PYTHONUTF8": "1"}, timeout=_TIMEOUT_SECONDS)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for name in ("index.html", "favicon.png", ARCHIVE):
            shutil.copyfile(staging / "build/web" / name, folder / name)
    return folder
