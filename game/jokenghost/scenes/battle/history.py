"""What each monster has played against what, so that its habit can be read.

No save holds it. A resumed battle gets it back by playing its commands again, a few each frame.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect, Surface
from pygame.transform import scale

from game.engine.host.picture_caches import picture_cache
from game.engine.raster.images import opaque_surface
from game.engine.text import tr
from game.jokenghost import art
from game.jokenghost.art.catalog import ICON_SIZE, MINI_SIZE
from game.jokenghost.art.palette import ACCENT, BLOOD, INK, MOSS, NIGHT, STONE, TEXT
from game.jokenghost.content.weapons import MOVES, WEAPONS
from game.jokenghost.rules.battle_state import Battle
from game.jokenghost.rules.commands import IllegalCommand
from game.jokenghost.rules.events import Clashed, Summoned, WaveStarted
from game.jokenghost.rules.signs import Outcome, Sign
from game.jokenghost.scenes.pixel_skin.drawables import Drawable, Fill, Icon, one_line, picture
from game.jokenghost.scenes.pixel_skin.grid import Dot

Replaying = Iterator[tuple[Battle, Sequence[object]]]
"""A battle from its start: the state and the events after each command."""

MOST_TURNS = 12
_CELL = MINI_SIZE + 1
STRIP_HEIGHT = 2 * _CELL
TABLE_ROW = ICON_SIZE + 1
_TABLE_NAMES = 54
_STEPS_A_FRAME = 6
_SPOKEN_TURNS = 8
_OUTCOME_COLORS = {Outcome.WIN: MOSS[3], Outcome.DRAW: STONE[2], Outcome.LOSS: BLOOD[2]}


class Turn(NamedTuple):
    move: Sign
    weapon: Sign

    @property
    def outcome(self) -> Outcome:
        """The hunter's."""
        return self.weapon.against(self.move)


class MoveHistory:
    """The last turns of each slot, oldest first."""

    def __init__(self) -> None:
        self._turns: dict[int, tuple[Turn, ...]] = {}
        self._recovery: Iterator[None] | None = None
        self._since_resumed: list[object] = []

    def of(self, slot: int) -> tuple[Turn, ...]:
        return self._turns.get(slot, ())

    def note(self, event: object) -> None:
        if self._recovery:
            self._since_resumed.append(event)
        match event:
            case WaveStarted():
                self._turns = {}
            case Summoned(_, entrant):
                self._turns.pop(entrant.slot, None)
            case Clashed(weapon, plays):
                # A second move follows no habit, and comes after the first.
                for slot, move in {play.slot: play.move for play in reversed(plays)}.items():
                    self._turns[slot] = (*self.of(slot), Turn(move, weapon))[-MOST_TURNS:]

    def resume(self, battle: Battle, replaying: Replaying) -> None:
        """The state itself gives the last turn. `recover` brings back the others."""
        if weapon := battle.history.last_weapon:
            moves = ((slot, foe.last_move) for slot, foe in enumerate(battle.foes))
            self._turns = {slot: (Turn(move, weapon),) for slot, move in moves if move}
        if any(foe.turns > 1 for foe in battle.foes):
            self._recovery = self._recovering(battle, replaying)

    def recover(self) -> bool:
        """Does one frame's share of replaying. True when it has just finished."""
        if self._recovery is None or next(self._recovery, True) is None:
            return False
        self._recovery, self._since_resumed = None, []
        return True

    def _recovering(self, resumed: Battle, replaying: Replaying) -> Iterator[None]:
        past, last = MoveHistory(), None
        try:
            for step, (battle, events) in enumerate(replaying, 1):
                last = battle
                for event in events:
                    past.note(event)
                if step % _STEPS_A_FRAME == 0:
                    yield
        except IllegalCommand:
            return
        # A full or edited log replays to a different state, and is then ignored.
        if last and (last.dice, last.turns) == (resumed.dice, resumed.turns):
            for event in self._since_resumed:
                past.note(event)
            self._turns = past._turns


def strip(rect: Rect, turns: tuple[Turn, ...], dot: Dot) -> Drawable:
    """As many turns as fit: each move over the weapon that met it, on the outcome's colour."""
    columns = max(1, min(MOST_TURNS, rect.w // _CELL))
    return picture(rect, _strip_picture(turns[-columns:], columns, dot))


def table(rect: Rect, pasts: Sequence[tuple[str, tuple[Turn, ...]]]) -> list[Drawable]:
    """The same in full-size icons: a row for each named monster, over the hunter's."""
    longest = max((turns for _, turns in pasts), key=len)
    columns = min(len(longest), (rect.w - _TABLE_NAMES) // TABLE_ROW)
    drawables: list[Drawable] = []
    for row, (name, turns) in enumerate([*pasts, (tr("Você"), longest)]):
        y, is_hunter = rect.y + row * TABLE_ROW, row == len(pasts)
        drawables.append(
            one_line(rect.x, y + 2, _TABLE_NAMES - 2, name, ACCENT if is_hunter else TEXT)
        )
        for age, turn in enumerate(reversed(turns[-columns:]), 1):
            x = rect.x + _TABLE_NAMES + (columns - age) * TABLE_ROW
            color = INK if is_hunter else _OUTCOME_COLORS[turn.outcome]
            drawables.append(Fill((x, y, ICON_SIZE, ICON_SIZE), color))
            drawables.append(
                Icon(x, y, (WEAPONS[turn.weapon] if is_hunter else MOVES[turn.move]).id)
            )
    return drawables


def spoken(name: str, turns: tuple[Turn, ...]) -> str:
    pairs = (
        tr("{move} contra {weapon}", move=MOVES[move].name, weapon=WEAPONS[weapon].name)
        for move, weapon in turns[-_SPOKEN_TURNS:]
    )
    return tr("Últimos golpes de {name}: {turns}.", name=name, turns="; ".join(pairs))


@picture_cache(8)
def _strip_picture(turns: tuple[Turn, ...], columns: int, dot: Dot) -> Surface:
    """One picture, since the compositor pays for each sprite in every frame."""
    image = opaque_surface((columns * _CELL - 1, STRIP_HEIGHT), NIGHT[1])
    for column in range(columns):
        image.fill(INK, (column * _CELL, 0, MINI_SIZE, STRIP_HEIGHT))
    for column, turn in enumerate(turns):
        x = column * _CELL
        image.fill(_OUTCOME_COLORS[turn.outcome], (x, _CELL, MINI_SIZE, _CELL))
        image.blit(art.mini(MOVES[turn.move].id), (x, 0))
        image.blit(art.mini(WEAPONS[turn.weapon].id), (x, _CELL + 1))
    return scale(image, (image.width * dot, image.height * dot))
