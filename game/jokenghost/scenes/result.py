"""The screen after a stage or a run: the hunter, the outcome, some statistics and buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.text import tr
from game.engine.ui.choices import Choice
from game.engine.ui.compositor import Sprite
from game.engine.ui.tween import overshoot, progress
from game.jokenghost import art
from game.jokenghost.art.catalog import HUNTER, ICON_SIZE
from game.jokenghost.art.palette import ACCENT, DANGER, SPECTRAL, STONE, TEXT
from game.jokenghost.rules.campaign_state import MAX_STARS
from game.jokenghost.scenes.pixel_skin.drawables import (
    Icon,
    height_of,
    painted,
    paragraph,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    cells,
    centred,
    cut_bottom,
    cut_left,
    cut_top,
)
from game.jokenghost.scenes.pixel_skin.scenery import standing
from game.jokenghost.scenes.screen import PixelScreen
from game.jokenghost.scenes.shell import JokenGhostShell

_STAR_SECONDS = 0.35


class ResultSummary(NamedTuple):
    """`statistics` are rows of icon, label and value. A run has no `stars`."""

    title: str
    subtitle: str
    is_won: bool
    stage: str
    skin: str
    stars: int | None
    statistics: Sequence[tuple[str, str, str]]
    note: str
    hunter: str = HUNTER


class ResultScreen(PixelScreen):
    """The first choice is the main one, and Esc takes it."""

    def __init__(
        self, shell: JokenGhostShell, summary: ResultSummary, choices: Sequence[Choice]
    ) -> None:
        super().__init__(shell)
        self.summary = summary
        self._choices = choices
        self._stars_landed = 0

    @property
    def music(self) -> str:
        return "vitoria" if self.summary.is_won else "derrota"

    def show_summary(self, summary: ResultSummary, choices: Sequence[Choice]) -> None:
        self.summary, self._choices = summary, choices
        self._arrange()

    def lay_out(self, backdrop: Surface) -> None:
        self._arrange()
        horizon = self._feet[1] - 40 * self._scale
        art.paint_backdrop(backdrop, self.summary.stage, self.grid.zoom, horizon)

    def _arrange(self) -> None:
        grid, area = self.grid, self.grid.area
        cut_top(area, grid.touch)
        if grid.is_tall:
            self._card = cut_bottom(area, self._card_height(area.w))
            show = area
        else:
            area = centred(520, area.h, area)
            show = cut_left(area, area.w * 2 // 5, 8)
            self._card = centred(290, self._card_height(min(290, area.w)), area)
            show = centred(show.w, 270, show.union(show.move(0, -grid.touch)))
        self._title_size = max(
            1, min(4, (show.w - 4) // width_of(self.summary.title), show.h // 56)
        )
        self._title = cut_top(show, 12 * self._title_size, 2)
        size = 3 if show.h > 190 else 2
        self._star_row = Rect(show.topleft, (show.w, 0))
        if self.summary.stars is not None:
            self._star_row = centred(MAX_STARS * 18 * size, 16 * size, cut_top(show, 16 * size))
        self._scale = min(grid.zoom + 1, grid.scale_within(show.h - 8, 70))
        self._feet = show.centerx * grid.dot, show.bottom * grid.dot - 14 * self._scale

    def shortcut(self, name: str) -> bool:
        if name == "escape":
            self._choices[0].action()
        return name == "escape"

    def advance(self, seconds: float) -> None:
        landed = min(self.summary.stars or 0, int(self.now / _STAR_SECONDS))
        if landed > self._stars_landed:
            self._stars_landed = landed
            self.shell.jukebox.effect("star")

    def scenery(self) -> list[Sprite]:
        summary, scale, (x, feet) = self.summary, self._scale, self._feet
        ground = art.platform(summary.stage, scale, is_small=True)
        frames = art.frames(
            summary.hunter, "victory" if summary.is_won else "defeat", scale, summary.skin
        )
        frame = frames[int(self.idle * 4) % len(frames) if summary.is_won else -1]
        return [standing(ground, x, feet + 15 * scale), standing(frame, x, feet)]

    def sprites(self) -> list[Sprite]:
        drawables, size = [], self._star_row.h // ICON_SIZE
        for index, place in enumerate(cells(self._star_row, MAX_STARS, gap=2 * size) * bool(size)):
            drawables.append(Icon(place.x, place.y, "star_empty", size))
            start = (index + 0.5) * _STAR_SECONDS
            share = 1.0 if self.reduced_motion else progress(self.now, start, start + _STAR_SECONDS)
            if index < (self.summary.stars or 0) and share > 0:
                drawables.append(
                    Icon(place.x, place.y - round(18 * (1 - overshoot(share))), "star", size)
                )
        return painted(drawables, self.grid.dot)

    def build(self, form: PixelForm) -> None:
        summary, size = self.summary, self._title_size
        color = ACCENT if summary.is_won else DANGER
        form.text(
            "verdict",
            self._title,
            summary.title,
            color,
            "centre",
            size=size,
            edge="outline",
            role="title",
        )
        if summary.stars is not None:
            form.figure(
                "stars",
                self._star_row,
                tr("{stars} de {max_stars} estrelas", stars=summary.stars, max_stars=MAX_STARS),
            )
        room = form.panel(self._card)
        buttons = cells(cut_bottom(room, self.grid.touch + 4), len(self._choices))
        size = self._subtitle_size(room.w)
        top = cut_top(room, 12 * size, 1)
        form.text("subtitle", top, summary.subtitle, ACCENT, "centre", size=size, role="heading")
        note = cut_bottom(room, height_of(summary.note, room.w), 1)
        rows = cells(room, 1, len(summary.statistics), gap=0)
        for (icon, label, value), row in zip(summary.statistics, rows, strict=True):
            words = row.copy()
            drawables = [Icon(cut_left(words, ICON_SIZE, 4).x, row.centery - 8, icon)] * (
                row.h >= 16
            )
            shown = [
                *drawables,
                *paragraph(words, label, STONE[6]),
                *paragraph(words, value, TEXT, "right"),
            ]
            form.figure(label, row, f"{label}: {value}", shown)
        form.text("news", note, summary.note, SPECTRAL, "centre", role="status")
        for index, (choice, rect) in enumerate(zip(self._choices, buttons, strict=False)):
            form.choice(rect, choice if index else choice._replace(emphasis="primary"))
        form.first = self._choices[0].label

    def _subtitle_size(self, width: int) -> int:
        return 2 if 2 * width_of(self.summary.subtitle) <= width else 1

    def _card_height(self, width: int) -> int:
        rows = len(self.summary.statistics) * (24 if self.grid.is_roomy else 18)
        words = 12 * self._subtitle_size(width - 12) + height_of(self.summary.note, width - 12)
        return 26 + rows + words + self.grid.touch
