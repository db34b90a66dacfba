"""Setting a machine up. This runs before anything is installed, so it imports no dependency."""

import hashlib
import os
import shutil
import sys
from pathlib import Path

from tools.shell import ROOT, ToolError, run, say

VENV = ROOT / ".venv"
LOCK = ROOT / "requirements.lock"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_CHROMIUM_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


def is_inside_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def prepare_venv(extra: str) -> None:
    """Install the project into .venv with one of its extras, unless that is already done."""
    # A lock file that is stale or missing must not stop the target that rewrites it.
    locks = [] if extra == "lock" else [LOCK]
    recipe = b"".join(file.read_bytes() for file in (ROOT / "pyproject.toml", *locks))
    wanted = hashlib.sha256(recipe + bytes(ROOT)).hexdigest()
    stamps = [VENV / f"installed-{name or 'game'}" for name in (extra, "dev")]
    if PYTHON.exists() and any(s.exists() and s.read_text() == wanted for s in stamps):
        return
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        say("Creating .venv")
        run(sys.executable, "-m", "venv", VENV)
    say("Installing the project's packages in .venv")
    pins = (f"--constraint={file.name}" for file in locks)
    project = f".[{extra}]" if extra else "."
    run(PYTHON, "-m", "pip", "install", "-q", *pins, "-e", project, cwd=ROOT)
    stamps[0].write_text(wanted)


def find_chromium() -> str | None:
    """CLAREIRA_CHROMIUM names the browser where it is somewhere unusual."""
    chosen = os.environ.get("CLAREIRA_CHROMIUM")
    candidates = (chosen,) if chosen else (*_CHROMIUM_NAMES, *_CHROMIUM_PLACES)
    return next(filter(None, map(shutil.which, candidates)), None)


def find_headless_shell() -> str | None:
    """Chromium's engine with no window around it, which opens a page for much less work."""
    return None if os.environ.get("CLAREIRA_CHROMIUM") else shutil.which("chromium-headless-shell")


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def install_debian_packages(packages: list[str]) -> None:
    """Only as root, as on a CI machine. Anyone else is told the command."""
    if not packages:
        return
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        raise ToolError(f"install {', '.join(packages)} (on Debian: apt-get install …)")
    say(f"Installing {', '.join(packages)}")
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", *packages, env={"DEBIAN_FRONTEND": "noninteractive"})
