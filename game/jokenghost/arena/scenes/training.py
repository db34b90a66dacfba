"""Treino's menu: a level for the bots, and the ways to play with no server."""

from functools import partial

from pygame import Rect, Surface

from game.engine.text import msg, tr
from game.engine.ui.choices import Action, Choice
from game.engine.ui.dialog import Question
from game.jokenghost import art
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.hunters import SecondHunterDialog
from game.jokenghost.arena.dialogs.lobby_menu import open_dialog
from game.jokenghost.arena.rules.local_match import LESSON, TWO_PLAYERS
from game.jokenghost.arena.scenes.arena_screen import ArenaScreen
from game.jokenghost.arena.scenes.guide import add_guide_button
from game.jokenghost.arena.scenes.mode_looks import MODE_LOOKS, ModeLook, add_mode_tile, tone_of
from game.jokenghost.arena.scenes.titles import add_title
from game.jokenghost.art.palette import BLOOD, EMBER, SPECTRAL, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import height_of, width_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)

KINDS = {
    LESSON: ModeLook(
        msg("Primeiro duelo"), msg("Aprenda os poderes"), "book", tone_of(EMBER), "ze", "arena"
    ),
    "duelo": MODE_LOOKS["casual"]._replace(name=msg("Duelo")),
    "duplas": MODE_LOOKS["duplas"],
    "chefe": MODE_LOOKS["chefe"]._replace(name=msg("Chefe")),
    "torneio": MODE_LOOKS["torneio"]._replace(
        name=msg("Torneio"), blurb=msg("Mata-mata de 8"), face="helga"
    ),
    TWO_PLAYERS: ModeLook(
        msg("Dois jogadores"), msg("Cada um na sua vez"), "people", tone_of(BLOOD), "bento", "arena"
    ),
}
_COMPANY = {
    LESSON: msg("Sem relógio"),
    "duelo": msg("Contra um bot"),
    "duplas": msg("Com três bots"),
    "chefe": msg("Com um bot"),
    "torneio": msg("Contra sete bots"),
    TWO_PLAYERS: msg("Neste aparelho"),
}
LEVEL_NAMES = {"aprendiz": msg("Aprendiz"), "veterano": msg("Veterano"), "mestre": msg("Mestre")}
_LEVEL_BLURBS = {
    "aprendiz": msg("Bots que esquecem as cartas e repetem a arma."),
    "veterano": msg("Bots que usam as cartas e revidam a sua última arma."),
    "mestre": msg("Bots que leem os seus hábitos e calculam cada carta."),
}
_TOOLS = (
    ("deck", msg("Deck"), "cards"),
    ("hunters", msg("Caçadores"), "estaca"),
    ("atelier", msg("Ateliê"), "brush"),
)


class TrainingScreen(ArenaScreen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._training = client.training

    def go_back(self) -> None:
        self._training.close()

    def lay_out(self, backdrop: Surface) -> None:
        art.paint_backdrop(backdrop, "patio", self.grid.zoom, self.grid.pixels[1] * 11 // 20)

    def build(self, form: PixelForm) -> None:
        client, grid, area, record = self.client, self.grid, self.grid.area, self._training.record
        row = self.add_top_row(form, area, tr("Voltar à Arena"), self.go_back)
        add_guide_button(form, cut_right(row, 90 if grid.is_roomy else row.h), client)
        if grid.is_roomy:
            area = centred(560, 300, area)
        button = grid.touch + (8 if grid.is_roomy else 2)
        is_cramped = not (grid.is_tall or grid.is_roomy)
        levels = cut_right(row, row.w * 7 // 10) if is_cramped else cut_top(area, button, 1)
        add_title(form, row, tr("Treino"))
        self._add_levels(form, levels)
        self._add_note(form, area)
        tools = cut_bottom(area, button)
        resume = None
        if record.setup:
            resume = cut_bottom(area, button) if grid.is_tall else cut_left(tools, tools.w // 3)
        gap = 2 * GAP if grid.is_roomy else GAP
        tiles = cells(area, 2, 3) if grid.is_tall else cells(area, 3, 2, gap=gap)
        for (kind, look), rect in zip(KINDS.items(), tiles, strict=True):
            is_first = kind == LESSON and not record.has_had_lesson
            note = tr("Comece aqui!") if is_first else tr(_COMPANY[kind])
            add_mode_tile(form, kind, rect, look, note, is_first, partial(self._choose, kind))
        form.first = "duelo" if record.has_had_lesson else LESSON
        if resume and record.setup:
            name = tr("Continuar: {mode}", mode=KINDS[record.setup.kind].name)
            label = name if width_of(name) + 24 <= resume.w else tr("Continuar")
            action = self._training.resume
            form.button("resume", resume, label, action, "right", plates.PRIMARY, name=name)
            form.first = "resume"
        for (key, label, icon), rect in zip(_TOOLS, cells(tools, len(_TOOLS)), strict=True):
            form.button(key, rect, tr(label), partial(open_dialog, client, key, "lent"), icon)

    def _add_levels(self, form: PixelForm, row: Rect) -> None:
        for (level, label), rect in zip(LEVEL_NAMES.items(), cells(row, 3), strict=True):
            choose = partial(self._training.choose_level, level)
            name = tr("Nível dos bots: {level}", level=label)
            is_chosen = level == self._training.record.level
            form.button(level, rect, tr(label), choose, name=name, is_chosen=is_chosen)

    def _add_note(self, form: PixelForm, area: Rect) -> None:
        blurb = tr(_LEVEL_BLURBS[self._training.record.level])
        # The same room for every level, so that nothing moves under a finger.
        height = max(height_of(tr(each), area.w - 6) for each in _LEVEL_BLURBS.values())
        room = form.panel(cut_top(area, height + 6), plates.WELL, padding=3)
        form.text("level", room, blurb, TEXT, "centre")
        if self.client.is_signed_in and self.client.place["at"] == "queue":
            text = tr("Você continua na fila, e será chamado.")
            line = cut_bottom(area, height_of(text, area.w))
            form.text("queue", line, text, SPECTRAL, "centre", edge="outline", role="status")

    def _choose(self, kind: str) -> None:
        start: Action = partial(self._training.start, kind)
        if kind == TWO_PLAYERS:
            choose = SecondHunterDialog(self.client, partial(self._training.start, kind))
            start = partial(self.shell.open, choose)
        if saved := self._training.record.setup:
            text = tr(
                "Há um treino guardado: {mode}. Começar outro o apaga.", mode=KINDS[saved.kind].name
            )
            choices = Choice(tr("Voltar")), Choice(tr("Começar outro"), start, "danger")
            self.shell.open(Question(tr("Novo treino?"), text, choices))
        else:
            start()
