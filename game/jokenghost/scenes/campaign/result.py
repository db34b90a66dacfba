"""What the result screen says after a stage."""

from functools import partial

from game.engine.ui.choices import Choice
from game.jokenghost.rules.campaign import Unlocked
from game.jokenghost.rules.commands import Enter, Leave
from game.jokenghost.rules.progress import MAX_STARS, Visit
from game.jokenghost.rules.ruleset import Difficulty, Skin, Stage
from game.jokenghost.scenes.campaign.play import CampaignPlay
from game.jokenghost.scenes.campaign.story import FINALE
from game.jokenghost.scenes.result import ResultScreen, Verdict

_PRIZES: dict[type, str] = {Stage: "Nova fase", Difficulty: "Novo modo", Skin: "Novo visual"}
_ADVICE = (
    "As moedas ficam com você. Passe na Oficina e espie o Monstruário!",
    "Termine com {0}% da vida para ganhar 2 estrelas.",
    "Termine com {1}% da vida para ganhar 3 estrelas.",
    "Serviço impecável, caçador!",
)


def stage_result(journey: CampaignPlay, visit: Visit) -> ResultScreen:
    battle, stars, ruleset = visit.battle, visit.stars, visit.ruleset
    prizes = [event.prize for event in journey.latest if isinstance(event, Unlocked)]
    news = [f"{_PRIZES[type(prize)]}: {prize.name}!" for prize in prizes]
    if (stars < MAX_STARS and len(news) < 2) or not news:
        news.append(_ADVICE[stars].format(*ruleset.star_hp_percents))
    is_finale = stars and FINALE in ruleset.stages[visit.stage].scenes_after
    verdict = Verdict(
        "Noite vencida!" if is_finale else "Vitória!" if stars else "Derrota",
        f"{ruleset.stages[visit.stage].name} · {ruleset.difficulties[visit.difficulty].name}",
        stars > 0,
        visit.stage,
        journey.campaign.skin,
        stars,
        (
            ("heart", "Vida", f"{battle.hp}/{battle.max_hp}"),
            ("coin", "Moedas ganhas", f"+{battle.earned}"),
            ("estaca", "Turnos", str(battle.turns)),
        ),
        "\n".join(news),
    )
    again = Enter(visit.stage, visit.difficulty)
    choices = (
        Choice("Ir ao mapa", partial(_leave, journey, None)),
        Choice("Jogar de novo" if stars else "Tentar de novo", partial(_leave, journey, again)),
    )
    return ResultScreen(journey.shell, verdict, choices)


def _leave(journey: CampaignPlay, then: Enter | None) -> None:
    journey.send(Leave.BATTLE)
    if then:
        journey.send(then)
    journey.go_on()
