"""What lets the offline page be installed, and start with no network."""

import io
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256

import pygame

from game.engine.icon import icon
from game.packer.config import PageConfig
from game.packer.html import constants, scripts
from game.packer.packs import Pack

_MANIFEST = "manifest.json"
_BACKGROUND = "#060b20"
_ICON_SIDES = (192, 512)
# A launcher may cut an icon down to a circle of four fifths of its side.
_SAFE_SHARE = 0.72
_HEAD = (
    f'<link rel="manifest" href="{_MANIFEST}">\n<link rel="apple-touch-icon" href="icon-192.png">'
    '\n<meta property="og:image" content="icon-512.png">'
)


def favicon() -> bytes:
    return _png(icon(96))


def installable_files(html: str, packs: Sequence[Pack], config: PageConfig) -> dict[str, bytes]:
    """The page, stamped with the build's version, and its manifest, icons and service worker."""
    files = {"favicon.png": favicon(), **_manifest_and_icons(config)}
    kept = {name: [_integrity(data), None] for name, data in files.items()}
    kept |= {pack.name: [_integrity(pack.data), pack.language] for pack in packs}
    version = sha256((json.dumps(kept) + html).encode()).hexdigest()[:16]
    head = f'{_HEAD}\n<meta name="build" content="{version}">\n</head>'
    worker = constants(KEPT={"version": version, "files": kept}) + scripts("worker.js")
    page = html.replace("</head>", head, 1)
    return {**files, "index.html": page.encode(), "worker.js": worker.encode()}


def _manifest_and_icons(config: PageConfig) -> Mapping[str, bytes]:
    files, icons = {}, []
    for side in _ICON_SIDES:
        files[name := f"icon-{side}.png"] = _app_icon(side)
        icons += [
            {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for purpose in ("any", "maskable")
        ]
    language = config.defaults.get("idioma", "pt")
    manifest = {
        "name": next(iter(config.games.values())).title,
        "lang": "pt-BR" if language == "pt" else language.replace("_", "-"),
        "start_url": ".",
        "display": "standalone",
        "background_color": _BACKGROUND,
        "theme_color": _BACKGROUND,
        "icons": icons,
    }
    return files | {_MANIFEST: json.dumps(manifest).encode()}


@cache
def _app_icon(side: int) -> bytes:
    (tile := pygame.Surface((side, side))).fill(_BACKGROUND)
    crystal = icon(round(side * _SAFE_SHARE))
    tile.blit(crystal, crystal.get_rect(center=tile.get_rect().center))
    return _png(tile)


def _png(image: pygame.Surface) -> bytes:
    pygame.image.save(image, file := io.BytesIO(), "png")
    return file.getvalue()


def _integrity(data: bytes) -> str:
    return "sha256-" + b64encode(sha256(data).digest()).decode()
