"""Animates a command's events in order. Each event carries its results, so none is computed."""

from collections import deque
from collections.abc import Callable
from math import inf
from typing import cast

from game.cartas.api_types.combat import Actor, Status
from game.cartas.api_types.receipts import Event
from game.cartas.api_types.run import RunView
from game.cartas.art import sounds
from game.cartas.art.gallery import Gallery
from game.cartas.scenes.fight.effects import Effects
from game.cartas.scenes.fight.fighter import ATTACK_SECONDS, ENTER_SECONDS, Fighter
from game.cartas.scenes.fight.lineup import Lineup
from game.cartas.scenes.fight.popups import FLOAT_SECONDS, Popups
from game.engine.host.viewport import Viewport
from game.engine.raster.color import WHITE, Color, rgb
from game.engine.text import tr
from game.engine.ui.glass_skin import theme

_ENTRANCE_SECONDS = 2.6
_GREEN, _ORANGE, _BLUE, _VIOLET = map(rgb, (0x8CF0A0, 0xFFA850, 0x8CCBFF, 0xDCA8FF))
# By the cause of the damage: sparks, sound, colour.
_AILMENTS = {"poison": ("poison", sounds.POISON, _GREEN), "burn": ("burn", sounds.BURN, _ORANGE)}
# With more events waiting than this, they are animated twice as fast.
_BACKLOG = 14


class Director:
    """`is_enemy_turn` from the end of the hero's turn until the next begins, or for good."""

    def __init__(
        self, lineup: Lineup, viewport: Viewport, sound: Callable[[str], None], gallery: Gallery
    ) -> None:
        self.now = 0.0
        self.is_enemy_turn = self.has_acted = False
        self.entering_boss: Fighter | None = None
        self._lineup = lineup
        self._sound = sound
        self._events: deque[Event] = deque()
        self._next_at = 0.0
        self.popups = Popups(viewport, Effects(gallery, viewport.unit, lineup.layout.hero_height))
        self._run: RunView

    @property
    def is_busy(self) -> bool:
        return bool(self._events) or self.now < self._next_at

    def bring_in(self, boss: Fighter) -> None:
        """The player waits while the boss comes in and roars."""
        self.entering_boss, self.is_enemy_turn = boss, True
        boss.entered_at, boss.struck_at = self.now + 0.3, self.now + 0.9
        self._next_at = self.now + _ENTRANCE_SECONDS
        self.popups.burst("surge", boss.body, 0.9 + ATTACK_SECONDS / 2)
        self._sound(sounds.ROAR)

    def add(self, events: list[Event], run: RunView) -> None:
        """Queues events.

        `run` is the state after them, used to look up the art of what they name.
        """
        self._run = run
        self._events += events
        self.is_enemy_turn |= any(e["type"] in ("TurnStarted", "CombatEnded") for e in events)

    def skip(self) -> None:
        self._events.clear()
        self._next_at, self.is_enemy_turn = self.now, False
        if self.entering_boss is not None:
            self.entering_boss.entered_at, self.entering_boss = -inf, None

    def update(self, seconds: float) -> None:
        self.now += seconds * (2 if len(self._events) > _BACKLOG and not self.is_enemy_turn else 1)
        self.popups.update(self.now)
        if self.entering_boss is not None and not self.is_busy:
            self.skip()
        self.has_acted = bool(self._events) and self.now >= self._next_at
        while self._events and self.now >= self._next_at:
            self._next_at = self.now + self._perform(self._events.popleft())

    def _perform(self, event: Event) -> float:
        """Starts an event's animation, and returns the seconds to wait before the next."""
        fighters = self._lineup.fighters
        hero, fighter = (
            fighters["hero"],
            fighters.get(event.get("targetId") or event.get("actorId") or ""),
        )
        match event["type"]:
            case "CardPlayed":
                self._sound(sounds.PLAY)
                return self._wind_up(hero, event["cardType"] == "Attack")
            case "PotionUsed":
                self._show_effect(
                    fighter or hero, f"potions/{event['artId']}", sounds.POTION, "", WHITE
                )
                return self._wind_up(hero, fighter is not None)
            case "RelicTriggered":
                for relic in self._run["relics"]:
                    if relic["relicId"] == event["relicId"]:
                        self.popups.burst(f"relics/{relic['artId']}", hero.body)
            case "CardExhausted":
                self._sound(sounds.EXHAUST)
            case "CardCreated" if self.is_enemy_turn:
                return self._show_effect(
                    hero, "debuff", sounds.DEBUFF, f"+ {event['name']}", _VIOLET, 18
                )
            case "GoldChanged" if self._run["combat"]:
                words = tr("{price} de âmbar", price=f"{event['amount']:+}")
                return self._show_effect(hero, "icons/gold", sounds.COIN, words, theme.GOLD, 18)
            case "Summoned":
                return self._summon(event)
            case "TurnStarted" if event["side"] == "hero":
                self.is_enemy_turn = any(e["type"] == "CombatEnded" for e in self._events)
                self._sound(sounds.DRAW)
                self.popups.announce(tr("Sua vez"), theme.BRIGHT)
            case "TurnStarted":
                return 0.3
            case "Shuffled":
                self._sound(sounds.SHUFFLE)
            case "ShuffleRefused":
                words = tr("Já embaralhou neste turno")
                return self._show_effect(hero, "vanish", sounds.STEP, words, WHITE, 18)
            case "CombatEnded":
                self.popups.announce(
                    *((tr("Vitória!"), theme.GOLD) if event["won"] else (tr("Derrota"), theme.ROSE))
                )
                return FLOAT_SECONDS
            case _ if fighter is not None:
                return self._show_on(fighter, event)
        return 0

    def _show_on(self, fighter: Fighter, event: Event) -> float:
        match event["type"]:
            case "EnemyActed":
                fighter.show(intent=None)
                self.popups.float_up(event["name"], theme.BRIGHT, 18, *fighter.body.midtop)
                return self._wind_up(fighter, "attack" in event["kinds"])
            case "CompanionActed":
                fighter.companions_at[event["statusId"]] = self.now
                return 0.15
            case "StatusFilled":
                self._show_effect(fighter, "surge", sounds.SUMMON, "", WHITE)
                return self._wind_up(fighter, True)
            case "StatusWarded":
                words = tr("Barrou {name}", name=event["name"])
                return self._show_effect(fighter, "block", sounds.BLOCK, words, _BLUE, 18)
            case "Fled":
                fighter.show(alive=False, fled=True)
                fighter.fell_at = self.now
                return self._show_effect(fighter, "vanish", sounds.STEP, tr("Fugiu!"), WHITE, 18)
            case "Damaged":
                self._hurt(fighter, event)
                return 0.36 if self.is_enemy_turn else 0.16
            case "BlockChanged":
                fighter.show(block=event["block"])
                if event["amount"] > 0:
                    return self._show_effect(
                        fighter, "block", sounds.BLOCK, f"+{event['amount']}", _BLUE
                    )
            case "Healed":
                fighter.show(hp=event["hp"])
                return self._show_effect(
                    fighter, "heal", sounds.HEAL, f"+{event['amount']}", _GREEN
                )
            case "StatusChanged":
                return self._change_status(fighter, event)
            case "Enraged":
                return self._show_effect(
                    fighter, "buff", sounds.BUFF, tr("Enfurecido!"), _ORANGE, 18
                )
            case "Defeated":
                fighter.show(alive=False)
                fighter.fell_at = self.now
                return self._show_effect(fighter, "vanish", sounds.VANISH, "", WHITE)
        return 0

    def _wind_up(self, fighter: Fighter, strikes: bool) -> float:
        """Starts an attack's animation, and returns the seconds until it lands."""
        if strikes:
            fighter.struck_at = self.now
        else:
            fighter.cast_at = self.now
        return ATTACK_SECONDS * (0.5 if strikes else 0.3)

    def _summon(self, event: Event) -> float:
        """The event doesn't carry its statuses or intent, which come with the facts."""
        key, hp = event["actorId"], event["hp"]
        later = next((actor for actor in self._actors() if actor["actorId"] == key), None)
        look = {"actorId": key, "name": event["name"], "artId": event["artId"], "rank": "normal"}
        life = {"hp": hp, "maxHp": hp, "block": 0, "alive": True, "fled": False}
        actor = cast(Actor, {**(later or look), **life, "statuses": [], "intent": None})
        fighter = self._lineup.summon(actor, event["replacesId"])
        fighter.entered_at = self.now
        self._show_effect(fighter, "debuff", sounds.SUMMON, "", WHITE)
        return ENTER_SECONDS

    def _actors(self) -> list[Actor]:
        combat = self._run["combat"]
        return [combat["hero"], *combat["enemies"]] if combat else []

    def _hurt(self, fighter: Fighter, event: Event) -> None:
        if event["hpLost"]:
            fighter.flinch(self.now)
        fighter.show(hp=event["hp"], block=event["block"])
        words = f"-{event['hpLost']}"
        if not event["hpLost"]:
            words = tr("Bloqueado") if event["blocked"] else "0"
            self._show_effect(fighter, "block", sounds.BLOCK, words, _BLUE, 18)
        elif event["critical"]:
            self._show_effect(
                fighter,
                "critical",
                sounds.CRITICAL,
                tr("{damage} crítico!", damage=words),
                theme.GOLD,
            )
        else:
            usual = (
                ("hit", sounds.HURT, theme.ROSE) if fighter.is_hero else ("hit", sounds.HIT, WHITE)
            )
            kind, sound, color = _AILMENTS.get(event["cause"], usual)
            self._show_effect(fighter, kind, sound, words, color)

    def _change_status(self, fighter: Fighter, event: Event) -> float:
        statuses, key = {s["statusId"]: s for s in fighter.actor["statuses"]}, event["statusId"]
        known = (s for actor in self._actors() for s in actor["statuses"] if s["statusId"] == key)
        statuses[key] = cast(Status, {**(statuses.get(key) or next(known, None) or event), **event})
        fighter.show(statuses=[status for status in statuses.values() if status["stacks"]])
        if event["amount"] <= 0:
            return 0
        usual = ("buff", sounds.BUFF, theme.GOLD)
        if event["kind"] != "Buff":
            usual = "debuff", sounds.DEBUFF, _VIOLET
        kind, sound, color = _AILMENTS.get(event["statusId"], usual)
        return self._show_effect(
            fighter, kind, sound, f"{event['name']} +{event['amount']}", color, 18
        )

    def _show_effect(
        self, fighter: Fighter, kind: str, sound: str, words: str, color: Color, size: int = 30
    ) -> float:
        self._sound(sound)
        self.popups.burst(kind, fighter.body)
        if words:
            body = fighter.body
            self.popups.float_up(words, color, size, body.centerx, body.top + body.h / 4)
        return 0.36 if self.is_enemy_turn else 0.16
