"""The one processor of effects. A play and its preview both run here."""

from game.cartas.engine.amounts import Effect, clamp, effects_of
from game.cartas.engine.calculation import Moment, cost_of, landed, resolve, source_value
from game.cartas.engine.composer import NO_CRITICAL, Card
from game.cartas.engine.content import Content
from game.cartas.engine.errors import Json
from game.cartas.engine.table import shown

MAX_STACKS = MAX_BLOCK = 999


def moment_of(combat: Json, actor: Json) -> Moment:
    return Moment(actor, combat["energy"], combat["plays"])


class Battle:
    """Changes `combat` in place. A subclass says what chance, the piles and events do."""

    def __init__(self, content: Content, combat: Json) -> None:
        self.content = content
        self.combat = combat
        self.hero: Json = combat["actors"][0]
        self.enemies: list[Json] = combat["actors"][1:]
        self._can_crit = True
        # The status whose trigger is running.
        self._cause: str | None = None

    def emit(self, kind: str, /, **fields: object) -> None:
        raise NotImplementedError

    def rolls_critical(self, chance: int) -> bool:
        raise NotImplementedError

    def draw(self, count: int) -> None:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return not self.hero["hp"] or not any(enemy["hp"] for enemy in self.enemies)

    def play(self, card: Card, target_id: str | None) -> None:
        """Pay for a card that has left the hand, and carry it out."""
        moment = moment_of(self.combat, self.hero)
        self.change_energy(-cost_of(self.content, card.cost.composed, moment))
        target = next((enemy for enemy in self.enemies if enemy["actorId"] == target_id), None)
        self._can_crit = NO_CRITICAL not in card.tags
        self.run(card.effects, moment._replace(target=target))
        self._can_crit = True
        self.combat["plays"] += 1

    def run(self, effects: list[Effect], moment: Moment) -> None:
        for effect in effects:
            if effect.target == "Self":
                self._apply(effect, moment.actor, moment)
                continue
            foes = self._foes(moment.actor)
            if effect.target == "Enemy":
                foes = [moment.target] if moment.target else foes[:1]
            for foe in foes:
                # What overflows starts from an enemy that has just fallen.
                if foe["hp"] or effect.type == "Overflow":
                    self._apply(effect, foe, moment._replace(target=foe))

    def trigger(self, actor: Json, on: str, other: Json | None = None) -> None:
        """A trigger can't attack, so it never sets off another."""
        for status_id in sorted(actor["statuses"]):
            if self.content.statuses[status_id]["triggers"] and actor["hp"]:
                self._cause = status_id
                moment = moment_of(self.combat, actor)._replace(target=other)
                self.run(_reactions(self.content, status_id, on), moment)
                self._cause = None

    def change_energy(self, amount: int) -> None:
        if amount:
            self.combat["energy"] += amount
            self.emit("EnergyChanged", amount=amount, energy=self.combat["energy"])

    def change_block(self, actor: Json, amount: int) -> None:
        if amount := min(amount, MAX_BLOCK - actor["block"]):
            actor["block"] += amount
            self.emit(
                "BlockChanged", targetId=actor["actorId"], amount=amount, block=actor["block"]
            )

    def change_status(self, actor: Json, status_id: str, amount: int) -> None:
        before = actor["statuses"].pop(status_id, 0)
        if stacks := min(before + amount, MAX_STACKS):
            actor["statuses"][status_id] = stacks
        if stacks != before:
            status = self.content.statuses[status_id]
            look = shown(status, status_id)
            self.emit(
                "StatusChanged",
                targetId=actor["actorId"],
                statusId=status_id,
                name=look["name"],
                artId=look["artId"],
                kind=status["kind"],
                amount=stacks - before,
                stacks=stacks,
            )

    def _foes(self, actor: Json) -> list[Json]:
        side = self.enemies if actor is self.hero else [self.hero]
        return [foe for foe in side if foe["hp"]]

    def _value(self, effect: Effect, attribute: str, moment: Moment) -> int:
        """What no target or parent supplied counts for nothing, now that the effect is running."""
        if self._cause:
            amount = effect.numbers[attribute].composed
            return clamp(attribute, resolve(self.content, amount, moment) or 0)
        return source_value(self.content, effect, attribute, moment) or 0

    def _apply(self, effect: Effect, target: Json, moment: Moment) -> None:
        if not moment.actor["hp"]:
            return
        if effect.type == "Damage":
            carried = self._attack(effect, target, moment)
        else:
            carried = self._apply_plain(effect, target, moment)
        self._chain(effect, "After", moment, carried)

    def _apply_plain(self, effect: Effect, target: Json, moment: Moment) -> int:
        """Returns what the effect carries to its chain."""
        amount, actor = self._value(effect, "amount", moment), moment.actor
        match effect.type:
            case "Harm":
                return self._harm(effect, actor, target, amount, self._cause or "effect")
            case "LoseHp":
                return self._hurt(effect, actor, target, amount, 0, self._cause or "effect")
            case "Detonate":
                return self._harm(effect, actor, target, amount * self._defuse(target), "detonate")
            case "Overflow":
                self._overflow(effect, actor, amount, self._value(effect, "jumps", moment))
            case "ApplyStatus":
                self.change_status(target, effect.status_id or "", amount)
            case "Block":
                self.change_block(target, amount)
            case "Heal":
                if amount := min(amount, target["maxHp"] - target["hp"]):
                    target["hp"] += amount
                    self.emit("Healed", targetId=target["actorId"], amount=amount, hp=target["hp"])
            case "Draw" if actor is self.hero:
                self.draw(amount)
            case "Energy" if actor is self.hero:
                self.change_energy(amount)
        return amount

    def _attack(self, effect: Effect, target: Json, moment: Moment) -> int:
        actor, total = moment.actor, 0
        # Fixed before the first hit, so that each hit is the number on the card's face.
        amount = self._value(effect, "amount", moment)
        chance = self._value(effect, "critChance", moment) if self._can_crit else 0
        for _ in range(self._value(effect, "hits", moment)):
            if not (actor["hp"] and target["hp"]):
                break
            critical = chance >= 100 or (chance > 0 and self.rolls_critical(chance))
            multiplier = self._value(effect, "critMultiplier", moment) if critical else None
            through, blocked = landed(self.content, amount, multiplier, target, target["block"])
            lost = self._hurt(effect, actor, target, through, blocked, "attack", critical)
            total += lost
            self._chain(effect, "Hit", moment, lost)
            if critical:
                self._chain(effect, "Critical", moment, lost)
                self.trigger(actor, "Critical", target)
            if target["hp"]:
                self.trigger(target, "Attacked", actor)
            else:
                self._chain(effect, "Kill", moment, through - lost)
        return total

    def _chain(self, effect: Effect, when: str, moment: Moment, carried: int) -> None:
        if effect.chained:
            chained = [each for each in effect.chained if each.when == when]
            self.run(chained, moment._replace(carried=carried))

    def _defuse(self, target: Json) -> int:
        """Remove the stacks that detonate, and count them."""
        total = 0
        for status_id, stacks in sorted(target["statuses"].items()):
            if self.content.statuses[status_id]["detonates"]:
                self.change_status(target, status_id, -stacks)
                total += stacks
        return total

    def _overflow(self, effect: Effect, actor: Json, excess: int, jumps: int) -> None:
        for foe in self._foes(actor)[:jumps]:
            needed = foe["block"] + foe["hp"]
            self._harm(effect, actor, foe, excess, "overflow")
            if (excess := excess - needed) <= 0:
                return

    def _harm(self, effect: Effect, actor: Json, target: Json, amount: int, cause: str) -> int:
        """Damage that only block lessens."""
        blocked = min(amount, target["block"])
        return self._hurt(effect, actor, target, amount - blocked, blocked, cause)

    def _hurt(
        self,
        effect: Effect,
        actor: Json,
        target: Json,
        through: int,
        blocked: int,
        cause: str,
        critical: bool = False,
    ) -> int:
        """Returns the HP lost."""
        if not through + blocked and cause != "attack":
            return 0
        lost = min(through, target["hp"])
        target["hp"] -= lost
        target["block"] -= blocked
        self.emit(
            "Damaged",
            sourceId=None if actor is target else actor["actorId"],
            targetId=target["actorId"],
            amount=through + blocked,
            blocked=blocked,
            hpLost=lost,
            hp=target["hp"],
            block=target["block"],
            critical=critical,
            cause=cause,
            effectPath=effect.path,
        )
        if not target["hp"]:
            target.update(block=0, statuses={})
            self.emit("Defeated", targetId=target["actorId"])
        return lost


def _reactions(content: Content, status_id: str, on: str) -> list[Effect]:
    def build() -> list[Effect]:
        triggers = content.statuses[status_id]["triggers"]
        authored = [effect for each in triggers if each["on"] == on for effect in each["effects"]]
        return effects_of(authored, f"statuses/{status_id}/{on}")

    return content.cache.get(("reactions", status_id, on), build)
