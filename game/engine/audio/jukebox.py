"""Plays a game's music and sound effects by name. Call `pump` once in each frame."""

from collections.abc import Callable, Collection, Iterable
from time import perf_counter

from pygame import mixer

from game.engine.audio.effects import Effects
from game.engine.audio.packed_samples import RATE
from game.engine.audio.score import ScoreError
from game.engine.audio.stream import MusicStream
from game.engine.audio.synthesiser import Synthesiser
from game.engine.core.busy_share import BusyShare

MIXER_FORMAT = RATE, -16, 2
# Synthesis runs in a few long slices, so that most frames do none.
SLICE_SECONDS = 0.0019
# When frames are slow and the music falls behind, a slice may grow to this share of a frame.
_CATCH_UP_SHARE, _LONGEST_SLICE = 0.11, 0.02
# A few longer frames are better than a gap, or than a piece that starts late.
_URGENT_SLICE_FACTOR, _LATE_START = 1.7, 0.3
_MUSIC_CHANNELS, _CHANNELS = 2, 12
# While more than this share of recent frames did any work, slices grow and effects wait.
_SPARE_SHARE = 0.3


class Counters:
    """For benchmarks. `start_latency` is how long the last piece took to start, once it could."""

    def __init__(self) -> None:
        self.synthesis_seconds = 0.0
        self.underruns = 0
        self.start_latency: float | None = None


class Jukebox:
    """Make one after the mixer is opened with MIXER_FORMAT. With no mixer it does nothing.

    `read_score` gives the bytes of "menu", or of "effects/click". Nothing reaches the mixer until
    `can_start` returns True. Returning to the previous piece resumes it, unless it is one of the
    `one_shots`. A score that can't be read or parsed is silent, and `errors` says why.
    """

    def __init__(
        self,
        read_score: Callable[[str], bytes],
        can_start: Callable[[], bool] = lambda: True,
        one_shots: Collection[str] = (),
        clock: Callable[[], float] = perf_counter,
    ) -> None:
        self.music_on = True
        self.music_volume = 0.6
        self.effects_volume = 0.7
        # How long the last pump spent on synthesis.
        self.work_seconds = 0.0
        self.counters = Counters()
        self.errors: dict[str, str] = {}
        self._read_score = read_score
        self._can_start = can_start
        self._one_shots = one_shots
        self._clock = clock
        self._synthesiser = Synthesiser()
        self._effects = Effects(read_score, self._synthesiser, self.errors)
        self._wanted: str | None = None
        self._stream: MusicStream | None = None
        self._paused: MusicStream | None = None
        self._title: str | None = None
        self._waiting_since: float | None = None
        self._volume = self.music_volume
        self._last_pump = clock()
        self._busy_share = BusyShare()
        self._channels = self._reserve_channels()

    @property
    def title(self) -> str | None:
        """The title of the piece that is playing."""
        return self._title if self.music_on else None

    @property
    def is_starting(self) -> bool:
        """True while the wanted piece waits for its first segment to be synthesised."""
        stream = self._stream if self.music_on else None
        return stream is not None and stream.is_behind and not stream.is_playing

    @property
    def cache_bytes(self) -> int:
        return self._synthesiser.cache_bytes + self._effects.sounds.size

    def play(self, name: str | None) -> None:
        """Fade to this piece, or to silence. Naming the same one again does nothing."""
        if name != self._wanted:
            self._wanted, self._title = name, None
            self._waiting_since = self._clock()

    def release_memory(self) -> None:
        """Stop the music and free the cached notes. Call it before you stop calling `pump`."""
        self.play(None)
        self.pump()
        self._synthesiser.clear_caches()

    def effect(self, name: str) -> None:
        """Play it at the next pump or, the first time, as soon as it is synthesised."""
        if self._is_open and self.effects_volume > 0 and self._can_start():
            self._effects.request(name, self._clock())

    def prepare_effects(self, names: Iterable[str]) -> None:
        """Synthesise these in spare frames, so that even their first use is prompt."""
        self._effects.prepare(names)

    def pump(self) -> None:
        if not self._is_open:
            return
        now = self._clock()
        frame_seconds, self._last_pump = now - self._last_pump, now
        self._switch_piece()
        self._work(now, frame_seconds)
        self._effects.play_requested(now, _clamped(self.effects_volume))
        if self._stream is None:
            return
        if self.music_on and self._can_start():
            self._keep_playing(self._stream)
        else:
            self._stream.fade_out(self._volume)
            self._title, self._waiting_since = None, now

    @property
    def _is_open(self) -> bool:
        return bool(self._channels) and mixer.get_init() is not None

    def _reserve_channels(self) -> list[mixer.Channel]:
        opened = mixer.get_init()
        if opened != MIXER_FORMAT:
            if opened is not None:
                self.errors["mixer"] = f"its format is {opened}, and must be {MIXER_FORMAT}"
            return []
        mixer.set_num_channels(max(mixer.get_num_channels(), _CHANNELS))
        mixer.set_reserved(_MUSIC_CHANNELS)
        return [mixer.Channel(index) for index in range(_MUSIC_CHANNELS)]

    def _switch_piece(self) -> None:
        if self._volume != _clamped(self.music_volume):
            self._volume = _clamped(self.music_volume)
            for channel in self._channels:
                for sound in filter(None, (channel.get_sound(), channel.get_queue())):
                    sound.set_volume(self._volume)
        leaving, name = self._stream, None if self._wanted in self.errors else self._wanted
        if name == (leaving.name if leaving else None):
            return
        self._stream = None
        if self._paused and self._paused.name == name:
            self._stream, self._paused = self._paused, None
        elif name is not None:
            try:
                self._stream = MusicStream(name, self._read_score(name), self._synthesiser)
            except OSError as error:
                self.errors[name] = str(error)
        if leaving:
            leaving.fade_out(self._volume)
            is_kept = leaving.name not in self._one_shots and not leaving.is_over
            self._paused = leaving if is_kept else None

    def _work(self, now: float, frame_seconds: float) -> None:
        stream, effects = self._stream if self.music_on else None, self._effects
        self.work_seconds = 0.0
        seconds, is_hurried = SLICE_SECONDS, self._busy_share.value > _SPARE_SHARE
        self._busy_share.start_frame()
        job: MusicStream | Effects
        if stream and stream.is_behind and (stream.is_playing or not effects.is_awaited):
            job = stream
            seconds = min(max(seconds, frame_seconds * _CATCH_UP_SHARE), _LONGEST_SLICE)
            waited = 0.0 if self._waiting_since is None else now - self._waiting_since
            is_hurried |= stream.is_running_out or waited > _LATE_START
        elif effects.is_awaited:
            job = effects
        elif stream and stream.needs_work:
            job = stream
        elif effects.needs_work and self._busy_share.value < _SPARE_SHARE:
            job = effects
        else:
            return
        self._busy_share.count_work()
        if is_hurried:
            seconds *= _URGENT_SLICE_FACTOR
        try:
            while job.needs_work and self._clock() < now + seconds:
                job.step()
        except ScoreError as error:
            self.errors[self._wanted or ""] = str(error)
        self.work_seconds = self._clock() - now
        self.counters.synthesis_seconds += self.work_seconds

    def _keep_playing(self, stream: MusicStream) -> None:
        if stream.is_playing:
            if not stream.feed(self._volume):
                self.counters.underruns += 1
        elif stream.is_ready and (channel := self._free_channel()):
            stream.start(channel, self._volume)
            if self._waiting_since is not None:
                self.counters.start_latency = self._clock() - self._waiting_since
        if stream.is_playing:
            self._title, self._waiting_since = stream.title, None
        elif stream.is_over:
            self._title = None

    def _free_channel(self) -> mixer.Channel | None:
        # Until its fade has left the queue, the last piece is still at full volume.
        if any(channel.get_queue() is not None for channel in self._channels):
            return None
        return next((channel for channel in self._channels if not channel.get_busy()), None)


def _clamped(volume: float) -> float:
    return min(max(volume, 0.0), 1.0)
