"""What goes into each download, and the runtime's file."""

import json
import shutil
import traceback
import zipfile
import zlib

import pytest

from game.packer import PackError
from game.packer.config import PageConfig, page_config
from game.packer.contents import contents_by_game
from game.packer.offline import build_offline, packs_of
from game.packer.output import write_page
from game.packer.runtime import FORMAT, fetch_runtime, write_checksum
from game.packer.stripping import stripped_source
from tools.runtime.library import without_lines
from tools.shell import ROOT
from tools.web.lint import problems_in
from tools.web.server import serving

SOURCE = '''"""About the module."""
from typing import NamedTuple

class Pair(NamedTuple):
    """About the class."""
    left: int  # A reason.
    right: str = "ação"

def only_prose(value: Unknown) -> Unknown:
    """About the function."""
'''.encode()


@pytest.fixture
def copy(tmp_path):
    """The configuration of a copy of the project, which a test may change."""
    for name in ("game", "assets"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("main.py", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    return PageConfig(code=(tmp_path,), data=tmp_path)


def files_in(pack):
    index, _, data = zlib.decompress(pack.data).partition(b"\n")
    files = {}
    for path, size in json.loads(index):
        files[path], data = data[:size], data[size:]
    return files


def first_download(packs, game):
    return {
        p: data for pack in packs[1:] if game in pack.games for p, data in files_in(pack).items()
    }


def test_anima_s_first_download_does_not_grow_with_the_other_games(runtime, copy):
    before, root = first_download(packs_of(copy, runtime), "anima"), copy.data
    (root / "game/engine/raster/novelty.py").write_text("import statistics")
    catalogue = (root / "assets/texts/en.po").read_text("utf-8")
    for game in ("jokenghost", "cartas"):
        (root / f"assets/{game}/novelty.bin").write_bytes(b"new")
        code = f'import game.engine.raster.novelty\nmsg("Novo em {game}")'
        (root / f"game/{game}/novelty.py").write_text(code)
        catalogue += f'\nmsgid "Novo em {game}"\nmsgstr "New in {game}"\n'
    (root / "assets/texts/en.po").write_text(catalogue, "utf-8")
    packs = packs_of(copy, runtime)
    assert first_download(packs, "anima") == before
    cartas = first_download(packs, "cartas")
    added = "app/assets/cartas/novelty.bin app/game/engine/raster/novelty.py lib/statistics.pyc"
    assert set(added.split()) <= set(cartas) and "app/game/jokenghost/novelty.py" not in cartas
    texts = cartas["app/assets/texts/en/cartas.mo"]
    assert b"New in cartas" in texts and b"New in jokenghost" not in texts


def test_anima_needs_under_4_5_mb_and_no_file_is_shipped_twice_or_as_source(runtime):
    packs = packs_of(PageConfig(), runtime)
    assert sum(len(pack.data) for pack in packs if "anima" in pack.games) < 4_400_000
    files = [item for pack in packs[1:] for item in files_in(pack).items()]
    assert len(files) == len(dict(files))
    magic = runtime.read("lib/json/__init__.pyc")[:4]
    assert all(data.startswith(magic) for path, data in files if path.endswith(".py"))
    others = ("jokenghost", "cartas", "hub")
    strays = [
        path for path in first_download(packs, "anima") if any(f"/{n}/" in path for n in others)
    ]
    assert {path.rpartition("/")[2] for path in strays} == {"__init__.py", "descriptor.py"}


def test_every_asset_belongs_to_a_game():
    """Or it would work on the desktop and be missing in the page."""
    packed = {path for needs in contents_by_game(PageConfig()).values() for path in needs.files}
    files = (file for file in (ROOT / "assets").rglob("[!.]*") if file.is_file())
    assert {f.relative_to(ROOT).as_posix() for f in files if f.suffix != ".po"} - packed == set()


def test_a_page_of_one_game_has_what_it_shares_and_no_other_game():
    (needs,) = contents_by_game(page_config({"GAME": "cartas"})).values()
    folders = {"/".join(path.split("/")[:2]) for path in needs.files}
    assert {"game/cartas", "game/clearing", "assets/cartas", "assets/music"} <= folders
    assert not [name for name in folders if name.endswith(("jokenghost", "anima", "hub", "server"))]


@pytest.mark.parametrize(
    ("code", "message"),
    [("import numpy", "slip.py imports numpy, which a browser"), ("def (", "slip.py:1: invalid")],
)
def test_code_that_no_browser_could_run_is_refused(runtime, tmp_path, code, message):
    # The packer reads the file; the descriptor is Ânima's own.
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "game/anima/slip.py").write_text(code)
    config = page_config({"GAME": "anima"})._replace(code=(tmp_path,))
    with pytest.raises(PackError, match=message):
        packs_of(config, runtime)


def test_packing_needs_no_program_on_the_path_and_gives_the_same_page(
    runtime, tmp_path, monkeypatch
):
    config = page_config({"GAME": "anima"})
    usual = build_offline(tmp_path / "usual", config, runtime)
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    monkeypatch.setenv("CLAREIRA_CACHE", str(tmp_path / "empty"))
    # The tightest compression of the interpreter takes seconds, and names don't depend on it.
    monkeypatch.setattr("game.packer.packs._TIGHTEST", 1)
    bare = build_offline(tmp_path / "bare", config, fetch_runtime(str(runtime.file)))
    assert {file.name for file in bare.iterdir()} == {file.name for file in usual.iterdir()}


def test_a_build_replaces_only_a_build(tmp_path):
    page = {"index.html": b'<meta name="clareira-server">', "a-1.pack": b""}
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(PackError, match="not a page's"):
        write_page(tmp_path, page)
    (write_page(tmp_path / "page", page) / "CNAME").write_text("mine")
    write_page(tmp_path / "page", {"index.html": page["index.html"], "a-2.pack": b""})
    assert {f.name for f in (tmp_path / "page").iterdir()} == {"index.html", "a-2.pack", "CNAME"}


def small_runtime(file, format=FORMAT):
    facts = {"format": format, "python": "3.13", "pygame": "", "built_in": []}
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("runtime.json", json.dumps(facts))
        archive.writestr("modules.json", "{}")
    return write_checksum(file)


def test_a_runtime_from_a_url_is_checked_and_then_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAREIRA_CACHE", str(tmp_path / "cache"))
    small_runtime(tmp_path / "good.zip")
    small_runtime(tmp_path / "changed.zip").write_text("0" * 64)
    small_runtime(tmp_path / "bare.zip").unlink()
    with serving(tmp_path) as address:
        fetch_runtime(f"{address}good.zip")
        with pytest.raises(PackError, match="but its checksum says 000"):
            fetch_runtime(f"{address}changed.zip")
        with pytest.raises(PackError, match=r"bare\.zip\.sha256: HTTP 404"):
            fetch_runtime(f"{address}bare.zip")
    assert fetch_runtime(f"{address}good.zip").python_version == "3.13"
    assert len(list((tmp_path / "cache").iterdir())) == 1


def test_a_file_that_is_not_this_release_s_runtime_is_refused_with_the_cause(tmp_path):
    small_runtime(tmp_path / "later.zip", FORMAT + 1)
    small_runtime(tmp_path / "changed.zip").write_text("0" * 64)
    (tmp_path / "page.zip").write_text("<html>")
    for name, message in (
        ("later", f"of format {FORMAT + 1}"),
        ("changed", "its checksum says"),
        ("page", "is not a runtime"),
        ("missing", "can't read the runtime"),
    ):
        with pytest.raises(PackError, match=message):
            fetch_runtime(str(tmp_path / f"{name}.zip"))


def test_the_linter_finds_a_name_that_no_script_of_the_page_defines(tmp_path):
    (first := tmp_path / "first.js").write_text("const helper = () => top;\n")
    (second := tmp_path / "second.js").write_text("helper();\nhelpr();\n")
    (problem,) = problems_in([first, second], "top")
    assert problem.startswith("second.js:2: helpr is not defined")


def test_lean_code_runs_the_same_without_prose_or_signatures():
    packed, names = stripped_source(SOURCE), {}
    exec(packed, names)
    assert not any(word in packed for word in (b"About", b"reason", b"Unknown"))
    assert (names["Pair"](1), names["only_prose"](1)) == ((1, "ação"), None)


def test_code_without_lines_still_names_its_function_in_a_traceback():
    names = {}
    source = "\ndef divide(n):\n" + "    n += 0\n" * 30 + "    return 1 / n"
    exec(without_lines(compile(source, "sums.py", "exec")), names)
    with pytest.raises(ZeroDivisionError) as caught:
        names["divide"](0)
    assert '"sums.py", line 2, in divide' in "".join(traceback.format_exception(caught.value))
