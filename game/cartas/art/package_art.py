"""The model files and pictures that a package brings. Each is read when it is first drawn."""

import re
from itertools import product

from pygame import Surface

from game.cartas.art.stances import Action, Stance
from game.engine.core.incremental_work import Work
from game.engine.raster.images import with_alpha
from game.engine.raster.mesh import Mesh
from game.engine.raster.model_files.errors import ModelError
from game.engine.raster.model_files.model import Model
from game.engine.raster.model_files.sources import Files, Source
from game.engine.raster.model_files.textures import ImageError, decoded

MODEL_SUFFIXES = ".glb", ".gltf", ".obj"
MAX_IMAGE_SIDE = 2048
# Our own name first, then what kits often call it.
_ANIMATION_WORDS = {
    Action.IDLE: ("idle",),
    Action.ATTACK: ("attack",),
    Action.HURT: ("hurt", "hit", "damage"),
    Action.DEATH: ("death", "die", "dead"),
}
_WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


class ModelFile:
    """`frame` is its centre and half its longer side at rest, for each turn that was measured."""

    def __init__(self, files: Files, path: str) -> None:
        self.files, self.path = files, path
        self.frames: dict[float, tuple[float, float, float]] = {}
        self._model: Model | ModelError | None = None
        self._reading: Work[Model] | None = None

    def read(self) -> Work[Model]:
        """Several jobs may wait on it together. Raises ModelError."""
        # Not at the top, since most players never need the readers.
        from game.engine.raster.model_files.reading import read_model

        while self._model is None:
            self._reading = self._reading or read_model(self.files, self.path)
            try:
                next(self._reading)
            except StopIteration as end:
                self._model, self._reading = end.value, None
            except ModelError as error:
                self._model, self._reading = error, None
            else:
                yield
        if isinstance(self._model, ModelError):
            raise self._model.with_traceback(None)
        return self._model

    def release(self) -> None:
        self._model = None

    def posed(self, stance: Stance) -> Work[tuple[Mesh, bool]]:
        """Also says whether an animation showed the stance. If none does, it stands at rest."""
        model = yield from self.read()
        if (name := animation_for(stance.action, list(model.animations))) is not None:
            return (yield from model.posed(name, stance.share)), True
        return (yield from model.posed(animation_for(Action.IDLE, list(model.animations)))), False


class ImageFile:
    """Once it is read, `is_cut_out` says whether any of its corners is transparent."""

    def __init__(self, files: Files, path: str) -> None:
        self.files, self.path = files, path
        self.is_cut_out = False
        self._image: Surface | None = None

    def read(self) -> Surface:
        """Without its transparent margins. Raises ModelError."""
        if self._image is None:
            try:
                data = Source(self.files).read(self.path)
                image = with_alpha(decoded(data, MAX_IMAGE_SIDE, takes_jpeg=False))
            except ImageError as error:
                raise ModelError(self.path, "", str(error)) from error
            if not (box := image.get_bounding_rect()).w:
                raise ModelError(self.path, "", "every pixel is transparent")
            corners = product((0, image.width - 1), (0, image.height - 1))
            self.is_cut_out = any(image.get_at(corner).a < 255 for corner in corners)
            self._image = image.subsurface(box)
        return self._image

    def release(self) -> None:
        self._image = None


def animation_for(action: Action, names: list[str]) -> str | None:
    """The plainest name with the action's word in it, as in "Armature|Attack" or "attack-1"."""
    words_of = {name: [word.lower() for word in _WORD.findall(name)] for name in names}
    for word in _ANIMATION_WORDS[action]:
        if found := [name for name in names if word in words_of[name]]:
            return min(found, key=lambda name: len(words_of[name]))
    return None
