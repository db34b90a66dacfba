"""A fight as one seat, or a spectator, may see it. Every secret is under `you`."""

from typing import cast

from game.jokenghost.arena.rules.cards import WEAPON_IDS, WEAPONS
from game.jokenghost.arena.rules.fights import time_for
from game.jokenghost.arena.rules.random_draws import one_of
from game.jokenghost.arena.rules.state import (
    CARDS_PHASE,
    WEAPONS_PHASE,
    Fight,
    FightEnding,
    Fighter,
)
from game.jokenghost.arena.rules.view_types import (
    BossView,
    Command,
    FighterView,
    FightResult,
    FightView,
    MatchView,
    PastRound,
    Secrets,
    fighter_at,
    focused_fight,
)
from game.jokenghost.rules.signs import Sign

SharedViews = dict[int, FightView]
"""The public view of each fight, by id. The views of one state can share it, to build each once."""


def fight_view(fight: Fight, seat: int | None, shared: SharedViews) -> FightView:
    if fight.id not in shared:
        shared[fight.id] = _public_view(fight)
    you = fight.fighter(seat)
    return {**shared[fight.id], "you": _secrets(fight, you) if you and not you.gave_up else None}


def _public_view(fight: Fight) -> FightView:
    ending = fight.ending
    return {
        "id": fight.id,
        "round": fight.round,
        "turn": fight.turn,
        "phase": fight.phase,
        "deadline": None if ending else fight.began + fight.length,
        "length": fight.length,
        "doubled": fight.is_doubled,
        "tiebreak": fight.is_tiebreak,
        "fighters": [_fighter(fight, one) for one in fight.fighters],
        "boss": _boss(fight) if fight.lanes else None,
        "you": None,
        "result": _result(fight, ending) if ending else None,
    }


def legal(view: MatchView) -> list[Command]:
    """The cards and weapons that the view's own seat may play now."""
    fight = focused_fight(view)
    own, secrets = fighter_at(fight, view["seat"]), fight["you"]
    if own is None or secrets is None or own["ready"] or own["out"]:
        return []
    turn = fight["turn"]
    if fight["phase"] == CARDS_PHASE:
        cards = (*secrets["offer"], None)
        return [{"type": "card", "turn": turn, "card": card} for card in cards]
    weapons = [
        name for name in WEAPONS if name != own["barred"] and fight["phase"] == WEAPONS_PHASE
    ]
    return [{"type": "weapon", "turn": turn, "weapon": name} for name in weapons]


def _result(fight: Fight, ending: FightEnding) -> FightResult:
    return {"team": ending.team, "reason": ending.reason, "winners": fight.winners}


def _fighter(fight: Fight, one: Fighter) -> FighterView:
    length = time_for(fight, one)
    has_hint = fight.lanes and fight.phase == WEAPONS_PHASE and fight.plays(one)
    return {
        "seat": one.seat,
        "team": one.team,
        "lane": one.lane,
        "hunter": one.hunter.id,
        "hp": fight.hp[one.pool],
        "max_hp": fight.max_hp[one.pool],
        "cards_left": len(one.deck),
        "ready": one.is_ready,
        "card": None if fight.phase == CARDS_PHASE else one.card.id or None,
        "barred": _named(one.barred),
        "deadline": None if fight.ending else fight.began + length,
        "length": length,
        "out": bool(one.gave_up) or not fight.plays(one),
        "hint": _named(fight.lanes[one.lane].foe.hint) if has_hint else None,
        "history": cast("list[PastRound]", list(map(list, one.history))),
    }


def _boss(fight: Fight) -> BossView:
    boss = fight.boss
    return {
        "id": boss.monster.id,
        "hp": boss.hp,
        "max_hp": boss.max_hp,
        "phase": boss.phase,
        "weak": WEAPON_IDS[boss.weak],
        "resists": WEAPON_IDS[boss.resists],
    }


def _secrets(fight: Fight, you: Fighter) -> Secrets:
    has_vision = fight.phase == WEAPONS_PHASE and you.card.sees and fight.rival_of(you).is_hurried
    return {
        "offer": list(you.offer),
        "deck": list(you.deck),
        "card": you.card.id or None,
        "weapon": _named(you.weapon),
        "has_vision": has_vision,
        "seen": _named(_as_seen(fight, fight.rival_of(you))) if has_vision else None,
        "timeouts": you.timeouts,
    }


def _as_seen(fight: Fight, one: Fighter) -> Sign | None:
    if one.weapon is None or not one.card.disguises:
        return one.weapon
    others = one.weapon.beats, one.weapon.beaten_by
    return one_of(others, fight.seed, fight.turn, one.seat, "disguise")


def _named(weapon: Sign | None) -> str | None:
    return None if weapon is None else WEAPON_IDS[weapon]
