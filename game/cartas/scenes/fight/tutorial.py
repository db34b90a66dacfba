"""The first fight teaches by playing: one hint at a time, each when it applies."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect, Surface

from game.cartas.scenes.cards.numbers import Number
from game.cartas.scenes.fight.fight_facts import FightFacts
from game.engine.host.picture_caches import picture_cache
from game.engine.raster.images import Size
from game.engine.text import msg, tr
from game.engine.ui import shapes
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.plates import plate, rimmed
from game.engine.ui.glass_skin.rich_text import RichText, Run
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

_PLAY = msg("Escolha uma carta. O cristal mostra seu custo em energia.")
_INTENT = msg("O sinal sobre o inimigo mostra o que ele vai fazer.")
_BLOCK = msg("Vem um ataque. O Bloqueio segura dano até sua próxima vez.")
_END = msg("Encerre o turno: a mão e a energia se renovam.")
_STATUS = msg("Escolha quem tem um ícone sob a vida para ler o efeito.")
_ARROW = msg("Um número com seta mudou. Inspecionar diz por quê.")


class Hint(NamedTuple):
    """`key` is the widget that it is about."""

    text: str
    key: str


class Tutorial:
    """A hint is given once. It ends with the player's next command, or with `dismiss`."""

    def __init__(self) -> None:
        self._given: set[str] = set()
        self._shown: Hint | None = None

    def hint(self, shown_facts: FightFacts) -> Hint | None:
        self._shown = next((h for h in _hints(shown_facts) if h.text not in self._given), None)
        return self._shown

    def dismiss(self) -> None:
        if self._shown is not None:
            self._given.add(self._shown.text)
            self._shown = None


def _hints(shown_facts: FightFacts) -> Iterator[Hint]:
    """All that apply, the most pressing first."""
    enemies = [actor for actor in shown_facts.living if actor["intent"]]
    yield (
        Hint(_PLAY, shown_facts.first_playable)
        if shown_facts.first_playable
        else Hint(_END, "main")
    )
    yield from (Hint(_INTENT, enemy["actorId"]) for enemy in enemies)
    if any(enemy["intent"] and enemy["intent"]["totalDamage"] for enemy in enemies):
        for held in shown_facts.held:
            effects = shown_facts.evaluations[held.key]["presentation"]["effects"]
            if held.is_playable and any(effect["type"] == "Block" for effect in effects):
                yield Hint(_BLOCK, held.key)
    yield from (
        Hint(_STATUS, actor["actorId"]) for actor in shown_facts.living if actor["statuses"]
    )
    for held in shown_facts.held:
        parts = (part for line in held.face.lines for part in line.parts)
        if any(isinstance(part, Number) and part.trend for part in parts):
            yield Hint(_ARROW, held.key)


class HintLook(NamedTuple):
    """The whole hint is the button that dismisses it."""

    words: str

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box = Rect(widget.box)
        image = _hint_plate(self.words, tr("Entendi"), box.size, canvas.unit)
        return Painted((centred(image, *box.center),))


@picture_cache(1)
def _hint_plate(words: str, answer: str, size: Size, unit: float) -> Surface:
    image, room = plate(size, (255, 232, 170), (240, 196, 110)), size[0] - round(14 * unit)
    style = Style(16, theme.INK, "Semibold")
    runs = Run(words, style), Run(f"{answer} »", style._replace(color=(24, 70, 190), weight="Bold"))
    paragraphs = (runs[:1], runs[1:]) if size[1] > 60 * unit else (runs,)
    rich_text = RichText(paragraphs, is_centred=True, gap=0)
    block = rich_text.fitted(unit, (room, size[1] - round(4 * unit)))
    block.draw(image, (size[0] - room) // 2, (size[1] - block.height) // 2)
    return rimmed(image, 12 * unit, 1.5 * unit, (255, 255, 255, 220))


def outline(box: Rect, unit: float) -> list[Sprite]:
    """Around what a hint is about."""
    return [centred(_frame(box.inflate(8 * unit, 8 * unit).size, unit), *box.center)]


@picture_cache(1)
def _frame(size: Size, unit: float) -> Surface:
    return shapes.border(size, round(13 * unit), 3 * unit, (*theme.GOLD, 255))
