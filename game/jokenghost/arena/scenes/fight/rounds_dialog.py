"""The dialog that lists the rounds that each fighter has played."""

from functools import partial

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.pager import Pager
from game.jokenghost.arena.dialogs.paging import paged_rows
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.view_types import PastRound
from game.jokenghost.arena.scenes.fight.animator import OUTCOME_TONES, sign_id, sign_name
from game.jokenghost.arena.scenes.fight.field import FightField
from game.jokenghost.art import arena_pictures
from game.jokenghost.art.palette import ACCENT, MUTED, STONE, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Icon,
    line_in,
    one_line,
    paragraph,
    picture,
    plate,
)
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    cells,
    cut_left,
    cut_top,
)

_OUTCOMES = {
    "win": msg("{weapon} venceu contra {other}"),
    "draw": msg("{weapon} empatou contra {other}"),
    "loss": msg("{weapon} perdeu contra {other}"),
}


class RoundsDialog(PixelDialog):
    """A fighter's cards and weapons, the latest round first."""

    title = msg("Histórico")

    def __init__(self, match: Match, field: FightField, seat: int) -> None:
        self._match, self._field, self._seat = match, field, seat
        self._pager = Pager()

    def build(self, form: PixelForm) -> None:
        grid, fight = form.grid, self._field.fight
        area = form.frame(self, 330, 300 if grid.is_tall else 210, "scroll")
        tabs = cells(cut_top(area, grid.touch), len(fight["fighters"]))
        for fighter, rect in zip(fight["fighters"], tabs, strict=True):
            seat, name = fighter["seat"], self._match.name_of(fighter["seat"])
            face = line_in(rect.inflate(-8, 0), name, TEXT, "centre")
            choose = partial(setattr, self, "_seat", seat)
            form.button(f"tab{seat}", rect, name, choose, face=face, is_chosen=seat == self._seat)
        fighter, has_boss = self._field.fighter(self._seat), fight["boss"] is not None
        if not has_boss:
            left = tr("Cartas por jogar: {count}", count=fighter["cards_left"])
            form.text("left", cut_top(area, 12, 1), left, STONE[6], "centre")
        rounds, height = list(enumerate(fighter["history"], 1))[::-1], 50 if grid.is_tall else 28
        for number, entry in paged_rows(
            form, self._pager, area, rounds, height, tr("Nenhuma rodada ainda.")
        ):
            self._add_round(form, cut_top(area, height, 2), number, entry, has_boss)

    def _add_round(
        self, form: PixelForm, rect: Rect, number: int, entry: PastRound, has_boss: bool
    ) -> None:
        grid, (card_id, weapon, outcome, met), room = form.grid, entry, rect.inflate(-8, -4)
        card = self._match.ruleset.cards.get(card_id or "")
        description = tr(
            _OUTCOMES[outcome], weapon=sign_name(weapon), other=sign_name(met, has_boss)
        )
        drawables: list[Drawable] = [plate(rect, plates.WELL)]
        line = cut_top(room, 20, 1) if grid.is_tall else cut_left(room, 150)
        drawables += paragraph(cut_left(line, 14), str(number), ACCENT, "centre")
        pair = cut_left(line, 38)
        drawables += [
            plate(pair, OUTCOME_TONES[outcome]),
            Icon(pair.x + 3, pair.centery - 8, weapon),
        ]
        drawables.append(Icon(pair.x + 19, pair.centery - 8, sign_id(met, has_boss)))
        drawables += paragraph(line, description)
        if card:
            drawables.append(
                picture(cut_left(room, 18), arena_pictures.card(card.id, grid.scale_within(18, 32)))
            )
            drawables.append(one_line(room.x, room.centery - 12, room.w, tr(card.name), ACCENT))
            drawables.append(one_line(room.x, room.centery - 1, room.w, tr(card.text), STONE[6]))
        elif not has_boss:
            drawables += paragraph(room, tr("Sem carta"), MUTED)
        power = f"{tr(card.name)}: {card.text}" if card else tr("Sem carta.")
        text = tr(
            "Rodada {number}: {clash}. {power}", number=number, clash=description, power=power
        )
        form.figure(f"round{number}", rect, text, drawables)
