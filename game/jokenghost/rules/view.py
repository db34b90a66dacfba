"""What the player sees. Scenes and bots read this, and so can't leak or use a secret."""

from typing import NamedTuple

from game.jokenghost.rules.attributes import Attributes
from game.jokenghost.rules.battle_state import Battle, Item, Monster, Status
from game.jokenghost.rules.bestiary import Notebook, Notes
from game.jokenghost.rules.damage import damage_of
from game.jokenghost.rules.signs import SIGNS, Sign
from game.jokenghost.rules.styles import History, Style
from game.jokenghost.rules.tuning import Affinity, Tuning


class Page(NamedTuple):
    """A monster in the Monstruário, with a sign for each phase. None is yet to be discovered."""

    met: bool
    kills: int
    weak: tuple[Sign | None, ...]
    resists: tuple[Sign | None, ...]
    style: Style | None
    lie_percent: int | None


class Preview(NamedTuple):
    """Unless it `is_certain`, an undiscovered weakness or resistance may change the amount."""

    affinity: Affinity
    amount: int
    is_certain: bool


class FoeView(NamedTuple):
    """`move` and `second_move` are None unless revealed. `hint` may be a lie."""

    slot: int
    monster: str
    is_boss: bool
    summoned: bool
    hp: int
    max_hp: int
    damage: int
    phase: int
    turns: int
    last_move: Sign | None
    hint: Sign | None
    move: Sign | None
    second_move: Sign | None
    page: Page
    # What a win with each weapon deals, by Sign.value, as far as the Monstruário knows.
    previews: tuple[Preview, ...]

    @property
    def weak(self) -> Sign | None:
        return self.page.weak[self.phase]

    @property
    def resists(self) -> Sign | None:
        return self.page.resists[self.phase]


class BattleView(NamedTuple):
    """`foes` has only the living. `wave` counts from 0."""

    status: Status
    hp: int
    tuning: Tuning
    attributes: Attributes
    coins: int
    bag: int
    shop: tuple[Item, ...]
    shielded: bool
    charged: bool
    streak: int
    wave: int
    waves: int
    turns: int
    earned: int
    damage_taken: int
    lesson: Sign | None
    history: History
    target: int
    foes: tuple[FoeView, ...]


def page(monster: Monster, notebook: Notebook, tuning: Tuning) -> Page:
    notes = notebook.get(monster.id, Notes())
    knows_style = notes.kills >= tuning.kills_to_learn_style
    return Page(
        met=monster.id in notebook,
        kills=notes.kills,
        weak=_found(monster.weak, notes.weak_phases),
        resists=_found(monster.resists, notes.resist_phases),
        style=monster.style if knows_style else None,
        lie_percent=monster.lie_percent if knows_style else None,
    )


def view(battle: Battle, notebook: Notebook) -> BattleView:
    return BattleView(
        status=battle.status,
        hp=battle.hp,
        tuning=battle.setup.tuning,
        attributes=battle.setup.attributes,
        coins=battle.coins,
        bag=battle.bag,
        shop=battle.setup.shop,
        shielded=battle.shielded,
        charged=battle.charged,
        streak=battle.streak,
        wave=battle.wave,
        waves=len(battle.setup.waves),
        turns=battle.turns,
        earned=battle.earned,
        damage_taken=battle.damage_taken,
        lesson=battle.lesson,
        history=battle.history,
        target=battle.target,
        foes=tuple(_foe_view(battle, slot, notebook) for slot in battle.living),
    )


def _found(signs: tuple[Sign, ...], phases: tuple[int, ...]) -> tuple[Sign | None, ...]:
    return tuple(sign if phase in phases else None for phase, sign in enumerate(signs))


def _foe_view(battle: Battle, slot: int, notebook: Notebook) -> FoeView:
    foe = battle.foes[slot]
    known = page(foe.monster, notebook, battle.setup.tuning)
    weak, resists = known.weak[foe.phase], known.resists[foe.phase]
    return FoeView(
        slot=slot,
        monster=foe.monster.id,
        is_boss=foe.monster.is_boss,
        summoned=foe.summoned,
        hp=foe.hp,
        max_hp=foe.max_hp,
        damage=foe.damage,
        phase=foe.phase,
        turns=foe.turns,
        last_move=foe.last_move,
        hint=foe.hint,
        move=foe.move if battle.revealed else None,
        second_move=foe.second_move if battle.revealed else None,
        page=known,
        previews=tuple(_preview(battle, weapon, weak, resists) for weapon in SIGNS),
    )


def _preview(battle: Battle, weapon: Sign, weak: Sign | None, resists: Sign | None) -> Preview:
    damage = damage_of(battle, weapon, weak, resists)
    is_certain = weapon in (weak, resists) or None not in (weak, resists)
    return Preview(damage.affinity, damage.amount, is_certain)
