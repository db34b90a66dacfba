"""Playing JokenGhost's screens with no window."""

from game.engine.app import App
from game.engine.descriptor import stored_keys_of
from game.engine.host.headless import HeadlessHost
from game.engine.host.inputs import Key, Pointer, Typed
from game.engine.host.viewport import Viewport
from game.engine.ui.scene import SceneStack
from game.engine.ui.widgets import walk
from game.games import BUILT_IN
from game.jokenghost.content.campaign import new_campaign
from game.jokenghost.content.monsters import MONSTERS
from game.jokenghost.content.stages import STAGES
from game.jokenghost.content.story import STORY
from game.jokenghost.rules.bestiary import Notes
from game.jokenghost.saves.slots import Slot
from game.jokenghost.scenes.runs.replay_check import ReplayCheck
from game.jokenghost.start import prepare
from tests.playing import Hands

DESKTOP, SIDEWAYS, UPRIGHT = Viewport(1280, 720), Viewport(844, 390), Viewport(390, 844)


def veteran(**changes):
    """A campaign with every stage open, every monster known and every scene seen."""
    phases = (0, 1, 2)
    return (
        new_campaign(7)
        ._replace(
            stars={"normal": dict.fromkeys(STAGES, 2), "pesadelo": {"floresta": 3}},
            notebook=dict.fromkeys(MONSTERS, Notes(12, phases, phases)),
            seen=tuple(STORY),
            coins=1234,
            taught=True,
        )
        ._replace(**changes)
    )


class Player(Hands):
    def __init__(self, viewport=DESKTOP, campaign=None, storage=None, host=None):
        self.host = host or HeadlessHost(viewport)
        self.host.storage = storage or self.host.storage
        self.host.stored_keys = stored_keys_of(BUILT_IN)
        self.stack = SceneStack()
        self.has_left = False
        if campaign:
            Slot(self.host.storage, 1).save(campaign)
        self.stack.push(prepare(self.host, self.stack, self._leave)())
        self.app = App(self.host, self.stack)
        self.now = 0.0
        self.wait(0.6)

    @property
    def scene(self):
        return self.stack.top

    @property
    def widgets(self):
        return list(walk(self.scene.tree.widgets))

    @property
    def buttons(self):
        return {widget.key: widget for widget in self.widgets if widget.role == "button"}

    @property
    def text(self):
        return "\n".join(widget.text for widget in self.widgets)

    @property
    def saved(self):
        return Slot(self.host.storage, 1).peek().campaign

    def wait(self, seconds, frames=2):
        for _ in range(frames):
            self.now += seconds / frames
            self.app.frame(self.now)

    def tap(self, key, wait=0.6):
        x, y, width, height = self.buttons[key].box
        place = x + width // 2, y + height // 2
        self.aim()
        self.host.pending += [Pointer("down", place, True), Pointer("up", place, True)]
        self.wait(0)
        self.wait(wait, frames=1)

    def press(self, *keys):
        for key in keys:
            self.tap(key)

    def type(self, *names, wait=0.6):
        for name in names:
            self.aim()
            self.host.pending.append(Key(name))
            self.wait(0)
            self.wait(wait, frames=1)

    def write(self, text):
        """Into the field that has the focus, and then Enter."""
        self.host.pending.append(Typed(text))
        self.type("enter")

    def settle(self):
        """Lets a turn play out."""
        while (animator := getattr(self.scene, "animator", None)) and animator.is_busy:
            if self.scene.dialog:
                return
            self.wait(0.5, frames=1)

    def wait_for_check(self):
        """Lets a run's file be played to its end."""
        self.wait(0, frames=1)
        while isinstance(self.scene.dialog, ReplayCheck):
            self.wait(0, frames=1)
        self.wait(0.6)

    def winning_weapon(self):
        """The key of the weapon that beats the target's secret move."""
        battle = self.scene.mode.battle
        return ("estaca", "aspirador", "cruz")[battle.foes[battle.target].move.beaten_by.value]

    def win_turn(self):
        self.press(self.winning_weapon())
        self.settle()

    def _leave(self):
        self.has_left = True
