"""How to read a battle, for whoever skipped the lessons or went straight to a run."""

from game.engine.text import msg, tr
from game.jokenghost.art.catalog import ICON_SIZE
from game.jokenghost.art.palette import SPECTRAL
from game.jokenghost.scenes.pixel_skin.drawables import Icon, height_of, paragraph
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, cut_bottom, cut_left

_TIPS = (
    ("target", msg("Vença o golpe do alvo para feri-lo. Se perder, ele fere você.")),
    ("skull", msg("Os outros também jogam: quem vencer a sua arma acerta meio golpe.")),
    ("question", msg("Balão com “?” é pista, e pode ser mentira. Com “!”, é certeza.")),
    (
        "possessao",
        msg("A placa mostra os golpes do monstro sobre as suas armas. Ache o padrão!"),
    ),
    ("book", msg("Fraqueza dá dano ×1,6, e resistência, ×0,5. O Monstruário anota.")),
    ("fast_forward", msg("Com pressa? Escolha uma arma durante a animação para pulá-la.")),
)
_KEYS = (
    msg("1 2 3: atacar"),
    msg("Tab: alvo"),
    msg("A: armas"),
    msg("S: Loja"),
    msg("B: Monstruário"),
    msg("Esc: pausa"),
)


class HelpDialog(PixelDialog):
    title = msg("Como jogar")

    def build(self, form: PixelForm) -> None:
        is_tall = form.grid.is_tall
        area = form.frame(self, *((240, 290) if is_tall else (440, 146)), "question")
        keys = " · ".join(tr(key).replace(" ", "\u00a0") for key in _KEYS)
        form.text("keys", cut_bottom(area, height_of(keys, area.w)), keys, SPECTRAL, "centre")
        places = cells(area, 1, len(_TIPS)) if is_tall else cells(area, 2, len(_TIPS) // 2, gap=6)
        for (icon, text), rect in zip(_TIPS, places, strict=True):
            room = rect.copy()
            drawable = Icon(cut_left(room, ICON_SIZE, 5).x, rect.centery - ICON_SIZE // 2, icon)
            form.figure(icon, rect, tr(text), [drawable, *paragraph(room, tr(text))])
        form.first = "close"
