"""Sound effects: tiny scores, synthesised once and kept."""

from collections.abc import Callable, Iterable

from pygame.mixer import Sound

from game.engine.audio.parser import parsing
from game.engine.audio.performance import perform
from game.engine.audio.score import ScoreError
from game.engine.audio.synthesiser import Synthesiser
from game.engine.audio.work import Work
from game.engine.core.cache import Cache

FOLDER = "effects/"
CACHE_BYTES = 2_500_000
# Any later, an effect would no longer belong to what caused it.
_PATIENCE = 0.35


class Effects:
    def __init__(
        self, read_score: Callable[[str], bytes], synthesiser: Synthesiser, errors: dict[str, str]
    ) -> None:
        self.sounds: Cache[Sound] = Cache(CACHE_BYTES)
        self._read_score = read_score
        self._synthesiser = synthesiser
        self._errors = errors
        self._jobs: dict[str, Work[None]] = {}
        self._asked_at: dict[str, float] = {}

    @property
    def needs_work(self) -> bool:
        return bool(self._jobs)

    @property
    def is_awaited(self) -> bool:
        return not self._asked_at.keys().isdisjoint(self._jobs)

    def prepare(self, names: Iterable[str]) -> None:
        for name in names:
            is_known = name in self._jobs or FOLDER + name in self._errors
            if not is_known and self.sounds.get(name) is None:
                self._jobs[name] = self._making(name)

    def ask(self, name: str, now: float) -> None:
        self._asked_at[name] = now
        self.prepare([name])

    def play_asked(self, now: float, volume: float) -> None:
        for name, asked_at in list(self._asked_at.items()):
            is_late = now - asked_at > _PATIENCE
            if name in self._jobs and not is_late:
                continue
            del self._asked_at[name]
            if not is_late and (sound := self.sounds.get(name)):
                sound.set_volume(volume)
                sound.play()

    def step(self) -> None:
        name = next(filter(self._jobs.__contains__, self._asked_at), next(iter(self._jobs)))
        try:
            next(self._jobs[name])
        except StopIteration:
            del self._jobs[name]

    def _making(self, name: str) -> Work[None]:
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
