"""A campaign being played in a slot: every command is saved."""

from collections.abc import Callable, Sequence

from game.jokenghost.rules import campaign as rules
from game.jokenghost.rules.commands import Command
from game.jokenghost.rules.progress import Campaign
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.slots import Slot
from game.jokenghost.saves.snapshot import export_file
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.window import Choice, Question
from game.jokenghost.scenes.shell import Shell
from game.ui.scene import Scene


class Journey:
    """`latest` holds the events of the last command that had any, for the screen that follows."""

    def __init__(self, shell: Shell, slot: Slot, campaign: Campaign, route: "Route") -> None:
        self.shell = shell
        self.campaign = campaign
        self.latest: Sequence[rules.Event] = ()
        self._slot = slot
        self._route = route
        self._conflict: Question | None = None

    def send(self, command: Command) -> Sequence[rules.Event]:
        self.campaign, events = rules.apply(self.campaign, command)
        self.latest = events or self.latest
        self.save()
        return events

    def go_on(self) -> None:
        """Shows the screen that the campaign has come to."""
        self.shell.show(self._route(self))

    def export(self) -> None:
        self.shell.export(self._slot.file_name, export_file(self.campaign))

    def save(self, replace: bool = False) -> None:
        notice = self._slot.save(self.campaign, replace=replace)
        if notice is Notice.CONFLICT:
            self._ask_whose(notice)
        elif notice:
            self.shell.warn_once(notice)

    def _ask_whose(self, notice: Notice) -> None:
        if self._conflict and self._conflict.is_open:
            return
        choices = (
            Choice("Abrir o outro", self._open_the_other),
            Choice("Ficar com este", lambda: self.save(replace=True), plates.PERIL),
        )
        text = f"{notice.value} Ficar com este apaga o progresso da outra."
        self._conflict = Question("Dois saves", text, choices)
        self.shell.open(self._conflict)

    def _open_the_other(self) -> None:
        if campaign := self._slot.open().campaign:
            self.campaign, self.latest = campaign, ()
            self.go_on()
        else:
            self.shell.home()


Route = Callable[[Journey], Scene]
