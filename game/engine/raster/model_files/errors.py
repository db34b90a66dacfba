"""Why a model is refused, and the limits past which it is."""

MAX_FILE_BYTES = 32 * 2**20
MAX_TRIANGLES = 100_000
MAX_TEXTURE_SIDE = 4096
MAX_NODES = 10_000
# These two bound the work for a small file that refers to the same data many times.
MAX_NUMBERS = 8_000_000
MAX_TEXTURE_PIXELS = 4 * MAX_TEXTURE_SIDE**2
MAX_COORDINATE = 1e12


class ModelError(ValueError):
    """`place` is a line of an OBJ or MTL file, a path in a glTF's JSON, or empty."""

    def __init__(self, file: str, place: str, cause: str) -> None:
        super().__init__(": ".join(filter(None, (file, place, cause))))
        self.file, self.place, self.cause = file, place, cause


TOO_MANY_TRIANGLES = f"more than {MAX_TRIANGLES:,} triangles; decimate the model"
