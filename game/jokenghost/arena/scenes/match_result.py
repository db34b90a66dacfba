"""The end of a match: who won, the reward, and what to do next."""

from functools import partial

from game.engine.text import tr
from game.engine.ui.choices import Choice
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.connection import Refusal
from game.jokenghost.arena.replay import Replay
from game.jokenghost.arena.rules import requests
from game.jokenghost.arena.rules.local_match import LESSON
from game.jokenghost.arena.rules.modes import MODES
from game.jokenghost.arena.scenes.arena_screen import ArenaScreen
from game.jokenghost.arena.scenes.fight.bracket import BracketDialog
from game.jokenghost.arena.scenes.fight.king import ThroneDialog
from game.jokenghost.arena.scenes.match_summary import summary_of
from game.jokenghost.arena.training.match import TrainingMatch
from game.jokenghost.scenes.result import ResultScreen


class MatchResultScreen(ArenaScreen, ResultScreen):
    def __init__(self, client: Client) -> None:
        assert client.match is not None
        self.client, self.match = client, client.match
        ResultScreen.__init__(self, client.shell, summary_of(self.match), self._next_steps())
        self._seen = client.revision
        client.follow_lobby(False)

    @property
    def music(self) -> str:
        return "vitoria" if self.summary.is_won else "derrota"

    @property
    def is_current(self) -> bool:
        return self.client.match is self.match and super().is_current

    def go_back(self) -> None:
        self.client.dismiss_match()

    def advance_screen(self, seconds: float) -> None:
        """The reward may follow the result, and a rival may ask for a rematch."""
        if self._seen != self.client.revision:
            self._seen = self.client.revision
            self.show_summary(summary_of(self.match), self._next_steps())

    def _next_steps(self) -> list[Choice]:
        client, match = self.client, self.match
        ways = [Choice(tr("Voltar"), self.go_back)]
        if isinstance(match, Replay):
            ways.append(Choice(tr("Rever"), match.rewind))
        elif isinstance(match, TrainingMatch):
            ways.append(self._next_training(match))
        elif match.seat is not None and MODES[match.mode].can_rematch:
            asked, why_not = match.rematch["asked"], client.why_not
            if not match.rematch["possible"]:
                why_not = tr("Alguém já foi embora.")
            elif match.seat in asked:
                why_not = tr("Esperando a resposta…")
            ways.append(Choice(tr("Revanche"), self._ask_again, why_not=why_not))
        if dialog := {"torneio": BracketDialog, "rei": ThroneDialog}.get(match.mode):
            ways.append(Choice(tr(dialog.title), lambda: self.shell.open(dialog(client, match))))
        if match.is_training:
            return ways
        if not match.is_over:
            ways.append(Choice(tr("Assistir"), self._watch_the_rest))
        elif match.seat is not None and not match.is_private and not match.is_replay:
            ways.append(Choice(tr("Nova fila"), partial(self._queue, match.mode)))
        return ways

    def _next_training(self, match: TrainingMatch) -> Choice:
        training, setup = self.client.training, match.host.setup
        if setup.kind == LESSON:
            return Choice(tr("Duelar"), partial(training.start, "duelo"), key="again")
        return Choice(tr("De novo"), partial(training.play_again, setup), key="again")

    def _ask_again(self) -> None:
        def refused(refusal: Refusal) -> None:
            if refusal.code == "no_rematch":
                self.match.rematch["possible"] = False
            self.client.show_refusal(refusal)

        self.client.request(requests.REMATCH({"match": self.match.id}), otherwise=refused)

    def _watch_the_rest(self) -> None:
        self.client.dismiss_match()
        self.client.watch({"match": self.match.id})

    def _queue(self, mode: str) -> None:
        self.client.dismiss_match()
        self.client.request(requests.QUEUE({"mode": mode}))
