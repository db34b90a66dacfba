"""Aiming a card: its legal targets, and the preview of what it would do to each."""

from typing import NamedTuple

from pygame import Rect

from game.cartas.api_types.cards import OwnedCard
from game.cartas.api_types.combat import ActorChange, Play
from game.cartas.api_types.run import OwnedPotion
from game.cartas.art.gallery import Gallery
from game.cartas.scenes.fight.badges import impact_badge, light_pool
from game.cartas.scenes.fight.fight_facts import FightFacts
from game.cartas.scenes.fight.fighter import Fighter
from game.cartas.scenes.fight.hand import Point
from game.cartas.scenes.fight.layout import Layout
from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import rgb
from game.engine.raster.images import ADD
from game.engine.text import tr
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.particles import Particle

_BEADS = 14


class Impact(NamedTuple):
    actor: ActorChange
    is_sampled: bool


class Aim:
    """A card or a potion that waits for its target, or for a second press.

    `prompt` is that of a pending choice, when the card is being picked and not played.
    """

    def __init__(
        self,
        key: str,
        card: OwnedCard | None,
        plays: list[Play],
        why_not: str | None = None,
        prompt: str = "",
    ) -> None:
        self.key, self.card, self.why_not, self.prompt = key, card, why_not, prompt
        self.plays: dict[str | None, Play] = {play["targetId"]: play for play in plays}
        self.targets = [target for target in self.plays if target is not None]

    @classmethod
    def of_card(cls, shown_facts: FightFacts, key: str) -> "Aim":
        evaluation = shown_facts.evaluations[key]
        card, legality = evaluation["presentation"], evaluation["legality"]
        if shown_facts.choice is not None and key in shown_facts.picks:
            pick: Play = {"targetId": None, "option": shown_facts.picks[key], "impacts": None}
            return cls(key, card, [pick], prompt=shown_facts.choice["prompt"])
        return cls(
            key, card, evaluation["plays"], None if legality["legal"] else legality["reason"]
        )

    @classmethod
    def of_potion(cls, potion: OwnedPotion) -> "Aim":
        plays: list[Play] = [{**use, "impacts": None} for use in potion["uses"]]
        return cls(potion["potionInstanceId"], None, plays)

    def play_on(self, target: str | None) -> Play | None:
        """A card with only one way to be played needs no target named."""
        if not self.targets or (target is None and len(self.plays) == 1):
            return next(iter(self.plays.values()), None)
        return self.plays.get(target)

    def impacts(self, target: str | None) -> dict[str, Impact]:
        """The effects of playing on this target or, with no target, on each enemy."""
        aimed = self.play_on(target if target in self.plays else None)
        return {
            actor["actorId"]: Impact(actor, play["impacts"]["validity"] != "Exact")
            for play in ([aimed] if aimed else self.plays.values())
            if play["impacts"]
            for actor in play["impacts"]["actors"]
            if aimed or actor["actorId"] == play["targetId"]
        }

    @property
    def hint(self) -> str:
        if self.why_not or self.prompt:
            return self.why_not or self.prompt
        notes = [p["impacts"]["note"] for p in self.plays.values() if p["impacts"]]
        words = tr("Escolha o alvo.") if len(self.plays) > 1 else tr("Escolha de novo para jogar.")
        return f"{words} ~ {note}" if (note := next(filter(None, notes), None)) else words


def target_lights(aim: Aim, fighters: dict[str, Fighter], target: str | None) -> list[Sprite]:
    """Light under each fighter that the card may be played on."""
    sprites = []
    for key in () if aim.why_not else aim.targets:
        body = fighters[key].body
        light = light_pool(
            (body.w * 2, body.w * 2 // 3), rgb(0xFFC060 if key == target else 0x3C6C98)
        )
        sprites.append(centred(light, body.centerx, body.bottom - body.w * 0.06, ADD))
    return sprites


def impact_sprites(
    impacts: dict[str, Impact], fighters: dict[str, Fighter], gallery: Gallery, layout: Layout
) -> list[Sprite]:
    """The previews, each over its fighter's head if there is room, or else on its body."""
    sprites, unit = [], layout.badge_unit
    for key, fighter in fighters.items():
        impact = impacts.get(key)
        fighter.foreseen_hp = impact.actor["hpAfter"] if impact else None
        if impact is not None:
            box, body = fighter.box, fighter.body_room
            top = layout.relics_bottom if fighter.is_hero else layout.header_bottom
            above = Rect(body.x, top, body.w, box.top - top)
            # In an upright window, the enemies' bars are over the hero's head.
            if fighter.is_hero and layout.is_upright:
                above.h = 0
            image = impact_badge(gallery, *impact, unit, max(above.size, body.size))
            if image.height + 4 * unit <= above.h:
                sprites.append(centred(image, body.centerx, box.top - 4 * unit - image.height / 2))
            else:
                sprites.append(centred(image, body.centerx, body.bottom - image.height / 2))
    return sprites


def aim_line(start: Point, end: Point, idle: float, unit: float) -> list[Sprite]:
    """Beads of light that flow along an arc, from the card to its target."""
    bend_x, bend_y, at = start[0], min(start[1], end[1]) - 50 * unit, _bead(unit).at
    sprites = []
    for i in range(_BEADS):
        t = (i + idle * 2 % 1) / _BEADS
        x = (1 - t) ** 2 * start[0] + 2 * t * (1 - t) * bend_x + t * t * end[0]
        y = (1 - t) ** 2 * start[1] + 2 * t * (1 - t) * bend_y + t * t * end[1]
        sprites.append(at(x, y, 0.99))
    return sprites


@picture_cache(1)
def _bead(unit: float) -> Particle:
    return Particle(theme.GOLD, 30 * unit)
