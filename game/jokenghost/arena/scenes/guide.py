"""The Como jogar dialog, which explains duels, modes and prizes before a match."""

from pygame import Rect

from game.engine.text import msg, tr
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.paging import paged_rows
from game.jokenghost.arena.dialogs.tabs import TabbedDialog
from game.jokenghost.arena.rules.cards import WEAPON_IDS, WEAPONS
from game.jokenghost.arena.rules.rulesets import newest
from game.jokenghost.arena.scenes.fight.animator import sign_name
from game.jokenghost.arena.scenes.mode_looks import MODE_LOOKS
from game.jokenghost.art.palette import ACCENT, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Icon,
    captioned,
    height_of,
    paragraph,
    plate,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, cut_left, cut_top

_TABS = {"duel": msg("Duelo"), "modes": msg("Modos"), "prizes": msg("Prêmios")}
_RULES = newest()
_TOURNAMENT = _RULES.modes["torneio"]
_DUEL = (
    ("cards", msg("1. Carta"), msg("Jogue uma, ou passe. Cada carta vale uma vez por duelo.")),
    (
        "swords",
        msg("2. Arma"),
        msg(
            "Veja a carta do rival e escolha. São {seconds} s em cada passo.",
            seconds=_RULES.choice_ms // 1000,
        ),
    ),
    (
        "heart",
        msg("3. Golpe"),
        msg(
            "Quem vence tira {damage} de vida, ou {double} da rodada {round} em diante.",
            damage=_RULES.win_damage,
            double=2 * _RULES.win_damage,
            round=_RULES.doubled_from_round,
        ),
    ),
)
_MODES = {
    "ranqueada": msg("Duelo com as cartas que você já liberou. Vale troféus."),
    "casual": msg("Duelo sem troféus, com todas as cartas e caçadores."),
    "duplas": msg("Cada um enfrenta um rival, e a dupla divide a mesma vida."),
    "chefe": msg("Sem cartas. Mire na fraqueza, e desconfie das pistas."),
    "torneio": (
        msg(
            "Perdeu, saiu. Começa com {most}, ou com {least} depois de {seconds} s.",
            most=_TOURNAMENT.most,
            least=_TOURNAMENT.least,
            seconds=_TOURNAMENT.wait // 1000,
        )
    ),
    "rei": msg(
        "Quem vence fica, e quem perde volta à fila. São {duels} duelos.", duels=_RULES.throne_duels
    ),
}
_PRIZES = (
    ("trophy", msg("Troféus"), msg("Vêm da Ranqueada. Liberam cartas, caçadores e ligas.")),
    ("ecto", msg("Ecto"), msg("Vem de missões, Chefe, Torneio e Rei. Gaste na Loja.")),
    (
        "moon",
        msg("Temporada"),
        msg("Todo mês, a sua melhor liga paga Ecto e, da Prata em diante, moldura."),
    ),
)
_ICON_ROOM = 24


class GuideDialog(TabbedDialog):
    """`mode` is the one that the player is waiting for, which comes first among them."""

    title = msg("Como jogar")
    tab = "duel"

    def __init__(self, client: Client, mode: str | None = None) -> None:
        super().__init__(client)
        modes = sorted(_MODES, key=lambda each: each != mode)
        about = tuple(
            (MODE_LOOKS[each].icon, MODE_LOOKS[each].name, _MODES[each]) for each in modes
        )
        self._topics = {"duel": _DUEL, "modes": about, "prizes": _PRIZES}

    def build(self, form: PixelForm) -> None:
        grid = form.grid
        topics = [(icon, tr(heading), tr(text)) for icon, heading, text in self._topics[self.tab]]
        area = form.frame(self, 408, 290 if grid.is_tall else 210, "question")
        self.add_tabs(form, cut_top(area, grid.touch), _TABS)
        if self.tab == "duel":
            _add_weapons(form, cut_top(area, 72 if grid.is_tall else 44 if grid.is_roomy else 22))
        least = 14 + max(height_of(text, area.w - _ICON_ROOM - 6) for *_, text in topics)
        shown = paged_rows(form, self.pager, area, topics, least, "")
        height = max(least, (area.h + 2) // max(3, len(shown)) - 2)
        for icon, heading, text in shown:
            rect = cut_top(area, height, 2)
            room = rect.inflate(-6, least - height - 2)
            side = cut_left(room, _ICON_ROOM, 0)
            drawables: list[Drawable] = [
                plate(rect, plates.WELL),
                Icon(side.x + 2, side.centery - 8, icon),
            ]
            drawables += paragraph(cut_top(room, 12, -1), heading, ACCENT)
            form.figure(
                heading, rect, f"{heading}: {text}", drawables + paragraph(room, text, TEXT)
            )


def add_guide_button(form: PixelForm, rect: Rect, client: Client) -> None:
    def show() -> None:
        client.shell.open(GuideDialog(client, client.place.get("mode")))

    name = tr(GuideDialog.title)
    form.button("guide", rect, name if rect.w > 70 else "", show, "question", name=name)


def _add_weapons(form: PixelForm, area: Rect) -> None:
    places = cells(area, 1, 3) if form.grid.is_tall else cells(area, 3)
    for (weapon, sign), rect in zip(WEAPONS.items(), places, strict=True):
        text = tr(
            "{weapon} vence {move}",
            weapon=sign_name(weapon),
            move=sign_name(WEAPON_IDS[sign.beats]),
        )
        tone = plates.SIGN_TONES[sign.value]
        form.figure(weapon, rect, text, [plate(rect, tone), *captioned(rect, weapon, text)])
