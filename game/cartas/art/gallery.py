"""Every picture of the game, by category and artId: painted when first wanted, and then kept."""

from collections import deque
from collections.abc import Iterator
from time import perf_counter

from pygame import Surface

from game.cartas.art import rendering
from game.cartas.art.catalogue import Catalogue
from game.cartas.art.entries import CREATURES, Entry
from game.cartas.art.figure import Figure
from game.cartas.art.stage_landscape import StageLandscape
from game.clearing.landscape import Landscape
from game.engine.core.cache import Cache
from game.engine.core.incremental_work import Work, finished
from game.engine.raster.images import Size
from game.engine.raster.pipeline import Bounds

MAX_PICTURE_BYTES = 5 * 2**20
MAX_FIGURES = 7
MAX_PREPARED = 64
MAX_SPARE_FIGURE_BYTES = 6 * 2**20
_STEP_SECONDS = 0.006

_Key = tuple[Entry, Size, bool]
"""The last part says whether the picture has a backdrop."""


class Gallery:
    """What it returns is shared, and must not be drawn on."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._pictures: Cache[Surface] = Cache(MAX_PICTURE_BYTES)
        self._figures: dict[tuple[Entry, int, Size | None, bool], Figure] = {}
        self._extents: dict[Entry, Bounds] = {}
        self._unfinished: dict[Figure, Iterator[None]] = {}
        self._prepared: deque[Iterator[None]] = deque(maxlen=MAX_PREPARED)
        self._stage: StageLandscape | None = None
        self._measuring = self._measure_files()

    def use(self, catalogue: Catalogue) -> None:
        """Switches catalogue. A stage that didn't change is not painted again."""
        self.clear()
        self._extents.clear()
        self.catalogue, self._measuring = catalogue, self._measure_files()

    def picture(self, category: str, art_id: str, size: Size) -> Surface:
        """Opaque: the subject before a backdrop."""
        return finished(self._kept(self._key(category, art_id, size, True)))

    def painting(self, category: str, art_id: str, size: Size) -> Work[Surface]:
        """`picture`, with pauses where it takes long."""
        deadline = perf_counter() + _STEP_SECONDS
        for _ in self._kept(self._key(category, art_id, size, True)):
            if perf_counter() > deadline:
                yield
                deadline = perf_counter() + _STEP_SECONDS
        return self.picture(category, art_id, size)

    def icon(self, category: str, art_id: str, side: int) -> Surface:
        """Transparent around the subject."""
        return finished(self._kept(self._key(category, art_id, (side, side), False)))

    def figure(
        self,
        category: str,
        art_id: str,
        height: float,
        room: Size | None = None,
        acts: bool = False,
    ) -> Figure:
        """`height` is the hero's, in pixels. A creature too large for `room` is shrunk.

        Only one that `acts` gets the pictures of its attack, hurt and death.
        """
        entry = self.catalogue.find(category, art_id)
        key = entry, round(height), room, acts
        figure = self._figures.pop(key, None)
        if figure is None:
            if entry not in self._extents and not entry.model_files:
                self._extents[entry] = finished(rendering.extent_at_rest(entry))
            figure = Figure(*key, self._extents.get(entry))
            self._unfinished[figure] = figure.painting()
        self._figures[key] = figure
        if len(self._figures) > MAX_FIGURES:
            self._drop_oldest_figure()
        return figure

    def stage(self, art_id: str) -> Landscape:
        """For `Clearing.frame`. Only the latest is kept."""
        style = self.catalogue.landscape("stages", art_id)
        if self._stage is None or self._stage.style != style:
            self._stage = StageLandscape(style)
        return self._stage

    def trim(self) -> None:
        """Frees all but the latest figures. Call it between screens, when none is shown."""
        while sum(figure.bytes for figure in self._figures.values()) > MAX_SPARE_FIGURE_BYTES:
            self._drop_oldest_figure()
        self.catalogue.release()

    def prepare(self, category: str, art_id: str, size: Size) -> None:
        """Have `work` paint this picture before it is wanted."""
        self._queue(self._key(category, art_id, size, True))

    def prepare_icon(self, category: str, art_id: str, side: int) -> None:
        self._queue(self._key(category, art_id, (side, side), False))

    def work(self, seconds: float = 0.0) -> bool:
        """Paint a step ahead, and more until `seconds` have passed. Says whether there was one."""
        deadline, has_worked = perf_counter() + seconds, self._step()
        while perf_counter() < deadline and self._step():
            pass
        return has_worked

    def clear(self) -> None:
        for kept in (self._figures, self._unfinished, self._prepared):
            kept.clear()
        self._pictures.cache_clear()
        self.catalogue.release()

    def _measure_files(self) -> Iterator[None]:
        """Ahead of any fight, so that laying one out never waits for a model file."""
        for category, entry in self.catalogue.entries_with_files():
            if category in CREATURES and entry not in self._extents:
                self._extents[entry] = yield from rendering.extent_at_rest(entry)
                for file in entry.model_files:
                    file.release()

    def _drop_oldest_figure(self) -> None:
        self._unfinished.pop(self._figures.pop(next(iter(self._figures))), None)

    def _queue(self, key: _Key) -> None:
        if self._pictures.get(key) is None:
            self._prepared.append(self._kept(key))

    def _step(self) -> bool:
        if self._unfinished:
            figure = next(iter(self._unfinished))
            painting = self._unfinished.pop(figure)
            # To the back of the line, so that all come alive together.
            if next(painting, False) is None:
                self._unfinished[figure] = painting
            return True
        if not self._prepared:
            return next(self._measuring, False) is None
        if next(self._prepared[0], False) is not None:
            self._prepared.popleft()
        return True

    def _key(self, category: str, art_id: str, size: Size, has_backdrop: bool) -> _Key:
        return (
            self.catalogue.find(category, art_id),
            (max(1, size[0]), max(1, size[1])),
            has_backdrop,
        )

    def _kept(self, key: _Key) -> Work[Surface]:
        entry, size, has_backdrop = key
        if (image := self._pictures.get(key)) is not None:
            return image
        image = yield from (rendering.picture if has_backdrop else rendering.cutout)(entry, size)
        # It may have been asked for, and painted at once, between two of those steps.
        return self._pictures.get(key) or self._pictures.put(key, image, 4 * size[0] * size[1])
