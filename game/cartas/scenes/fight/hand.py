"""The cards in the hand as they move: dealt, fanned, lifted, played and discarded."""

from math import exp
from typing import NamedTuple

from pygame import Surface
from pygame.transform import rotozoom, scale_by

from game.cartas.scenes.cards.card_cache import CardCache
from game.cartas.scenes.cards.face import Face
from game.cartas.scenes.cards.face_painting import back
from game.cartas.scenes.cards.widget_looks import DIM, SHADOW, aura
from game.cartas.scenes.fight.layout import CardPlace, Layout
from game.engine.raster.images import Size, tinted
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.glass_skin.plates import stamp
from game.engine.ui.shapes import Paint
from game.engine.ui.tween import between, ease_in_out

Point = tuple[float, float]
_PLAYABLE: Paint = (60, 190, 255, 190)
_DEAL_SECONDS, _FLIGHT_SECONDS, _SWIFTNESS = 0.07, 0.28, 15


class HandCard(NamedTuple):
    key: str
    face: Face
    is_playable: bool


class _Card:
    def __init__(self, held: HandCard, seat: CardPlace, start: Point, delay: float) -> None:
        self.held, self.seat, self.delay = held, seat, delay
        self.x, self.y = start
        self.size = 0.25
        self.face: Surface | None = None
        # With what it was made from.
        self.resting: tuple[object, Surface] | None = None

    @property
    def made_of(self) -> object:
        return self.face, self.held.is_playable, self.seat.degrees, self.seat.box.w


class _Flight(NamedTuple):
    image: Surface
    start: Point
    end: Point
    began: float


class Hand:
    """`lifted` is the key of the card that is being read. `carried` is where it is dragged to."""

    def __init__(self, faces: CardCache, layout: Layout) -> None:
        self.lifted: str | None = None
        self.carried: Point | None = None
        self._faces = faces
        self._layout = layout
        self._cards: dict[str, _Card] = {}
        self._flights: list[_Flight] = []
        self._now = 0.0
        # One card at its full size, in its aura: a whole hand of them would take 10 MiB.
        self._last_large: tuple[object, Surface] | None = None
        # Cards keep their size until the hand is dealt again, so that a play repaints none.
        self._most = 0

    def hold(self, cards: list[HandCard], is_dealt: bool = True) -> list[CardPlace]:
        """New cards come from the draw pile, and those that are gone go to the discards."""
        layout, keys = self._layout, {held.key for held in cards}
        for key in [key for key in self._cards if key not in keys]:
            self.throw(key, layout.discard.center)
        self._most = max(self._most, len(cards)) if cards else 0
        seats, before, delay = layout.seats(len(cards), self._most), self._cards, 0.0
        self._cards = {}
        for held, seat in zip(cards, seats, strict=True):
            if (card := before.get(held.key)) is None:
                card = _Card(held, seat, layout.draw.center, delay)
                delay += _DEAL_SECONDS
                if not is_dealt:
                    card.x, card.y, card.size, card.delay = seat.x, seat.y, 1, 0
            card.held, card.seat = held, seat
            self._cards[held.key] = card
        self.fetch_faces()
        return seats

    @property
    def card_size(self) -> Size:
        return self._layout.card_size(self._most)

    @property
    def is_painted(self) -> bool:
        return all(
            card.resting and card.resting[0] == card.made_of for card in self._cards.values()
        )

    def fetch_faces(self) -> None:
        """Fetches the cards' faces. A card shows its back until then, never outdated numbers."""
        layout = self._layout
        for card in self._cards.values():
            card.face = self._faces.face(card.held.face, self.card_size, layout.lifted_size[0])
        if self._faces.has_room and all(card.face for card in self._cards.values()):
            for card in self._cards.values():
                self._faces.face(card.held.face, layout.lifted_size)

    def throw(self, key: str, end: Point) -> None:
        card = self._cards.pop(key, None)
        if card is not None and card.resting is not None:
            self._flights.append(_Flight(card.resting[1], (card.x, card.y), end, self._now))

    def update(self, seconds: float, reduced_motion: bool) -> None:
        self._now += seconds
        share = 1.0 if reduced_motion else 1 - exp(-_SWIFTNESS * seconds)
        for key, card in self._cards.items():
            card.delay = 0 if reduced_motion else card.delay - seconds
            if card.delay > 0:
                continue
            x, y = card.seat.x, card.seat.y
            goal: Point = x, y
            if key == self.lifted:
                goal = self.carried or self._layout.lifted(card.seat).center
            if abs(goal[0] - card.x) + abs(goal[1] - card.y) < 1.5:
                (card.x, card.y), card.size = goal, 1
            else:
                card.x, card.y = between(card.x, goal[0], share), between(card.y, goal[1], share)
                card.size = between(card.size, 1, share)
        ended = self._now - (0 if reduced_motion else _FLIGHT_SECONDS)
        self._flights = [flight for flight in self._flights if flight.began > ended]

    def sprites(self, may_paint: bool) -> list[Sprite]:
        """Rotates one card per frame: each takes 1 to 2 ms, and a play moves them all."""
        sprites, on_top = list[Sprite](), list[Sprite]()
        for key, card in self._cards.items():
            if card.delay > 0:
                continue
            made_of = card.made_of
            if may_paint and (card.resting is None or card.resting[0] != made_of):
                card.resting, may_paint = (made_of, self._turned(card)), False
            if card.resting is None:
                continue
            if key == self.lifted and self.carried is None:
                on_top.append(centred(self._large(card), card.x, card.y))
                continue
            image = card.resting[1] if card.size > 0.96 else scale_by(card.resting[1], card.size)
            (on_top if key == self.lifted else sprites).append(centred(image, card.x, card.y))
        for image, (x, y), (end_x, end_y), began in self._flights:
            share = ease_in_out((self._now - began) / _FLIGHT_SECONDS)
            place = between(x, end_x, share), between(y, end_y, share)
            on_top.append(centred(scale_by(image, between(1, 0.15, share)), *place))
        return sprites + on_top

    def _large(self, card: _Card) -> Surface:
        """Until its large face is painted, a lifted card keeps the small one."""
        face = self._faces.face(card.held.face, self._layout.lifted_size) or card.face
        made_of = face, card.held.is_playable
        if self._last_large is None or self._last_large[0] != made_of:
            self._last_large = made_of, self._in_aura(face, card.held.is_playable)
        return self._last_large[1]

    def _turned(self, card: _Card) -> Surface:
        image = self._in_aura(card.face, card.held.is_playable)
        return rotozoom(image, card.seat.degrees, 1) if card.seat.degrees else image

    def _in_aura(self, face: Surface | None, is_lit: bool) -> Surface:
        face = face or back(self.card_size)
        # A wide aura would tint the next card in a tight row.
        reach = self._layout.unit * min(1.0, face.width / (130 * self._layout.unit))
        image = aura(face.size, reach, _PLAYABLE if is_lit else SHADOW).copy()
        stamp(image, [centred(face if is_lit else tinted(face, DIM), *image.get_rect().center)])
        return image
