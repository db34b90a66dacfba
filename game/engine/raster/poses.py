"""Keeping the smooth-edged pictures of a looping animation."""

from collections.abc import Callable, Hashable

from pygame import Surface

Pose = tuple[Surface, int, int]
"""A picture, and where its corner lies from the point that it stands on."""


class PoseCache:
    """Holds at most `max_bytes`. Once it is full, further poses are painted each time.

    It never evicts: a loop visits its poses in turn, so dropping the oldest would always miss.
    """

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self.bytes = 0
        self._poses: dict[Hashable, Pose] = {}

    def get(self, key: Hashable, paint: Callable[[], Pose]) -> Pose:
        pose = self._poses.get(key)
        if pose is None:
            pose = paint()
            size = pose[0].get_pitch() * pose[0].get_height()
            if self.bytes + size <= self.max_bytes:
                self._poses[key] = pose
                self.bytes += size
        return pose

    def clear(self) -> None:
        self._poses.clear()
        self.bytes = 0
