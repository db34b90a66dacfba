import subprocess
import sys

import pytest

from tools.shell import ROOT

AS_PYTHON_3_9 = """
import atexit, runpy, sys
sys.version_info = (3, 9, 6, "final", 0)
atexit.register(lambda: print([n for n in sys.modules if n.startswith(("game.", "tools."))]))
runpy.{}
"""


@pytest.mark.parametrize("entry", ["run_module('tools')", "run_path('main.py')"])
def test_an_old_python_gets_one_line_before_any_module_is_imported(entry):
    command = [sys.executable, "-c", AS_PYTHON_3_9.format(entry)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "[]\n", 1)
    assert "needs Python 3.11 or later, and this is 3.9." in done.stderr
