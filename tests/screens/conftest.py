"""Follows the lettering, and leaves out the painting that no text depends on."""

import sys
from importlib import import_module
from pathlib import Path

import pytest

import game
from game.cartas.art.figure import Figure
from game.cartas.art.gallery import Gallery
from game.cartas.art.map_background import MapBackground
from game.clearing.clearing import Clearing
from game.engine.raster.images import opaque_surface, transparent_surface
from game.engine.ui import compositor, glass, overlay
from game.jokenghost import art
from tests.cartas.scenes.player import Player
from tests.screens.lettering import follow_lettering
from tests.screens.walker import PICTURES


@pytest.fixture(scope="module", autouse=True)
def instrumented():
    root = Path(game.__file__).parent
    for folder in ("engine/ui", "hub", "anima", "cartas/scenes", "jokenghost"):
        for path in (root / folder).rglob("[a-z]*.py"):
            import_module(".".join(path.relative_to(root.parent).with_suffix("").parts))
    with pytest.MonkeyPatch.context() as patch:
        _empty_caches()
        follow_lettering(patch)
        _skip_compositing(patch)
        if PICTURES:
            patch.setattr(Player, "has_stages", True)
        else:
            _skip_scenery(patch)
        yield
    _empty_caches()


def _empty_caches():
    """A picture from another test has no record of its text, and one from here has no art."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("game.engine.ui", "game.cartas.scenes", "game.jokenghost.scenes")):
            for value in list(vars(module).values()):
                if hasattr(value, "cache_clear") and not isinstance(value, type):
                    value.cache_clear()
    import_module("tests.cartas.scenes.player")._clearing.cache_clear()


def _skip_compositing(patch):
    """The walker paints the widgets itself, and only where it looks."""
    patch.setattr(overlay.Overlay, "over", lambda self, picture, *_: picture)
    for steps in ("painting_ahead", "repainting_glass"):
        patch.setattr(overlay.Overlay, steps, lambda *_: iter(()))
    patch.setattr(compositor.Compositor, "show", lambda *_: [])


def _skip_scenery(patch):
    def set_view(self, camera, viewport, landscape=None):
        self.stand_in = opaque_surface(viewport.size)

    def picture(self, category, art_id, size):
        return opaque_surface(size)

    def painting(self, category, art_id, size):
        yield from ()
        return opaque_surface(size)

    def icon(self, category, art_id, side):
        image = transparent_surface((side, side))
        image.fill("white", image.get_rect().inflate(-side // 5, -side // 5))
        return image

    for owner, stand_ins in {
        Clearing: {
            "has_first_pass": True,
            "is_finished": True,
            "set_view": set_view,
            "work": lambda _: False,
            "picture": lambda self, seconds, sprites: compositor.Picture(self.stand_in, sprites),
        },
        Gallery: {"picture": picture, "painting": painting, "icon": icon, "work": lambda *_: False},
        Figure: {"sprites": lambda *_, **pose: []},
        MapBackground: {
            "frame": lambda self, plan, style: setattr(self, "image", opaque_surface(plan.size))
        },
        glass.Glass: {"_frosted": lambda self, area, canvas: opaque_surface(area.size)},
        art: {"paint_backdrop": lambda *_: None},
    }.items():
        for name, stand_in in stand_ins.items():
            patch.setattr(owner, name, stand_in)
