"""axe-core, which the tests run on the HTML mirror. It is kept beside the runtime."""

import tarfile
import tempfile
from pathlib import Path

from game.packer.cache import cache_folder
from tools.runtime.sources import verify
from tools.shell import run

VERSION = "4.14.1"
_SHA256 = "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745"


def axe_script() -> Path:
    return cache_folder() / f"axe-core-{VERSION}.js"


def ensure_axe() -> None:
    if (script := axe_script()).exists():
        return
    script.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=script.parent) as temporary:
        scratch = Path(temporary)
        run("npm", "pack", "--silent", f"axe-core@{VERSION}", cwd=scratch)
        verify(package := scratch / f"axe-core-{VERSION}.tgz", _SHA256)
        with tarfile.open(package) as archive:
            source = archive.extractfile("package/axe.min.js")
            assert source is not None
            (whole := scratch / "axe.js").write_bytes(source.read())
        whole.replace(script)
