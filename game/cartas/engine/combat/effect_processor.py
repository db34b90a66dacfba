"""Carries out effects. A play and its preview both run here."""

from game.cartas.engine.cards.amounts import Effect
from game.cartas.engine.cards.composer import NO_CRITICAL, Card
from game.cartas.engine.cards.effect_text import group_of
from game.cartas.engine.combat.calculation import (
    Context,
    condition_holds,
    cost_of,
    resolve_hit,
    source_value,
)
from game.cartas.engine.combat.health import Health
from game.cartas.engine.state_types import ActorState

MAX_ACTIVATIONS = 20


class EffectProcessor(Health):
    def rolls_critical(self, chance: int) -> bool:
        raise NotImplementedError

    def enemy(self, actor_id: str | None) -> ActorState | None:
        return next((enemy for enemy in self.enemies if enemy["actorId"] == actor_id), None)

    def play(self, card_id: str, card: Card, target_id: str | None) -> None:
        """Pays for a card of the hand, carries it out, and puts it away."""
        combat, hero = self.combat, self.hero
        combat["hand"].remove(card_id)
        context = Context(combat, hero, self.enemy(target_id), card, card_id)
        held = [(actor, dict(actor["statuses"])) for actor in combat["actors"]]
        self.change_energy(-cost_of(self.rules, card, context))
        echoes = ("Echo" in card.keywords) + (not self.rules.echoes.isdisjoint(hero["statuses"]))
        for _ in range(1 + echoes):
            self.run(card.effects_on[None], context)
        combat["plays"] += 1
        if card.counts_its_plays:
            self.count("counts", card_id)
        for actor, statuses in held:
            other = context.target if actor is hero else None
            self.trigger(actor, "CardPlayed", other, None, card, None, statuses)
        if card.type == "Power":
            self.put_in_pile(card_id, "exhaust")
        elif "Exhaust" in card.tags:
            self.exhaust(card_id)
        elif "Return" in card.keywords and self.count("turnCounts", card_id) == 1:
            self.put_in_pile(card_id, "discard")
            if self.candidates("Recover"):
                self.move("Recover", card_id)
        else:
            self.put_in_pile(card_id, "discard")

    def run(self, effects: list[Effect], context: Context) -> None:
        for effect in effects:
            if effect.target == "Self":
                self._apply(effect, context.actor, context)
            elif effect.target == "Allies":
                for ally in self.allies(context.actor):
                    self._apply(effect, ally, context)
            else:
                for foe in self._aimed_at(effect, context):
                    # What overflows starts from an enemy that has just fallen.
                    if foe["hp"] or effect.type == "Overflow":
                        is_same = foe is context.target
                        aimed = context if is_same else context.aimed(foe, context.carried)
                        self._apply(effect, foe, aimed)

    def change_energy(self, amount: int) -> None:
        if amount:
            self.combat["energy"] += amount
            self.emit("EnergyChanged", amount=amount, energy=self.combat["energy"])

    def _aimed_at(self, effect: Effect, context: Context) -> list[ActorState]:
        if effect.target == "Enemy" and context.target:
            return [context.target]
        foes = self.foes(context.actor)
        if effect.target == "RandomEnemy" and len(foes) > 1:
            return [foes[self.pick(len(foes))]]
        return foes if effect.target == "AllEnemies" else foes[:1]

    def _value(self, effect: Effect, attribute: str, context: Context) -> int:
        """An effect's amount as it runs.

        A part that needs a missing target or parent counts as 0.
        """
        return source_value(self.rules, effect, attribute, context) or 0

    def _apply(self, effect: Effect, target: ActorState, context: Context) -> None:
        if not (context.actor["hp"] or self.can_act(context.actor)):
            return
        if effect.condition and not condition_holds(self.rules, effect.condition, context):
            return
        if effect.type == "Damage":
            carried = self._attack(effect, target, context)
        else:
            carried = self._apply_plain(effect, target, context)
        if effect.chained:
            self._chain(effect, "After", context, carried)

    def _apply_plain(self, effect: Effect, target: ActorState, context: Context) -> int:
        """Returns what the effect carries to its chain."""
        actor, authored, cause = context.actor, effect.authored, context.cause or "effect"
        amount = self._value(effect, "amount", context) if effect.numbers else 0
        match effect.type:
            case "ApplyStatus":
                self.give_status(actor, target, authored["statusId"], amount)
            case "Block":
                if gained := self.change_block(target, amount):
                    self.trigger(target, "BlockGained", None, gained)
            case "Harm":
                return self.harm(effect, actor, target, amount, cause)
            case "LoseHp":
                return self.hurt(effect, actor, target, amount, 0, cause)
            case "Draw" if actor is self.hero:
                self.draw(amount)
            case "Energy" if actor is self.hero:
                self.change_energy(amount)
            case "Heal":
                return self.heal(target, amount)
            case "Detonate":
                names = [name for name, each in self.rules.statuses.items() if each["detonates"]]
                stacks = self._remove(target, names, None)
                return self.harm(effect, actor, target, amount * stacks, "detonate")
            case "Overflow":
                self._overflow(effect, actor, amount, self._value(effect, "jumps", context))
            case "RemoveStatus":
                kind, statuses = authored.get("kind"), self.rules.statuses
                of_kind = [name for name in target["statuses"] if statuses[name]["kind"] == kind]
                return self._remove(target, of_kind if kind else [authored["statusId"]], amount)
            case "Activate":
                self._activate(target, effect.status_id, amount)
            case "Shift":
                group = group_of(self.content, authored["statusId"])
                held = [index for index, name in enumerate(group) if name in actor["statuses"]]
                following = group[(held[0] + 1) % len(group)] if held else authored["statusId"]
                self.give_status(actor, actor, following, 1)
            case "Discard" | "Exhaust" | "Recover":
                return self.move_some(authored["type"], authored["pick"], amount)
            case "AddCard":
                self.create(authored["cardId"], authored["pile"].lower(), amount)
            case "Gold":
                self.take_gold(actor, amount)
            case "Summon":
                self.summon(authored["enemyId"], amount)
            case "Flee" if actor is not self.hero:
                self.flee(actor)
        return amount

    def _attack(self, effect: Effect, target: ActorState, context: Context) -> int:
        actor, card, total = context.actor, context.card, 0
        # Fixed before the first hit, so that each hit is the number on the card's face.
        amount = self._value(effect, "amount", context)
        can_crit = not (card and NO_CRITICAL in card.tags)
        chance = self._value(effect, "critChance", context) if can_crit else 0
        pierces = bool(card and "Piercing" in card.keywords)
        for _ in range(self._value(effect, "hits", context)):
            if not (actor["hp"] and target["hp"]):
                break
            critical = chance >= 100 or (chance > 0 and self.rolls_critical(chance))
            multiplier = self._value(effect, "critMultiplier", context) if critical else None
            through, blocked = resolve_hit(
                self.rules, amount, multiplier, target, target["block"], pierces
            )
            lost = self.hurt(effect, actor, target, through, blocked, "attack", critical)
            total += lost
            self._chain(effect, "Hit", context, lost)
            if critical:
                self._chain(effect, "Critical", context, lost)
                self.trigger(actor, "Critical", target, lost)
            if lost:
                self.trigger(actor, "DamageDealt", target, lost)
            if target["hp"]:
                self.trigger(target, "Attacked", actor, lost)
            else:
                self._chain(effect, "Kill", context, through - lost)
        return total

    def _chain(self, effect: Effect, when: str, context: Context, carried: int) -> None:
        if effect.chained and (chained := [each for each in effect.chained if each.when == when]):
            self.run(chained, context.aimed(context.target, carried))

    def _remove(self, target: ActorState, names: list[str], most: int | None) -> int:
        """Removes up to `most` stacks of each status, and counts them."""
        held = [(name, n) for name, n in sorted(target["statuses"].items()) if name in names]
        return -sum(
            self.change_status(target, name, -(n if most is None else most)) for name, n in held
        )

    def _activate(self, holder: ActorState, status_id: str | None, times: int) -> None:
        wanted = {status_id} if status_id else self.rules.companions
        for _ in range(min(times, MAX_ACTIVATIONS)):
            for name in sorted(wanted & holder["statuses"].keys()):
                for moment in ("TurnStart", "TurnEnd"):
                    triggers = self.rules.status_triggers.get(moment, {}).get(name, ())
                    self.fire(name, triggers, Context(self.combat, holder, cause=name))

    def _overflow(self, effect: Effect, actor: ActorState, excess: int, jumps: int) -> None:
        for foe in self.foes(actor)[:jumps]:
            needed = foe["block"] + foe["hp"]
            self.harm(effect, actor, foe, excess, "overflow")
            if (excess := excess - needed) <= 0:
                return
