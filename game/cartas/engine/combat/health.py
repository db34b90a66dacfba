"""HP and block, and actors entering and leaving a combat."""

from game.cartas.engine.cards.amounts import Effect, divide
from game.cartas.engine.combat.piles import Piles
from game.cartas.engine.content.actors import MAX_ENEMIES, MAX_STACKS
from game.cartas.engine.content.revision import look_of
from game.cartas.engine.state import RunReader
from game.cartas.engine.state_types import ActorState, new_actor

MAX_BLOCK = 999


def new_enemy(reader: RunReader, enemy_id: str, actor_id: str) -> ActorState:
    """As the run's level of difficulty makes it."""
    definition = reader.content.enemies[enemy_id]
    statuses = {each["statusId"]: each["stacks"] for each in definition["statuses"]}
    percent = 100
    for rule in (rule for level in reader.levels for rule in level["enemies"]):
        if rule["rank"] == definition["rank"]:
            percent += rule["hpPercent"]
            for each in rule["statuses"]:
                stacks = statuses.get(each["statusId"], 0) + each["stacks"]
                statuses[each["statusId"]] = min(stacks, MAX_STACKS)
    hp = max(1, divide(definition["hp"] * percent, 100))
    enemy = new_actor(actor_id, hp, hp)
    enemy.update({"enemyId": enemy_id, "statuses": statuses, "move": -1, "enraged": False})
    if definition.get("minion"):
        enemy["minion"] = True
    return enemy


class Health(Piles):
    def change_gold(self, amount: int) -> None:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        leaders = [enemy for enemy in self.enemies if enemy["hp"] and "minion" not in enemy]
        return not (self.hero["hp"] and leaders)

    def foes(self, actor: ActorState) -> list[ActorState]:
        return [foe for foe in (self.enemies if actor is self.hero else [self.hero]) if foe["hp"]]

    def allies(self, actor: ActorState) -> list[ActorState]:
        """The living actors of its side, itself included."""
        return [each for each in ([actor] if actor is self.hero else self.enemies) if each["hp"]]

    def change_block(self, actor: ActorState, amount: int) -> int:
        if amount := min(amount, MAX_BLOCK - actor["block"]):
            actor["block"] += amount
            self.emit(
                "BlockChanged", targetId=actor["actorId"], amount=amount, block=actor["block"]
            )
        return amount

    def heal(self, actor: ActorState, amount: int) -> int:
        if amount := min(amount, actor["maxHp"] - actor["hp"]):
            actor["hp"] += amount
            self.emit("Healed", targetId=actor["actorId"], amount=amount, hp=actor["hp"])
        return amount

    def harm(
        self, effect: Effect, actor: ActorState, target: ActorState, amount: int, cause: str
    ) -> int:
        """Damage that only block lessens."""
        blocked = min(amount, target["block"])
        return self.hurt(effect, actor, target, amount - blocked, blocked, cause)

    def hurt(
        self,
        effect: Effect,
        actor: ActorState,
        target: ActorState,
        through: int,
        blocked: int,
        cause: str,
        critical: bool = False,
    ) -> int:
        """Returns the HP lost."""
        if not target["hp"] or (not through + blocked and cause != "attack"):
            return 0
        for name in self.rules.caps.keys() & target["statuses"].keys():
            through = min(through, self.rules.caps[name])
        lost: int = min(through, target["hp"])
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
        source = None if actor is target else actor
        if not target["hp"]:
            self._fall(target, source)
        elif lost:
            self.trigger(target, "DamageTaken", source, lost)
        return lost

    def _fall(self, actor: ActorState, killer: ActorState | None) -> None:
        self._dying.append(actor)
        self.trigger(actor, "Death", killer)
        self._dying.pop()
        if actor["hp"]:
            return
        actor.update({"block": 0, "statuses": {}})
        self.emit("Defeated", targetId=actor["actorId"])
        self.change_gold(actor.pop("loot", 0))
        for ally in self.allies(actor):
            self.trigger(ally, "AllyDeath")
        for foe in self.foes(actor):
            self.trigger(foe, "FoeDeath")

    def take_gold(self, actor: ActorState, amount: int) -> None:
        if actor is not self.hero and (amount := -min(amount, self.reader.player["gold"])):
            actor["loot"] = actor.get("loot", 0) - amount
        self.change_gold(amount)

    def flee(self, actor: ActorState) -> None:
        actor.update({"hp": 0, "block": 0, "statuses": {}, "fled": True})
        self.emit("Fled", actorId=actor["actorId"])

    def summon(self, enemy_id: str, count: int) -> None:
        """A newcomer takes the place of one that fell, so that there are never more than four."""
        for _ in range(min(count, MAX_ENEMIES - len(self.foes(self.hero)))):
            enemy = new_enemy(self.reader, enemy_id, f"s{self.count('counts', 'summoned')}")
            free = (index for index, each in enumerate(self.enemies) if not each["hp"])
            place = next(free, len(self.enemies))
            replaced = [each["actorId"] for each in self.enemies[place : place + 1]]
            self.enemies = [*self.enemies[:place], enemy, *self.enemies[place + 1 :]]
            self.combat["actors"] = [self.hero, *self.enemies]
            look = look_of(self.content.enemies[enemy_id], enemy_id)
            self.emit(
                "Summoned",
                actorId=enemy["actorId"],
                replacesId=replaced[0] if replaced else None,
                enemyId=enemy_id,
                name=look["name"],
                artId=look["artId"],
                hp=enemy["hp"],
            )
