"""Every model that a catalogue can name: each public function of the modules below.

A creature takes its `sway`, from -1 to 1, and faces left. A still model takes nothing.
"""

from collections.abc import Callable
from types import ModuleType
from typing import Any

from game.cartas.art.models import beasts, critters, forces, gear, giants, growth, merchants, signs
from game.engine.raster.mesh import Mesh


def _models_in(*modules: ModuleType) -> dict[str, Any]:
    return {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if not name.startswith("_") and getattr(value, "__module__", None) == module.__name__
    }


def _still(model: Callable[[], Mesh]) -> Callable[[float], Mesh]:
    return lambda sway: model()


MODELS: dict[str, Callable[[float], Mesh]] = _models_in(critters, beasts, giants, merchants) | {
    name: _still(model) for name, model in _models_in(forces, gear, growth, signs).items()
}
