"""Fetching the runtime's sources and compiler from package registries, pinned and checked."""

import hashlib
import platform
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from tools.shell import ToolError, run, say

# These three must agree: a Pyodide release fixes the Emscripten and Python ABI.
PYODIDE, EMSCRIPTEN, PYTHON = "0.29.5", "4.0.9", "3.13"
PYGAME = "2.5.8"

PYGAME_SHA256 = "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba"
PYODIDE_SHA256 = "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181"
# The upstream archive inside each of Debian 12's source packages.
DEBIAN_SHA256 = {
    "libsdl2_2.26.5+dfsg.orig.tar.gz": (
        "b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3"
    ),
    "libsdl2-image_2.6.3+dfsg.orig.tar.gz": (
        "6ab05c624f6c7a5d2701e36d6b16079be8c6445fca29f6f0a85eb8e746b4b3d6"
    ),
    "libsdl2-mixer_2.6.2+dfsg.orig.tar.xz": (
        "648d9545a92a4839b5edecc775d54608516bc8963d609a8d2193df94518ca072"
    ),
    "libsdl2-ttf_2.20.1+dfsg.orig.tar.xz": (
        "89a5712f569ef3444b3388561eaa3cfa2ddfe2551c3146efac774a88c2e2e8af"
    ),
    "freetype_2.12.1+dfsg.orig.tar.xz": (
        "7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1"
    ),
}
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def missing_prerequisites() -> list[str]:
    release: dict[str, str] = {}
    with suppress(OSError):
        release = platform.freedesktop_os_release()
    is_debian_12 = (release.get("ID"), release.get("VERSION_ID")) == ("debian", "12")
    programs = [name for name in ("micromamba", "npm") if not shutil.which(name)]
    return ([] if is_debian_12 else ["Debian 12"]) + programs


def install_toolchain(prefix: Path) -> None:
    packages = [f"emscripten={EMSCRIPTEN}", f"python={PYTHON}"]
    channel = ["--override-channels", "-c", "conda-forge"]
    run("micromamba", "create", "-y", "-q", "-p", prefix, *channel, *packages)


def download_sources(into: Path) -> None:
    (downloads := into / "downloads").mkdir(parents=True)
    say("  SDL and FreeType")
    _download_from_debian(downloads)
    say("  Pyodide")
    run("npm", "pack", "--silent", f"pyodide@{PYODIDE}", cwd=downloads)
    for name, digest in {**DEBIAN_SHA256, f"pyodide-{PYODIDE}.tgz": PYODIDE_SHA256}.items():
        verify(downloads / name, digest)
        run("tar", "xf", downloads / name, cwd=into)
    (into / "package").rename(into / "pyodide")
    say("  pygame-ce")
    _download_pygame(downloads).rename(into / "pygame")
    shutil.rmtree(downloads)


def verify(archive: Path, sha256: str) -> None:
    if not archive.exists():
        raise ToolError(f"the download did not bring {archive.name}")
    if (found := hashlib.sha256(archive.read_bytes()).hexdigest()) != sha256:
        raise ToolError(f"{archive.name} has the SHA-256 {found}, where {sha256} is pinned")


def _download_from_debian(into: Path) -> None:
    """From the machine's own mirror, with a private source list that leaves the system's alone."""
    targets = run(
        "apt-get", "indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)"
    )
    mirrors = [line.split()[1] for line in targets.splitlines() if line.startswith("bookworm ")]
    if not mirrors:
        raise ToolError("apt has no source for Debian 12 (bookworm)")
    mirror = min(mirrors, key=lambda address: not address.rstrip("/").endswith("/debian"))
    (into / "lists/partial").mkdir(parents=True)
    (into / "src.list").write_text(f"deb-src [signed-by={_KEYRING}] {mirror} bookworm main\n")
    apt = ["apt-get", "-qq", f"-oDir::Etc::SourceList={into}/src.list", "-oDir::Etc::SourceParts=-"]
    apt += [f"-oDir::State::Lists={into}/lists", f"-oDir::Cache={into}"]
    run(*apt, "update")
    run(
        *apt, "source", "--download-only", *(name.split("_")[0] for name in DEBIAN_SHA256), cwd=into
    )


def _download_pygame(into: Path) -> Path:
    """pip saves an sdist only after reading its metadata, which here would mean a native build.

    So that step is left to fail, and the tree that pip has checked and unpacked is kept.
    """
    (scratch := into / "pip").mkdir()
    (pin := scratch / "pin.txt").write_text(f"pygame-ce=={PYGAME} --hash=sha256:{PYGAME_SHA256}\n")
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--no-binary", ":all:"]
    pip += ["--no-build-isolation", "--no-clean", "-r", str(pin), "-d", str(scratch)]
    failure = ""
    try:
        run(*pip, env={"TMPDIR": str(scratch)})
    except ToolError as error:
        failure = str(error)
    for folder in scratch.glob("pip-*/pygame*/src_c"):
        return folder.parent
    raise ToolError(f"pip did not bring the sources of pygame-ce {PYGAME}\n{failure}")
