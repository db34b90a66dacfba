"""Chefe Cooperativo: a boss plays a move of its own against each hunter."""

from game.jokenghost.arena.rules.events import Event
from game.jokenghost.arena.rules.random_draws import dice_for, one_of
from game.jokenghost.arena.rules.round_damage import DamagePart, RoundDamage, specialty
from game.jokenghost.arena.rules.state import LOSS, WIN, Fight, Lane
from game.jokenghost.rules.battle_state import Foe
from game.jokenghost.rules.foes import choose
from game.jokenghost.rules.styles import History


def with_boss(fight: Fight) -> Fight:
    monster = one_of(list(fight.ruleset.bosses.values()), fight.seed, "boss")
    foe = Foe(monster, hp=monster.hp, max_hp=monster.hp, damage=monster.damage)
    lanes = (Lane(foe, History()),) * len(fight.fighters)
    return fight._replace(lanes=lanes, hp=(*fight.hp, foe.hp), max_hp=(*fight.max_hp, foe.hp))


def with_moves(fight: Fight) -> Fight:
    """The boss chooses first, as in the campaign, so that it can hint."""
    lanes = tuple(
        Lane(choose(foe, history, dice_for(fight.seed, fight.turn, lane, "move")), history)
        for lane, (foe, history) in enumerate(fight.lanes)
    )
    return fight._replace(lanes=lanes)


def deal_damage(fight: Fight, events: list[Event]) -> Fight:
    """Applies both hunters' hits, using the weakness that the boss began the round with."""
    damage, boss, lanes = RoundDamage(fight, events), fight.boss, list(fight.lanes)
    affinities = {
        boss.weak: DamagePart("weak", percent=fight.ruleset.boss_weak_percent),
        boss.resists: DamagePart("resists", percent=fight.ruleset.boss_resists_percent),
    }
    for one in fight.fighters:
        if not fight.plays(one) or one.weapon is None:
            continue
        outcome = one.history[-1].outcome
        if outcome == WIN:
            parts = [DamagePart("win", fight.ruleset.damage_to_boss), specialty(one)]
            damage.hit(one, None, [*parts, affinities.get(one.weapon, DamagePart("neutral"))], None)
        elif outcome == LOSS:
            damage.hit(None, one, [DamagePart("boss", boss.damage)], damage.defence(one))
        foe, history = lanes[one.lane]
        foe = foe._replace(turns=foe.turns + 1, last_move=foe.move)
        lanes[one.lane] = Lane(foe, history.after(one.weapon, foe.move))
    fight = fight._replace(hp=tuple(damage.hp), lanes=tuple(lanes))
    if fight.boss.hp and fight.boss.phase != boss.phase:
        events.append({"type": "boss_phase", "fight": fight.id, "phase": fight.boss.phase})
    return fight
