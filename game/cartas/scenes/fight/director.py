"""Paces a receipt's events. Each carries the values after it, so none is worked out here."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.cartas.art import sounds
from game.cartas.art.sparks import Sparks
from game.cartas.facts.combat import Status
from game.cartas.facts.receipts import Event
from game.cartas.scenes.fight.badges import outlined
from game.cartas.scenes.fight.fighter import LUNGE_SECONDS, Fighter
from game.engine.host.viewport import Viewport
from game.engine.raster.color import WHITE, Color, rgb
from game.engine.raster.images import faded
from game.engine.text import tr
from game.engine.ui.compositor import Sprite
from game.engine.ui.glass_skin import theme
from game.engine.ui.text import Style
from game.engine.ui.tween import ease_out, progress

_SPARK_SECONDS, _FLOAT_SECONDS = 0.45, 0.95
_GREEN, _ORANGE, _BLUE, _VIOLET = map(rgb, (0x8CF0A0, 0xFFA850, 0x8CCBFF, 0xDCA8FF))
# By the cause of the damage: sparks, sound, colour.
_AILMENTS = {"poison": ("poison", sounds.POISON, _GREEN), "burn": ("burn", sounds.BURN, _ORANGE)}
# With more events waiting than this, the player is ahead of the show, which hurries.
_BACKLOG = 14


class _Spark(NamedTuple):
    kind: str
    x: int
    y: int
    began: float


class _Floater(NamedTuple):
    words: str
    style: Style
    x: float
    y: float
    began: float


class Director:
    """`is_enemy_turn` from the end of the hero's turn until the next begins, or for good."""

    def __init__(
        self, fighters: dict[str, Fighter], viewport: Viewport, sound: Callable[[str], None]
    ) -> None:
        self.now = 0.0
        self.is_enemy_turn = self.has_acted = False
        self._fighters = fighters
        self._viewport = viewport
        self._sound = sound
        self._events: deque[Event] = deque()
        self._next_at = 0.0
        self._spark_sprites = Sparks(viewport.unit)
        self._sparks: list[_Spark] = []
        self._floaters: list[_Floater] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._events) or self.now < self._next_at

    def add(self, events: list[Event]) -> None:
        self._events += events
        self.is_enemy_turn |= any(e["type"] in ("TurnStarted", "CombatEnded") for e in events)

    def skip(self) -> None:
        self._events.clear()
        self._next_at, self.is_enemy_turn = self.now, False

    def announce(self, words: str, color: Color = theme.BRIGHT) -> None:
        width, height = self._viewport.size
        style = Style(40, color, "Bold")
        self._floaters.append(_Floater(words, style, width / 2, height * 0.24, self.now))

    def update(self, seconds: float) -> None:
        self.now += seconds * (2 if len(self._events) > _BACKLOG and not self.is_enemy_turn else 1)
        self.has_acted = bool(self._events) and self.now >= self._next_at
        while self._events and self.now >= self._next_at:
            self._next_at = self.now + self._perform(self._events.popleft())
        self._sparks = [s for s in self._sparks if self.now - s.began < _SPARK_SECONDS]
        self._floaters = [f for f in self._floaters if self.now - f.began < _FLOAT_SECONDS]

    def sprites(self, reduced_motion: bool) -> list[Sprite]:
        sprites, unit = list[Sprite](), self._viewport.unit
        for kind, x, y, began in () if reduced_motion else self._sparks:
            sprites += self._spark_sprites.sprites(kind, x, y, (self.now - began) / _SPARK_SECONDS)
        for words, style, left, top, began in self._floaters:
            share = (self.now - began) / _FLOAT_SECONDS
            rise = 0 if reduced_motion else 34 * unit * ease_out(share)
            lettering = outlined(words, style, unit, left, top - rise)
            if (opacity := 1 - progress(share, 0.8, 1)) < 1:
                lettering = faded(lettering[0], opacity), *lettering[1:]
            sprites.append(lettering)
        return sprites

    def _perform(self, event: Event) -> float:
        """Shows it, and says how long it holds the next."""
        fighter = self._fighters.get(event.get("targetId") or event.get("actorId") or "")
        match event["type"]:
            case "CardPlayed":
                self._sound(sounds.PLAY)
                if event["cardType"] == "Attack":
                    self._fighters["hero"].lunged_at = self.now
                return LUNGE_SECONDS / 2
            case "TurnStarted" if event["side"] == "hero":
                self.is_enemy_turn = any(e["type"] == "CombatEnded" for e in self._events)
                self._sound(sounds.DRAW)
                self.announce(tr("Sua vez"))
            case "TurnStarted":
                return 0.3
            case "Shuffled":
                self._sound(sounds.SHUFFLE)
            case "CombatEnded":
                self.announce(
                    *((tr("Vitória!"), theme.GOLD) if event["won"] else (tr("Derrota"), theme.ROSE))
                )
                return _FLOAT_SECONDS
            case _ if fighter is not None:
                return self._show_on(fighter, event)
        return 0

    def _show_on(self, fighter: Fighter, event: Event) -> float:
        match event["type"]:
            case "EnemyActed":
                fighter.show(intent=None)
                self._float(fighter, event["name"], theme.BRIGHT, 18, fighter.body.top)
                if "attack" in event["kinds"]:
                    fighter.lunged_at = self.now
                return LUNGE_SECONDS / 2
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
        statuses: dict[str, Status | Event] = {s["statusId"]: s for s in fighter.actor["statuses"]}
        statuses[event["statusId"]] = event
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
        self._sparks.append(_Spark(kind, *fighter.body.center, self.now))
        if words:
            self._float(fighter, words, color, size, fighter.body.top + fighter.body.h / 4)
        return 0.36 if self.is_enemy_turn else 0.16

    def _float(self, fighter: Fighter, words: str, color: Color, size: int, y: float) -> None:
        # Each starts under those that are still rising from the same fighter.
        x = fighter.body.centerx
        rising = sum(f.x == x and self.now - f.began < _FLOAT_SECONDS / 2 for f in self._floaters)
        y += rising % 3 * 26 * self._viewport.unit
        self._floaters.append(_Floater(words, Style(size, color, "Bold"), x, y, self.now))
