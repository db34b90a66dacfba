"""Streams one piece to a mixer channel, in segments that are synthesised ahead and queued.

A channel is never stopped, only left to run out. In the browser, stopping or playing over one
corrupts the interpreter's memory.
"""

from collections import deque
from collections.abc import Iterator

from pygame.mixer import Channel, Sound

from game.engine.audio.mixer import perform
from game.engine.audio.parser import parsing
from game.engine.audio.pcm import BLOCK_BYTES, faded
from game.engine.audio.synthesiser import Synthesiser

# A channel queues just one sound, so a segment's 279 ms is the longest stall it can hide.
SEGMENT_BLOCKS = 6
# Spare segments, for passages of uncached notes, which are slower to make.
SEGMENTS_AHEAD = 3
_FADE_OUT = (1.0, 0.6, 0.3, 0.1, 0.0)
_FADE_IN = (0.0, 0.4, 1.0)


class MusicStream:
    def __init__(self, name: str, data: bytes, synthesiser: Synthesiser) -> None:
        self.name = name
        self.title = ""
        self.is_playing = False
        self._channel: Channel | None = None
        self._ready: deque[bytes] = deque()
        self._last_sent = b""
        self._is_complete = False
        self._work = self._produce_segments(data, synthesiser)

    @property
    def needs_work(self) -> bool:
        return not self._is_complete and len(self._ready) < SEGMENTS_AHEAD

    @property
    def is_behind(self) -> bool:
        return not self._is_complete and not self._ready

    @property
    def is_running_out(self) -> bool:
        """True if no segment is queued after the one that is playing."""
        is_queued = self._channel is not None and self._channel.get_queue() is not None
        return self.is_playing and self.is_behind and not is_queued

    @property
    def is_ready(self) -> bool:
        """True once it has a first segment, and its last fade-out has ended."""
        return bool(self._ready) and not (self._channel and self._channel.get_busy())

    @property
    def is_over(self) -> bool:
        is_heard = self._channel is not None and self._channel.get_busy()
        return self._is_complete and not self._ready and not is_heard

    def step(self) -> None:
        """A fraction of a millisecond of work. Raises ScoreError if the score is bad."""
        next(self._work, None)

    def start(self, channel: Channel, volume: float) -> None:
        pcm = self._ready.popleft()
        if self._last_sent:
            opening = faded(pcm, *_FADE_IN)
            pcm = opening + pcm[len(opening) :]
        self._channel, self.is_playing = channel, True
        channel.play(self._sound(pcm, volume))

    def feed(self, volume: float) -> bool:
        """Keep the channel's queue full. False if it has run dry, and must be started again."""
        channel = self._channel
        if channel is None or not channel.get_busy():
            self.is_playing = False
            return self.is_over
        if self._ready and channel.get_queue() is None:
            channel.queue(self._sound(self._ready.popleft(), volume))
        return True

    def fade_out(self, volume: float) -> None:
        """End after the segment that is being heard. `start` goes on from there."""
        channel, was_playing, self.is_playing = self._channel, self.is_playing, False
        if not (was_playing and channel and channel.get_busy()):
            return
        if channel.get_queue() is not None:
            self._ready.appendleft(self._last_sent)
        if self._ready:
            # The mixer's own fade moves once for each buffer, and would crackle.
            channel.queue(self._sound(faded(self._ready[0], *_FADE_OUT), volume))

    def _sound(self, pcm: bytes, volume: float) -> Sound:
        self._last_sent = pcm
        sound = Sound(buffer=pcm)
        sound.set_volume(volume)
        return sound

    def _produce_segments(self, data: bytes, synthesiser: Synthesiser) -> Iterator[None]:
        score = yield from parsing(data)
        self.title = score.title or self.name
        segment = b""
        for block in perform(score, synthesiser, None):
            if block:
                segment += block
                if len(segment) == SEGMENT_BLOCKS * BLOCK_BYTES:
                    self._ready.append(segment)
                    segment = b""
            yield
        if segment:
            self._ready.append(segment)
        self._is_complete = True
