import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools import environment
from tools.shell import ROOT


def test_the_lock_file_pins_a_fitting_version_of_every_dependency():
    lines = environment.LOCK.read_text("utf-8").splitlines()
    pins = [line.split(" ;")[0].split("==") for line in lines if not line.startswith("#")]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = project["dependencies"], *project["optional-dependencies"].values()
    unpinned = [
        str(wanted)
        for wanted in (Requirement(text) for group in groups for text in group)
        if wanted.name != project["name"]
        and not any(
            name == canonicalize_name(wanted.name) and version in wanted.specifier
            for name, version in pins
        )
    ]
    assert unpinned == [], "run `make lock`"


def test_a_changed_lock_file_is_installed_and_an_unchanged_one_is_not(tmp_path, monkeypatch):
    (tmp_path / "pip").touch()
    (lock := tmp_path / "pins.lock").write_text("one==1\n")
    commands = []
    monkeypatch.setattr(environment, "run", lambda *words, cwd: commands.append(words))
    for name, path in {"VENV": tmp_path, "PYTHON": tmp_path / "pip", "LOCK": lock}.items():
        monkeypatch.setattr(environment, name, path)
    environment.prepare_venv("dev")
    environment.prepare_venv("dev")
    lock.write_text("one==2\n")
    environment.prepare_venv("dev")
    assert ["--constraint=pins.lock" in words for words in commands] == [True, True]
