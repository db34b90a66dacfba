"""The cache of painted card faces. Painting is spread over frames, and memory is limited."""

from collections.abc import Generator

from pygame import Rect, Surface

from game.cartas.art.gallery import Gallery
from game.cartas.scenes.cards.face import Face
from game.cartas.scenes.cards.face_painting import ASPECT, painting, size_of
from game.cartas.scenes.cards.number_colors import Palette
from game.engine.raster.images import Size

BUDGET_BYTES = 10 * 2**20
_Key = tuple[Face, Size, int, float, Palette]


class CardCache:
    """Unlike `Cache`, it never evicts a face that is on screen."""

    def __init__(self, gallery: Gallery, palette: Palette) -> None:
        self.gallery = gallery
        self.palette = palette
        # Pixels in a unit of layout, which sets the smallest lettering.
        self.unit = 1.0
        self._faces: dict[_Key, Surface] = {}
        self._on_show: set[_Key] = set()
        self._bytes = 0
        self._queue: dict[_Key, Generator[None, None, Surface]] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self._queue)

    @property
    def has_room(self) -> bool:
        return self._bytes < BUDGET_BYTES * 0.7

    def begin(self) -> None:
        """Call it before a screen asks for its faces. Earlier requests are forgotten."""
        self._on_show.clear()

    def clear(self) -> None:
        self._faces.clear()
        self._queue.clear()
        self._bytes = 0

    def face(self, face: Face, size: Size, picture_width: int = 0) -> Surface | None:
        """None until `work` has painted it. Faces of one `picture_width` share a picture."""
        key = face, size, picture_width or size[0], self.unit, self.palette
        self._on_show.add(key)
        if (image := self._faces.pop(key, None)) is not None:
            self._faces[key] = image
        elif key not in self._queue:
            self._queue[key] = painting(*key, self.gallery)
        return image

    def work(self) -> bool:
        """Does one step of painting, and returns whether it finished a face."""
        for key in [key for key in self._queue if key not in self._on_show]:
            del self._queue[key]
        for key, steps in self._queue.items():
            try:
                next(steps)
            except StopIteration as done:
                del self._queue[key]
                self._keep(key, done.value)
                return True
            break
        return False

    def _keep(self, key: _Key, image: Surface) -> None:
        self._faces[key] = image
        self._bytes += 4 * image.width * image.height
        for old in [old for old in self._faces if old not in self._on_show]:
            if self._bytes <= BUDGET_BYTES:
                break
            dropped = self._faces.pop(old)
            self._bytes -= 4 * dropped.width * dropped.height


def fitted(rect: Rect) -> Rect:
    """The largest card in the middle of this place."""
    card = Rect((0, 0), size_of(max(8, min(rect.w, round(rect.h * ASPECT)))))
    card.center = rect.center
    return card
