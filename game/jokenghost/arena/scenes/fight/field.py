"""The field of one fight: its actors and effects. It lags behind the view during an animation."""

from math import inf

from pygame import Rect

from game.engine.ui.tween import overshoot, progress
from game.jokenghost.arena.rules.view_types import (
    BossView,
    FighterView,
    FightView,
    fighter_at,
)
from game.jokenghost.arena.scenes.fight.layout import FAR, NEAR, Layout, Stand
from game.jokenghost.art import arena_pictures
from game.jokenghost.art.catalog import look_of
from game.jokenghost.scenes.battle.actors import Actor
from game.jokenghost.scenes.battle.effects import FightEffects, TimedEffect
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import Drawable, picture, plate
from game.jokenghost.scenes.pixel_skin.grid import Grid

_BANNER_SECONDS = 1.3
_EMOTE_SECONDS = 2.4


class FighterActor(Actor):
    """A fighter, or with no seat the boss. `weapon` is the one just revealed."""

    def __init__(
        self, name: str, seat: int | None, body: FighterView | BossView, side: int, place: int
    ) -> None:
        is_from_behind = side == NEAR
        super().__init__(
            name + "_costas" * is_from_behind, body["hp"], body["max_hp"], 1 - 2 * side
        )
        self.seat = seat
        self.side, self.place = side, place
        self.card: str | None = None
        self.card_at = -inf
        self.weapon: str | None = None


class FightField(FightEffects[FighterActor]):
    """The viewer's team stands on the near side. `lead` is the seat whose lane is followed."""

    layout: Layout

    def __init__(self, fight: FightView, seat: int | None) -> None:
        super().__init__(_BANNER_SECONDS)
        self.fight = fight
        fighters = sorted(fight["fighters"], key=lambda fighter: fighter["lane"])
        first = next((fighter for fighter in fighters if fighter["seat"] == seat), fighters[0])
        self.lead: int = first["seat"]
        self.actors: dict[int | None, FighterActor] = {}
        for fighter in fighters:
            side = NEAR if fighter["team"] == first["team"] else FAR
            place = len(self.side(side))
            self.actors[fighter["seat"]] = FighterActor(
                fighter["hunter"], fighter["seat"], fighter, side, place
            )
        if boss := fight["boss"]:
            self.actors[None] = FighterActor(boss["id"], None, boss, FAR, 0)
            self.actors[None].look = look_of(boss["id"], boss["phase"])
        # The boss's weakness and resistance, which change when its new phase is shown.
        self.traits: tuple[str, ...] = ()
        self._emotes: dict[int, TimedEffect[FighterActor]] = {}
        self.catch_up()

    def side(self, side: int) -> list[FighterActor]:
        return [actor for actor in self.actors.values() if actor.side == side]

    def seat_in_lane(self, side: int) -> int | None:
        """Who stands on that side in the lane that is followed. None is the boss."""
        actors = self.side(side)
        return actors[min(self.actors[self.lead].place, len(actors) - 1)].seat

    def fighter(self, seat: int | None) -> FighterView:
        """The seat must be in this fight."""
        fighter = fighter_at(self.fight, seat)
        assert fighter is not None
        return fighter

    @property
    def boss(self) -> BossView:
        assert self.fight["boss"] is not None
        return self.fight["boss"]

    def stand(self, actor: FighterActor) -> Stand:
        return self.layout.stand(actor.side, actor.place, actor.seat is None)

    def show_traits(self) -> None:
        if boss := self.fight["boss"]:
            self.traits = boss["weak"], boss["resists"]

    def catch_up(self) -> None:
        self.show_traits()
        for seat, actor in self.actors.items():
            fighter = fighter_at(self.fight, seat)
            actor.hp, actor.card = (
                (fighter or self.boss)["hp"],
                fighter["card"] if fighter else None,
            )
            if self.fight["phase"] not in ("reveal", "over"):
                actor.weapon = None
            if actor.hp == 0:
                actor.act("defeat", self.now - 1, 1)

    def set_hp(self, actor: FighterActor, hp: int) -> None:
        """Two against two share their life; two against a boss don't."""
        for sharer in [actor] if self.fight["boss"] else self.side(actor.side):
            sharer.set_hp(max(0, hp), self.now)

    def emote(self, seat: int, name: str) -> None:
        if actor := self.actors.get(seat):
            self._emotes[seat] = TimedEffect(actor, name, self.now)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self._emotes = {
            seat: item for seat, item in self._emotes.items() if self.now - item.at < _EMOTE_SECONDS
        }

    def _back_to_front(self) -> list[FighterActor]:
        return [*self.side(FAR), *self.side(NEAR)]

    @property
    def _floor(self) -> int:
        return self.layout.floor

    @property
    def _title_centre(self) -> tuple[int, int]:
        return self.layout.title_centre

    @property
    def grid(self) -> Grid:
        return self.layout.grid

    @property
    def _clash_centre(self) -> tuple[int, int]:
        return self.layout.centre

    def _banner_top(self, size: int) -> int:
        return self.layout.centre[1] - 10 * size

    def _position(self, actor: FighterActor) -> tuple[int, int, int]:
        return self.stand(actor)[:3]

    def _bubbles(self, reduced_motion: bool) -> list[Drawable]:
        return [
            drawable
            for emote in self._emotes.values()
            for drawable in self._emoting(emote, reduced_motion)
        ]

    def _emoting(self, emote: TimedEffect[FighterActor], reduced_motion: bool) -> list[Drawable]:
        grid, (x, feet, scale) = self.grid, self._position(emote.actor)
        image = arena_pictures.emote(emote.name, grid.scale_within(32, 32))
        side = grid.dots(image.width) + 8
        risen = 1.0 if reduced_motion else overshoot(progress(self.now - emote.at, 0, 0.25))
        bubble = Rect(0, 0, side, side)
        way = 1 if emote.actor.side == NEAR else -1
        bubble.center = (x + way * 30 * scale) // grid.dot, (feet - 44 * scale) // grid.dot
        bubble = bubble.move(0, -round(8 * risen)).clamp(grid.area)
        return [plate(bubble, plates.PAPER), picture(bubble, image)]
