"""The built-in models: each public function of the modules that `index` lists.

A creature takes its `Stance` and faces left. Any other model takes nothing.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from game.cartas.art.models.index import MODULE_OF
from game.cartas.art.stances import REST, Stance
from game.engine.raster.mesh import Mesh


def built(name: str, stance: Stance = REST) -> Mesh:
    return _function(name)(stance) if is_creature(name) else _function(name)()


def is_creature(name: str) -> bool:
    return _function(name).__code__.co_argcount > 0


def is_scenery(name: str) -> bool:
    """Scenery is solid, and in the stage's units. The others are reliefs, seen from the front."""
    return MODULE_OF[name].startswith("scenery.")


@cache
def _function(name: str) -> Callable[..., Mesh]:
    """Its module is imported now, so that a run loads only the models that it meets."""
    function: Callable[..., Mesh] = getattr(import_module(f"{__name__}.{MODULE_OF[name]}"), name)
    return function
