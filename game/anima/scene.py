"""Ânima's one scene: it sends commands to the rules, and animates their events."""

from collections.abc import Hashable, Iterator
from math import inf

from game.anima import meshes, rules
from game.anima.entity import COUPLING_SECONDS, Entity
from game.anima.hud import CREDITS, GENEROUS_RUN, LANGUAGE, LEAVE, Hud, key_of
from game.anima.layout import Layout
from game.anima.rules import Act, Change, Destroyed, Select, Selected, State
from game.anima.sigils import SHOT_SECONDS, Sigils
from game.anima.sprite_painter import SpritePainter
from game.clearing.clearing import Clearing
from game.clearing.scene import ClearingScene
from game.engine.descriptor import Launch
from game.engine.host.viewport import Viewport
from game.engine.storage.language_choice import language_of
from game.engine.ui.compositor import Picture, Sprite
from game.engine.ui.controls import Controls
from game.engine.ui.scene import BackAction
from game.engine.ui.tween import between, overshoot, progress

EVOLUTION_SECONDS = 0.7
# After a frame that took longer than this, nothing is painted ahead.
_LATE_SECONDS = 1 / 50


class AnimaScene(ClearingScene):
    def __init__(self, launch: Launch, clearing: Clearing) -> None:
        super().__init__(clearing)
        grant = launch.options.get("essence")
        self.state = State() if grant is None else State(grant)
        self._launch = launch
        self._leave = launch.leave
        self._language = language_of(launch.host)
        self._painting_ahead: Iterator[None] = iter(())
        self._reduced_motion = self._is_late = False
        self._now = 0.0
        self._coupled_at = self._evolved_at = -inf
        self._draws_hint = True
        self._shots: dict[int, float] = {}

    @property
    def back_action(self) -> BackAction:
        return self._leave

    @property
    def is_firing(self) -> bool:
        return bool(self._shots)

    def resize(self, viewport: Viewport) -> None:
        self.layout = Layout(viewport)
        self.clearing.set_view(self.layout.camera, viewport)
        painter = SpritePainter(self.layout.camera, self.clearing.samples)
        self._entity, self._sigils = Entity(painter), Sigils(painter)
        self._painting_ahead = self._entity.paint_ahead()
        self.cues = self._hud = Hud(self.layout, self._leave is not None, self._language)
        self._refresh()

    def command(self, command: Hashable) -> None:
        if command == LEAVE and self._leave is not None:
            self._leave()
            return
        if command == LANGUAGE:
            self._language.switch_to_next()
            return
        if command == CREDITS:
            self._launch.show_credits()
            return
        if command == GENEROUS_RUN:
            self.state, command = self.state._replace(grant=rules.GENEROUS_GRANT), Act.RESTART
        assert isinstance(command, Act | Select)
        self.state, events = rules.apply(self.state, command)
        for event in events:
            match event:
                case Change.COUPLED:
                    self._coupled_at = self._now
                case Change.EVOLVED:
                    self._evolved_at = self._now
                case Selected(sigil):
                    self._painting_ahead = self._sigils.paint_ahead(sigil)
                case Destroyed(sigil):
                    self._shots[sigil] = self._now
                    self._painting_ahead = iter(())
                case Change.RESTARTED:
                    self._shots.clear()
                    self._coupled_at = self._evolved_at = -inf
        self._refresh()

    def update(self, seconds: float, reduced_motion: bool) -> None:
        super().update(seconds, reduced_motion)
        self._reduced_motion, self._is_late = reduced_motion, seconds > _LATE_SECONDS
        self._now += seconds
        ended = [sigil for sigil, at in self._shots.items() if self._now - at >= SHOT_SECONDS]
        for sigil in ended:
            del self._shots[sigil]
        if ended:
            self._refresh()

    def work(self) -> bool:
        if super().work():
            return True
        if not self._is_late:
            next(self._painting_ahead, None)
        return False

    def draw(self, controls: Controls) -> Picture:
        if self._hud.is_hint_covered(controls.button_to_explain()) == self._draws_hint:
            self._draws_hint = not self._draws_hint
            self._refresh()
        state, idle = self.state, self.idle
        sprites: list[Sprite] = []
        for sigil in state.living:
            is_hovered = state.coupled and controls.hovered == key_of(Select(sigil))
            sprites += self._sigils.standing(sigil, idle, sigil == state.target, is_hovered)
        for sigil, at in self._shots.items():
            sprites += self._sigils.struck(
                sigil, (self._now - at) / SHOT_SECONDS, self._reduced_motion
            )
        coupling = self._share(self._coupled_at, COUPLING_SECONDS) if state.coupled else 0.0
        evolving = self._share(self._evolved_at, EVOLUTION_SECONDS)
        size = meshes.growth(state.level)
        if evolving < 1:
            size = between(meshes.growth(state.level - 1), size, overshoot(evolving))
            sprites += self._entity.evolution_sparks(evolving)
        sprites += self._entity.girl(idle, coupling)
        sprites += self._entity.light(idle, size, is_steady=evolving == 1)
        sprites += self._entity.crystal(idle, size, coupling, is_steady=evolving == 1)
        return self.clearing.picture(idle, sprites)

    def _share(self, start: float, duration: float) -> float:
        """How far a transition has come. Reduced motion goes straight to its end."""
        return 1.0 if self._reduced_motion else progress(self._now - start, 0, duration)

    def _refresh(self) -> None:
        self.tree = self._hud.tree(self.state, self.is_firing, self._draws_hint)
