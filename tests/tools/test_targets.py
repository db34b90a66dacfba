import re
import subprocess
import sys

import pytest

from game.packer import PackError
from game.packer.config import page_config
from tools.bench.report import Figure, chosen, percentile, tabulate
from tools.runtime import build, sources
from tools.shell import ROOT, ToolError
from tools.targets import TARGETS


def test_make_forwards_every_target_and_setting():
    makefile = (ROOT / "Makefile").read_text()
    assert set(re.search(r"^(help .*):$", makefile, re.MULTILINE)[1].split()) == {"help", *TARGETS}
    settings = {name for target in TARGETS.values() for name in target.settings}
    assert set(re.findall(r"\$\(if \$\((\w+)\)", makefile)) == settings


@pytest.mark.parametrize("words", [["fly"], ["web", "COLOUR=red"]])
def test_an_unknown_target_or_setting_is_one_line(words):
    command = [sys.executable, "-m", "tools", *words]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert words[-1].split("=")[0] in done.stderr


def test_a_build_refuses_a_bad_grant():
    assert page_config({"ESSENCE": "042"}).defaults == {"essencia": "42"}
    with pytest.raises(PackError, match="ESSENCE must be a whole number from 0 to 999"):
        page_config({"ESSENCE": "</script>"})


def test_a_source_that_is_not_the_pinned_one_is_refused(tmp_path):
    (archive := tmp_path / "pyodide.tgz").write_bytes(b"abc")
    sources.verify(archive, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
    with pytest.raises(ToolError, match=r"pyodide\.tgz has the SHA-256"):
        sources.verify(archive, sources.PYODIDE_SHA256)


def test_the_runtime_s_build_says_what_the_machine_lacks(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAREIRA_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(
        ToolError, match=r"lacks .*micromamba and npm; name a built one with RUNTIME="
    ):
        build.build_runtime()


def test_a_figure_past_its_target_is_marked():
    rows = [Figure("a", 2, at_most=2), Figure("b", 2.1, at_most=2), Figure("c", 0.4, at_least=0.5)]
    assert ["MISSED" in figure.row() for figure in rows] == [False, True, True]
    assert percentile(range(1, 201), 0.99) == 198


def test_a_table_s_status_tells_whether_a_target_was_missed(capsys):
    met, missed = Figure("a", 2, at_most=2), Figure("b", 3, at_most=2)
    assert (tabulate("First", [met]), tabulate("Second", iter([missed, met]))) == (0, 1)
    assert capsys.readouterr().out.endswith(f"{met.row()}\n\n1 of the targets missed\n")


def test_benchmarks_are_chosen_by_name():
    assert (chosen(None, ("a", "b")), chosen("b", ("a", "b"))) == (["a", "b"], ["b"])
    with pytest.raises(ToolError, match="no benchmark named 'c'; there are: a, b"):
        chosen("a,c", ("a", "b"))
