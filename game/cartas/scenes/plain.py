"""A phase as a bare list of its options."""

from collections.abc import Iterator

from game.cartas.scenes.kit.form import Form
from game.cartas.scenes.kit.grid import Grid
from game.cartas.scenes.kit.run_screen import RunScreen
from game.cartas.session.facts import Json


class PlainScreen(RunScreen):
    def build(self, form: Form) -> None:
        run = self.facts.run
        area = form.panel("plain", self.header(form, has_modifiers=True), self.facts.phase)
        options = list(_options(run.get(self.facts.phase)))[-12:]
        for i, (option, rect) in enumerate(Grid("options").place(form, area, options, 0, 5, 300)):
            words = " ".join((option["type"], *option["payload"].values()))
            self.order(form, f"option-{i}", rect, words, option)


def _options(part: object) -> Iterator[Json]:
    if isinstance(part, dict) and "payload" in part:
        if part["legal"]:
            yield part
    elif isinstance(part, dict | list):
        for child in part.values() if isinstance(part, dict) else part:
            yield from _options(child)
