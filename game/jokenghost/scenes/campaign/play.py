"""A campaign being played in a slot: every command is saved."""

from collections.abc import Callable, Sequence

from game.engine.ui.autosave import Autosaver
from game.engine.ui.scene import Scene
from game.jokenghost.rules import campaign as rules
from game.jokenghost.rules.campaign_state import Campaign
from game.jokenghost.rules.commands import Command
from game.jokenghost.saves.campaign_snapshot import export_file
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.slots import Slot
from game.jokenghost.scenes.shell import JokenGhostShell


class CampaignPlay:
    """`latest` holds the events of the last command that had any, for the screen that follows."""

    def __init__(
        self,
        shell: JokenGhostShell,
        slot: Slot,
        campaign: Campaign,
        route: Callable[["CampaignPlay"], Scene],
    ) -> None:
        self.shell = shell
        self.campaign = campaign
        self.latest: Sequence[rules.Event] = ()
        self.autosaver = Autosaver(shell, self._store, self._reopen, self.export)
        shell.wear(campaign.skin)
        self._slot = slot
        self._route = route

    def send(self, command: Command) -> Sequence[rules.Event]:
        self.campaign, events = rules.apply(self.campaign, command)
        self.latest = events or self.latest
        self.shell.wear(self.campaign.skin)
        self.autosaver.save()
        return events

    def go_on(self) -> None:
        """Shows the screen that the campaign has come to."""
        self.shell.show(self._route(self))

    def export(self) -> None:
        self.shell.export(self._slot.file_name, export_file(self.campaign))

    def _store(self, *, replace: bool) -> Notice | None:
        return self._slot.save(self.campaign, replace=replace)

    def _reopen(self) -> None:
        if campaign := self._slot.open().campaign:
            self.campaign, self.latest = campaign, ()
            self.shell.wear(campaign.skin)
            self.go_on()
        else:
            self.shell.home()
