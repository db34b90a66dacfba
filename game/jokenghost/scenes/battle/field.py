"""The field: who stands on it, and the effects and numbers that fly over it."""

from game.engine.text import msg, tr
from game.jokenghost.art.catalog import HUNTER_BACK, look_of
from game.jokenghost.art.palette import BLOOD, MOSS, STONE
from game.jokenghost.content.rulesets import newest
from game.jokenghost.content.weapons import MOVES, WEAPONS
from game.jokenghost.rules.events import Entrant
from game.jokenghost.rules.signs import Outcome, Sign
from game.jokenghost.rules.view import BattleView, FoeView
from game.jokenghost.scenes.battle.actors import Actor, Bubble
from game.jokenghost.scenes.battle.clash import Clash
from game.jokenghost.scenes.battle.effects import FLOAT_SECONDS, FightEffects
from game.jokenghost.scenes.battle.history import MoveHistory
from game.jokenghost.scenes.battle.layout import FOE_SPACING, Layout
from game.jokenghost.scenes.pixel_skin.grid import Grid
from game.jokenghost.scenes.pixel_skin.plates import Tone

_BEAT_SECONDS = 0.16
_BANNER_SECONDS = 1.0
_OUTCOME_TEXTS = {
    Outcome.WIN: (msg("Venceu!"), Tone(MOSS[5], MOSS[3], MOSS[2], MOSS[1])),
    Outcome.DRAW: (msg("Empate"), Tone(STONE[5], STONE[3], STONE[2], STONE[1])),
    Outcome.LOSS: (msg("Perdeu!"), Tone(BLOOD[5], BLOOD[3], BLOOD[2], BLOOD[1])),
}


class Field(FightEffects[Actor]):
    layout: Layout

    def __init__(self, view: BattleView, wave: tuple[str, ...]) -> None:
        super().__init__(_BANNER_SECONDS)
        self.history = MoveHistory()
        self._gained_at = 0.0
        self.gain = 0
        self.hunter = Actor(HUNTER_BACK, view.hp, view.attributes.max_hp, facing=1)
        self.foes: dict[int, Actor] = {}
        self._offsets = _offsets(wave)
        self.show(view)

    def show(self, view: BattleView) -> None:
        """Catches up with the rules."""
        self.coins, self.target = view.coins, view.target
        self.is_shielded, self.is_charged, self.streak = view.shielded, view.charged, view.streak
        self.hunter.hp, self.hunter.max_hp = view.hp, view.attributes.max_hp
        known, self.foes = self.foes, {}
        for foe in view.foes:
            actor = known.get(foe.slot) or self._actor(foe.slot, foe.monster, foe.max_hp)
            actor.hp, actor.bubbles = foe.hp, _bubbles(foe)
            if foe.slot not in known:
                actor.look = look_of(foe.monster, foe.phase)
            self.foes[foe.slot] = actor

    def clear_for(self, wave: tuple[str, ...]) -> None:
        self.foes, self._offsets, self.target = {}, _offsets(wave), 0

    def add_foe(self, entrant: Entrant) -> Actor:
        actor = self.foes[entrant.slot] = self._actor(*entrant)
        return actor

    def earn(self, amount: int, coins: int) -> None:
        """Shows coins earned. Amounts that come in quick succession add up in one number."""
        self.gain, self._gained_at, self.coins = self.gain + amount, self.now, coins

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.now - self._gained_at >= FLOAT_SECONDS:
            self.gain = 0

    def _back_to_front(self) -> list[Actor]:
        return [*sorted(self.foes.values(), key=lambda foe: -abs(foe.offset)), self.hunter]

    def _actor(self, slot: int, monster: str, hp: int) -> Actor:
        return Actor(monster, hp, hp, facing=-1, offset=self._offsets[slot])

    @property
    def grid(self) -> Grid:
        return self.layout.grid

    @property
    def _floor(self) -> int:
        return self.layout.floor

    @property
    def _clash_centre(self) -> tuple[int, int]:
        return self.layout.clash

    def _banner_top(self, size: int) -> int:
        return self.layout.floor * 3 // 5 - 6 * size

    def _position(self, actor: Actor) -> tuple[int, int, int]:
        layout = self.layout
        if actor is self.hunter:
            return *layout.hunter, layout.hunter_scale
        return *layout.foe_place(actor.offset), layout.foe_scale(actor.name)

    def _effect_scale(self, actor_scale: int) -> int:
        return self.layout.scale


def clash_of(weapon: Sign, move: Sign) -> Clash:
    words, tone = _OUTCOME_TEXTS[weapon.against(move)]
    return Clash((WEAPONS[weapon].id, MOVES[move].id), tr(words), tone, _BEAT_SECONDS)


def _offsets(wave: tuple[str, ...]) -> tuple[int, ...]:
    """By slot. A boss holds the middle, with room on both sides for those it may summon."""
    if len(wave) == 1 or newest().monsters[wave[0]].is_boss:
        return 0, -FOE_SPACING, FOE_SPACING
    return (-38, 38) if len(wave) == 2 else (-FOE_SPACING, 0, FOE_SPACING)


def _bubbles(foe: FoeView) -> tuple[Bubble, ...]:
    if foe.move:
        return tuple(Bubble(move, True) for move in (foe.move, foe.second_move) if move)
    return (Bubble(foe.hint, False),) if foe.hint else ()
