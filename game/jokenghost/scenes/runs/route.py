"""Which screen a run is on, and what its result says."""

from game.engine.text import tr
from game.engine.ui.choices import Choice
from game.engine.ui.scene import Scene
from game.jokenghost.content.modes import DAILY, ENDINGS
from game.jokenghost.rules.events import WaveStarted
from game.jokenghost.rules.run_state import Ending
from game.jokenghost.scenes.battle.screen import BattleScreen
from game.jokenghost.scenes.result import ResultScreen, ResultSummary
from game.jokenghost.scenes.runs.relic_choice import RelicScreen
from game.jokenghost.scenes.runs.run_mode import RunMode, WatchedRun


def screen_for(run_mode: RunMode) -> Scene:
    if run_mode.is_over:
        return _result(run_mode)
    if run_mode.run.offer:
        return RelicScreen(run_mode)
    # The screen opens on the new wave, so its monsters enter before anything else is told.
    opening = sorted(run_mode.latest, key=lambda event: not isinstance(event, WaveStarted))
    return BattleScreen(run_mode.shell, run_mode, opening)


def _result(run_mode: RunMode) -> ResultScreen:
    run, shell, heading = run_mode.run, run_mode.shell, run_mode.heading
    score, is_won = run.secured_score, run.ending is Ending.WON
    note = tr(ENDINGS[run.ending]) if run.ending else tr("A gravação termina aqui.")
    if run.mode.id == DAILY.id and not run_mode.is_watched:
        shell.arena.send_daily(shell)
        if shell.server and not shell.arena.has_profile(shell):
            note += " " + tr("Entre na Arena hoje para ir ao ranking.")
    summary = ResultSummary(
        tr("Recorde!") if run_mode.is_record else tr("Vitória!") if is_won else tr("Fim da linha"),
        tr("{points} pontos", points=score.points),
        is_won or run_mode.is_record,
        heading.stage,
        heading.skin,
        None,
        (
            ("skull", tr("Ondas vencidas: {waves}", waves=score.waves), f"+{score.wave_points}"),
            ("heart", tr("Vida que sobrou: {hp}", hp=score.hp), f"+{score.hp}"),
            ("coin", tr("Moedas ganhas: {earned}", earned=score.earned), f"+{score.coin_points}"),
            ("estaca", tr("Turnos"), str(score.turns)),
        ),
        note,
    )
    choices = (
        Choice(tr("Ir ao menu"), run_mode.leave),
        Choice(
            tr("Rever"),
            lambda: WatchedRun(shell, screen_for, run.recording, run_mode.leave).go_on(),
        ),
        Choice(tr("Exportar"), run_mode.export),
    )
    return ResultScreen(shell, summary, choices)
