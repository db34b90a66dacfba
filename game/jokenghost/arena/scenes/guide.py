"""Como jogar: a duel's clock leaves no time to learn it on the spot."""

from pygame import Rect

from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.paging import paged_rows
from game.jokenghost.arena.dialogs.parts import TabbedDialog
from game.jokenghost.arena.rules.cards import WEAPON_IDS, WEAPONS
from game.jokenghost.arena.rules.ruleset import seconds
from game.jokenghost.arena.rules.rulesets import newest
from game.jokenghost.arena.scenes.fight.director import sign_name
from game.jokenghost.arena.scenes.parts import MODE_LOOKS
from game.jokenghost.art.palette import ACCENT, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, cut_left, cut_top
from game.jokenghost.scenes.pixel_skin.marks import (
    Icon,
    Mark,
    captioned,
    height_of,
    paragraph,
    plate,
)

_TABS = {"duel": "Duelo", "modes": "Modos", "prizes": "Prêmios"}
_RULES = newest()
_TOURNAMENT = _RULES.modes["torneio"]
_DUEL = (
    ("cards", "1. Carta", "Jogue uma, ou passe. Cada carta vale uma vez por duelo."),
    (
        "swords",
        "2. Arma",
        f"Veja a carta do rival e escolha. São {seconds(_RULES.choice_ms)} em cada passo.",
    ),
    (
        "heart",
        "3. Golpe",
        f"Quem vence tira {_RULES.win_damage} de vida, "
        f"ou {2 * _RULES.win_damage} da rodada {_RULES.doubled_from_round} em diante.",
    ),
)
_MODES = {
    "ranqueada": "Duelo com as cartas que você já liberou. Vale troféus.",
    "casual": "Duelo sem troféus, com todas as cartas e caçadores.",
    "duplas": "Cada um enfrenta um rival, e a dupla divide a mesma vida.",
    "chefe": "Sem cartas. Mire na fraqueza, e desconfie das pistas.",
    "torneio": (
        f"Perdeu, saiu. Começa com {_TOURNAMENT.most}, "
        f"ou com {_TOURNAMENT.least} depois de {seconds(_TOURNAMENT.wait)}."
    ),
    "rei": f"Quem vence fica, e quem perde volta à fila. São {_RULES.throne_duels} duelos.",
}
_PRIZES = (
    ("trophy", "Troféus", "Vêm da Ranqueada. Liberam cartas, caçadores e ligas."),
    ("ecto", "Ecto", "Vem de missões, Chefe, Torneio e Rei. Gaste na Loja."),
    ("moon", "Temporada", "Todo mês, a sua melhor liga paga Ecto e, da Prata em diante, moldura."),
)
_ICON_ROOM = 24


class GuideDialog(TabbedDialog):
    """`mode` is the one that the player is waiting for, which comes first among them."""

    title = "Como jogar"
    tab = "duel"

    def __init__(self, client: Client, mode: str | None = None) -> None:
        super().__init__(client)
        modes = sorted(_MODES, key=lambda each: each != mode)
        about = tuple(
            (MODE_LOOKS[each].icon, MODE_LOOKS[each].name, _MODES[each]) for each in modes
        )
        self._topics = {"duel": _DUEL, "modes": about, "prizes": _PRIZES}

    def build(self, form: PixelForm) -> None:
        grid, topics = form.grid, self._topics[self.tab]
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
            marks: list[Mark] = [plate(rect, plates.WELL), Icon(side.x + 2, side.centery - 8, icon)]
            marks += paragraph(cut_top(room, 12, -1), heading, ACCENT)
            form.figure(heading, rect, f"{heading}: {text}", marks + paragraph(room, text, TEXT))


def add_guide_button(form: PixelForm, rect: Rect, client: Client) -> None:
    def show() -> None:
        client.shell.open(GuideDialog(client, client.place.get("mode")))

    name = GuideDialog.title
    form.button("guide", rect, name if rect.w > 70 else "", show, "question", name=name)


def _add_weapons(form: PixelForm, area: Rect) -> None:
    places = cells(area, 1, 3) if form.grid.is_tall else cells(area, 3)
    for (weapon, sign), rect in zip(WEAPONS.items(), places, strict=True):
        text = f"{sign_name(weapon)} vence {sign_name(WEAPON_IDS[sign.beats])}"
        tone = plates.SIGN_TONES[sign.value]
        form.figure(weapon, rect, text, [plate(rect, tone), *captioned(rect, weapon, text)])
