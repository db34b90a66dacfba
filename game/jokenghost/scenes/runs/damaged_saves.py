"""What to do about a stored run, or records, that can't be read."""

from typing import TypeVar

from game.engine.storage.save_store import SaveStore
from game.jokenghost.saves.notices import Notice
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Action
from game.jokenghost.scenes.kit.window import Choice, Question
from game.jokenghost.scenes.shell import Shell

T = TypeVar("T")


def offer_to_mend(shell: Shell, title: str, store: SaveStore[T, Notice], mended: Action) -> None:
    _, notice, backup = store.peek()
    if notice is None:
        return
    if notice is Notice.BLOCKED:
        shell.warn_once(notice)
        return

    def finish(failure: Notice | None) -> None:
        if failure:
            shell.open(Question("Não deu", failure.value))
        mended()

    choices = [Choice("Deixar assim")]
    if backup is not None:
        choices.append(Choice("Usar a cópia", lambda: finish(store.restore(backup)), plates.GOOD))
    choices.append(Choice("Apagar de vez", lambda: finish(store.erase()), plates.PERIL))
    shell.open(Question(title, notice.value, choices))
