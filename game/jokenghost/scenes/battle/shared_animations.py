"""Animations that battles and Arena fights share: the chant, entrances, blows and boss phases."""

from collections.abc import Callable, Sequence
from typing import Generic

from game.engine.text import tr
from game.jokenghost.art.catalog import FLIERS
from game.jokenghost.art.palette import EMBER, GOLD, TEAL, VIOLET
from game.jokenghost.content.lore import LORE
from game.jokenghost.scenes.battle.actors import Entrance
from game.jokenghost.scenes.battle.clash import Clash
from game.jokenghost.scenes.battle.effects import A, FightEffects
from game.jokenghost.scenes.battle.pacing import STRIKE_SECONDS, Pacer, Script

ENTRANCE_GAP_SECONDS = 0.14
_ENTRANCE_SECONDS = 0.38
_BOSS_RISE_SECONDS = 0.8
_CHARGE_SECONDS = 0.4
_ROAR_SECONDS = 0.6


class SideAnimations(Pacer, Generic[A]):
    """They run in parallel with an animator's script, which never waits for them.

    The animator moves their clock through `advance`. Starting one finishes the one before.
    """

    def __init__(self, stage: FightEffects[A], sound: Callable[[str], None]) -> None:
        super().__init__(stage.advance, sound)
        self._stage = stage

    def chant(self, clash: Clash) -> None:
        """JO, KEN, PÔ! The signs show on the third beat."""
        self._start(self._chant(clash))

    def enter(self, actors: Sequence[A]) -> None:
        self._start(self._enter(actors))

    def enter_boss(self, boss: A, others: Sequence[A] = ()) -> None:
        self._start(self._enter_boss(boss, others))

    def transform(self, boss: A, look: str) -> None:
        self._start(self._transform(boss, look))

    def blow(self, target: A, is_heavy: bool, shakes: bool = False) -> None:
        """A heavy blow always shakes the field."""
        self._stage.burst(target, GOLD if is_heavy else EMBER, is_heavy)
        if is_heavy or shakes:
            self._stage.shake(3 if is_heavy else 2)

    def _start(self, script: Script) -> None:
        self.hurry()
        self._scripts.append(script)
        self.advance(0)

    def _chant(self, clash: Clash) -> Script:
        self._stage.show_clash(clash)
        for _ in range(2):
            self._play_sound("beat")
            yield clash.beat_seconds
        self._play_sound("reveal")

    def _enter(self, actors: Sequence[A]) -> Script:
        self._queue_up(actors)
        for actor in actors:
            self._play_sound("swoop" if _entrance_of(actor) is not Entrance.RISE else "emerge")
            if _entrance_of(actor) is Entrance.RISE:
                self._stage.effect(actor, "summon")
            yield ENTRANCE_GAP_SECONDS
        yield _ENTRANCE_SECONDS - ENTRANCE_GAP_SECONDS

    def _enter_boss(self, boss: A, others: Sequence[A]) -> Script:
        stage = self._stage
        self._queue_up(others)
        boss.enter(Entrance.RISE, stage.now, _BOSS_RISE_SECONDS)
        self._play_sound("boss_entrance")
        for _ in range(2):
            stage.effect(boss, "summon")
            yield _BOSS_RISE_SECONDS / 2
        stage.present(boss.look, tr(LORE[boss.name].name), tr("Chefe!"))
        yield from self._roar(boss)

    def _transform(self, boss: A, look: str) -> Script:
        stage = self._stage
        boss.act("charge", stage.now, _CHARGE_SECONDS)
        stage.effect(boss, "summon")
        self._play_sound("transform")
        yield _CHARGE_SECONDS
        boss.look = look
        stage.present(look, tr("Nova fraqueza!"), tr(LORE[boss.name].name))
        self._play_sound("boss_phase")
        yield from self._roar(boss)

    def _roar(self, boss: A) -> Script:
        stage = self._stage
        boss.act("roar", stage.now, _ROAR_SECONDS)
        stage.burst(boss, VIOLET, is_large=True)
        stage.shake(4)
        yield STRIKE_SECONDS / 3
        stage.burst(boss, TEAL, is_large=True)
        yield STRIKE_SECONDS

    def _queue_up(self, actors: Sequence[A]) -> None:
        """Each is out of sight until its turn comes."""
        for place, actor in enumerate(actors):
            at = self._stage.now + place * ENTRANCE_GAP_SECONDS
            actor.enter(_entrance_of(actor), at, _ENTRANCE_SECONDS)


class FightDirector(Pacer, Generic[A]):
    """The base of both event animators: plays their scripts, and the shared animations."""

    def __init__(self, stage: FightEffects[A], sound: Callable[[str], None]) -> None:
        self.animations = SideAnimations(stage, self._play_sound)
        super().__init__(self.animations.advance, sound)

    def hurry(self) -> None:
        super().hurry()
        self.animations.hurry()


def _entrance_of(actor: A) -> Entrance:
    if actor.name not in LORE:
        return Entrance.DASH
    return Entrance.SWOOP if actor.name in FLIERS else Entrance.RISE
