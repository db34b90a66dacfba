"""For comparison: Ânima written in Three.js, measured by its own script, if it is available."""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.bench.instrumented_page import BenchBrowser
from tools.bench.report import Figure
from tools.shell import run, say


def threejs(bench: BenchBrowser) -> Iterator[Figure]:
    source = os.environ.get("CLAREIRA_PEER")
    if not (source and Path(source, "measure.py").exists()):
        say("(No Three.js page to compare with: CLAREIRA_PEER names its folder.)")
        return
    (copy := bench.folder / "threejs").mkdir()
    for name in ("index.html", "package.json", "measure.py"):
        shutil.copyfile(Path(source, name), copy / name)
    run("npm", "install", "--silent", cwd=copy)
    found = json.loads(run(sys.executable, "measure.py", cwd=copy, timeout=300))
    detail = (
        f"on software GL, with no GPU; first frame at {found['first_frame_ms']} ms, "
        f"{found['gzip_bytes'] / 1e6:.2f} MB gzipped"
    )
    yield Figure(
        "Three.js page, pictures a refresh", found["fps"] * bench.refresh_ms / 1000, "", detail
    )
