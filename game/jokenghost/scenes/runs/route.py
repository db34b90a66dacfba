"""Which screen a run is on, and what its result says."""

from game.engine.ui.scene import Scene
from game.jokenghost.content.modes import DAILY, ENDINGS
from game.jokenghost.rules.events import WaveStarted
from game.jokenghost.rules.run_state import Ending
from game.jokenghost.scenes.arena_loader import has_profile, send_daily
from game.jokenghost.scenes.battle.screen import BattleScreen
from game.jokenghost.scenes.kit.window import Choice
from game.jokenghost.scenes.result import ResultScreen, Verdict
from game.jokenghost.scenes.runs.relic_choice import RelicScreen
from game.jokenghost.scenes.runs.run_mode import Rerun, RunMode


def screen_for(outing: RunMode) -> Scene:
    if outing.is_over:
        return _result(outing)
    if outing.run.offer:
        return RelicScreen(outing)
    # The screen opens on the new wave, so its monsters enter before anything else is told.
    opening = sorted(outing.latest, key=lambda event: not isinstance(event, WaveStarted))
    return BattleScreen(outing.shell, outing, opening)


def _result(outing: RunMode) -> ResultScreen:
    run, shell, billing = outing.run, outing.shell, outing.billing
    score, is_won = run.secured_score, run.ending is Ending.WON
    news = ENDINGS[run.ending] if run.ending else "A gravação termina aqui."
    if run.mode.id == DAILY.id and not outing.is_watched:
        send_daily(shell)
        if shell.server and not has_profile(shell):
            news += " Entre na Arena hoje para ir ao ranking."
    verdict = Verdict(
        "Recorde!" if outing.is_record else "Vitória!" if is_won else "Fim da linha",
        f"{score.points} pontos",
        is_won or outing.is_record,
        billing.stage,
        billing.skin,
        None,
        (
            ("skull", f"Ondas vencidas: {score.waves}", f"+{score.wave_points}"),
            ("heart", f"Vida que sobrou: {score.hp}", f"+{score.hp}"),
            ("coin", f"Moedas ganhas: {score.earned}", f"+{score.coin_points}"),
            ("estaca", "Turnos", str(score.turns)),
        ),
        news,
    )
    choices = (
        Choice("Ir ao menu", outing.leave),
        Choice("Rever", lambda: Rerun(shell, screen_for, run.recording, outing.leave).go_on()),
        Choice("Exportar", outing.export),
    )
    return ResultScreen(shell, verdict, choices)
