"""What both pages share: their HTML and their defaults."""

import json
from collections.abc import Mapping

from game.engine.host.address import parse_server
from game.games import DESCRIPTORS, GAMES
from tools.shell import ROOT, ToolError

PAGE = ROOT / "game/engine/host/browser/page"
SHARED_SCRIPTS = (
    "loading.js",
    "gestures.js",
    "touches.js",
    "history.js",
    "mirror.js",
    "files.js",
    "network.js",
    "storage.js",
    "gamepad.js",
    "host.js",
)

Defaults = Mapping[str, str]
"""Values for the names that the page's address leaves out. With a `jogo`, only it is packed.

`server` stands apart in the page, where no address can change it and `clareira serve` can.
"""


def defaults_from(settings: Mapping[str, str]) -> Defaults:
    defaults = {}
    if "GAME" in settings:
        if settings["GAME"] not in GAMES:
            raise ToolError(f"GAME must be one of {', '.join(GAMES)}, not {settings['GAME']!r}")
        defaults["jogo"] = settings["GAME"]
    for option in (option for game in GAMES.values() for option in game.options):
        if option.address_name and (name := option.name.upper()) in settings:
            try:
                defaults[option.address_name] = str(option.parse(settings[name]))
            except ValueError as error:
                raise ToolError(f"{name} {error}") from error
    if "SERVER" in settings:
        try:
            defaults["server"] = parse_server(settings["SERVER"])
        except ValueError as error:
            raise ToolError(f"SERVER {error}") from error
    return defaults


def page_html(loader: str, defaults: Defaults) -> str:
    """The shell around a runtime's loader. All is inline, since pygbag zips only index.html."""
    script = "".join((PAGE / name).read_text("utf-8") for name in SHARED_SCRIPTS)
    query = dict(defaults)
    server = query.pop("server", "")
    modules = [f"game.{query['jogo']}.descriptor"] if "jogo" in query else DESCRIPTORS
    packed = f"const DESCRIPTORS = {json.dumps(modules)};\n"
    parts = {
        '"clareira-server" content=""': f'"clareira-server" content="{server}"',
        "/* style */": (PAGE / "page.css").read_text("utf-8"),
        "/* script */": f"const DEFAULTS = {json.dumps(query)};\n{packed}{script}",
        "<!-- loader -->": loader,
    }
    html = (PAGE / "shell.html").read_text("utf-8")
    for mark, text in parts.items():
        html = html.replace(mark, text.strip())
    return html
