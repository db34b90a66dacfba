"""The end of a run: how it went, and the ways to another."""

from functools import partial
from math import ceil
from typing import cast

from pygame import Rect

from game.cartas.art import sounds
from game.cartas.art.sparks import Sparks
from game.cartas.art.stances import Action
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.dialogs.deck import DeckDialog
from game.cartas.scenes.dialogs.unlocks import announce_unlocks
from game.cartas.scenes.journey.base import JourneyScreen
from game.cartas.scenes.journey.widget_looks import Statistic, Tag
from game.cartas.scenes.menus.heroes import begin_journey
from game.cartas.scenes.new_run import new_run
from game.cartas.scenes.shell import CartasShell
from game.engine.raster.color import rgb
from game.engine.raster.images import ADD, glow
from game.engine.text import formats, msg, tr
from game.engine.ui.compositor import Sprite, box_of, centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.text import Style
from game.engine.ui.tween import progress
from game.engine.ui.widgets import Look, Role, Widget

_STATISTICS = {
    "fights": msg("Combates"),
    "elites": msg("Elites"),
    "turns": msg("Turnos"),
    "cardsPlayed": msg("Cartas jogadas"),
    "damageDealt": msg("Dano causado"),
    "damageTaken": msg("Dano sofrido"),
    "criticals": msg("Críticos"),
    "bestHit": msg("Maior golpe"),
    "goldEarned": msg("Âmbar ganho"),
}
_FALL_SECONDS, _NEWS_SECONDS = 1.2, 2.0
_FIREWORKS = ("buff", -0.5, 0.9), ("heal", 0.55, 0.7), ("critical", 0.05, 1.25)


class EndScreen(JourneyScreen):
    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self._is_won = self.facts.run["status"] == "Won"
        self.score = sounds.VICTORY if self._is_won else sounds.DEFEAT
        self._stand = Rect(0, 0, 0, 0)
        self._seed = shell.session.seed
        self._records = shell.read_records()

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        shell = self.shell
        if shell.records_before is not None and self.now > _NEWS_SECONDS and not self.is_waiting:
            announce_unlocks(shell, shell.records_before, self._records)
            shell.records_before = None

    def build(self, form: CardForm) -> None:
        px = form.px
        if form.is_upright:
            panel = below(form.room, max(form.room.y, form.room.bottom - px(500)))
            stand = Rect(form.room.x, form.room.y, form.room.w, panel.y - form.room.y)
        else:
            whole = form.centred(940, 500)
            width = min(px(560), max(px(480), whole.w * 3 // 5))
            panel = Rect(whole.right - width, whole.y, width, whole.h)
            stand = Rect(whole.x, whole.y, whole.w - width, whole.h * 4 // 5)
        if stand != self._stand:
            self._stage(form, stand)
        form.add(Widget("summary", "group", box_of(panel), look=theme.WINDOW))
        inside = panel.inflate(-2 * (form.gap + px(4)), -2 * (form.gap + px(4)))
        self._summary(form, self._buttons(form, inside))

    def sprites(self) -> list[Sprite]:
        if self.shell.dialogs:
            return []
        (x, y), height = self._feet, self._height
        if self.facts.run["status"] == "Lost":
            share = 1.0 if self.reduced_motion else progress(self.now, 0, _FALL_SECONDS)
            return self._hero.sprites(x, y, 0, action=Action.DEATH, progress=share)
        if not self._is_won:
            return self._hero.sprites(x, y, self.idle * 0.5)
        sprites = [self._light, *self._hero.sprites(x, y, self.idle * 1.4)]
        for i, (kind, across, up) in enumerate(() if self.reduced_motion else _FIREWORKS):
            share = (self.idle * 0.8 + i * 0.6) % 1.8
            sprites += self._sparks.sprites(kind, x + across * height, y - up * height, share)
        return [*sprites, self._crown]

    def _stage(self, form: CardForm, stand: Rect) -> None:
        gallery, self._stand = self.shell.gallery, stand
        self._height = height = max(8, round(min(form.px(240), stand.h * 0.62, stand.w * 0.9)))
        self._feet = x, y = stand.centerx, stand.bottom - form.gap - height // 10
        is_lost = self.facts.run["status"] == "Lost"
        art_id = self.facts.run["player"]["artId"]
        self._hero = gallery.figure("heroes", art_id, height, stand.size, acts=is_lost)
        self._light = centred(glow((height * 2,) * 2, rgb(0xC89028)), x, y - height / 2, ADD)
        self._crown = centred(gallery.icon("icons", "victory", height // 3), x, y - height * 1.12)
        self._sparks = Sparks(form.unit)

    def _buttons(self, form: CardForm, inside: Rect) -> Rect:
        shell = self.shell
        inside, row = form.foot(inside)
        if form.is_low:
            rects = form.row(row, 4)
        else:
            inside, upper = form.foot(inside)
            rects = form.row(upper, 2, 300) + form.row(row, 2, 300)
        again = partial(new_run, shell, self._seed, self.facts.run["setup"])
        form.button("deck", rects[0], tr("Baralho"), lambda: shell.open(DeckDialog(shell)))
        form.button("again", rects[1], tr("Mesmo mapa"), again, is_costly=True)
        form.tip("again", tr("Mesmo mapa"), tr("Outra jornada com a mesma semente."))
        form.button("home", rects[2], tr("Menu inicial"), shell.home)
        form.button(
            "new",
            rects[3],
            tr("Nova jornada"),
            partial(begin_journey, shell),
            theme.PRIMARY,
            is_costly=True,
        )
        form.first = "new"
        return inside

    def _summary(self, form: CardForm, area: Rect) -> None:
        run, px = self.facts.run, form.px
        ending, top = self.facts.ending, area.y
        score = tr("{points} pontos", points=formats.number(ending["score"]))
        icon = self.shell.gallery.icon("icons", "victory" if self._is_won else "defeat", px(28))
        reached = tr(
            "Andar {floor} de {floors} · Semente {seed}",
            floor=run["floor"],
            floors=run["floors"],
            seed=self._seed,
        )
        standing = tr(
            "{world} · Nível {level} · Renome {renown}",
            world=run["world"]["name"],
            level=run["level"],
            renown=formats.number(self._records.renown),
        )
        lines: tuple[tuple[str, int, str, Look, Role], ...] = (
            ("title", 32, ending["title"], theme.HEADING, "title"),
            ("story", 38, ending["text"], theme.SMALL if form.is_low else theme.BODY, "status"),
            ("score", 30, score, Tag(score, Style(24, theme.GOLD, "Bold"), icon), "text"),
            ("standing", 18, standing, theme.SMALL, "text"),
            ("reached", 18, reached, theme.SMALL, "text"),
        )
        for key, height, words, look, role in lines:
            rect = Rect(area.x, top, area.w, px(height * (1 if form.is_low else 1.25)))
            form.label(key, rect, words, look, role)
            top = rect.bottom
        table = below(area, top + form.gap // 2)
        counts = cast(dict[str, int], run["stats"])
        columns = 5 if form.is_low else 3
        rows, width = ceil(len(_STATISTICS) / columns), table.w // columns
        for i, (key, name) in enumerate(_STATISTICS.items()):
            row, column = divmod(i, columns)
            left = table.centerx - min(columns, len(_STATISTICS) - row * columns) * width // 2
            cell = Rect(
                left + column * width, table.y + row * table.h // rows, width, table.h // rows
            )
            number = formats.number(counts[key])
            form.label(f"stat-{key}", cell, f"{tr(name)}: {number}", Statistic(number, tr(name)))
