"""Shows a dialog over a plain Scene, for games that have no Shell."""

from collections.abc import Hashable

from game.engine.host.viewport import Viewport
from game.engine.text import translated
from game.engine.ui.compositor import Picture
from game.engine.ui.controls import Controls
from game.engine.ui.dialog import Dialog
from game.engine.ui.form import Form
from game.engine.ui.glass_skin.form import GlassForm
from game.engine.ui.scene import BackAction, Scene, SceneStack
from game.engine.ui.widgets import Tree


class DialogScene(Scene):
    """Push it on the stack. The scene that was on top goes on moving beneath, without widgets."""

    def __init__(self, stack: SceneStack, dialog: Dialog[Form]) -> None:
        assert stack.top is not None
        self.dialog = dialog
        self._stack, self._beneath = stack, stack.top

    @property
    def back_action(self) -> BackAction:
        return self._stack.pop

    @property
    def is_finished(self) -> bool:
        return self._beneath.is_finished

    def resize(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._beneath.resize(viewport)
        self._refresh()

    def command(self, command: Hashable) -> None:
        self._form.actions[str(command)]()
        self._refresh()

    def key(self, name: str) -> bool:
        if is_taken := self.dialog.key(name):
            self._refresh()
        return is_taken

    def update(self, seconds: float, reduced_motion: bool) -> None:
        self._beneath.update(seconds, reduced_motion)

    def work(self) -> bool:
        return self._beneath.work()

    def draw(self, controls: Controls) -> Picture:
        return self._beneath.draw(controls)

    def _refresh(self) -> None:
        if not self.dialog.is_open:
            self._stack.pop()
            return
        self._form = form = GlassForm(self._viewport, False)
        self.dialog.build(form)
        whole = form.as_dialog(translated(self.dialog.title), self.dialog.dims_screen)
        self.tree = Tree((whole,), form.first)
