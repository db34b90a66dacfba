"""What to do about a stored run, or records, that can't be read."""

from typing import TypeVar

from game.engine.storage.save_store import SaveStore
from game.engine.text import tr
from game.engine.ui.choices import Action, Choice
from game.engine.ui.dialog import Question
from game.jokenghost.saves.notices import Notice
from game.jokenghost.scenes.shell import JokenGhostShell

T = TypeVar("T")


def offer_repair(
    shell: JokenGhostShell, title: str, store: SaveStore[T, Notice], repaired: Action
) -> None:
    _, notice, backup = store.peek()
    if notice is None:
        return
    if notice is Notice.BLOCKED:
        shell.warn_once(notice.value)
        return

    def finish(failure: Notice | None) -> None:
        if failure:
            shell.open(Question(tr("Não deu"), failure.value))
        repaired()

    choices = [Choice(tr("Deixar assim"))]
    if backup is not None:
        choices.append(Choice(tr("Usar a cópia"), lambda: finish(store.restore(backup)), "good"))
    choices.append(Choice(tr("Apagar de vez"), lambda: finish(store.erase()), "danger"))
    shell.open(Question(title, notice.value, choices))
