"""Clareira installed outside its checkout, in an environment with only what it declares.

No registry is asked: the declared packages are linked from the environment that runs the tests.
"""

import io
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib.metadata import distribution
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from packaging.requirements import Requirement

from game.games import BUILT_IN
from tests.server.served import client_of
from tools.shell import ROOT, run

pytestmark = pytest.mark.slow

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
OFFLINE = ("--no-index", "--no-build-isolation", "--no-cache-dir", "--disable-pip-version-check")


def needed_by(requirements, extras=("",)):
    for requirement in map(Requirement, requirements):
        marker = requirement.marker
        if marker is None or any(marker.evaluate({"extra": extra}) for extra in extras):
            yield (package := distribution(requirement.name))
            yield from needed_by(package.requires or [], ("", *requirement.extras))


def link(requirements, site):
    for package in {package.name: package for package in needed_by(requirements)}.values():
        for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            if not (site / name).exists():
                (site / name).symlink_to(package.locate_file(name))


def as_wheel(folder, _site):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return f"{next(folder.glob('*.whl'))}[server]"


def as_git_url(folder, site):
    """A repository of the files as they are now, less those that .gitignore keeps out."""
    link(PYPROJECT["build-system"]["requires"], site)
    run("git", "init", "--bare", repository := folder / "clareira.git")
    git = ("git", f"--git-dir={repository}", f"--work-tree={ROOT}")
    run(*git, "add", "--all", cwd=ROOT)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    run(*git, *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Snapshot", cwd=ROOT)
    return f"clareira[server] @ git+file://localhost{repository.as_uri().removeprefix('file://')}"


def install(folder, source_in):
    venv.create(root := folder / "venv", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": root, "platbase": root})
    site, scripts = Path(paths["purelib"]), Path(paths["scripts"])
    project = PYPROJECT["project"]
    link([*project["dependencies"], *project["optional-dependencies"]["server"]], site)
    source = source_in(folder, site)
    pip = (sys.executable, "-m", "pip", "--python", root)
    run(*pip, "install", "--no-compile", source, *OFFLINE, env={"PYTHONPATH": ""})
    env = {"PYTHONPATH": "", "CLAREIRA_HOME": str(folder / "home")}
    return SimpleNamespace(folder=folder, site=site, command=str(scripts / "clareira"), env=env)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return install(tmp_path_factory.mktemp("installed"), as_wheel)


def files_under(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in files if "__pycache__" not in path.parts}


def test_all_the_code_and_every_asset_are_installed(installed):
    assets = {"assets" / path for path in files_under(ROOT / "assets")}
    others = {Path("main.py"), Path("LICENSE")}
    assert files_under(installed.site / "game") == files_under(ROOT / "game") | assets | others


def test_a_git_url_installs_the_same_files_and_command(installed, require, tmp_path):
    require(shutil.which("git"), "needs git")
    other = install(tmp_path, as_git_url)
    assert files_under(other.site / "game") == files_under(installed.site / "game")
    run(other.command, "serve", "--help", cwd=tmp_path, env=other.env)


@pytest.mark.parametrize("game", BUILT_IN)
def test_each_game_draws_its_first_screen(installed, game):
    command = [installed.command, "shot", game, "--size", "480x270", "-o", f"{game}.png"]
    done = subprocess.run(
        command,
        cwd=installed.folder,
        env=os.environ | installed.env,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    picture = pygame.image.load(installed.folder / f"{game}.png")
    assert (
        len({tuple(picture.get_at((x, y))) for x in range(0, 480, 3) for y in range(0, 270, 3)})
        > 20
    )


def test_the_server_migrates_a_new_database_starts_a_run_and_serves_its_own_page(
    installed, server_process, sqlite_url, monkeypatch
):
    monkeypatch.chdir(installed.folder)
    server = server_process(sqlite_url, program=[installed.command], env=installed.env)
    with client_of(server) as http:
        assert http.post("/api/v1/runs", json={"seed": 7}).status_code == 201
        assert '<meta name="clareira-server" content=".">' in http.get("/").text
        packed = zipfile.ZipFile(io.BytesIO(http.get("/clareira.apk").content)).namelist()
        assert {"assets/main.py", "assets/assets/cartas/package.json"} <= set(packed)
    assert server.stop() == 0
