"""How a monster enters, and how it chooses its move and its hint."""

from game.engine.core.dice import Dice
from game.jokenghost.rules.attributes import Attributes, scale
from game.jokenghost.rules.battle_state import Foe, Monster
from game.jokenghost.rules.signs import SIGNS, Sign
from game.jokenghost.rules.styles import History, StyleContext, odds


def spawn(monster: Monster, attributes: Attributes, summoned: bool = False) -> Foe:
    hp = max(1, scale(monster.hp, attributes.monster_hp_percent))
    return Foe(monster, hp, hp, scale(monster.damage, attributes.monster_damage_percent), summoned)


def choose(foe: Foe, history: History, dice: Dice) -> Foe:
    monster = foe.monster
    move = SIGNS[
        dice.weighted(odds(monster.style, StyleContext(history, foe.turns, foe.last_move)))
    ]
    second_move = SIGNS[dice.below(len(SIGNS))] if monster.moves_twice else None
    return foe._replace(move=move, second_move=second_move, hint=_hint(monster, move, dice))


def _hint(monster: Monster, move: Sign, dice: Dice) -> Sign | None:
    if not dice.chance(monster.hint_percent):
        return None
    if dice.chance(monster.lie_percent):
        return move.beats if dice.chance(50) else move.beaten_by
    return move
