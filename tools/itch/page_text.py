"""The page's text, from the games' own descriptors."""

from html import escape

from game.engine.descriptor import Games, credits_of
from game.engine.text import tr
from game.engine.ui.credits import ENGINE_CREDITS
from game.packer.description import HOW_TO_PLAY, tagline


def page_text(games: Games) -> str:
    """In the current language. It is HTML, which itch.io's editor takes as it is."""
    parts = [_element("h1", next(iter(games.values())).title), _element("p", tagline(games))]
    for game in games.values():
        if game.about:
            parts += [_element("h2", game.title)] * (len(games) > 1) + [_element("p", game.about)]
    lines = (*credits_of(games.values()), *ENGINE_CREDITS)
    parts += [_element("p", HOW_TO_PLAY), _element("h2", "Créditos")]
    parts += ["<ul>", *(_element("li", line) for line in lines), "</ul>"]
    return "\n".join(['<meta charset="utf-8">', *parts, ""])


def _element(tag: str, text: str) -> str:
    return f"<{tag}>{escape(tr(text), quote=False)}</{tag}>"
