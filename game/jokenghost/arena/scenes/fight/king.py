"""Rei da Arena: the crown, and the queue that watches."""

from pygame import Rect

from game.engine.text import msg, tr, tr_plural
from game.engine.ui.choices import Action
from game.engine.ui.pager import Pager
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.dialogs.paging import paged_rows
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.scenes.fight.screen import FightScreen
from game.jokenghost.arena.scenes.player_tags import avatar_of, player_tag
from game.jokenghost.art.palette import ACCENT, MUTED, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import Drawable, Icon, Words, paragraph, plate
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cut_left, cut_right, cut_top


class KingScreen(FightScreen):
    @property
    def heading(self) -> str:
        throne = self.match.view["throne"]
        return tr("Duelo {duel} de {duels}", duel=throne["duel"], duels=throne["duels"])

    def extra_tool(self) -> tuple[str, str, Action]:
        return tr("Placar"), "crown", lambda: self.shell.open(ThroneDialog(self.client, self.match))

    def add_extras(self, form: PixelForm) -> None:
        throne = self.match.view["throne"]
        # The view crowns the winner while the last blow is still being shown.
        is_shown = self.field.fight["id"] == self.wanted_fight["id"]
        if not is_shown or throne["king"] is None or throne["king"] not in self.field.actors:
            return
        x, feet, scale, _ = self.field.stand(self.field.actors[throne["king"]])
        dot, streak = self.grid.dot, f"×{throne['streak']}" * (throne["streak"] > 1)
        rect = Rect(x // dot - 8, (feet - 58 * scale) // dot - 14, 38, 16)
        if rect.collidelist(strips := self.layout.strips) >= 0:
            rect.top = strips[rect.collidelist(strips)].bottom
        drawables: list[Drawable] = [
            Icon(rect.x, rect.y, "crown"),
            Words(rect.x + 18, rect.y + 3, streak, ACCENT, edge="outline"),
        ]
        wins = (
            tr_plural("{n} vitória", "{n} vitórias", 1)
            if throne["streak"] == 1
            else tr("{streak} vitórias seguidas", streak=throne["streak"])
        )
        form.figure(
            "crown",
            rect,
            tr("Rei: {name}, {wins}", name=self.match.name_of(throne["king"]), wins=wins),
            drawables,
        )

    def add_idle_console(self, form: PixelForm, console: Rect) -> None:
        match, queue = self.match, self.match.view["throne"]["queue"]
        if match.is_replay and not self.grid.is_roomy:
            self.add_log(form, console)
            return
        rect = cut_top(console, 46) if self.grid.is_tall else cut_right(console, console.w * 2 // 5)
        self.add_log(form, console)
        title = tr("Fila do trono")
        if match.seat in queue:
            place = queue.index(match.seat)
            title = (
                tr("Você é o {place}º da fila", place=place + 1)
                if place
                else tr("Você é o próximo!")
            )
        room = rect.inflate(-10, -7)
        drawables = [
            plate(rect, plates.GILDED),
            *paragraph(cut_top(room, 12, 1), title, ACCENT, "centre"),
        ]
        side = min(room.h, 40, room.w // max(1, len(queue)) - 2)
        room.x += (room.w - len(queue) * (side + 2)) // 2
        drawables += [
            avatar_of(self.client, self.grid, cut_left(room, side, 2), match.players[seat])
            for seat in queue
        ]
        if not queue:
            drawables += paragraph(rect.move(0, 6), tr("Ninguém espera."), MUTED, "centre")
        form.figure(
            "queue",
            rect,
            f"{title}: {', '.join(map(match.name_of, queue)) or tr('vazia')}",
            drawables,
        )


class ThroneDialog(ArenaDialog):
    title = msg("Placar")

    def __init__(self, client: Client, match: Match) -> None:
        super().__init__(client)
        self._match = match
        self._pager = Pager()

    def build(self, form: PixelForm) -> None:
        match, throne = self._match, self._match.view["throne"]
        seats = sorted(match.latest_seats, key=lambda seat: -throne["wins"][seat])
        area = form.frame(self, 240, min(len(seats), 8) * 30, "crown")
        for seat in paged_rows(form, self._pager, area, seats, 28, ""):
            rect = cut_top(area, 28, 2)
            wins = tr_plural("{n} vitória", "{n} vitórias", throne["wins"][seat])
            note = tr("{wins} · {ecto} Ecto", wins=wins, ecto=throne["ecto"][seat])
            note += f" · {tr('saiu')}" * (str(seat) in match.view["left"])
            room, is_king = rect.inflate(-8, -4), seat == throne["king"]
            drawables: list[Drawable] = [plate(rect, plates.GILDED if is_king else plates.WELL)]
            drawables += [Icon(cut_right(room, 16).x, rect.centery - 8, "crown")] * is_king
            drawables += player_tag(
                self.client,
                form.grid,
                room,
                match.players[seat],
                note,
                ACCENT if seat == match.seat else TEXT,
            )
            form.figure(
                f"seat{seat}",
                rect,
                tr("Rei {name}: {note}", name=match.name_of(seat), note=note)
                if is_king
                else f"{match.name_of(seat)}: {note}",
                drawables,
            )
