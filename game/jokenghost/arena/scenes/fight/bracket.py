"""A tournament's bracket: a column for each stage, joined by the winners' paths."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.text import msg, tr
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.view_types import (
    MatchView,
    PairingView,
)
from game.jokenghost.arena.scenes.player_tags import avatar_of
from game.jokenghost.art.palette import ACCENT, HEALTH, MUTED, NIGHT, STONE, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Fill,
    Words,
    gauge,
    one_line,
    plate,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, centred, cut_left, cut_right, cut_top

STAGE_NAMES = msg("Final"), msg("Semifinal"), msg("Quartas")
Watch = Callable[[int], object]


def stage_name(view: MatchView, fight: int) -> str:
    stages = reversed(view["bracket"])
    named = (
        name
        for name, pairings in zip(STAGE_NAMES, stages, strict=False)
        for pairing in pairings
        if pairing["fight"] == fight
    )
    return tr(next(named, msg("Torneio")))


def add_bracket(
    form: PixelForm, client: Client, match: Match, area: Rect, watch: Watch | None
) -> None:
    """With `watch`, a live duel is a button that calls it."""
    stages, gap = match.view["bracket"], 18 if form.grid.is_roomy else 6
    before: list[Rect] = []
    for index, column in enumerate(cells(area, len(stages), gap=gap)):
        pairings, name = stages[index], tr(STAGE_NAMES[len(stages) - 1 - index])
        form.text(
            f"stage{index}",
            cut_top(column, 12, 1),
            name,
            ACCENT,
            "centre",
            edge="outline",
            role="heading",
        )
        boxes = [centred(cell.w, 54, cell) for cell in cells(column, 1, len(pairings))]
        for place, (pairing, box) in enumerate(zip(pairings, boxes, strict=True)):
            for feeder in range(2 * place, min(2 * place + 2, len(before))):
                is_decided = stages[index - 1][feeder]["winner"] is not None
                form.decor += _path(before[feeder], box, is_decided)
            _add_pairing(form, client, match, f"tie{index}.{place}", box, pairing, watch)
        before = boxes


def _path(start: Rect, end: Rect, is_taken: bool) -> list[Drawable]:
    bend, color = (start.right + end.left) // 2 - 1, ACCENT if is_taken else NIGHT[5]
    top, bottom = sorted((start.centery, end.centery))
    return [
        Fill((start.right, start.centery, bend - start.right, 2), color),
        Fill((bend, top, 2, bottom - top + 2), color),
        Fill((bend, end.centery, end.left - bend, 2), color),
    ]


def _add_pairing(
    form: PixelForm,
    client: Client,
    match: Match,
    key: str,
    box: Rect,
    pairing: PairingView,
    watch: Watch | None,
) -> None:
    is_live = pairing["state"] == "live"
    fight = next((each for each in match.view["fights"] if each["id"] == pairing["fight"]), None)
    lives = {each["seat"]: each for each in fight["fighters"]} if fight and is_live else {}
    drawables: list[Drawable] = []
    names = []
    for seat, row in zip(pairing["seats"], cells(box.inflate(-8, -4), 1, 2, gap=0), strict=True):
        if seat is None:
            names.append(tr("folga") if pairing["state"] == "bye" else tr("a definir"))
            drawables.append(one_line(row.x, row.centery - 6, row.w, names[-1], STONE[4]))
            continue
        names.append(match.name_of(seat))
        if row.w > 80:
            drawables.append(
                avatar_of(client, form.grid, cut_left(row, row.h), match.players[seat])
            )
        has_lost = pairing["state"] == "done" and seat != pairing["winner"]
        if seat == pairing["winner"]:
            drawables.append(
                Words(cut_right(row, width_of("★"), 1).x, row.centery - 6, "★", ACCENT)
            )
        color = MUTED if has_lost else ACCENT if seat == match.seat else TEXT
        has_bar = seat in lives and row.h >= 17
        top = row.centery - (10 if has_bar else 6)
        drawables.append(one_line(row.x, top, row.w, names[-1], color))
        if has_bar:
            drawables += gauge(
                Rect(row.x, top + 12, row.w, 5), lives[seat]["hp"] / lives[seat]["max_hp"], HEALTH
            )
    text = tr("{first} contra {second}", first=names[0], second=names[1])
    if pairing["winner"] is not None:
        text = tr("{duel}: avança {name}", duel=text, name=match.name_of(pairing["winner"]))
    tone = (
        plates.GILDED if match.seat is not None and match.seat in pairing["seats"] else plates.PANEL
    )
    if is_live and watch and pairing["fight"] is not None:
        form.button(
            key,
            box,
            tr("Assistir: {duel}", duel=text),
            partial(watch, pairing["fight"]),
            face=drawables,
        )
    else:
        form.figure(
            key,
            box,
            tr("{duel}: ao vivo", duel=text) if is_live else text,
            [plate(box, tone), *drawables],
        )


class BracketDialog(ArenaDialog):
    title = msg("Chave")

    def __init__(self, client: Client, match: Match) -> None:
        super().__init__(client)
        self._match = match

    def build(self, form: PixelForm) -> None:
        add_bracket(form, self.client, self._match, form.frame(self, 440, 240, "flag"), None)
