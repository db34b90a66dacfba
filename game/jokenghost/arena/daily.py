"""Sending the day's best Desafio do Dia, which the server plays again to score it."""

from time import time

from game.engine.text import tr
from game.jokenghost.arena.connection import Connection, Refusal, State
from game.jokenghost.arena.rules import account_requests
from game.jokenghost.content.first_ruleset import R1
from game.jokenghost.content.rulesets import oldest_alike
from game.jokenghost.saves.arena_device import DeviceStore
from game.jokenghost.saves.unsent_daily import run_digest, unsent_run
from game.jokenghost.scenes.shell import JokenGhostShell

# Long enough for a free host to wake. After that, the next visit to the menu tries again.
_GIVE_UP_SECONDS = 120
# The same run may be taken later: after a wait, or once the server has been updated.
_TEMPORARY_REFUSALS = "too_fast", "unknown_ruleset"


def send_best_run(
    shell: JokenGhostShell, connection: Connection, device: DeviceStore, as_guest: bool = False
) -> None:
    """A guest's connection sends the token with the run, and so disconnects no other device."""
    result = unsent_run(shell.host.storage, device.value, time())
    if result is None:
        return

    def ranked(reply: account_requests.DailySubmitReply) -> None:
        device.change(daily=run_digest(result))
        shell.say(tr("Desafio do Dia enviado: {rank}º lugar!", rank=reply["rank"]))

    def refused(refusal: Refusal) -> None:
        if as_guest and refusal.code in ("bad_token", "no_profile"):
            # Version 0.1.0 of the server ignores the token. The next visit to the Arena sends it.
            return
        if refusal.code not in _TEMPORARY_REFUSALS:
            device.change(daily=run_digest(result))
        shell.say(tr("O ranking recusou o Desafio: {text}", text=refusal.text))

    run: account_requests.DailySubmitFields = {
        "day": result.recording.seed,
        "log": result.recording.log,
        "score": result.score.points,
    }
    # r1 is the default, and is left out since a 0.1.0 server refuses this argument.
    if (ruleset := oldest_alike(result.recording.mode)) != R1.id:
        run["ruleset"] = ruleset
    token = device.value.token if as_guest else None
    connection.request_of_account(account_requests.DAILY_SUBMIT(run), ranked, refused, token)


class DailySubmitter:
    """Takes the run to the server from outside the Arena, while the player does other things."""

    def __init__(self, shell: JokenGhostShell, server: str) -> None:
        self._device = DeviceStore(shell.host.storage, server)
        self._connection = Connection(shell.host, server, self._greet, lambda push: None)
        send_best_run(shell, self._connection, self._device, as_guest=True)

    def update(self, seconds: float) -> bool:
        connection = self._connection
        connection.update(seconds)
        is_trying = connection.state in (State.CONNECTING, State.ONLINE)
        return is_trying and connection.is_busy and connection.clock < _GIVE_UP_SECONDS

    def close(self) -> None:
        self._connection.close()

    def _greet(self) -> None:
        self._connection.hello(None, None, lambda _: None, lambda _: self.close())
