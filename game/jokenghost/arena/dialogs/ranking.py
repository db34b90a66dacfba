"""The season's leaderboard, the Desafio do Dia's, and what each league takes and pays."""

from functools import partial

from pygame import Rect

from game.engine.text import msg, tr, tr_plural
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.connection import Refusal
from game.jokenghost.arena.dialogs.cards_and_avatars import avatar_drawable, badge_drawable
from game.jokenghost.arena.dialogs.labels import time_left
from game.jokenghost.arena.dialogs.paging import add_empty
from game.jokenghost.arena.dialogs.tabs import TabbedDialog
from game.jokenghost.arena.reporting import ask_to_report
from game.jokenghost.arena.rules import account_requests
from game.jokenghost.arena.rules.account_requests import (
    RankedPlayer,
    Ranking,
)
from game.jokenghost.arena.rules.leagues import LEAGUES, SEASON_FLOOR
from game.jokenghost.art import arena_pictures
from game.jokenghost.art.catalog import BADGE_SIZE
from game.jokenghost.art.palette import ACCENT, EMBER, MUTED, SPECTRAL, STONE, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    height_of,
    line_in,
    paragraph,
    plate,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    cells,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)

_TABS = {"leaderboard": msg("Troféus"), "daily_ranking": msg("Desafio"), "leagues": msg("Ligas")}
_NOBODY = {
    "leaderboard": msg("Ninguém pontuou ainda. Vença uma Ranqueada e seja o primeiro!"),
    "daily_ranking": msg("Ninguém terminou o Desafio do Dia de hoje. Jogue-o pelo menu!"),
}
_SEASONS = msg(
    "A cada mês, a melhor liga alcançada paga o seu prêmio.\nOs troféus acima de {floor} caem "
    "pela metade.",
    floor=SEASON_FLOOR,
)
_MEDALS = {1: ACCENT, 2: STONE[7], 3: EMBER[5]}


class RankingDialog(TabbedDialog):
    title = msg("Ranking")
    tab = "leaderboard"

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._boards: dict[str, Ranking] = {}
        self._trouble: str | None = None
        self.choose_tab(self.tab)

    def choose_tab(self, tab: str) -> None:
        def refused(refusal: Refusal) -> None:
            self._trouble = refusal.text

        def arrived(board: Ranking) -> None:
            self._boards[tab] = board

        super().choose_tab(tab)
        self._trouble = None
        if tab == "leaderboard":
            self.ask(account_requests.LEADERBOARD({}), arrived, refused)
        elif tab == "daily_ranking":
            self.ask(account_requests.DAILY_RANKING({}), arrived, refused)

    def build(self, form: PixelForm) -> None:
        grid = form.grid
        area = form.frame(self, *((280, 480) if grid.is_tall else (470, 230)), "trophy")
        self.add_tabs(form, cut_top(area, grid.touch), _TABS)
        board = self._boards.get(self.tab)
        if self.tab == "leagues":
            self._add_leagues(form, area)
        elif board and board["rows"]:
            self._add_board(form, area, board)
        else:
            waiting = self._trouble or self.client.why_not or tr("Buscando o ranking…")
            text = tr(_NOBODY[self.tab]) if board else waiting
            add_empty(form, area, text)

    def _add_board(self, form: PixelForm, area: Rect, board: Ranking) -> None:
        grid, you = form.grid, board["you"]
        foot = cut_bottom(area, max(24, grid.touch))
        note = (
            cut_bottom(area, 24 if area.w > 220 else 35, 1)
            if grid.is_tall
            else cut_left(foot, foot.w - 2 * grid.touch - 54)
        )
        place = (
            tr("Você está em {rank}º, com {score}.", rank=you["rank"], score=self._score(you))
            if you
            else tr("Você ainda não pontuou.")
        )
        period = (
            msg("A temporada termina em {time}.")
            if self.tab == "leaderboard"
            else msg("O dia termina em {time}.")
        )
        ending = tr(period, time=time_left(board["ends"], self.client.now))
        form.text("you", note, f"{place}\n{ending}", SPECTRAL)
        columns, rows = 1 if grid.is_tall else 2, max(1, (area.h + 1) // max(25, grid.touch))
        places = sorted(cells(area, columns, rows, gap=1), key=lambda cell: cell.x)
        shown = self.pager.split(board["rows"], len(places))
        form.page_strip(self.pager, foot)
        for row, rect in zip(shown, places, strict=False):
            self._add_row(form, rect, row)

    def _add_row(self, form: PixelForm, rect: Rect, row: RankedPlayer) -> None:
        grid, client, league = form.grid, self.client, row["card"]["league"]
        key, is_own = f"row{row['player']}", row["player"] == client.player
        room = rect.inflate(-8, -4)
        drawables: list[Drawable] = []
        rank = str(row["rank"])
        drawables += paragraph(
            cut_left(room, 12, 2), rank, _MEDALS.get(row["rank"], MUTED), "centre"
        )
        is_hidden = client.hides_drawing(row["player"])
        drawables.append(avatar_drawable(grid, cut_left(room, room.h), row["card"], is_hidden))
        if "points" in row:
            detail = tr_plural("{n} turno", "{n} turnos", row["turns"])
            score = centred(56, 21, cut_right(room, 56, 2))
            drawables += paragraph(cut_top(score, 11, -1), str(row["points"]), ACCENT, "right")
            drawables += line_in(score, detail, MUTED, "right")
        else:
            detail = tr("Liga {name}", name=LEAGUES[league].name)
            drawables += paragraph(
                cut_right(room, 30, 0), str(row["card"]["trophies"]), ACCENT, "right"
            )
            side = min(room.h, max(16, grid.dots(BADGE_SIZE)))
            drawables.append(
                badge_drawable(grid, cut_right(room, side, 2), arena_pictures.league, league)
            )
        drawables += line_in(room, row["name"], TEXT, edge="shadow")
        name = tr("{name} (você)", name=row["name"]) if is_own else row["name"]
        meaning = tr(
            "{rank}º: {name}, {score}, {detail}",
            rank=rank,
            name=name,
            score=self._score(row),
            detail=detail,
        )
        if is_own:
            form.figure(key, rect, meaning, [plate(rect, plates.CHOSEN), *drawables])
        else:
            report = partial(ask_to_report, client, row)
            form.button(key, rect, meaning, report, tone=plates.OFFER, face=drawables)

    def _score(self, row: RankedPlayer) -> str:
        if "points" in row:
            return tr_plural("{n} ponto", "{n} pontos", row["points"])
        return tr_plural("{n} troféu", "{n} troféus", row["card"]["trophies"])

    def _add_leagues(self, form: PixelForm, area: Rect) -> None:
        grid = form.grid
        form.text(
            "rule", cut_bottom(area, height_of(tr(_SEASONS), area.w)), tr(_SEASONS), MUTED, "centre"
        )
        count = len(LEAGUES)
        places = cells(area, 1, count, 2) if grid.is_tall else cells(area, count, 1, 2)
        for (key, league), rect in zip(LEAGUES.items(), places, strict=True):
            is_own = key == self.client.profile.get("league")
            room = rect.inflate(-8, -6)
            badge = (
                cut_left(room, room.h) if grid.is_tall else cut_top(room, min(room.h - 50, 96), 0)
            )
            name = tr("{name} (você)", name=league.name) if is_own else tr(league.name)
            lines = (
                tr("{trophies} troféus", trophies=league.trophies),
                tr("{ecto} de Ecto", ecto=league.ecto),
                tr("e moldura") * bool(league.frame),
            )
            text = f"{lines[0]}\n{lines[1]} {lines[2]}" if grid.is_tall else "\n".join(lines)
            room = centred(room.w, 12 + height_of(text, room.w), room)
            drawables = [
                plate(rect, plates.CHOSEN if is_own else plates.OFFER),
                badge_drawable(grid, badge, arena_pictures.league, key),
                *paragraph(cut_top(room, 12, 0), name, ACCENT, "centre", edge="shadow"),
                *paragraph(room, text, TEXT, "centre"),
            ]
            form.figure(
                key,
                rect,
                tr(
                    "Liga {name}: a partir de {trophies}; paga {ecto} {frame}",
                    name=name,
                    trophies=lines[0],
                    ecto=lines[1],
                    frame=lines[2],
                ),
                drawables,
            )


class DailyDialog(RankingDialog):
    tab = "daily_ranking"
