"""A stage of the campaign, as the battle screen sees it."""

from collections.abc import Sequence

from game.engine.text import tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.jokenghost.content.stages import NORMAL
from game.jokenghost.rules import battle as rules
from game.jokenghost.rules import command_log
from game.jokenghost.rules.battle_state import Battle, Status
from game.jokenghost.rules.bestiary import Notebook
from game.jokenghost.rules.campaign_state import Visit
from game.jokenghost.rules.commands import BattleCommand, Leave
from game.jokenghost.rules.ruleset import Ruleset
from game.jokenghost.scenes.battle.history import Replaying
from game.jokenghost.scenes.battle.mode import BattleHeading, Mode, battle_music
from game.jokenghost.scenes.campaign.play import CampaignPlay


class StageMode(Mode):
    def __init__(self, campaign_play: CampaignPlay) -> None:
        self._campaign_play = campaign_play

    @property
    def ruleset(self) -> Ruleset:
        return self._visit.ruleset

    @property
    def battle(self) -> Battle:
        return self._visit.battle

    @property
    def notebook(self) -> Notebook:
        return self._campaign_play.campaign.notebook

    @property
    def heading(self) -> BattleHeading:
        stage, battle = self.ruleset.stages[self._visit.stage], self.battle
        subtitle = tr("Onda {wave}/{count}", wave=battle.wave + 1, count=len(battle.setup.waves))
        if self._visit.difficulty != NORMAL.id:
            subtitle += f" · {tr(self.ruleset.difficulties[self._visit.difficulty].name)}"
        music = battle_music(battle, is_deep=stage.act != 1)
        return BattleHeading(
            tr(stage.name), subtitle, stage.id, music, self._campaign_play.campaign.skin
        )

    @property
    def is_interrupted(self) -> bool:
        is_over = self.battle.status is not Status.FIGHTING
        return is_over or self._campaign_play.campaign.due_scene is not None

    def send(self, command: BattleCommand) -> Sequence[object]:
        return self._campaign_play.send(command)

    def replaying(self) -> Replaying:
        return _steps(self._visit)

    def go_on(self) -> None:
        self._campaign_play.go_on()

    def leave(self) -> None:
        self._campaign_play.autosaver.leave()

    def exits(self) -> list[Choice]:
        return [
            Choice(tr("Exportar o save"), self._campaign_play.export),
            Choice(tr("Sair para o menu"), self.leave),
            Choice(tr("Desistir da fase"), self._ask_to_give_up, "danger"),
        ]

    @property
    def _visit(self) -> Visit:
        assert self._campaign_play.campaign.visit is not None
        return self._campaign_play.campaign.visit

    def _ask_to_give_up(self) -> None:
        text = tr("Você volta ao mapa com as moedas que tem, e a fase recomeça do início.")
        choices = Choice(tr("Ficar e lutar")), Choice(tr("Desistir"), self._give_up, "danger")
        self._campaign_play.shell.open(Question(tr("Desistir?"), text, choices))

    def _give_up(self) -> None:
        # The last turn may have ended the battle while its animation was paused.
        if self.battle.status is Status.FIGHTING:
            self._campaign_play.send(Leave.BATTLE)
        self._campaign_play.go_on()


def _steps(visit: Visit) -> Replaying:
    battle, _ = rules.start(visit.battle.setup)
    for command in map(command_log.command_for, visit.log.split()):
        if isinstance(command, BattleCommand):
            battle, events = rules.apply(battle, command)
            yield battle, events
