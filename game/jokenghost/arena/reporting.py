"""Reporting another player's name or drawing to whoever hosts the server."""

from functools import partial

from game.engine.text import tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.jokenghost.arena.account_client import AccountClient
from game.jokenghost.arena.connection import Refusal
from game.jokenghost.arena.rules import account_requests
from game.jokenghost.arena.rules.account_requests import ReportSubject
from game.jokenghost.arena.rules.profile_types import PublicPlayer


def ask_to_report(client: AccountClient, player: PublicPlayer) -> None:
    why_not = client.why_not or (None if client.is_signed_in else tr("Crie um perfil primeiro."))
    subjects: dict[ReportSubject, str] = {"name": tr("O nome")}
    if not isinstance(player["card"]["avatar"], str):
        subjects["drawing"] = tr("O desenho")
    choices = [
        Choice(
            label, partial(_send, client, player["player"], subject), key=subject, why_not=why_not
        )
        for subject, label in subjects.items()
    ]
    text = tr(
        "O que há de ofensivo em {name}? A denúncia vai, com o seu nome, "
        "só para quem hospeda o servidor.",
        name=player["name"],
    )
    client.shell.open(Question(tr("Denunciar"), text, [Choice(tr("Cancelar")), *choices]))


def _send(client: AccountClient, player: int, subject: ReportSubject) -> None:
    def refused(refusal: Refusal) -> None:
        if refusal.code == "bad_request":
            refusal = refusal._replace(text=tr("Este servidor é antigo, e não recebe denúncias."))
        client.show_refusal(refusal)

    def sent(_: object) -> None:
        # Not a notice, which a fight's countdown would replace at once.
        client.shell.open(Question(tr("Denunciar"), tr("Denúncia enviada. Obrigado!")))

    client.request(account_requests.REPORT({"player": player, "subject": subject}), sent, refused)
