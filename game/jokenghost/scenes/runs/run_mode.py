"""A run as the screens see it: being played and saved, or being watched again."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence

from game.engine.text import tr
from game.engine.ui.autosave import Autosaver
from game.engine.ui.choices import Action, Choice
from game.engine.ui.dialog import Question
from game.engine.ui.scene import Scene
from game.jokenghost.content.rulesets import RULESETS
from game.jokenghost.rules import run as rules
from game.jokenghost.rules.battle_state import Battle
from game.jokenghost.rules.bestiary import Notebook
from game.jokenghost.rules.commands import Leave, RunCommand
from game.jokenghost.rules.records import Records
from game.jokenghost.rules.replay import IllegalStep, Replayer
from game.jokenghost.rules.ruleset import Ruleset
from game.jokenghost.rules.run_state import Recording, Run
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.run_file import export_run, file_name
from game.jokenghost.saves.run_saves import RunSaves
from game.jokenghost.scenes.battle.history import Replaying
from game.jokenghost.scenes.battle.mode import BattleHeading, Mode, battle_music
from game.jokenghost.scenes.shell import JokenGhostShell

Route = Callable[["RunMode"], Scene]
# A backdrop for each wave, with each boss on its own stage. Then it starts over.
_STAGES = (
    *("floresta", "floresta", "patio", "interior", "camara"),
    *("cemiterio", "cemiterio", "cripta", "cripta", "catacumbas"),
    *("floresta", "patio", "interior", "interior", "torre"),
    *("cemiterio", "catacumbas", "cripta", "cripta", "portal"),
)
_FIRST_DEEP_WAVE = 6


class RunMode(Mode):
    """`latest` holds the events of the last command, for the screen that follows."""

    is_record = False

    def __init__(
        self, shell: JokenGhostShell, route: Route, run: Run, latest: Sequence[rules.RunEvent] = ()
    ) -> None:
        self.shell = shell
        self.route = route
        self.run = run
        self.latest = latest

    @property
    def ruleset(self) -> Ruleset:
        return RULESETS[self.run.mode.ruleset]

    @property
    def battle(self) -> Battle:
        return self.run.battle

    @property
    def notebook(self) -> Notebook:
        return self.run.notebook

    @property
    def relics(self) -> Mapping[str, int]:
        return self.run.relics

    @property
    def heading(self) -> BattleHeading:
        run = self.run
        wave = tr("Onda {wave}", wave=run.wave) + (
            f"/{run.mode.last_wave}" if run.mode.last_wave else ""
        )
        note = (
            tr("Reprise")
            if self.is_watched
            else tr("{points} pts", points=run.secured_score.points)
        )
        music = battle_music(run.battle, is_deep=run.wave >= _FIRST_DEEP_WAVE)
        stage = _STAGES[(run.wave - 1) % len(_STAGES)]
        return BattleHeading(tr(run.mode.name), f"{wave} · {note}", stage, music, self.shell.skin)

    @property
    def is_over(self) -> bool:
        return self.run.ending is not None

    @property
    def is_interrupted(self) -> bool:
        return self.is_over or bool(self.run.offer)

    @abstractmethod
    def send(self, command: RunCommand) -> Sequence[rules.RunEvent]: ...

    def replaying(self) -> Replaying:
        return _steps(Replayer(self.run.recording))

    def go_on(self) -> None:
        self.shell.show(self.route(self))

    def export(self) -> None:
        self.shell.export(file_name(self.run), export_run(self.run))


class PlayedRun(RunMode):
    def __init__(
        self,
        shell: JokenGhostShell,
        route: Route,
        saves: RunSaves,
        run: Run,
        latest: Sequence[rules.RunEvent] = (),
    ) -> None:
        super().__init__(shell, route, run, latest)
        self.autosaver = Autosaver(shell, self._store, self._reopen, self.export)
        self._saves = saves

    def send(self, command: RunCommand) -> Sequence[rules.RunEvent]:
        self.run, self.latest = rules.apply(self.run, command)
        if self.run.ending:
            records = self._saves.records.peek().value or Records()
            self.is_record = self.run.score.points > 0 and records.is_beaten_by(self.run)
        self.autosaver.save()
        return self.latest

    def leave(self) -> None:
        self.autosaver.leave()

    def exits(self) -> list[Choice]:
        return [
            Choice(tr("Exportar a corrida"), self.export),
            Choice(tr("Sair para o menu"), self.leave),
            Choice(tr("Encerrar a corrida"), self._ask_to_give_up, "danger"),
        ]

    def _ask_to_give_up(self) -> None:
        text = tr("A corrida acaba aqui, e a vida que sobrou não conta pontos.")
        choices = Choice(tr("Ficar e lutar")), Choice(tr("Encerrar"), self._give_up, "danger")
        self.shell.open(Question(tr("Encerrar?"), text, choices))

    def _give_up(self) -> None:
        # The last turn may have ended the run while its animation was paused.
        if not self.is_over:
            self.send(Leave.BATTLE)
        self.go_on()

    def _store(self, *, replace: bool) -> Notice | None:
        return self._saves.save(self.run, replace=replace)

    def _reopen(self) -> None:
        if run := self._saves.current.open().value:
            self.run, self.latest, self.is_record = run, (), False
            self.go_on()
        else:
            self.shell.home()


class WatchedRun(RunMode):
    """It plays its own commands, and stores nothing.

    `leave` exits through the screen that opened the replay, which may hold an unsaved run.
    """

    is_watched = True

    def __init__(
        self, shell: JokenGhostShell, route: Route, recording: Recording, leave: Action
    ) -> None:
        self._leave = leave
        self._replayer = Replayer(recording)
        self._is_broken = False
        super().__init__(shell, route, self._replayer.run, self._replayer.opening)

    @property
    def is_over(self) -> bool:
        return self._replayer.is_done or self._is_broken

    def send(self, command: RunCommand) -> Sequence[rules.RunEvent]:
        return ()

    def leave(self) -> None:
        self._leave()

    def play_on(self) -> Sequence[rules.RunEvent]:
        try:
            _, self.latest = self._replayer.step()
        except IllegalStep:
            self.latest, self._is_broken = (), True
            self.shell.open(Question(tr("Reprise cortada"), Notice.BAD_RUN.value))
        self.run = self._replayer.run
        return self.latest

    def exits(self) -> list[Choice]:
        return [Choice(tr("Sair para o menu"), self.leave)]


def _steps(replayer: Replayer) -> Replaying:
    while not replayer.is_done:
        _, events = replayer.step()
        yield replayer.run.battle, events
