"""The credits: those of the game being played, then those of what every game runs on."""

from game.engine.host.base import Host
from game.engine.text import msg, tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question

ENGINE_CREDITS = (
    msg("O código, a história, a arte e a música são do projeto Clareira, sob a licença MIT."),
    msg("Feito com Python, pygame-ce e SDL. Na web, roda com pygbag ou Pyodide."),
    msg("A letra dos painéis de vidro é a Source Sans Pro, da Adobe (SIL OFL 1.1)."),
    msg("As partituras usam o formato Scrimshaw, de Simon Willison (Apache 2.0)."),
)


def credits_dialog(host: Host) -> Question:
    text = "\n".join(map(tr, (*host.credits, *ENGINE_CREDITS)))
    return Question(tr("Créditos"), text, [Choice(tr("Voltar"))])
