"""What a player can do with a recorded run: watch it, export it, or import one from a file."""

from functools import partial

from game.engine.text import tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.jokenghost.rules.run_state import Recording, Run
from game.jokenghost.saves.campaign_snapshot import import_file
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.run_file import RunFile, export_run, file_name, read_run_file
from game.jokenghost.saves.run_saves import RunSaves
from game.jokenghost.scenes.runs.replay_check import ReplayCheck
from game.jokenghost.scenes.runs.route import screen_for
from game.jokenghost.scenes.runs.run_mode import PlayedRun, WatchedRun
from game.jokenghost.scenes.shell import JokenGhostShell


def watch_run(shell: JokenGhostShell, recording: Recording) -> None:
    WatchedRun(shell, screen_for, recording, shell.home).go_on()


def export_recording(shell: JokenGhostShell, recording: Recording) -> None:
    shell.open(ReplayCheck(shell, RunFile(recording, None), partial(_export_checked, shell)))


def _export_checked(shell: JokenGhostShell, run: Run) -> None:
    shell.export(file_name(run), export_run(run))


def import_run_file(shell: JokenGhostShell, data: bytes) -> None:
    file = read_run_file(data)
    if file is Notice.NOT_A_RUN and not isinstance(import_file(data), Notice):
        text = tr("Este arquivo é um save. Importe-o em Campanha.")
        shell.open(Question(tr("Não é aqui"), text))
    elif isinstance(file, Notice):
        shell.open(Question(tr("Não deu"), file.value))
    else:
        shell.open(ReplayCheck(shell, file, partial(_offer, shell)))


def _offer(shell: JokenGhostShell, run: Run) -> None:
    text = tr(
        "{name}: onda {wave}, {points} pontos.",
        name=run.mode.name,
        wave=run.wave,
        points=run.secured_score.points,
    )
    choices = [Choice(tr("Rever"), partial(watch_run, shell, run.recording))]
    if not run.ending:
        text += " " + tr(
            "Continuar daqui substitui a corrida em andamento desse modo, se houver uma."
        )
        choices.append(Choice(tr("Continuar daqui"), partial(_adopt, shell, run), "primary"))
    shell.open(Question(tr("Importada"), text, choices))


def _adopt(shell: JokenGhostShell, run: Run) -> None:
    saves = RunSaves(shell.host.storage, run.mode)
    attempt = PlayedRun(shell, screen_for, saves, run)
    attempt.autosaver.save(replace=True)
    attempt.go_on()
