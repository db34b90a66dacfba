"""Torneio Relâmpago: the bracket between duels, and any live duel for those who wait."""

from math import ceil

from pygame import Surface

from game.engine.text import tr
from game.engine.ui.choices import Action
from game.engine.ui.compositor import Picture, Sprite
from game.engine.ui.controls import Controls
from game.jokenghost import art
from game.jokenghost.arena.replay import Replay
from game.jokenghost.arena.rules.view_types import (
    FightView,
)
from game.jokenghost.arena.scenes.fight.bracket import BracketDialog, add_bracket, stage_name
from game.jokenghost.arena.scenes.fight.screen import FightScreen
from game.jokenghost.arena.scenes.titles import bold_title
from game.jokenghost.art.palette import ACCENT
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import centred, cut_bottom, cut_left, cut_right, cut_top
from game.jokenghost.scenes.pixel_skin.scenery import shade


class TournamentScreen(FightScreen):
    _watched: int | None = None
    _prefers_bracket = False

    @property
    def wanted_fight(self) -> FightView:
        """The player's own fight, or else the one that they chose to watch."""
        fights = self.match.view["fights"]
        watched = (
            each for each in fights if each["id"] == self._watched and each["phase"] != "over"
        )
        return self._own_fight or next(watched, None) or super().wanted_fight

    @property
    def heading(self) -> str:
        return stage_name(self.match.view, self.field.fight["id"])

    @property
    def rebuild_key(self) -> object:
        return super().rebuild_key, self._shows_bracket and self._status_text()

    @property
    def _own_fight(self) -> FightView | None:
        live = (each for each in self.match.view["fights"] if each["phase"] != "over")
        seat = self.match.seat
        return next(
            (each for each in live if any(f["seat"] == seat for f in each["fighters"])), None
        )

    @property
    def _shows_bracket(self) -> bool:
        fight, match = self.field.fight, self.match
        is_mine = match.seat in self.field.actors
        is_followed = is_mine or fight["id"] == self._watched
        is_followed = is_followed or (
            not self._prefers_bracket and (match.seat is None or match.is_replay)
        )
        if isinstance(match, Replay) and match.is_paused:
            return False
        if not is_followed:
            return True
        return fight["phase"] in ("intro", "over") and not self.animator.is_busy

    def extra_tool(self) -> tuple[str, str, Action]:
        return tr("Chave"), "flag", self._see_bracket

    def lay_out(self, backdrop: Surface) -> None:
        super().lay_out(backdrop)
        self._has_bracket_backdrop = False

    def draw(self, controls: Controls) -> Picture:
        if self._shows_bracket != self._has_bracket_backdrop:
            self._has_bracket_backdrop = self._shows_bracket
            paint = (
                self._paint_bracket_backdrop if self._has_bracket_backdrop else self.layout.paint
            )
            paint(self.backdrop_to_repaint(), self.mode_look.stage)
        return super().draw(controls)

    def scenery(self) -> list[Sprite]:
        return [] if self._shows_bracket else super().scenery()

    def sprites(self) -> list[Sprite]:
        return [] if self._shows_bracket else super().sprites()

    def build(self, form: PixelForm) -> None:
        if not self._shows_bracket:
            super().build(form)
            return
        self.choices.keys.clear()
        area = self.grid.area
        row = cut_top(area, self.grid.touch)
        form.text(
            "prompt",
            cut_bottom(area, 24 if self.grid.is_tall else 12),
            self._status_text(),
            ACCENT,
            "centre",
            edge="outline",
        )
        watch = None if self._own_fight else self._watch
        add_bracket(form, self.client, self.match, centred(560, 290, area), watch)
        form.button(
            "menu", cut_left(row, row.h), "", self.go_back, "flag", name=tr("Menu da partida")
        )
        cut_right(row, row.h)
        bold_title(form, row, tr(self.mode_look.name))

    def _paint_bracket_backdrop(self, backdrop: Surface, stage: str) -> None:
        grid = self.grid
        art.paint_backdrop(backdrop, stage, grid.zoom, grid.pixels[1] * 2 // 3)
        for band in shade(grid, 0, grid.pixels[1]):
            backdrop.blit(*band)

    def _status_text(self) -> str:
        if (own := self._own_fight) and own["phase"] == "intro":
            wait = ceil(self.match.left_until(own["deadline"]))
            return tr(
                "{stage}: o seu duelo começa em {wait} s.",
                stage=stage_name(self.match.view, own["id"]),
                wait=wait,
            )
        waiting = [tr("Esperando o seu próximo rival.")] * (self.match.seat is not None)
        return " ".join([*waiting, tr("Escolha um duelo ao vivo para assistir.")])

    def _watch(self, fight: int) -> None:
        self._watched = fight
        self.animator.skip_to_end()

    def _see_bracket(self) -> None:
        if self._own_fight or self.match.is_replay:
            self.shell.open(BracketDialog(self.client, self.match))
        else:
            self._watched, self._prefers_bracket = None, True
