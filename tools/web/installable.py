"""What lets the offline page be installed, and start with no network."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

import pygame

from game.engine.descriptor import HUB
from game.engine.icon import icon
from game.games import BUILT_IN
from tools.web.pages import PAGE, Defaults

MANIFEST, WORKER = "manifest.json", "worker.js"
_NIGHT = "#060b20"
_ICON_SIDES = (192, 512)
# A launcher may cut an icon down to a circle of four fifths of its side.
_SAFE_SHARE = 0.72
HEAD = f'<link rel="manifest" href="{MANIFEST}">\n<link rel="apple-touch-icon" href="icon-192.png">'


def write_manifest(folder: Path, defaults: Defaults) -> None:
    icons = []
    for side in _ICON_SIDES:
        (tile := pygame.Surface((side, side))).fill(_NIGHT)
        crystal = icon(round(side * _SAFE_SHARE))
        tile.blit(crystal, crystal.get_rect(center=tile.get_rect().center))
        pygame.image.save(tile, folder / (name := f"icon-{side}.png"))
        icons += [
            {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for purpose in ("any", "maskable")
        ]
    manifest = {
        "name": BUILT_IN[defaults.get("jogo", HUB)].title,
        "lang": "pt-BR",
        "start_url": ".",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "icons": icons,
    }
    (folder / MANIFEST).write_text(json.dumps(manifest), "utf-8")


def address_of(file: Path) -> str:
    """It changes with the contents, so no cache can mix the files of two builds."""
    return f"{file.name}?{sha256(file.read_bytes()).hexdigest()[:12]}"


def write_worker(folder: Path, downloads: list[Path]) -> None:
    """Also stamps the page with the build's version, by which the worker knows it."""
    files = {address_of(file): _integrity(file) for file in downloads}
    files |= {file.name: _integrity(file) for file in [*folder.glob("*.png"), folder / MANIFEST]}
    html = (folder / "index.html").read_text("utf-8")
    version = sha256((json.dumps(files, sort_keys=True) + html).encode()).hexdigest()[:16]
    head = f'{HEAD}\n<meta name="build" content="{version}">\n</head>'
    (folder / "index.html").write_text(html.replace("</head>", head, 1), "utf-8")
    kept = json.dumps({"version": version, "files": files}, sort_keys=True)
    script = (PAGE / WORKER).read_text("utf-8")
    (folder / WORKER).write_text(f"const KEPT = {kept};\n{script}", "utf-8")


def _integrity(file: Path) -> str:
    return "sha256-" + b64encode(sha256(file.read_bytes()).digest()).decode()
