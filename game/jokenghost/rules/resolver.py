"""Resolves one command of a battle. Only `battle` uses it."""

from typing import Any

from game.engine.core.dice import Dice
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.attributes import Stat, scale
from game.jokenghost.rules.battle_state import MAX_FOES, Battle, Effect, Foe, Item, Monster
from game.jokenghost.rules.damage import damage_of
from game.jokenghost.rules.events import Blow, Milestone
from game.jokenghost.rules.foes import choose, spawn
from game.jokenghost.rules.signs import Outcome, Sign
from game.jokenghost.rules.tuning import Affinity, Reward


class BattleResolver:
    """Holds the battle, its dice and the events while a command changes them."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.attributes = battle.setup.attributes
        self.tuning = battle.setup.tuning
        self.dice = Dice(battle.dice)
        self.events: list[ev.BattleEvent] = []
        self.fresh_drops = 0

    def result(self) -> tuple[Battle, list[ev.BattleEvent]]:
        return self.battle._replace(dice=self.dice.state), self.events

    def start_wave(self, wave: int, monsters: tuple[Monster, ...]) -> None:
        foes = tuple(spawn(monster, self.attributes) for monster in monsters)
        # A drop from the last wave's final kill carries over, since there was no time to use it.
        bag = self.attributes.bag + self.fresh_drops
        self._set(wave=wave, foes=foes, target=0, bag=bag, drops=0)
        entrants = tuple(ev.Entrant.of(slot, foe) for slot, foe in enumerate(foes))
        self.events.append(ev.WaveStarted(wave, entrants))
        self._choose_moves()
        if self.attributes.wave_shield and not self.battle.shielded:
            self._set(shielded=True)
            self.events.append(ev.Triggered(Stat.WAVE_SHIELD, 1))
        if self.attributes.wave_reveal:
            self._set(revealed=True)
            self.events.append(ev.Triggered(Stat.WAVE_REVEAL, 1))

    def advance(self, monsters: tuple[Monster, ...]) -> None:
        self._heal(self.attributes.wave_healing)
        self.start_wave(self.battle.wave + 1, monsters)

    def aim(self, slot: int) -> None:
        self._set(target=slot)
        self.events.append(ev.Targeted(slot))

    def attack(self, weapon: Sign) -> None:
        plays = self._plays(weapon)
        self.events.append(ev.Clashed(weapon, plays))
        duel = plays[0]
        if duel.outcome is Outcome.WIN:
            self._hit_foe(duel.slot, weapon)
            self._set(streak=self.battle.streak + 1)
            self._pass_lessons(1)
        elif duel.outcome is Outcome.LOSS:
            self._set(streak=0)
        else:
            self._hurt_foe(duel.slot, Stat.DRAW_DAMAGE, self.attributes.draw_damage)
        for play in plays:
            if play.outcome is Outcome.LOSS and self.battle.hp and self.battle.foes[play.slot].hp:
                self._hit_hunter(play)
        self._remember(weapon, duel.move)
        if self._settle():
            self._summon()
            self._choose_moves()

    def buy(self, item: Item) -> None:
        self._set(coins=self.battle.coins - item.price, bag=self.battle.bag - 1)
        self.events.append(ev.Bought(item, self.battle.coins))
        match item.effect:
            case Effect.HEAL:
                self._heal(item.amount)
            case Effect.REVEAL:
                self._set(revealed=True)
            case Effect.BLOCK:
                self._set(shielded=True)
            case Effect.DOUBLE:
                self._set(charged=True)
            case Effect.BLAST:
                self._blast(item.amount)

    def end_lessons(self) -> None:
        self._pass_lessons(len(self.battle.setup.lessons) - self.battle.lessons_done)

    def _set(self, **changes: Any) -> None:
        self.battle = self.battle._replace(**changes)

    def _put(self, slot: int, foe: Foe) -> None:
        foes = self.battle.foes
        self._set(foes=(*foes[:slot], foe, *foes[slot + 1 :]))

    def _plays(self, weapon: Sign) -> tuple[ev.Play, ...]:
        target = self.battle.target
        plays = []
        for slot in sorted(self.battle.living, key=lambda slot: slot != target):
            foe = self.battle.foes[slot]
            blow = Blow.TARGET if slot == target else Blow.SIDE
            plays.append(ev.Play(slot, blow, foe.move, weapon.against(foe.move), foe.hint))
            if second := foe.second_move:
                plays.append(ev.Play(slot, Blow.SECOND, second, weapon.against(second), None))
        return tuple(plays)

    def _hit_foe(self, slot: int, weapon: Sign) -> None:
        foe, charged = self.battle.foes[slot], self.battle.charged
        affinity, from_streak, base, amount = damage_of(self.battle, weapon, foe.weak, foe.resists)
        if from_streak:
            self.events.append(ev.Triggered(Stat.STREAK_DAMAGE, from_streak))
        hp = max(0, foe.hp - amount)
        self._set(charged=False)
        self.events.append(
            ev.FoeHit(slot, foe.monster.id, foe.phase, weapon, base, affinity, charged, amount, hp)
        )
        if not foe.summoned and affinity is Affinity.WEAK:
            bonus = 100 + self.tuning.streak_step_percent * self.battle.streak
            self._pay(Reward.WEAKNESS, slot, min(bonus, self.tuning.max_streak_percent))
        elif not foe.summoned:
            self._pay(Reward.HIT, slot)
        self._wound(slot, hp)

    def _hurt_foe(self, slot: int, cause: Stat, amount: int) -> None:
        if amount:
            hp = max(0, self.battle.foes[slot].hp - amount)
            self.events += ev.Triggered(cause, amount), ev.FoeHurt(slot, amount, hp)
            self._wound(slot, hp)

    def _blast(self, amount: int) -> None:
        for slot in self.battle.living:
            hp = max(0, self.battle.foes[slot].hp - amount)
            self.events.append(ev.FoeBlasted(slot, amount, hp))
            self._wound(slot, hp)
        self._settle()

    def _wound(self, slot: int, hp: int) -> None:
        before = self.battle.foes[slot]
        foe = before._replace(hp=hp)
        self._put(slot, foe)
        if not hp:
            self.events.append(ev.Defeated(slot, foe.monster.id))
            if not foe.summoned:
                self._pay(Reward.KILL, slot)
                self._roll_drop(slot)
                self._heal_for_kill()
        elif foe.phase != before.phase:
            self.events.append(ev.PhaseChanged(slot, foe.phase))

    def _heal_for_kill(self) -> None:
        if amount := min(self.attributes.kill_healing, self.battle.max_hp - self.battle.hp):
            self.events.append(ev.Triggered(Stat.KILL_HEALING, amount))
            self._heal(amount)

    def _roll_drop(self, slot: int) -> None:
        battle = self.battle
        if battle.is_last_wave and not self._has_unsummoned_foes():
            return
        has_room = battle.drops < self.tuning.max_drops_a_wave
        if has_room and self.dice.chance(self.attributes.drop_percent):
            self._set(bag=battle.bag + 1, drops=battle.drops + 1)
            self.fresh_drops += 1
            self.events.append(ev.Dropped(slot))

    def _hit_hunter(self, play: ev.Play) -> None:
        battle = self.battle
        base, glancing = battle.foes[play.slot].damage, self.tuning.glancing_percent
        amount = base if play.blow is Blow.TARGET else scale(base, glancing)
        if battle.shielded:
            amount = 0
        elif play.blow is Blow.SIDE:
            softened = scale(base, glancing, self.attributes.side_hit_percent)
            if softened < amount:
                self.events.append(ev.Triggered(Stat.SIDE_HIT_PERCENT, amount - softened))
            amount = softened
        hp = max(0, battle.hp - amount)
        self._set(hp=hp, shielded=False, damage_taken=battle.damage_taken + amount)
        self.events.append(
            ev.HunterHit(play.slot, play.blow, play.move, base, battle.shielded, amount, hp)
        )
        if amount and hp:
            self._hurt_foe(play.slot, Stat.THORNS, self.attributes.thorns)

    def _pay(self, reward: Reward, slot: int | None = None, streak_percent: int = 100) -> None:
        base, coin_percent = self.tuning.coins_for(reward), self.attributes.coin_percent
        amount = scale(base, streak_percent, coin_percent)
        self._set(coins=self.battle.coins + amount, earned=self.battle.earned + amount)
        self.events.append(
            ev.Paid(reward, slot, base, streak_percent, coin_percent, amount, self.battle.coins)
        )

    def _heal(self, amount: int) -> None:
        if healed := min(amount, self.battle.max_hp - self.battle.hp):
            self._set(hp=self.battle.hp + healed)
            self.events.append(ev.Healed(healed, self.battle.hp))

    def _pass_lessons(self, count: int) -> None:
        if self.battle.lesson:
            self._set(lessons_done=self.battle.lessons_done + count)
            if not self.battle.lesson:
                self.events.append(Milestone.LESSONS_ENDED)

    def _remember(self, weapon: Sign, target_move: Sign) -> None:
        battle = self.battle
        foes = tuple(
            foe._replace(turns=foe.turns + 1, last_move=foe.move) if foe.hp else foe
            for foe in battle.foes
        )
        history = battle.history.after(weapon, target_move)
        self._set(foes=foes, history=history, turns=battle.turns + 1)

    def _has_unsummoned_foes(self) -> bool:
        return any(foe.hp and not foe.summoned for foe in self.battle.foes)

    def _settle(self) -> bool:
        """Ends the wave or the battle if it is over. Returns True if the wave goes on."""
        if not self.battle.hp:
            self.events.append(Milestone.LOST)
            return False
        if not self._has_unsummoned_foes():
            self._clear_wave()
            return False
        if self.battle.target not in self.battle.living:
            self.aim(self.battle.living[0])
        return True

    def _clear_wave(self) -> None:
        for slot in self.battle.living:
            self._put(slot, self.battle.foes[slot]._replace(hp=0))
            self.events.append(ev.Dismissed(slot))
        self.end_lessons()
        self.events.append(Milestone.WAVE_CLEARED)
        if self.battle.setup.is_open:
            # Until the next wave starts, the bag holds only the drops that carry over.
            self._set(bag=self.fresh_drops)
            return
        if not self.battle.is_last_wave:
            self.advance(self.battle.setup.waves[self.battle.wave + 1])
            return
        self._pay(Reward.VICTORY)
        if not self.battle.damage_taken:
            self._pay(Reward.FLAWLESS)
        self.events.append(Milestone.WON)

    def _summon(self) -> None:
        for slot in self.battle.living:
            foes, living = self.battle.foes, self.battle.living
            summons = foes[slot].monster.summons
            if not summons or foes[slot].turns % summons.every:
                continue
            free = [place for place in range(MAX_FOES) if place not in living]
            if free and sum(foes[place].summoned for place in living) < summons.most_alive:
                summoned = spawn(summons.monster, self.attributes, summoned=True)
                self._put(free[0], summoned)
                self.events.append(ev.Summoned(slot, ev.Entrant.of(free[0], summoned)))

    def _choose_moves(self) -> None:
        lesson = self.battle.lesson
        for slot in self.battle.living:
            foe = self.battle.foes[slot]
            if lesson:
                self._put(slot, foe._replace(move=lesson, hint=lesson))
            else:
                self._put(slot, choose(foe, self.battle.history, self.dice))
        self._set(revealed=lesson is not None)
