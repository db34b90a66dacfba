"""How to play, on one page."""

from typing import NamedTuple

from pygame import Rect

from game.cartas.art.gallery import Gallery
from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.cartas.scenes.shell import CartasShell
from game.engine.text import msg, tr
from game.engine.ui.compositor import centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.rich_text import RichText, Run
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

_POINTS = (
    (
        ("icons", "energy"),
        msg("Jogue cartas"),
        msg("Escolha a carta e o alvo, ou arraste-a. O número no cristal é o custo em energia."),
    ),
    (
        ("intents", "attack"),
        msg("Leia as intenções"),
        msg("O sinal sobre cada inimigo diz o que ele fará quando você encerrar o turno."),
    ),
    (
        ("icons", "block"),
        msg("Defenda-se"),
        msg("O bloqueio absorve dano até a sua próxima vez, quando a mão e a energia se renovam."),
    ),
    (
        ("icons", "up"),
        msg("Siga as setas"),
        msg("Um número com seta subiu ou desceu. Inspecione a carta para saber por quê."),
    ),
)


class _Point(NamedTuple):
    gallery: Gallery
    icon: tuple[str, str]
    title: str
    words: str

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box, unit = Rect(widget.box), canvas.unit
        side = round(52 * unit)
        width = box.w - side - round(18 * unit)
        lines = (self.title, Style(17, theme.GOLD, "Bold")), (self.words, Style(15, theme.BRIGHT))
        rich_text = RichText(tuple((Run(words, style),) for words, style in lines), gap=0)
        block = rich_text.fitted(unit, (width, box.h))
        # From one height whatever their length, so that the titles of a row line up.
        top = max(box.y, box.centery - max(block.height // 2, round(38 * unit)))
        icon = centred(self.gallery.icon(*self.icon, side), box.x + side * 0.6, top + side * 0.6)
        return Painted((icon, *block.at(box.right - width, top)))


class HowToPlayDialog(CardDialog):
    title = msg("Como jogar")

    def __init__(self, shell: CartasShell) -> None:
        self.shell = shell

    def build(self, form: CardForm) -> None:
        columns = 1 if form.is_upright else 2
        area, row = form.foot(
            form.frame(self, 740, 520 if form.is_upright else 370, close_label="")
        )
        width, height = area.w // columns, area.h * columns // len(_POINTS)
        for i, (icon, title, words) in enumerate(_POINTS):
            rect = Rect(area.x + i % columns * width, area.y + i // columns * height, width, height)
            look = _Point(self.shell.gallery, icon, tr(title), tr(words))
            form.label(f"lesson-{i}", rect, f"{look.title}. {look.words}", look)
        form.button("close", form.row(row, 1)[0], tr("Entendi"), self.close, theme.PRIMARY)
