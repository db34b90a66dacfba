"""Sound effects: tiny scores, synthesised once and kept."""

from collections.abc import Callable, Iterable

from pygame.mixer import Sound

from game.engine.audio.mixer import perform
from game.engine.audio.parser import parsing
from game.engine.audio.score import ScoreError
from game.engine.audio.synthesiser import Synthesiser
from game.engine.core.cache import Cache
from game.engine.core.incremental_work import Work

FOLDER = "effects/"
CACHE_BYTES = 2_500_000
# Seconds. An effect that is not ready by then is dropped, since it would sound out of place.
_MAX_DELAY = 0.35


class Effects:
    def __init__(
        self, read_score: Callable[[str], bytes], synthesiser: Synthesiser, errors: dict[str, str]
    ) -> None:
        self.sounds: Cache[Sound] = Cache(CACHE_BYTES)
        self._read_score = read_score
        self._synthesiser = synthesiser
        self._errors = errors
        self._jobs: dict[str, Work[None]] = {}
        self._requested_at: dict[str, float] = {}

    @property
    def needs_work(self) -> bool:
        return bool(self._jobs)

    @property
    def is_awaited(self) -> bool:
        return not self._requested_at.keys().isdisjoint(self._jobs)

    def prepare(self, names: Iterable[str]) -> None:
        for name in names:
            is_known = name in self._jobs or FOLDER + name in self._errors
            if not is_known and self.sounds.get(name) is None:
                self._jobs[name] = self._synthesise(name)

    def request(self, name: str, now: float) -> None:
        self._requested_at[name] = now
        self.prepare([name])

    def play_requested(self, now: float, volume: float) -> None:
        for name, requested_at in list(self._requested_at.items()):
            is_late = now - requested_at > _MAX_DELAY
            if name in self._jobs and not is_late:
                continue
            del self._requested_at[name]
            if not is_late and (sound := self.sounds.get(name)):
                sound.set_volume(volume)
                sound.play()

    def step(self) -> None:
        name = next(filter(self._jobs.__contains__, self._requested_at), next(iter(self._jobs)))
        try:
            next(self._jobs[name])
        except StopIteration:
            del self._jobs[name]

    def _synthesise(self, name: str) -> Work[None]:
        try:
            score = yield from parsing(self._read_score(FOLDER + name))
        except (OSError, ScoreError) as error:
            self._errors[FOLDER + name] = str(error)
            return
        blocks = []
        for block in perform(score, self._synthesiser, 1):
            blocks.append(block)
            yield
        pcm = b"".join(blocks)
        self.sounds.put(name, Sound(buffer=pcm), len(pcm))
