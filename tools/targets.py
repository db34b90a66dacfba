"""What each target does. Imports wait inside them, until .venv has been set up."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from typing import NamedTuple

from tools import environment
from tools.shell import BUILD, ROOT, ToolError, say

Settings = dict[str, str]
_PAGE_SETTINGS = ("GAME", "ESSENCE", "SERVER", "IDIOMA", "CONTENT")


class Target(NamedTuple):
    run: Callable[[Settings], int]
    extra: str
    settings: tuple[str, ...] = ()


def setup(_: Settings) -> int:
    """Install all that the tests need."""
    from tools.axe import ensure_axe
    from tools.postgres import find_postgres
    from tools.runtime.build import ensure_runtime

    def system_packages() -> None:
        missing = [] if environment.find_chromium() else ["chromium"]
        missing += [] if environment.find_firefox() else ["firefox-esr"]
        missing += [] if find_postgres() else ["postgresql"]
        if sys.platform == "linux":
            programs = {
                "chromium-headless-shell": "chromium-headless-shell",
                "xvfb": "Xvfb",
                "xdotool": "xdotool",
                "webkit2gtk-driver": "WebKitWebDriver",
            }
            missing += [package for package, name in programs.items() if not shutil.which(name)]
        environment.install_debian_packages(missing)

    for step in (system_packages, ensure_runtime, ensure_axe):
        try:
            step()
        except ToolError as error:
            say(f"Some tests can't run here: {error}")
    return 0


def play(settings: Settings) -> int:
    """Play on the desktop."""
    from game.cli import main

    game = [settings["GAME"]] if "GAME" in settings else []
    if game and game[0].endswith(".py"):
        game.insert(0, "run")
    options = [f"--{name.lower()}={value}" for name, value in settings.items() if name != "GAME"]
    return main(game + options)


def test(settings: Settings) -> int:
    """Run every test, in the browser too."""
    setup(settings)
    # One worker more than there are cores, since many tests wait for a browser or a server.
    return _pytest(spare_workers=1)


def quick(_: Settings) -> int:
    """Test the rules, the rasterizer and the screens, with no browser or server."""
    return _pytest("-m", "not slow", "--ignore=tests/browser", "--ignore=tests/server")


def _pytest(*options: str, spare_workers: int = 0) -> int:
    workers = min((os.cpu_count() or 1) + spare_workers, 5)
    # A file's tests share a browser or a server, so they stay in one process. Files go in their
    # own order, which starts the browser's long tests early and leaves short ones for the end.
    parallel = [f"-n{workers}", "--dist=loadfile", "--no-loadscope-reorder"]
    command = [sys.executable, "-m", "pytest", "-q", *parallel, *options]
    # Sets then keep their order from run to run. Setting another seed tries another order.
    environment = {"PYTHONHASHSEED": "0", **os.environ}
    # Containers often set it, and each process that a test starts would compile the game anew.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.call(command, cwd=ROOT, env=environment)


def lock(_: Settings) -> int:
    """Bring requirements.lock up to date with pyproject.toml, for every platform."""
    command = ["uv", "pip", "compile", "pyproject.toml", "-q", "-o", environment.LOCK.name]
    command += ["--universal", "--all-extras", "--python-version=3.11", "--no-annotate"]
    command += ["--custom-compile-command=make lock"]
    return subprocess.call([sys.executable, "-m", *command], cwd=ROOT)


def lint(_: Settings) -> int:
    """Run ruff, mypy and import-linter, and check the JavaScript and the translations."""
    from tools.texts.command import check_catalogues
    from tools.web.lint import lint_javascript

    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
    scripts = environment.PYTHON.parent
    failed = max(subprocess.call([scripts / name, *rest], cwd=ROOT) for name, *rest in checks)
    return max(failed, lint_javascript(), check_catalogues())


def texts(settings: Settings) -> int:
    """Update the PO files from the source, and list what is left to translate. NEW adds one."""
    from tools.texts.command import update_catalogues

    return update_catalogues(settings.get("NEW"))


def runtime(_: Settings) -> int:
    """Build the offline runtime, as one file and its checksum in build/runtime."""
    from game.packer.runtime import write_checksum
    from tools.runtime.build import build_runtime

    built = build_runtime()
    shutil.rmtree(folder := BUILD / "runtime", ignore_errors=True)
    folder.mkdir(parents=True)
    write_checksum(file := shutil.copyfile(built, folder / built.name))
    say(f"Built {file}, and its checksum")
    return 0


def web(settings: Settings) -> int:
    """Build build/web and its zip, on pygbag's hosted runtime."""
    from game.packer.config import page_config
    from game.packer.hosted import build_hosted
    from game.packer.zips import zipped
    from tools.itch.build import build_itch_material

    config = page_config(settings)
    say(f"Built {zipped(build_hosted(BUILD / 'web', config))}, and its folder")
    say(f"Built {build_itch_material(BUILD / 'itch', config)}, for the form on itch.io")
    return 0


def offline(settings: Settings) -> int:
    """Build build/offline, its zip and build/clareira.html. RUNTIME is a file or a URL."""
    from game.packer.config import page_config
    from game.packer.offline import build_offline, build_single_file
    from game.packer.zips import zipped
    from tools.itch.build import build_itch_material
    from tools.runtime.build import ensure_runtime, use_runtime

    config = page_config(settings)
    chosen = use_runtime(settings["RUNTIME"]) if "RUNTIME" in settings else ensure_runtime()
    folder = build_offline(BUILD / "offline", config, chosen)
    single = build_single_file(BUILD / "clareira.html", config, chosen)
    say(f"Built {zipped(folder)}, its folder, and {single}")
    say(f"Built {build_itch_material(BUILD / 'itch', config)}, for the form on itch.io")
    return 0


def preview(settings: Settings) -> int:
    """Serve a build on 127.0.0.1: PAGE is offline or web."""
    from tools.web.server import serve_until_interrupted

    builders = {"offline": offline, "web": web}
    built = [name for name in builders if (BUILD / name / "index.html").exists()]
    page, port = settings.get("PAGE", built[0] if built else "web"), settings.get("PORT", "0")
    if page not in builders:
        raise ToolError(f"PAGE must be offline or web, not {page!r}")
    if not (port.isascii() and port.isdigit() and int(port) < 65536):
        raise ToolError(f"PORT must be a number up to 65535, not {port!r}")
    if page not in built:
        builders[page]({})
    serve_until_interrupted(BUILD / page, int(port))
    return 0


def serve(settings: Settings) -> int:
    """Run the server. With LAN=1: for the whole network, with a page and a QR code."""
    from game.cli import main

    if (lan := settings.get("LAN", "0")) not in ("0", "1"):
        raise ToolError(f"LAN must be 1 or 0, not {lan!r}")
    words = [f"--{name.lower()}={value}" for name, value in settings.items() if name != "LAN"]
    if lan == "1":
        from tools.web.builds import page_to_serve

        words += ["--host=0.0.0.0", f"--page={page_to_serve(BUILD)}"]
    return main(["serve", *words])


def bench(settings: Settings) -> int:
    """Measure speed, size and memory in Chromium, against the targets."""
    from tools.bench.run import run_benchmarks

    setup(settings)
    return run_benchmarks(settings.get("ONLY"))


def bench_arena(settings: Settings) -> int:
    """Load the Arena's server with a thousand players, against the targets."""
    from tools.bench.arena import run_benchmarks

    setup(settings)
    return run_benchmarks(settings.get("ONLY"))


def soak(settings: Settings) -> int:
    """Play every game at random in Chromium, for MINUTES (30) from a SEED (1)."""
    from tools.bench.soak import soak

    minutes, seed = settings.get("MINUTES", "30"), settings.get("SEED", "1")
    for name, text in (("MINUTES", minutes), ("SEED", seed)):
        if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
            raise ToolError(f"{name} must be a whole number from 1 up, not {text!r}")
    setup(settings)
    return soak(int(minutes), int(seed))


def pictures(settings: Settings) -> int:
    """Take the manual's screenshots from the offline page."""
    from tools.pictures import take_pictures

    setup(settings)
    take_pictures(ROOT / "docs/images")
    return 0


def assets(_: Settings) -> int:
    """Rebuild JokenGhost's sprites, backdrops and font, and their contact sheets."""
    from game.jokenghost.art.sheets import art_folder
    from tools.art import build, contact_sheets

    build(art_folder())
    contact_sheets.write(ROOT / "docs/images")
    return 0


TARGETS = {
    "setup": Target(setup, "dev"),
    "play": Target(play, "", ("GAME", "ESSENCE", "SERVER")),
    "test": Target(test, "dev"),
    "quick": Target(quick, "dev"),
    "lock": Target(lock, "lock"),
    "lint": Target(lint, "dev"),
    "texts": Target(texts, "web", ("NEW",)),
    "runtime": Target(runtime, "web"),
    "web": Target(web, "web", _PAGE_SETTINGS),
    "offline": Target(offline, "web", (*_PAGE_SETTINGS, "RUNTIME")),
    "preview": Target(preview, "web", ("PAGE", "PORT")),
    "serve": Target(serve, "server,web", ("LAN", "PORT", "DB", "CONTENT")),
    "bench": Target(bench, "dev", ("ONLY",)),
    "bench-arena": Target(bench_arena, "dev", ("ONLY",)),
    "soak": Target(soak, "dev", ("MINUTES", "SEED")),
    "assets": Target(assets, "web"),
    "pictures": Target(pictures, "dev"),
}
