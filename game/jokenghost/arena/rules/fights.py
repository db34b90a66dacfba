"""A fight's phases and clocks, which every mode shares: intro, then cards, weapons and reveal."""

from collections.abc import Collection, Container, Sequence
from typing import Any

from game.jokenghost.arena.rules import boss, round_damage, win_conditions
from game.jokenghost.arena.rules.cards import WEAPON_IDS
from game.jokenghost.arena.rules.events import Event, ShownCard, ShownWeapon
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.random_draws import one_of, shuffled
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.ruleset_types import NO_CARD
from game.jokenghost.arena.rules.state import (
    CARDS_PHASE,
    IDLE,
    OVER,
    REVEAL,
    WEAPONS_PHASE,
    Fight,
    FightEnding,
    Fighter,
    Play,
)
from game.jokenghost.rules.signs import SIGNS, Sign


def time_for(fight: Fight, one: Fighter) -> int:
    """How long the fighter has, from the start of the phase."""
    if one.is_hurried and fight.phase == WEAPONS_PHASE:
        return fight.rival_of(one).card.rival_ms
    return fight.length


def deadline(fight: Fight) -> int:
    """When a live fight next moves by itself."""
    waits = [time_for(fight, one) for one in fight.fighters if not one.is_ready]
    return fight.began + min(waits, default=fight.length)


class FightStep:
    """Applies one command or time-out to a fight, and collects the events."""

    def __init__(self, fight: Fight, now: int, events: list[Event]) -> None:
        self.fight = fight
        self.ruleset = fight.ruleset
        self.now = now
        self.events = events

    def choose_card(self, one: Fighter, turn: int, card_id: str | None) -> None:
        self._expect(one, turn, CARDS_PHASE)
        if card_id is not None and card_id not in one.offer:
            raise Refused("not_offered", PHRASES("not_offered"))
        self._update(one, card=self.ruleset.cards[card_id] if card_id else NO_CARD, is_ready=True)
        self.events.append({"type": "ready", "fight": self.fight.id, "seat": one.seat})
        self._end_phase_if_ready()

    def choose_weapon(self, one: Fighter, turn: int, weapon: Sign) -> None:
        self._expect(one, turn, WEAPONS_PHASE)
        if weapon is one.barred:
            raise Refused("barred", PHRASES("barred"))
        self._update(one, weapon=weapon, is_ready=True, timeouts=0)
        self.events.append({"type": "ready", "fight": self.fight.id, "seat": one.seat})
        self._end_phase_if_ready()

    def time_out(self, absent: Container[int]) -> None:
        fight = self.fight
        if fight.phase == CARDS_PHASE:
            self._ask_for_weapons()
        elif fight.phase != WEAPONS_PHASE:
            self._begin_round()
        else:
            for one in fight.fighters:
                if not one.is_ready and fight.began + time_for(fight, one) <= self.now:
                    self._miss_weapon(one, one.seat in absent)
            most = self.ruleset.most_timeouts
            idle = [one.seat for one in self.fight.fighters if one.timeouts >= most]
            self.give_up(idle, IDLE)

    def give_up(self, seats: Collection[int], reason: str) -> None:
        """Takes all the seats at once, so that two who leave together draw."""
        for one in self.fight.fighters:
            if one.seat in seats and not one.gave_up:
                self._update(one, gave_up=reason)
        if ending := win_conditions.after_giving_up(self.fight, reason):
            self._end(ending)
        else:
            self._end_phase_if_ready()

    def _expect(self, one: Fighter, turn: int, phase: str) -> None:
        if (turn, phase) != (self.fight.turn, self.fight.phase):
            raise Refused("late", PHRASES("late"))
        if not self.fight.plays(one):
            raise Refused("not_fighting", PHRASES("fallen"))
        if one.is_ready:
            raise Refused("already_chosen", PHRASES("already_chosen"))

    def _update(self, one: Fighter, **changes: Any) -> None:
        fighters = self.fight.fighters
        self._set_fighters(
            [old._replace(**changes) if old.seat == one.seat else old for old in fighters]
        )

    def _set_fighters(self, fighters: Sequence[Fighter]) -> None:
        self.fight = self.fight._replace(fighters=tuple(fighters))

    def _enter(self, phase: str, length: int) -> None:
        self.fight = self.fight._replace(phase=phase, began=self.now, length=length)

    def _end_phase_if_ready(self) -> None:
        """Chooses for those who left, and ends the phase once everyone has chosen."""
        phase = self.fight.phase
        if phase not in (CARDS_PHASE, WEAPONS_PHASE):
            return
        for one in self.fight.fighters:
            if one.gave_up and not one.is_ready:
                is_armed = phase == WEAPONS_PHASE and self.fight.plays(one)
                self._update(one, is_ready=True, weapon=self._any_weapon(one) if is_armed else None)
        if not all(one.is_ready for one in self.fight.fighters):
            return
        if phase == CARDS_PHASE:
            self._ask_for_weapons()
        else:
            self._clash()

    def _begin_round(self) -> None:
        self.fight = boss.with_moves(self.fight._replace(round=self.fight.round + 1))
        self._set_fighters([self._dealt(one) for one in self.fight.fighters])
        self.events.append({"type": "round", "fight": self.fight.id, "round": self.fight.round})
        self._enter(CARDS_PHASE, self.ruleset.choice_ms)
        self._end_phase_if_ready()

    def _dealt(self, one: Fighter) -> Fighter:
        fight = self.fight
        deck = () if fight.is_tiebreak else one.deck
        drawn = shuffled(deck, fight.seed, fight.turn, one.seat, "offer")
        offer = tuple(drawn[: self.ruleset.offer_size])
        return one._replace(
            offer=offer, card=NO_CARD, weapon=None, barred=None, timed_out=False, is_ready=not offer
        )

    def _ask_for_weapons(self) -> None:
        fighters = self.fight.fighters
        if any(one.offer for one in fighters):
            shown: list[ShownCard] = [
                {"seat": one.seat, "card": one.card.id or None} for one in fighters
            ]
            self.events.append({"type": "cards", "fight": self.fight.id, "cards": shown})
        self._set_fighters([self._facing_cards(one) for one in fighters])
        self._enter(WEAPONS_PHASE, self.ruleset.choice_ms)
        self._end_phase_if_ready()

    def _facing_cards(self, one: Fighter) -> Fighter:
        fight = self.fight
        theirs = NO_CARD if fight.lanes else fight.rival_of(one).card
        return one._replace(
            deck=tuple(card for card in one.deck if card != one.card.id),
            offer=(),
            is_ready=not fight.plays(one),
            is_hurried=theirs.sees and not one.card.sees,
            barred=one.last_weapon if theirs.taunts else None,
        )

    def _miss_weapon(self, one: Fighter, is_absent: bool) -> None:
        weapon = one.last_weapon
        if weapon is None or weapon is one.barred:
            weapon = self._any_weapon(one)
        timeouts = one.timeouts + (not is_absent)
        self._update(one, weapon=weapon, is_ready=True, timed_out=True, timeouts=timeouts)

    def _any_weapon(self, one: Fighter) -> Sign:
        allowed = [sign for sign in SIGNS if sign is not one.barred]
        return one_of(allowed, self.fight.seed, self.fight.turn, one.seat, "weapon")

    def _clash(self) -> None:
        self._show_weapons()
        hp_before = self.fight.hp
        if self.fight.lanes:
            self.fight = boss.deal_damage(self.fight, self.events)
        elif not self.fight.is_tiebreak:
            hp_before, hp = round_damage.deal_damage(self.fight, self.events)
            self.fight = self.fight._replace(hp=hp)
        ending = win_conditions.after_damage(self.fight, hp_before)
        if ending and ending.team is None and self.fight.needs_winner:
            self.fight, ending = self.fight._replace(is_tiebreak=True), None
        self._enter(REVEAL, self.ruleset.reveal_ms)
        if ending:
            self._end(ending)

    def _show_weapons(self) -> None:
        fight = self.fight
        plays: list[ShownWeapon] = []
        for one in filter(fight.plays, fight.fighters):
            met = fight.lanes[one.lane].foe.move if fight.lanes else fight.rival_of(one).weapon
            assert one.weapon is not None and met is not None
            outcome = one.weapon.against(met).name.lower()
            play = Play(one.card.id or None, WEAPON_IDS[one.weapon], outcome, WEAPON_IDS[met])
            self._update(one, history=(*one.history, play))
            plays.append(
                {
                    "seat": one.seat,
                    "weapon": play.weapon,
                    "against": play.against,
                    "outcome": outcome,
                    "timed_out": one.timed_out,
                }
            )
        self.events.append({"type": "clash", "fight": fight.id, "plays": plays})

    def _end(self, ending: FightEnding) -> None:
        if self.fight.phase == CARDS_PHASE:
            # Cards that were chosen but never revealed must not appear in the final view.
            self._set_fighters(
                [one._replace(card=NO_CARD, offer=()) for one in self.fight.fighters]
            )
        self.fight = self.fight._replace(ending=ending)
        self._enter(OVER, 0)
        self.events.append(
            {
                "type": "fight_over",
                "fight": self.fight.id,
                "team": ending.team,
                "winners": self.fight.winners,
                "reason": ending.reason,
            }
        )
