"""What the result screen says after a stage."""

from functools import partial

from game.engine.text import msg, tr
from game.engine.ui.choices import Choice
from game.jokenghost.rules.campaign import Unlocked
from game.jokenghost.rules.campaign_state import MAX_STARS, Visit
from game.jokenghost.rules.commands import Enter, Leave
from game.jokenghost.rules.ruleset import Difficulty, Skin, Stage
from game.jokenghost.scenes.campaign.play import CampaignPlay
from game.jokenghost.scenes.campaign.story import FINALE
from game.jokenghost.scenes.result import ResultScreen, ResultSummary

_PRIZES: dict[type, str] = {
    Stage: msg("Nova fase: {name}!"),
    Difficulty: msg("Novo modo: {name}!"),
    Skin: msg("Novo visual: {name}!"),
}
_ADVICE = (
    msg("As moedas ficam com você. Passe na Oficina e espie o Monstruário!"),
    msg("Termine com {two}% da vida para ganhar 2 estrelas."),
    msg("Termine com {three}% da vida para ganhar 3 estrelas."),
    msg("Serviço impecável, caçador!"),
)


def stage_result(campaign_play: CampaignPlay, visit: Visit) -> ResultScreen:
    battle, stars, ruleset = visit.battle, visit.stars, visit.ruleset
    prizes = [event.prize for event in campaign_play.latest if isinstance(event, Unlocked)]
    stage, difficulty = ruleset.stages[visit.stage], ruleset.difficulties[visit.difficulty]
    notes = [tr(_PRIZES[type(prize)], name=prize.name) for prize in prizes]
    if (stars < MAX_STARS and len(notes) < 2) or not notes:
        two, three = ruleset.star_hp_percents
        notes.append(tr(_ADVICE[stars], two=two, three=three))
    is_finale = stars and FINALE in ruleset.stages[visit.stage].scenes_after
    summary = ResultSummary(
        tr("Noite vencida!") if is_finale else tr("Vitória!") if stars else tr("Derrota"),
        f"{tr(stage.name)} · {tr(difficulty.name)}",
        stars > 0,
        visit.stage,
        campaign_play.campaign.skin,
        stars,
        (
            ("heart", tr("Vida"), f"{battle.hp}/{battle.max_hp}"),
            ("coin", tr("Moedas ganhas"), f"+{battle.earned}"),
            ("estaca", tr("Turnos"), str(battle.turns)),
        ),
        "\n".join(notes),
    )
    again = Enter(visit.stage, visit.difficulty)
    choices = (
        Choice(tr("Ir ao mapa"), partial(_leave, campaign_play, None)),
        Choice(
            tr("Jogar de novo") if stars else tr("Tentar de novo"),
            partial(_leave, campaign_play, again),
        ),
    )
    return ResultScreen(campaign_play.shell, summary, choices)


def _leave(campaign_play: CampaignPlay, then: Enter | None) -> None:
    campaign_play.send(Leave.BATTLE)
    if then:
        campaign_play.send(then)
    campaign_play.go_on()
