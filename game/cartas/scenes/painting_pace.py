"""How much of each frame goes to painting poses and pictures ahead."""

from game.engine.core.busy_share import BusyShare

_SLICE_SECONDS = 0.004
_BUSY_SHARE = 0.35


class PaintingPace:
    """Like the music's synthesis, painting runs in a few long slices, so most frames do none.

    It fills the frames that the music has worked in, and takes others only while those are few.
    """

    def __init__(self) -> None:
        self._busy_share = BusyShare()

    def seconds(self, music_seconds: float) -> float:
        """Call it once in a frame. With 0, paint nothing."""
        self._busy_share.start_frame()
        if not music_seconds and self._busy_share.value > _BUSY_SHARE:
            return 0.0
        self._busy_share.count_work()
        return max(0.0, _SLICE_SECONDS - music_seconds)
