"""The page that brings its own runtime: pygbag's archive, with Pyodide and pygame-ce beside it."""

import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from tools.runtime.build import Runtime, ensure_runtime
from tools.shell import ROOT, ToolError, run
from tools.web.hosted import ARCHIVE, build_hosted
from tools.web.installable import address_of, write_manifest, write_worker
from tools.web.pages import PAGE, Defaults, page_html
from tools.web.zips import write_solid_zip


def build_offline(folder: Path, defaults: Defaults) -> Path:
    runtime = ensure_runtime()
    build_hosted(folder, defaults)
    # As .js: some hosts serve .mjs with a type that browsers won't run.
    shutil.copyfile(runtime.pyodide / "pyodide.mjs", folder / "pyodide.js")
    shutil.copyfile(runtime.pyodide / "pyodide.asm.wasm", folder / "pyodide.asm.wasm")
    glue = (runtime.pyodide / "pyodide.asm.js").read_bytes()
    (folder / "pyodide.asm.js").write_bytes(_with_finer_growth(glue))
    _write_python(runtime, folder)
    lock = json.loads((runtime.pyodide / "pyodide-lock.json").read_text("utf-8"))
    downloads = sorted(f for f in folder.iterdir() if f.suffix not in (".html", ".png"))
    manifest = {
        "archive": ARCHIVE,
        "sizes": {file.name: file.stat().st_size for file in downloads},
        "addresses": {file.name: address_of(file) for file in downloads},
        "lock": {"info": lock["info"], "packages": {}},
        "boot": (PAGE / "boot.py").read_text("utf-8"),
    }
    script = f"const BUILD = {json.dumps(manifest)};\n{(PAGE / 'offline.js').read_text('utf-8')}"
    html = page_html(f'<script type="module">\n{script}</script>', defaults)
    (folder / "index.html").write_text(html, "utf-8")
    write_manifest(folder, defaults)
    write_worker(folder, downloads)
    _write_licences(runtime, folder)
    return folder


def _with_finer_growth(glue: bytes) -> bytes:
    """Memory is never given back, and Emscripten takes a fifth more than it needs each time."""
    step = b"oldSize*(1+.2/cutDown)"
    if glue.count(step) != 1:
        raise ToolError("this Pyodide grows its memory in a way that the build doesn't know")
    return glue.replace(step, step.replace(b".2", b".06"))


def _write_python(runtime: Runtime, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        with zipfile.ZipFile(folder / ARCHIVE) as archive:
            archive.extractall(scratch)
        compiled, stdlib = scratch / "compiled", runtime.pyodide / "python_stdlib.zip"
        script = ROOT / "tools/runtime/bytecode.py"
        # Without columns in its line tables, bytecode is a sixth smaller.
        python = runtime.python, "-I", "-Xno_debug_ranges"
        run(*python, script, stdlib, runtime.pygame_package, scratch / "assets", compiled)
        for file in (runtime.pygame_module, runtime.pygame_package / "pygame_icon.bmp"):
            shutil.copyfile(file, compiled / "pygame" / file.name)
        for name in ("stdlib", "pygame"):
            write_solid_zip(folder / f"{name}.zip", compiled / name)
        write_solid_zip(folder / "bytecode.zip", compiled / "game")


def _write_licences(runtime: Runtime, folder: Path) -> None:
    from tools.web.staging import font_licence

    files = {
        "Clareira": ROOT / "LICENSE",
        "The font": font_licence(),
        "The runtime": runtime.licences,
    }
    text = "\n\n".join(f"# {name}\n\n{file.read_text('utf-8')}" for name, file in files.items())
    change = "pyodide.asm.js is changed in one figure: the step by which memory grows."
    (folder / "LICENSES.txt").write_text(f"{text}\n\n# Changes\n\n{change}\n", "utf-8")
