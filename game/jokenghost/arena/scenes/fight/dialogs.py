"""The menu that opens over a fight: mute or report a rival, surrender or leave."""

from functools import partial
from typing import Literal

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.choices import Action, Choice
from game.engine.ui.dialog import Question
from game.engine.ui.pager import Pager
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.dialogs.paging import paged_rows
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.replay import SPEEDS, Replay
from game.jokenghost.arena.reporting import ask_to_report
from game.jokenghost.arena.rules import requests
from game.jokenghost.arena.rules.cosmetics import EMOTES
from game.jokenghost.arena.rules.view_types import (
    Command,
    PastRound,
)
from game.jokenghost.arena.scenes.fight.animator import OUTCOME_TONES, sign_id, sign_name
from game.jokenghost.arena.scenes.fight.shown_fight import Stage
from game.jokenghost.arena.scenes.player_tags import tag
from game.jokenghost.art import arena
from game.jokenghost.art.palette import ACCENT, MUTED, STONE, TEXT
from game.jokenghost.scenes.dialogs.options import JokenGhostOptions
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Icon,
    Mark,
    line_in,
    one_line,
    paragraph,
    picture,
    plate,
)
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)

_REPORT_WIDTH = 72
_OUTCOMES = {
    "win": msg("{weapon} venceu contra {other}"),
    "draw": msg("{weapon} empatou contra {other}"),
    "loss": msg("{weapon} perdeu contra {other}"),
}
_COSTS = {
    "ranqueada": msg("A vitória vai para o rival, e você perde troféus."),
    "duplas": msg("A sua dupla fica com armas ao acaso no seu lugar."),
    "chefe": msg("O seu par segue sozinho contra o chefe."),
    "torneio": msg("Você sai do torneio."),
    "rei": msg("Você deixa a fila, e leva o Ecto que já ganhou."),
}


class MatchMenu(ArenaDialog):
    title = msg("Partida")

    def __init__(self, client: Client, match: Match, stage: Stage) -> None:
        super().__init__(client)
        self._match, self._stage = match, stage
        self._pager = Pager()

    def build(self, form: PixelForm) -> None:
        grid, match = form.grid, self._match
        # Bots send no emotes or drawings to mute.
        others = [s for s in match.latest_seats if s != match.seat and not match.is_training]
        others.sort(key=lambda seat: seat not in self._stage.figures)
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
        form.figure(f"rival{seat}", place, name, tag(client, form.grid, place, player))
        habits: tuple[tuple[Literal["muted", "hidden"], str, str, bool], ...] = (
            ("muted", tr("Silenciar"), tr("Silenciar {name}", name=name), client.is_muted(number)),
            (
                "hidden",
                tr("Ocultar desenho"),
                tr("Ocultar o desenho de {name}", name=name),
                client.hides_drawing(number),
            ),
        )
        for (habit, label, spoken, is_on), place in zip(habits, cells(rect, 2), strict=True):
            toggle = partial(client.toggle, habit, number)
            form.button(f"{habit}{seat}", place, label, toggle, name=spoken, is_chosen=is_on)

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
        if match.mode == "rei" and match.seat in self._stage.figures:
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


class EmotesDialog(ArenaDialog):
    title = msg("Expressões")

    def __init__(self, client: Client, match: Match) -> None:
        super().__init__(client)
        self._match = match

    def build(self, form: PixelForm) -> None:
        grid, owned = form.grid, self.client.profile["emotes"]
        columns = 2 if grid.is_tall else 4
        rows = -(-len(EMOTES) // columns)
        area = form.frame(self, columns * 76, rows * 56, "smile")
        for (key, emote), rect in zip(EMOTES.items(), cells(area, columns, rows), strict=False):
            room = rect.inflate(-6, -6)
            why_not = self.client.why_not if key in owned else tr("Compre esta expressão na Loja.")
            face = line_in(
                cut_bottom(room, 12, 0),
                tr(emote.name),
                MUTED if why_not else TEXT,
                "centre",
            )
            face.append(picture(room, arena.emote(key, grid.scale_within(room.h, 32))))
            face += [Icon(room.right - 16, room.y, "lock")] * (key not in owned)
            form.button(
                key, rect, tr(emote.name), partial(self._send, key), face=face, why_not=why_not
            )
        form.first = next(iter(EMOTES))

    def _send(self, emote: str) -> None:
        request = requests.EMOTE({"match": self._match.id, "emote": emote})
        self.client.request(request, otherwise=lambda refusal: self.client.shell.say(refusal.text))
        self.close()


class RoundsDialog(PixelDialog):
    """A fighter's cards and weapons, the latest round first."""

    title = msg("Histórico")

    def __init__(self, match: Match, stage: Stage, seat: int) -> None:
        self._match, self._stage, self._seat = match, stage, seat
        self._pager = Pager()

    def build(self, form: PixelForm) -> None:
        grid, fight = form.grid, self._stage.fight
        area = form.frame(self, 330, 300 if grid.is_tall else 210, "scroll")
        tabs = cells(cut_top(area, grid.touch), len(fight["fighters"]))
        for fighter, rect in zip(fight["fighters"], tabs, strict=True):
            seat, name = fighter["seat"], self._match.name_of(fighter["seat"])
            face = line_in(rect.inflate(-8, 0), name, TEXT, "centre")
            choose = partial(setattr, self, "_seat", seat)
            form.button(f"tab{seat}", rect, name, choose, face=face, is_chosen=seat == self._seat)
        fighter, has_boss = self._stage.fighter(self._seat), fight["boss"] is not None
        if not has_boss:
            left = tr("Cartas por jogar: {count}", count=fighter["cards_left"])
            form.text("left", cut_top(area, 12, 1), left, STONE[6], "centre")
        rounds, height = list(enumerate(fighter["history"], 1))[::-1], 50 if grid.is_tall else 28
        for number, entry in paged_rows(
            form, self._pager, area, rounds, height, tr("Nenhuma rodada ainda.")
        ):
            self._add_round(form, cut_top(area, height, 2), number, entry, has_boss)

    def _add_round(
        self, form: PixelForm, rect: Rect, number: int, entry: PastRound, has_boss: bool
    ) -> None:
        grid, (card_id, weapon, outcome, met), room = form.grid, entry, rect.inflate(-8, -4)
        card = self._match.ruleset.cards.get(card_id or "")
        told = tr(_OUTCOMES[outcome], weapon=sign_name(weapon), other=sign_name(met, has_boss))
        marks: list[Mark] = [plate(rect, plates.WELL)]
        line = cut_top(room, 20, 1) if grid.is_tall else cut_left(room, 150)
        marks += paragraph(cut_left(line, 14), str(number), ACCENT, "centre")
        pair = cut_left(line, 38)
        marks += [plate(pair, OUTCOME_TONES[outcome]), Icon(pair.x + 3, pair.centery - 8, weapon)]
        marks.append(Icon(pair.x + 19, pair.centery - 8, sign_id(met, has_boss)))
        marks += paragraph(line, told)
        if card:
            marks.append(
                picture(cut_left(room, 18), arena.card(card.id, grid.scale_within(18, 32)))
            )
            marks.append(one_line(room.x, room.centery - 12, room.w, tr(card.name), ACCENT))
            marks.append(one_line(room.x, room.centery - 1, room.w, tr(card.text), STONE[6]))
        elif not has_boss:
            marks += paragraph(room, tr("Sem carta"), MUTED)
        power = f"{tr(card.name)}: {card.text}" if card else tr("Sem carta.")
        text = tr("Rodada {number}: {clash}. {power}", number=number, clash=told, power=power)
        form.figure(f"round{number}", rect, text, marks)


def add_replay_controls(form: PixelForm, row: Rect, replay: Replay) -> None:
    def toggle() -> None:
        replay.is_paused = not replay.is_paused

    def hasten() -> None:
        replay.speed = SPEEDS[(SPEEDS.index(int(replay.speed)) + 1) % len(SPEEDS)]

    speed, is_paused = f"{replay.speed}×", replay.is_paused
    controls: tuple[tuple[str, str, str | None, str, Action], ...] = (
        ("rewind", "", "left", tr("Rodada anterior"), partial(replay.step, -1)),
        (
            "pause",
            "",
            "fast_forward" if is_paused else "pause",
            tr("Seguir") if is_paused else tr("Pausar"),
            toggle,
        ),
        ("forward", "", "right", tr("Próxima rodada"), partial(replay.step, 1)),
        ("speed", speed, None, tr("Velocidade {speed}", speed=speed), hasten),
    )
    for (key, label, icon, name, action), rect in zip(controls, cells(row, 4), strict=True):
        form.button(key, rect, label, action, icon, name=name)
