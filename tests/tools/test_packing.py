import traceback
import zipfile

import pytest

from tools.runtime.bytecode import without_lines
from tools.web.lean import lean
from tools.web.zips import write_solid_zip

SOURCE = '''"""About the module."""
from typing import NamedTuple

class Pair(NamedTuple):
    """About the class."""
    left: int  # A reason.
    right: str = "ação"

def only_prose(value: Unknown) -> Unknown:
    """About the function."""
'''.encode()


def test_lean_code_runs_the_same_without_prose_or_signatures():
    packed, names = lean(SOURCE), {}
    exec(packed, names)
    assert not any(word in packed for word in (b"About", b"reason", b"Unknown"))
    assert (names["Pair"](1), names["only_prose"](1)) == ((1, "ação"), None)


def test_a_solid_zip_is_a_sound_zip_of_a_zip(tmp_path):
    (tmp_path / "files/deep").mkdir(parents=True)
    (tmp_path / "files/deep/a.txt").write_bytes(b"abc" * 1000)
    write_solid_zip(tmp_path / "solid.zip", tmp_path / "files")
    with zipfile.ZipFile(tmp_path / "solid.zip") as outer:
        inner = zipfile.ZipFile(outer.open("solid.zip"))
        assert inner.read("deep/a.txt") == b"abc" * 1000
    assert (tmp_path / "solid.zip").stat().st_size < 400


def test_code_without_lines_still_names_its_function_in_a_traceback():
    names = {}
    source = "\ndef divide(n):\n" + "    n += 0\n" * 30 + "    return 1 / n"
    exec(without_lines(compile(source, "sums.py", "exec")), names)
    with pytest.raises(ZeroDivisionError) as caught:
        names["divide"](0)
    assert '"sums.py", line 2, in divide' in "".join(traceback.format_exception(caught.value))
