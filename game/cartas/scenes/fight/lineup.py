"""Who stands where. Summons change it in the middle of a fight."""

from game.cartas.api_types.combat import Actor
from game.cartas.art.gallery import Gallery
from game.cartas.scenes.fight.fighter import Fighter
from game.cartas.scenes.fight.layout import Layout
from game.engine.ui.glass_skin.layout import GlassLayout


class Lineup:
    """`fighters` has the hero first. `layout` is replaced when their number changes."""

    def __init__(self, form: GlassLayout, gallery: Gallery, actors: list[Actor]) -> None:
        self._form, self._gallery = form, gallery
        self.layout = Layout(form, _bosses(actors))
        self.fighters: dict[str, Fighter] = {}
        self.arrange(actors)

    def arrange(self, actors: list[Actor]) -> None:
        """Places the fighters. One that was already there keeps its displayed state."""
        if [actor["actorId"] for actor in actors] == list(self.fighters):
            return
        if _bosses(actors) != self.layout.bosses:
            self.layout = Layout(self._form, _bosses(actors))
        before, self.fighters = self.fighters, {}
        for actor, spot in zip(actors, (self.layout.hero, *self.layout.enemies), strict=True):
            fighter = before.get(actor["actorId"]) or Fighter(actor, self._gallery)
            fighter.place(spot, self.layout)
            self.fighters[actor["actorId"]] = fighter

    def summon(self, actor: Actor, replaces: str | None) -> Fighter:
        actors = [fighter.actor for fighter in self.fighters.values()]
        keys = list(self.fighters)
        if actor["actorId"] not in keys:
            place = keys.index(replaces) if replaces in keys else len(keys)
            self.arrange([*actors[:place], actor, *actors[place + 1 :]])
        return self.fighters[actor["actorId"]]

    def at(self, point: tuple[int, int]) -> str | None:
        living = (key for key, fighter in self.fighters.items() if fighter.actor["alive"])
        return next((key for key in living if self.fighters[key].box.collidepoint(point)), None)


def _bosses(actors: list[Actor]) -> tuple[bool, ...]:
    return tuple(actor["rank"] == "boss" for actor in actors[1:])
