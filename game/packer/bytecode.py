"""Compiling the games to the runtime's bytecode, on any system and under any version of Python.

Only the runtime's own version of Python can write its bytecode. So the runtime itself does it,
inside Deno, which pip installs.
"""

import json
import os
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from game.packer import PackError
from game.packer.cache import ContentCache
from game.packer.html import PAGE
from game.packer.packs import bundle
from game.packer.runtime import Runtime

_HERE = Path(__file__).parent
_TIMEOUT_SECONDS = 600
_JOB = b"""import json, stripping

def compile_all(paths):
    for path in json.loads(paths):
        with open("/sources/" + path, "rb+") as file:
            try:
                bytecode = stripping.stripped_bytecode(file.read(), path)
            except SyntaxError as error:
                return f"{path}:{error.lineno}: {error.msg}"
            file.seek(0)
            file.truncate()
            file.write(bytecode)
    return ""
"""
_cache = ContentCache(_HERE / "stripping.py")


def compiled(sources: Mapping[str, bytes], runtime: Runtime) -> dict[str, bytes]:
    """Each source's bytecode, under the same path."""
    keys = {path: f"{runtime.python_version} {path} ".encode() + sources[path] for path in sources}
    found = {path: code for path, key in keys.items() if (code := _cache.find(key)) is not None}
    if missing := {path: source for path, source in sources.items() if path not in found}:
        for path, code in _compile_in_deno(missing, runtime).items():
            found[path] = _cache.put(keys[path], code)
    return found


def _compile_in_deno(sources: Mapping[str, bytes], runtime: Runtime) -> dict[str, bytes]:
    from deno import find_deno_bin

    library = runtime.library_files(["ast", "json", "importlib.util"])
    files = {name: runtime.read(name) for name in (*library, "python.js")}
    files |= {"lib/stripping.py": (_HERE / "stripping.py").read_bytes(), "lib/job.py": _JOB}
    files |= {f"sources/{path}": source for path, source in sources.items()}
    script = "".join(f.read_text("utf-8") for f in (PAGE / "python.js", _HERE / "compile.js"))
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        (scratch / "files").write_bytes(bundle(files))
        (scratch / "python.wasm").write_bytes(runtime.read("python.wasm"))
        (scratch / "paths.json").write_text(json.dumps(list(sources)), "utf-8")
        (scratch / "compile.js").write_text(script, "utf-8")
        options = ["--quiet", "--no-config", "--no-remote", "--allow-read=.", "--allow-write=."]
        done = subprocess.run(
            [find_deno_bin(), "run", *options, "compile.js"],
            cwd=scratch,
            env=os.environ | {"DENO_NO_UPDATE_CHECK": "1", "DENO_DIR": temporary, "NO_COLOR": "1"},
            capture_output=True,
            encoding="utf-8",
            timeout=_TIMEOUT_SECONDS,
        )
        if done.returncode:
            raise PackError(f"can't compile for the page: {done.stderr.strip()[-2000:]}")
        return {path: (scratch / f"{i}.pyc").read_bytes() for i, path in enumerate(sources)}
