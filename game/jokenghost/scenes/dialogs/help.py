"""How to read a battle, for whoever skipped the lessons or went straight to a run."""

from game.jokenghost.art.catalog import ICON_SIZE
from game.jokenghost.art.palette import SPECTRAL
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, cut_bottom, cut_left
from game.jokenghost.scenes.pixel_skin.marks import Icon, height_of, paragraph

_TIPS = (
    ("target", "Vença o golpe do alvo para feri-lo. Se perder, ele fere você."),
    ("skull", "Os outros também jogam: quem vencer a sua arma acerta meio golpe."),
    ("question", "Balão com “?” é pista, e pode ser mentira. Com “!”, é certeza."),
    ("possessao", "A placa de cada monstro mostra o último golpe dele. Ache o padrão!"),
    ("book", "Fraqueza dá dano ×1,6, e resistência, ×0,5. O Monstruário anota."),
    ("fast_forward", "Com pressa? Escolha uma arma durante a animação para pulá-la."),
)
_KEYS = " · ".join(
    key.replace(" ", "\u00a0")
    for key in ("1 2 3: atacar", "Tab: alvo", "A: armas", "S: Loja", "B: Monstruário", "Esc: pausa")
)


class Help(PixelDialog):
    title = "Como jogar"

    def build(self, form: PixelForm) -> None:
        is_tall = form.grid.is_tall
        area = form.frame(self, *((240, 290) if is_tall else (440, 146)), "question")
        form.text("keys", cut_bottom(area, height_of(_KEYS, area.w)), _KEYS, SPECTRAL, "centre")
        places = cells(area, 1, len(_TIPS)) if is_tall else cells(area, 2, len(_TIPS) // 2, gap=6)
        for (icon, text), rect in zip(_TIPS, places, strict=True):
            room = rect.copy()
            mark = Icon(cut_left(room, ICON_SIZE, 5).x, rect.centery - ICON_SIZE // 2, icon)
            form.figure(icon, rect, text, [mark, *paragraph(room, text)])
        form.first = "close"
