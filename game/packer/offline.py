"""The page that brings its own runtime, as a folder or as one HTML file."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.packer import PackError
from game.packer.bytecode import compiled
from game.packer.config import PageConfig
from game.packer.contents import Contents, contents_by_game
from game.packer.fonts import font_licence
from game.packer.html import OFFLINE_SCRIPTS, PAGE, constants, page_html, scripts
from game.packer.installable import favicon, installable_files
from game.packer.output import write_page
from game.packer.packs import Pack, bundle, make_pack, shared_packs
from game.packer.runtime import Runtime

# The runtime lacks these, and boot.py provides them.
_PROVIDED = ("asyncio",)
_BOOT_IMPORTS = ("functools", "importlib.machinery", "json", "types")


def build_offline(folder: Path, config: PageConfig, runtime: Runtime) -> Path:
    packs = packs_of(config, runtime)
    files = installable_files(page_html(_loader(packs), config), packs, config)
    files |= {pack.name: pack.data for pack in packs}
    return write_page(folder, files | {"LICENSES.txt": _licences(config, runtime).encode()})


def build_single_file(file: Path, config: PageConfig, runtime: Runtime) -> Path:
    """It plays from a `file:` address, where a page may fetch nothing."""
    packs = packs_of(config, runtime)
    texts = {pack.name: b64encode(pack.data).decode() for pack in packs}
    texts["licences"] = _licences(config, runtime).replace("</", "<\\/").replace("<!--", "<\\!--")
    inside = "".join(f'<script type="text/plain" id="{n}">{t}</script>\n' for n, t in texts.items())
    icon = f"data:image/png;base64,{b64encode(favicon()).decode()}"
    html = page_html(inside + _loader(packs), config).replace("favicon.png", icon, 1)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(html.encode())
    return file


def packs_of(config: PageConfig, runtime: Runtime) -> list[Pack]:
    """The interpreter comes first. Code is shipped only as bytecode, under its source's name."""
    contents = contents_by_game(config)
    everyone = tuple(contents)
    sources = {
        p: data for c in contents.values() for p, data in c.files.items() if p.endswith(".py")
    }
    bytecode = compiled(sources | {"boot.py": (PAGE / "boot.py").read_bytes()}, runtime)
    boot = {"lib/page_boot.pyc": bytecode["boot.py"]}
    files_by_game = {
        game: _in_app({path: bytecode.get(path, data) for path, data in needs.files.items()})
        | _library(needs, runtime)
        | boot
        for game, needs in contents.items()
    }
    glue = {name: runtime.read(name) for name in ("python.js", runtime.pygame_file)}
    return [
        make_pack("python", runtime.read("python.wasm"), everyone),
        make_pack("pygame", bundle(glue), everyone),
        *shared_packs(files_by_game),
        *(
            make_pack(f"{code}-{game}", bundle(_in_app(files)), (game,), code)
            for game, needs in contents.items()
            for code, files in needs.catalogues.items()
        ),
    ]


def _in_app(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {f"app/{path}": data for path, data in files.items()}


def _library(needs: Contents, runtime: Runtime) -> dict[str, bytes]:
    for name, path in needs.required.items():
        if not (runtime.has_module(top := name.partition(".")[0]) or top in _PROVIDED):
            raise PackError(f"{path} imports {top}, which a browser's Python does not have")
    names = runtime.library_files([*needs.libraries, *_BOOT_IMPORTS])
    return {name: runtime.read(name) for name in names}


def _loader(packs: Sequence[Pack]) -> str:
    listed = [
        {"name": pack.name, "size": len(pack.data), "games": pack.games, "language": pack.language}
        for pack in packs
    ]
    return f'<script type="module">\n{constants(PACKS=listed)}{scripts(*OFFLINE_SCRIPTS)}</script>'


def _licences(config: PageConfig, runtime: Runtime) -> str:
    texts = {
        "Clareira": (config.data / "LICENSE").read_text("utf-8"),
        "The font": font_licence().read_text("utf-8"),
        "The runtime": runtime.read("LICENSES.txt").decode(),
    }
    return "\n\n".join(f"# {name}\n\n{text}" for name, text in texts.items())
