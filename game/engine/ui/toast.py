"""A short message that shows for a few seconds, and finding a place where it covers nothing."""

from collections.abc import Iterable, Sequence

from pygame import Rect

SECONDS = 3.2


class Toast:
    """`text` is empty when nothing is shown. A minor notice never replaces an important one."""

    def __init__(self) -> None:
        self.text = ""
        self.is_minor = False
        self._left = 0.0

    def say(self, text: str, is_minor: bool = False) -> None:
        if not (is_minor and self.text and not self.is_minor):
            self.text, self.is_minor, self._left = text, is_minor, SECONDS

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self.text = ""


def free_place(
    sizes: Iterable[tuple[int, int]], room: Rect, occupied: Sequence[Rect], gap: int
) -> Rect | None:
    """The highest, most central free place in the room, for the first size that fits."""
    tops = sorted({room.top, *(box.bottom + gap for box in occupied)})
    for width, height in sizes:
        for top in tops:
            band = Rect(room.x, top, room.w, height)
            if not room.contains(band):
                continue
            across = [occupied[index] for index in band.collidelistall(occupied)]
            middle = room.centerx - width // 2
            lefts = [middle, *(box.right + gap for box in across)]
            lefts += [box.left - gap - width for box in across]
            for left in sorted(lefts, key=lambda left: abs(left - middle)):
                place = Rect(left, top, width, height)
                if room.contains(place) and place.collidelist(across) < 0:
                    return place
    return None
