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
from game.jokenghost.scenes.battle.script_player import STRIKE_SECONDS, Script, ScriptPlayer

ENTRANCE_GAP_SECONDS = 0.14
_ENTRANCE_SECONDS = 0.38
_BOSS_RISE_SECONDS = 0.8
_CHARGE_SECONDS = 0.4
_ROAR_SECONDS = 0.6


class SharedAnimations(ScriptPlayer, Generic[A]):
    """They run in parallel with an animator's script, which never waits for them.

    The animator moves their clock through `advance`. Starting one finishes the one before.
    """

    def __init__(self, field: FightEffects[A], sound: Callable[[str], None]) -> None:
        super().__init__(field.advance, sound)
        self._field = field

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
        self._field.burst(target, GOLD if is_heavy else EMBER, is_heavy)
        if is_heavy or shakes:
            self._field.shake(3 if is_heavy else 2)

    def _start(self, script: Script) -> None:
        self.skip_to_end()
        self._scripts.append(script)
        self.advance(0)

    def _chant(self, clash: Clash) -> Script:
        self._field.show_clash(clash)
        for _ in range(2):
            self._play_sound("beat")
            yield clash.beat_seconds
        self._play_sound("reveal")

    def _enter(self, actors: Sequence[A]) -> Script:
        self._queue_up(actors)
        for actor in actors:
            self._play_sound("swoop" if _entrance_of(actor) is not Entrance.RISE else "emerge")
            if _entrance_of(actor) is Entrance.RISE:
                self._field.effect(actor, "summon")
            yield ENTRANCE_GAP_SECONDS
        yield _ENTRANCE_SECONDS - ENTRANCE_GAP_SECONDS

    def _enter_boss(self, boss: A, others: Sequence[A]) -> Script:
        field = self._field
        self._queue_up(others)
        boss.enter(Entrance.RISE, field.now, _BOSS_RISE_SECONDS)
        self._play_sound("boss_entrance")
        for _ in range(2):
            field.effect(boss, "summon")
            yield _BOSS_RISE_SECONDS / 2
        field.show_title(boss.look, tr(LORE[boss.name].name), tr("Chefe!"))
        yield from self._roar(boss)

    def _transform(self, boss: A, look: str) -> Script:
        field = self._field
        boss.act("charge", field.now, _CHARGE_SECONDS)
        field.effect(boss, "summon")
        self._play_sound("transform")
        yield _CHARGE_SECONDS
        boss.look = look
        field.show_title(look, tr("Nova fraqueza!"), tr(LORE[boss.name].name))
        self._play_sound("boss_phase")
        yield from self._roar(boss)

    def _roar(self, boss: A) -> Script:
        field = self._field
        boss.act("roar", field.now, _ROAR_SECONDS)
        field.burst(boss, VIOLET, is_large=True)
        field.shake(4)
        yield STRIKE_SECONDS / 3
        field.burst(boss, TEAL, is_large=True)
        yield STRIKE_SECONDS

    def _queue_up(self, actors: Sequence[A]) -> None:
        """Each is out of sight until its turn comes."""
        for place, actor in enumerate(actors):
            at = self._field.now + place * ENTRANCE_GAP_SECONDS
            actor.enter(_entrance_of(actor), at, _ENTRANCE_SECONDS)


class FightAnimator(ScriptPlayer, Generic[A]):
    """The base of both event animators: plays their scripts, and the shared animations."""

    def __init__(self, field: FightEffects[A], sound: Callable[[str], None]) -> None:
        self.animations = SharedAnimations(field, self._play_sound)
        super().__init__(self.animations.advance, sound)

    def skip_to_end(self) -> None:
        super().skip_to_end()
        self.animations.skip_to_end()


def _entrance_of(actor: A) -> Entrance:
    if actor.name not in LORE:
        return Entrance.DASH
    return Entrance.SWOOP if actor.name in FLIERS else Entrance.RISE
