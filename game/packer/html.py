"""The HTML that both pages share. All is inline, since pygbag zips only index.html."""

import json
from collections.abc import Mapping
from html import escape
from pathlib import Path

from game.packer.config import PageConfig
from game.packer.description import tagline
from game.packer.texts import Catalogues

PAGE = Path(__file__).parents[1] / "engine/host/browser/page"
SHARED_SCRIPTS = (
    "language.js",
    "loading.js",
    "gestures.js",
    "touches.js",
    "history.js",
    "accessibility_mirror.js",
    "transfers.js",
    "blobs.js",
    "files.js",
    "network.js",
    "storage.js",
    "gamepad.js",
    "host.js",
)
OFFLINE_SCRIPTS = ("python.js", "downloads.js", "offline.js")


def page_html(loader: str, config: PageConfig) -> str:
    """The shell around a runtime's loader."""
    games = {
        game.id: {"title": game.title, "descriptor": descriptor, "hasRooms": game.has_rooms}
        for game, descriptor in zip(config.games.values(), config.descriptors, strict=True)
    }
    titles = [*(game.title for game in config.games.values()), tagline(config.games)]
    every_script = scripts(*SHARED_SCRIPTS, *OFFLINE_SCRIPTS, "pygbag.js")
    # In every language, since the message for a failed download can't itself be downloaded.
    words = Catalogues(config.data / "assets/texts").translations(
        lambda text: text in titles or f'tr("{text}"' in every_script
    )
    data = constants(DEFAULTS=dict(config.defaults), GAMES=games, WORDS=words)
    parts = {
        "<title>Clareira</title>": _head(config, words),
        '"clareira-server" content=""': f'"clareira-server" content="{config.server}"',
        "/* style */": scripts("page.css"),
        "/* script */": data + scripts(*SHARED_SCRIPTS),
        "<!-- loader -->": loader,
    }
    html = scripts("shell.html")
    for mark, text in parts.items():
        html = html.replace(mark, text.strip(), 1)
    return html


def _head(config: PageConfig, words: Mapping[str, Mapping[str, str]]) -> str:
    """The title, and the tags for search engines and link previews, which run no script."""
    known = words.get(config.defaults.get("idioma", ""), {})
    texts = next(iter(config.games.values())).title, tagline(config.games)
    title, line = (escape(known.get(text, text)) for text in texts)
    return f"""<title>{title}</title>
<meta name="description" content="{line}">
<meta property="og:type" content="website">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{line}">
<meta name="twitter:card" content="summary">"""


def scripts(*names: str) -> str:
    return "".join((PAGE / name).read_text("utf-8") for name in names)


def constants(**values: object) -> str:
    """JavaScript that is safe inside a `<script>`."""
    lines = (f"const {name} = {json.dumps(value)};\n" for name, value in values.items())
    return "".join(lines).replace("<", "\\u003c")
