"""Healing and damage, once every weapon is known. Each hit carries the parts of its sum."""

from typing import NamedTuple

from game.jokenghost.arena.rules.events import Event, HitPart
from game.jokenghost.arena.rules.random_draws import dice_for
from game.jokenghost.arena.rules.state import DRAW, LOSS, WIN, Fight, Fighter
from game.jokenghost.rules.attributes import scale


class DamagePart(NamedTuple):
    cause: str
    add: int = 0
    percent: int = 100

    def as_json(self) -> HitPart:
        if self.add:
            return {"cause": self.cause, "add": self.add}
        return {"cause": self.cause, "percent": self.percent}


class RoundDamage:
    """The pools of HP while one round's hits are applied. A fighter of None is the boss."""

    def __init__(self, fight: Fight, events: list[Event]) -> None:
        self.fight = fight
        self.events = events
        self.hp = list(fight.hp)

    def heal(self, one: Fighter, amount: int) -> None:
        hp = self.hp[one.pool]
        if hp and (amount := min(amount, self.fight.max_hp[one.pool] - hp)):
            self.hp[one.pool] = hp = hp + amount
            self.events.append(
                {
                    "type": "heal",
                    "fight": self.fight.id,
                    "seat": one.seat,
                    "amount": amount,
                    "hp": hp,
                    "cause": one.card.id,
                }
            )

    def hit(
        self,
        source: Fighter | None,
        target: Fighter | None,
        parts: list[DamagePart],
        stopped: str | None,
    ) -> int:
        """Returns the damage. Parts apply from left to right, and neutral ones are left out."""
        parts = [part for part in parts if part.add or part.percent != 100]
        amount = 0
        for part in parts if stopped is None else ():
            amount = scale(amount + part.add, part.percent)
        pool = target.pool if target else -1
        self.hp[pool] = max(0, self.hp[pool] - amount)
        self.events.append(
            {
                "type": "hit",
                "fight": self.fight.id,
                "source": source.seat if source else None,
                "target": target.seat if target else None,
                "amount": amount,
                "hp": self.hp[pool],
                "stopped": stopped,
                "parts": [part.as_json() for part in parts],
            }
        )
        return amount

    def defence(self, loser: Fighter) -> str | None:
        """The card or hunter that blocks the damage of a lost round, if any."""
        if loser.card.blocks_losses:
            return loser.card.id
        dodge = loser.hunter.dodge_percent
        return loser.hunter.id if dodge and self.is_lucky(loser, "dodge", dodge) else None

    def is_lucky(self, one: Fighter, draw: str, percent: int) -> bool:
        return dice_for(self.fight.seed, self.fight.turn, one.seat, draw).chance(percent)


def specialty(one: Fighter) -> DamagePart:
    return DamagePart(one.hunter.id, one.hunter.bonus * (one.weapon is one.hunter.specialty))


def deal_damage(fight: Fight, events: list[Event]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Returns the pools of HP after the healing, and after the hits.

    Each stage is done for all before the next, so that no lane or seat has an edge.
    """
    damage = RoundDamage(fight, events)
    for one in fight.fighters:
        damage.heal(one, one.card.healing)
    before = tuple(damage.hp)
    dealt = [_strike(damage, one, before[one.pool]) for one in fight.fighters]
    for one, amount in zip(fight.fighters, dealt, strict=True):
        damage.heal(one, scale(amount, one.card.drain_percent))
    for one in fight.fighters:
        rival = fight.rival_of(one)
        if one.card.thorns and one.history[-1].outcome == LOSS:
            damage.hit(one, rival, [DamagePart(one.card.id, one.card.thorns)], _immunity(rival))
    return before, tuple(damage.hp)


def _strike(damage: RoundDamage, one: Fighter, hp: int) -> int:
    fight, card, outcome = damage.fight, one.card, one.history[-1].outcome
    rival = fight.rival_of(one)
    if outcome == DRAW and card.draw_damage:
        return damage.hit(one, rival, [DamagePart(card.id, card.draw_damage)], _immunity(rival))
    if outcome != WIN:
        return 0
    has_bonus = (
        card.with_weapon in (None, one.weapon)
        and (not card.below_half or 2 * hp < fight.max_hp[one.pool])
        and (card.chance_percent == 100 or damage.is_lucky(one, "luck", card.chance_percent))
    )
    parts = [
        DamagePart("win", fight.ruleset.win_damage),
        specialty(one),
        DamagePart(card.id, card.bonus * has_bonus),
        DamagePart(card.id, percent=card.win_percent),
        DamagePart("doubled", percent=200 if fight.is_doubled else 100),
        DamagePart(rival.card.id, rival.card.loss_penalty),
    ]
    return damage.hit(one, rival, parts, damage.defence(rival))


def _immunity(one: Fighter) -> str | None:
    return one.card.id if one.card.is_immune else None
