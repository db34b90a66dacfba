"""Reading a model from a file of any kind that we know."""

import posixpath
from math import isfinite

from game.engine.core.incremental_work import Work
from game.engine.raster.model_files.errors import MAX_COORDINATE, ModelError
from game.engine.raster.model_files.gltf import read_gltf
from game.engine.raster.model_files.model import Model, bounds
from game.engine.raster.model_files.obj import read_obj
from game.engine.raster.model_files.sources import Files, Source

_READERS = {".glb": read_gltf, ".gltf": read_gltf, ".obj": read_obj}


def read_model(files: Files, path: str, takes_jpeg: bool = False) -> Work[Model]:
    """The model at `path`, which can reach nothing but `files`. Raises ModelError.

    The page has no JPEG decoder, so what must also play there is read without `takes_jpeg`.
    """
    suffix = posixpath.splitext(path)[1].lower()
    if suffix not in _READERS:
        kind = f"{suffix:.20} files are" if suffix else "a file with no extension is"
        raise ModelError(path, "", f"{kind} not supported; export .glb, .gltf or .obj")
    source = Source(files, takes_jpeg)
    if not source.read(path).strip():
        raise ModelError(path, "", "the file is empty")
    model = yield from _READERS[suffix](source, path)
    mesh = yield from model.posed()
    if not mesh.parts:
        raise ModelError(path, "", "has no faces to draw")
    low, high = yield from bounds(mesh)
    total = sum(sum(map(sum, part.vertices)) for part in mesh.parts)
    if not isfinite(total) or max(*high, -min(low)) > MAX_COORDINATE:
        raise ModelError(path, "", f"reaches farther than {MAX_COORDINATE:g} from its origin")
    if max(b - a for a, b in zip(low, high, strict=True)) < 1 / MAX_COORDINATE:
        raise ModelError(path, "", "has no size: all its vertices are at one point")
    return model._replace(files=tuple(source.used))
