"""The menu of a run."""

from functools import partial

from pygame import Rect

from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.cartas.scenes.dialogs.compendium import show_compendium
from game.cartas.scenes.dialogs.how_to_play import HowToPlayDialog
from game.cartas.scenes.dialogs.options import CartasOptions
from game.cartas.scenes.shell import CartasShell, reason_of
from game.engine.text import msg, tr
from game.engine.ui.choices import Action, Choice
from game.engine.ui.dialog import Question
from game.engine.ui.glass_skin import theme

_ABANDON = msg("A jornada termina aqui, e não pode ser retomada.")
_ADOPT = msg("A jornada passa a usar o conteúdo novo. Os itens que você já tem não mudam.")


class PauseDialog(CardDialog):
    title = msg("Menu")

    def __init__(self, shell: CartasShell) -> None:
        self.shell = shell

    def build(self, form: CardForm) -> None:
        shell, run = self.shell, self.shell.facts.run
        entries: list[tuple[str, Action, str | None]] = [
            (tr("Opções"), partial(shell.open, CartasOptions(shell)), None),
            (tr("Como jogar"), partial(shell.open, HowToPlayDialog(shell)), None),
            (tr("Compêndio"), partial(show_compendium, shell), None),
            (tr("Copiar a semente"), partial(shell.copy_seed, shell.session.seed), None),
            (tr("Exportar a jornada"), shell.export_run, None),
            (tr("Sair para o título"), shell.home, None),
        ]
        for label, verb, words, option in (
            (tr("Adotar conteúdo novo"), tr("Adotar"), tr(_ADOPT), run["adoptRevision"]),
            (tr("Abandonar a jornada"), tr("Abandonar"), tr(_ABANDON), run["abandon"]),
        ):
            if option is not None:
                confirm = shell.choice_for(verb, option)
                question = Question(f"{label}?", words, [Choice(tr("Voltar")), confirm])
                entries.append((label, partial(shell.open, question), reason_of(option)))
        columns, step = 1 if form.is_upright else 2, form.button_height + form.gap
        rows = -(-len(entries) // columns)
        area = form.frame(self, 520, 135 + rows * step / form.unit, tr("Voltar"))
        width = (area.w + form.gap) // columns
        for i, (label, action, why_not) in enumerate(entries):
            corner = area.x + i % columns * width, area.y + i // columns * step
            form.button(
                label,
                Rect(corner, (width - form.gap, form.button_height)),
                label,
                action,
                why_not=why_not,
            )
        unsaved = shell.session.backend.unsaved
        saving = tr(unsaved.value) if unsaved else tr("A jornada é salva a cada jogada.")
        note = Rect(area.x, area.y + rows * step, area.w, area.h - rows * step)
        form.label(
            "seed",
            note,
            tr("Semente: {seed}", seed=shell.session.seed) + f" · {saving}",
            theme.SMALL,
        )
