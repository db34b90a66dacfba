"""Rei da Arena: the crown, and the queue that watches."""

from pygame import Rect

from game.engine.ui.choices import Action
from game.engine.ui.pager import Pager
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.base import ArenaDialog
from game.jokenghost.arena.dialogs.paging import paged_rows
from game.jokenghost.arena.dialogs.parts import counted
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.scenes.fight.screen import FightScreen
from game.jokenghost.arena.scenes.parts import face_of, tag
from game.jokenghost.art.palette import ACCENT, MUTED, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cut_left, cut_right, cut_top
from game.jokenghost.scenes.pixel_skin.marks import Icon, Mark, Words, paragraph, plate


class KingScreen(FightScreen):
    @property
    def stakes(self) -> str:
        throne = self.match.view["throne"]
        return f"Duelo {throne['duel']} de {throne['duels']}"

    def extra_tool(self) -> tuple[str, str, Action]:
        return "Placar", "crown", lambda: self.shell.open(ThroneDialog(self.client, self.match))

    def add_extras(self, form: PixelForm) -> None:
        throne = self.match.view["throne"]
        # The view crowns the winner while the last blow is still being shown.
        is_shown = self.stage.fight["id"] == self.wanted_fight["id"]
        if not is_shown or throne["king"] is None or throne["king"] not in self.stage.figures:
            return
        x, feet, scale, _ = self.stage.stand(self.stage.figures[throne["king"]])
        dot, streak = self.grid.dot, f"×{throne['streak']}" * (throne["streak"] > 1)
        rect = Rect(x // dot - 8, (feet - 58 * scale) // dot - 14, 38, 16)
        marks: list[Mark] = [
            Icon(rect.x, rect.y, "crown"),
            Words(rect.x + 18, rect.y + 3, streak, ACCENT, edge="outline"),
        ]
        wins = counted(throne["streak"], "vitória", "vitórias seguidas")
        form.figure("crown", rect, f"Rei: {self.match.name_of(throne['king'])}, {wins}", marks)

    def add_idle_console(self, form: PixelForm, console: Rect) -> None:
        match, queue = self.match, self.match.view["throne"]["queue"]
        if match.is_replay and not self.grid.is_roomy:
            self.add_log(form, console)
            return
        rect = cut_top(console, 46) if self.grid.is_tall else cut_right(console, console.w * 2 // 5)
        self.add_log(form, console)
        title = "Fila do trono"
        if match.seat in queue:
            place = queue.index(match.seat)
            title = f"Você é o {place + 1}º da fila" if place else "Você é o próximo!"
        room = rect.inflate(-10, -7)
        marks = [
            plate(rect, plates.GILDED),
            *paragraph(cut_top(room, 12, 1), title, ACCENT, "centre"),
        ]
        side = min(room.h, 40, room.w // max(1, len(queue)) - 2)
        room.x += (room.w - len(queue) * (side + 2)) // 2
        marks += [
            face_of(self.client, self.grid, cut_left(room, side, 2), match.players[seat])
            for seat in queue
        ]
        if not queue:
            marks += paragraph(rect.move(0, 6), "Ninguém espera.", MUTED, "centre")
        form.figure(
            "queue", rect, f"{title}: {', '.join(map(match.name_of, queue)) or 'vazia'}", marks
        )


class ThroneDialog(ArenaDialog):
    title = "Placar"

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
            wins = counted(throne["wins"][seat], "vitória", "vitórias")
            note = f"{wins} · {throne['ecto'][seat]} Ecto"
            note += " · saiu" * (str(seat) in match.view["left"])
            room, is_king = rect.inflate(-8, -4), seat == throne["king"]
            marks: list[Mark] = [plate(rect, plates.GILDED if is_king else plates.WELL)]
            marks += [Icon(cut_right(room, 16).x, rect.centery - 8, "crown")] * is_king
            marks += tag(
                self.client,
                form.grid,
                room,
                match.players[seat],
                note,
                ACCENT if seat == match.seat else TEXT,
            )
            form.figure(
                f"seat{seat}", rect, f"{'Rei ' * is_king}{match.name_of(seat)}: {note}", marks
            )
