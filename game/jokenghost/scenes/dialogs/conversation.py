"""A dialogue: one line at a time, typed out beside its speaker's portrait."""

from collections.abc import Sequence

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.choices import Action
from game.engine.ui.compositor import Sprite
from game.jokenghost import art
from game.jokenghost.art.catalog import SPRITE_SIZE
from game.jokenghost.art.palette import ACCENT, MUTED, NIGHT, TEXT
from game.jokenghost.content.dialogue import NARRATOR, SPEAKERS, Line
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Icon,
    Words,
    paragraph,
    picture,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.pixel_skin.grid import GAP, Grid, centred, cut_bottom, cut_left, cut_top
from game.jokenghost.scenes.shell import JokenGhostShell

_LETTERS_A_SECOND = 70
_LETTERS_A_BLIP = 6


def conversation_box(grid: Grid) -> Rect:
    height = 108 if grid.is_roomy else 80 if grid.is_tall else SPRITE_SIZE + 8
    return centred(620 if grid.is_roomy else 340, height, cut_bottom(grid.area, height))


class Conversation(PixelDialog):
    title = msg("Diálogo")
    dims_screen = False

    def __init__(
        self,
        shell: JokenGhostShell,
        lines: Sequence[Line],
        done: Action = lambda: None,
    ) -> None:
        self.index = 0
        self._shell = shell
        self._lines = lines
        self._done = done
        self._typed = 0.0

    @property
    def line(self) -> Line:
        speaker, text = self._lines[self.index]
        return Line(speaker, tr(text))

    def close(self) -> None:
        super().close()
        self._done()

    def update(self, seconds: float, reduced_motion: bool) -> bool:
        length, before = len(self.line.text), self._typed
        self._typed = (
            length if reduced_motion else min(length, before + seconds * _LETTERS_A_SECOND)
        )
        if before // _LETTERS_A_BLIP != self._typed // _LETTERS_A_BLIP:
            self._shell.jukebox.effect("blip")
        return False

    def build(self, form: PixelForm) -> None:
        self._grid = grid = form.grid
        box, (speaker, text) = conversation_box(grid), self.line
        room = form.panel(box, plates.PANEL if speaker == NARRATOR else plates.GILDED, 4)
        if speaker != NARRATOR:
            self._add_portrait(form, box, room)
        room.inflate_ip(-10, -2)
        size = 2 if grid.is_roomy else 1
        name = tr(SPEAKERS[speaker])
        if name:
            form.text(
                "speaker", cut_top(room, 12 * size, 1), name, ACCENT, size=size, edge="shadow"
            )
        inside = Rect(room.topleft, (room.w - 12, room.h))
        drawables = paragraph(inside, text, TEXT if name else NIGHT[6], size=size)
        rows = [drawable for drawable in drawables if isinstance(drawable, Words)]
        # Under a name the text starts at the top, and not around the middle.
        rise = max(0, rows[0].y - room.y) if name else 0
        self.rows = [row._replace(y=row.y - rise) for row in rows]
        self._arrow = box.right - 21, box.bottom - 21
        form.figure("line", room, f"{name}: {text}" if name else text, role="status")
        count = f"{self.index + 1}/{len(self._lines)}"
        form.decor.append(Words(box.right - 7 - width_of(count), box.y + 4, count, MUTED))
        form.spot("next", box, tr("Continuar"), self._next)
        above = Rect(box.x, grid.corner().bottom + GAP, box.w, 0)
        above.h = max(1, box.top - GAP - above.y)
        form.spot("anywhere", above, tr("Próxima fala"), self._next)
        form.coverable.add("anywhere")
        skip = grid.corner(1).union(grid.corner(2))
        form.button("skip_talk", skip, tr("Pular"), self.close, "fast_forward")
        form.first = "next"

    def sprites(self, idle: float) -> list[Sprite]:
        dot, left = self._grid.dot, int(self._typed)
        sprites: list[Sprite] = []
        for row in self.rows:
            if left > 0:
                image, (x, y, width, height), _, blend = row.sprites(dot)[0]
                width = width * min(left, len(row.text)) // len(row.text)
                sprites.append((image, (x, y, width, height), (0, 0, width, height), blend))
            left -= len(row.text) + 1
        if self._typed >= len(self.line.text):
            x, y = self._arrow
            sprites += Icon(x, y + int(idle * 2.5) % 2, "target").sprites(dot)
        return sprites

    def _add_portrait(self, form: PixelForm, box: Rect, room: Rect) -> None:
        """Inside the box, or over it where the text needs the whole width."""
        grid = form.grid
        scale = grid.scale_within(80 if grid.is_tall else room.h)
        side = grid.dots(SPRITE_SIZE * scale)
        if grid.is_tall:
            frame = Rect(box.x, box.y - side - 4, side + 6, side + 6)
            form.panel(frame, plates.GILDED)
        else:
            frame = cut_left(room, side + 2, 3)
        form.decor.append(picture(frame, art.portrait(self.line.speaker, scale, self._shell.skin)))

    def _next(self) -> None:
        if self._typed < len(self.line.text):
            self._typed = len(self.line.text)
        elif self.index + 1 < len(self._lines):
            self.index, self._typed = self.index + 1, 0.0
        else:
            self.close()
