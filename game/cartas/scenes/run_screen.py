"""The base of the screens of a run: one for each of its phases."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.cartas.api_types.common import Option
from game.cartas.api_types.receipts import Event
from game.cartas.api_types.run import OwnedPotion, RunView
from game.cartas.art import sounds
from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.cartas.scenes.dialogs.bag import BagDialog
from game.cartas.scenes.dialogs.deck import DeckDialog
from game.cartas.scenes.dialogs.modifiers import ModifiersDialog
from game.cartas.scenes.dialogs.pause import PauseDialog
from game.cartas.scenes.header import Header
from game.cartas.scenes.screen import CartasScreen
from game.cartas.scenes.shell import CartasShell, reason_of
from game.cartas.session.run_facts import Facts
from game.engine.ui.glass_skin import theme
from game.engine.ui.widgets import Look

_SHORTCUTS: dict[str, Callable[[CartasShell], CardDialog]] = {
    "escape": PauseDialog,
    "b": DeckDialog,
    "m": ModifiersDialog,
}
_STOPS = "shop", "workshop", "rest", "event"


class RunScreen(CartasScreen):
    """`facts` are always of this screen's phase: when that ends, it keeps its last ones."""

    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self.facts: Facts = shell.facts
        self.is_over = False
        self.stage = stage_of(self.facts.run)
        self.score = self.facts.run["world"]["music"].get("map", sounds.MAP)

    @property
    def is_busy(self) -> bool:
        """Whether the next phase's screen must wait."""
        return False

    def react(self, events: list[Event]) -> None:
        """Called with a command's events, when its new facts arrive."""

    def take_events(self, events: list[Event]) -> None:
        facts = self.shell.facts
        self.is_over = _place(facts) != _place(self.facts)
        if self.is_over:
            self.shell.arrival = events
        else:
            self.facts = facts
        self.react(events)

    def update(self, seconds: float, reduced_motion: bool) -> None:
        super().update(seconds, reduced_motion)
        if self.is_over and not self.is_busy and self.shell.shows(self):
            self.shell.play()

    def shortcut(self, name: str) -> bool:
        if name in _SHORTCUTS:
            self.shell.open(_SHORTCUTS[name](self.shell))
        elif name == "p":
            self.shell.open(BagDialog(self.shell, self.use_potion))
        return name in (*_SHORTCUTS, "p")

    def send(self, option: Option) -> bool:
        return not self.is_over and self.shell.send(option)

    def command_button(
        self,
        form: CardForm,
        key: str,
        rect: Rect,
        text: str,
        option: Option,
        look: Look = theme.PRIMARY,
    ) -> None:
        """A button that sends one of the engine's options, or says why it can't."""
        send = partial(self.send, option)
        form.button(key, rect, text, send, look, reason_of(option), is_costly=True)

    def header(self, form: CardForm, is_fight: bool = False) -> Header:
        return Header(form, self.shell, self.facts.run, self.use_potion, is_fight)

    def use_potion(self, potion: OwnedPotion) -> None:
        self.send(potion["uses"][0]["option"])


def stage_of(run: RunView) -> str:
    """Each kind of stop has scenery of its own. All else happens in the world's."""
    if run["reward"] and run["reward"]["kind"] == "treasure":
        return "treasure"
    return run["phase"] if run["phase"] in _STOPS else run["world"]["artId"]


def _place(facts: Facts) -> tuple[object, ...]:
    return facts.run["runId"], facts.phase, facts.run["combatId"]
