"""A duel for two people at one device. Between their turns the screen shows no secret."""

from pygame import Rect

from game.engine.text import tr
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.scenes.fight.screen import FightScreen
from game.jokenghost.arena.scenes.player_tags import avatar_of
from game.jokenghost.arena.training.match import TrainingMatch
from game.jokenghost.art.palette import ACCENT, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import height_of, paragraph, width_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import centred, cut_left, cut_top


class TwoPlayersScreen(FightScreen):
    match: TrainingMatch

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._next_seat: int | None = None

    @property
    def heading(self) -> str:
        seat = self.match.seat
        if seat is None:
            return tr("Dois jogadores")
        return tr("Vez: {name}", name=self.match.name_of(seat))

    def advance_screen(self, seconds: float) -> None:
        super().advance_screen(seconds)
        if (seat := self.match.next_seat) != self._next_seat:
            self._next_seat = seat
            # The focus would otherwise stay on the last player's choice, and reveal it.
            if seat is not None and self.controls.focused is not None and not self.dialog:
                self.focus_on(f"ready{seat}")

    def add_idle_console(self, form: PixelForm, console: Rect) -> None:
        if (seat := self.match.next_seat) is None:
            super().add_idle_console(form, console)
            return
        title = tr("{name}, é a sua vez", name=self.match.name_of(seat))
        about = tr("Passe o aparelho. Toque aqui quando só você estiver olhando.")
        room = centred(300, 64, console.inflate(-12, -8))
        face = [avatar_of(self.client, self.grid, cut_left(room, 40), self.match.players[seat])]
        size = 2 if 2 * width_of(title) <= room.w and room.h >= 48 else 1
        room = centred(room.w, 12 * size + 2 + height_of(about, room.w), room)
        face += paragraph(cut_top(room, 12 * size, 2), title, ACCENT, "centre", size, "shadow")
        face += paragraph(room, about, TEXT, "centre")
        hand_over, tone = self.match.hand_over, plates.SIGN_TONES[1 + seat]
        form.button(f"ready{seat}", console, f"{title}. {about}", hand_over, tone=tone, face=face)
        form.first = f"ready{seat}"
        self.add_log(form, None)
