"""The menu that opens over a fight: mute or report a rival, surrender or leave."""

from functools import partial
from typing import Literal

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.engine.ui.pager import Pager
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.dialogs.paging import paged_rows
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.reporting import ask_to_report
from game.jokenghost.arena.rules.view_types import (
    Command,
)
from game.jokenghost.arena.scenes.fight.field import FightField
from game.jokenghost.arena.scenes.player_tags import player_tag
from game.jokenghost.scenes.dialogs.options import JokenGhostOptions
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)

_REPORT_WIDTH = 72
_COSTS = {
    "ranqueada": msg("A vitória vai para o rival, e você perde troféus."),
    "duplas": msg("A sua dupla fica com armas ao acaso no seu lugar."),
    "chefe": msg("O seu par segue sozinho contra o chefe."),
    "torneio": msg("Você sai do torneio."),
    "rei": msg("Você deixa a fila, e leva o Ecto que já ganhou."),
}


class MatchMenu(ArenaDialog):
    title = msg("Partida")

    def __init__(self, client: Client, match: Match, field: FightField) -> None:
        super().__init__(client)
        self._match, self._field = match, field
        self._pager = Pager()

    def build(self, form: PixelForm) -> None:
        grid, match = form.grid, self._match
        # Bots send no emotes or drawings to mute.
        others = [s for s in match.latest_seats if s != match.seat and not match.is_training]
        others.sort(key=lambda seat: seat not in self._field.actors)
        row = 2 * grid.touch + GAP if grid.is_tall else grid.touch
        exits = self._exits()
        rows = len(exits) if grid.is_tall else 1
        buttons = rows * (grid.touch + GAP) - GAP
        area = form.frame(
            self, 220 if grid.is_tall else 420, len(others) * (row + GAP) + buttons + GAP, "flag"
        )
        places = cells(cut_bottom(area, buttons), len(exits) // rows, rows)
        for choice, rect in zip(exits, places, strict=True):
            form.choice(rect, choice)
        for seat in paged_rows(form, self._pager, area, others, row, ""):
            self._add_rival(form, cut_top(area, row, 2), seat)
        form.first = tr("Continuar")

    def _add_rival(self, form: PixelForm, rect: Rect, seat: int) -> None:
        client, player = self.client, self._match.players[seat]
        number, name = player["player"], self._match.name_of(seat)
        place = cut_top(rect, form.grid.touch) if form.grid.is_tall else cut_left(rect, rect.w // 2)
        form.button(
            f"report{seat}",
            cut_right(place, _REPORT_WIDTH),
            tr("Denunciar"),
            partial(ask_to_report, client, player),
            name=tr("Denunciar {name}", name=name),
        )
        form.figure(f"rival{seat}", place, name, player_tag(client, form.grid, place, player))
        toggles: tuple[tuple[Literal["muted", "hidden"], str, str, bool], ...] = (
            ("muted", tr("Silenciar"), tr("Silenciar {name}", name=name), client.is_muted(number)),
            (
                "hidden",
                tr("Ocultar desenho"),
                tr("Ocultar o desenho de {name}", name=name),
                client.hides_drawing(number),
            ),
        )
        for (list_name, label, spoken, is_on), place in zip(toggles, cells(rect, 2), strict=True):
            toggle = partial(client.toggle, list_name, number)
            form.button(f"{list_name}{seat}", place, label, toggle, name=spoken, is_chosen=is_on)

    def _exits(self) -> list[Choice]:
        shell, match = self.client.shell, self._match
        exits = [
            Choice(tr("Continuar"), self.close, "primary"),
            Choice(tr("Opções"), lambda: shell.open(JokenGhostOptions(shell))),
        ]
        if match.is_training:
            exits.append(Choice(tr("Guardar e sair"), self.client.dismiss_match, key="exit"))
        if match.seat is None or match.is_replay:
            return (
                exits
                if match.is_training
                else [*exits, Choice(tr("Sair"), self.client.dismiss_match)]
            )
        if not (self.client.is_online or match.is_training):
            return [*exits, Choice(tr("Sair da Arena"), self.client.leave, "danger")]
        if match.mode == "rei" and match.seat in self._field.actors:
            text = tr("Você perde este duelo, e volta para o fim da fila.")
            exits.append(
                Choice(tr("Ceder o duelo"), partial(self._ask, tr("Ceder"), text, "surrender"))
            )
        text = tr(_COSTS.get(match.mode, msg("A vitória vai para o rival.")))
        if match.mode == "rei" and match.ruleset.throne_leavers_lose:
            text += " " + tr("Conta como derrota.")
        return [
            *exits,
            Choice(tr("Desistir"), partial(self._ask, tr("Desistir"), text, "leave"), "danger"),
        ]

    def _ask(self, verb: str, text: str, kind: Literal["surrender", "leave"]) -> None:
        command: Command = {"type": kind if self._match.mode in ("rei", "torneio") else "surrender"}
        choices = (
            Choice(tr("Ficar")),
            Choice(verb, partial(self.client.play, command), "danger"),
        )
        self.close()
        self.client.shell.open(Question(f"{verb}?", text, choices))
