"""Chooses which of several fingers on the screen is the pointer."""

from math import inf

from game.engine.host.inputs import Pointer

# A drag that has stood still for this long may be a resting finger.
_STILL_SECONDS = 0.5


class PrimaryFinger:
    """A finger that lands on a button becomes the pointer, so a resting thumb blocks nothing."""

    def __init__(self) -> None:
        self._primary: Pointer | None = None
        self._ignored: set[int] = set()
        self._moved_at = -inf

    def handle(
        self, pointer: Pointer, now: float, is_on_button: bool, is_dragging: bool
    ) -> list[Pointer]:
        """The events to pass on: none for an ignored finger, and two when another takes over."""
        if not pointer.is_touch:
            return [pointer]
        primary, is_over = self._primary, pointer.action in ("up", "cancel")
        if pointer.action == "down":
            self._ignored.discard(pointer.finger)
            if primary is not None and primary.finger != pointer.finger:
                if is_on_button and not (is_dragging and now < self._moved_at + _STILL_SECONDS):
                    self._ignored.add(primary.finger)
                    self._primary = pointer
                    return [primary._replace(action="cancel"), pointer]
                self._ignored.add(pointer.finger)
        if pointer.finger in self._ignored:
            if is_over:
                self._ignored.remove(pointer.finger)
            return []
        self._primary, self._moved_at = None if is_over else pointer, now
        return [pointer]
