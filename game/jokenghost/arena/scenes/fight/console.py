"""The console's log, tool buttons and replay controls. Cards and weapons are in `choices`."""

from functools import partial

from pygame import Rect

from game.engine.text import tr
from game.engine.ui.choices import Action
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.replay import SPEEDS, Replay
from game.jokenghost.arena.scenes.fight.emotes_dialog import EmotesDialog
from game.jokenghost.arena.training.match import TrainingMatch
from game.jokenghost.scenes.battle.hud import latest
from game.jokenghost.scenes.battle.narration import Entry
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    plate,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    cells,
    cut_bottom,
    cut_right,
)


def add_log(form: PixelForm, rect: Rect | None, console: Rect, entries: tuple[Entry, ...]) -> None:
    """With no `rect`, the log isn't drawn, but a screen reader still gets it."""
    shown = tuple(entry for entry in entries if not entry.is_aside)
    drawables = [plate(rect, plates.PANEL), *latest(rect.inflate(-12, -7), shown)] if rect else []
    description = " ".join(entry.text for entry in entries[-4:])
    form.hideable.add("log")
    form.figure("log", rect or console, description, drawables, "status")


def idle_room(form: PixelForm, console: Rect, match: Match) -> Rect:
    """What is left of the console once a replay has its controls."""
    room, grid = console.copy(), form.grid
    if isinstance(match, Replay):
        row = cut_bottom(room, grid.touch + 6) if grid.is_tall else cut_right(room, 168)
        add_replay_controls(form, row, match)
    return room


def add_second_tool(form: PixelForm, rect: Rect, client: Client, match: Match) -> None:
    """Treino can skip a wait, a viewer can leave, and a player has emotes."""
    if isinstance(match, TrainingMatch):
        why_not = None if match.can_skip else tr("Só dá para pular a espera entre as rodadas.")
        add_tool(form, "skip", rect, tr("Pular"), "fast_forward", match.skip, why_not)
    elif match.seat is None or match.is_replay:
        add_tool(form, "exit", rect, tr("Sair"), "cross", client.dismiss_match)
    else:
        emotes = partial(_open_emotes, client, match)
        add_tool(form, "emotes", rect, tr("Expressões"), "smile", emotes)


def _open_emotes(client: Client, match: Match) -> None:
    client.shell.open(EmotesDialog(client, match))


def add_tool(
    form: PixelForm,
    key: str,
    rect: Rect,
    label: str,
    icon: str,
    action: Action,
    why_not: str | None = None,
) -> None:
    form.button(key, rect, label if rect.w > 70 else "", action, icon, name=label, why_not=why_not)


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
