"""Chooses which of several fingers on the screen is the pointer."""

from math import inf

from game.engine.host.inputs import Pointer

# A drag that has stood still for this long may be a resting finger.
_STILL_SECONDS = 0.5


class PrimaryFinger:
    """A finger that lands on a button becomes the pointer, so a resting thumb blocks nothing."""

    def __init__(self) -> None:
        self._leader: Pointer | None = None
        self._ignored: set[int] = set()
        self._moved_at = -inf

    def follow(
        self, pointer: Pointer, now: float, is_on_button: bool, is_dragging: bool
    ) -> list[Pointer]:
        """What this event means for the one pointer."""
        if not pointer.is_touch:
            return [pointer]
        leader, is_over = self._leader, pointer.action in ("up", "cancel")
        if pointer.action == "down":
            self._ignored.discard(pointer.finger)
            if leader is not None and leader.finger != pointer.finger:
                if is_on_button and not (is_dragging and now < self._moved_at + _STILL_SECONDS):
                    self._ignored.add(leader.finger)
                    self._leader = pointer
                    return [leader._replace(action="cancel"), pointer]
                self._ignored.add(pointer.finger)
        if pointer.finger in self._ignored:
            if is_over:
                self._ignored.remove(pointer.finger)
            return []
        self._leader, self._moved_at = None if is_over else pointer, now
        return [pointer]
