"""The player's mods: adding a zip, switching it on or off, and removing it."""

from functools import partial
from time import perf_counter
from typing import NamedTuple

from pygame import Rect

from game.cartas.art import sounds
from game.cartas.mods.installed.interface import AlreadyAddedError, ModError, ModRow
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.menus.base import MenuScreen
from game.cartas.scenes.mods.dialogs import ModDialog, TroubleDialog, credit_of
from game.cartas.scenes.shell import CartasShell
from game.cartas.session.backend import Job
from game.engine.text import msg, tr
from game.engine.ui.choices import Action, Choice
from game.engine.ui.compositor import box_of, centred
from game.engine.ui.dialog import Question
from game.engine.ui.glass_looks import Label
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.dialog_looks import PANE
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.glass_skin.rich_text import RichText, Run
from game.engine.ui.pager import Pager
from game.engine.ui.text import Style, width_of
from game.engine.ui.widgets import Canvas, Interaction, Look, Painted, Widget

_WORK_SECONDS = 0.006
_CHECKING = msg("Verificando…")
_EMPTY = msg("Um mod traz cartas, inimigos, heróis e mundos novos. Adicione o zip de um.")
_SAFE = msg("Mods são só dados, nunca código, e ficam guardados neste aparelho.")
_NEXT_RUN = msg("A jornada em andamento fica com os mods com que começou.")
_NEW_RUNS = msg("Os mods ligados valem para as jornadas novas.")
_REMOVE = msg("“{name}” sai deste aparelho. Uma jornada que começou com ele continua igual.")
_REPLACE = msg("Você já tem outro arquivo de “{name}”. O novo fica no lugar dele.")
_NAME = Label(Style(17, theme.BRIGHT, "Bold"), is_centred=False)
_CREDIT = theme.SMALL._replace(is_centred=False)


class ModsScreen(MenuScreen):
    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        assert shell.mods is not None
        self._mods = shell.mods
        self._rows = shell.mods.rows()
        self._pager = Pager("mods")
        self._job: Job[None] | None = None
        # The key of a mod whose page should be on show.
        self._sought: str | None = None

    @property
    def is_waiting(self) -> bool:
        return super().is_waiting or self._job is not None

    @property
    def is_finished(self) -> bool:
        return super().is_finished and self._job is None

    def shortcut(self, name: str) -> bool:
        if name == "escape":
            self.shell.home()
        return name == "escape"

    def receive(self, data: bytes) -> None:
        self.shell.close_dialogs()
        self._add(data, replace=False)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self._job is None:
            return
        self.is_frame_busy, deadline = True, perf_counter() + _WORK_SECONDS
        try:
            if not all(perf_counter() < deadline for _ in self._job):
                return
        except ModError as error:
            self.shell.jukebox.effect(sounds.REFUSE)
            self.shell.open(TroubleDialog(tr("Não deu"), error.trouble))
        self._job, self._rows = None, self._mods.rows()
        self.refresh()

    def build(self, form: CardForm) -> None:
        px, gap = form.px, form.gap
        wait = tr(_CHECKING) if self._job else None
        tall = px(52) + gap + (form.button_height + gap if form.is_upright else gap)
        note = px(58 if form.is_upright else 0 if form.is_low else 36)
        rows = (tall + gap) * len(self._rows) or px(230)
        height = rows + note + 2 * (form.button_height + gap + form.padding)
        pane = form.centred(760, height / form.unit + 1)
        form.add(Widget("pane", "group", box_of(pane), look=PANE))
        area = pane.inflate(-2 * form.padding, -2 * form.padding)
        back = Rect(area.topleft, (px(84), form.button_height))
        form.button("back", back, tr("Voltar"), self.shell.home)
        title = Rect(area.x, area.y, area.w, form.button_height).inflate(-2 * (back.w + gap), 0)
        form.label("title", title, tr("Mods"), theme.HEADING, "title")
        area, foot = form.foot(below(area, back.bottom + gap))
        line = Rect(area.x, area.bottom - note, area.w, note)
        area.h -= note
        size = max(1, (area.h + gap) // (tall + gap))
        if self._sought in (keys := [mod.key for mod in self._rows]):
            self._pager.page, self._sought = keys.index(self._sought) // size, None
        first = self._pager.pick(range(0, max(1, len(keys)), size))
        for index, mod in enumerate(self._rows[first : first + size]):
            place = Rect(area.x, area.y + index * (tall + gap), area.w, tall)
            self._add_row(form, f"mod-{first + index}", place, mod, wait)
        if not self._rows:
            self._add_welcome(form, area)
        add = form.row(foot, 1, 260)[0]
        if self._pager.count > 1 or form.is_low:
            add.w = px(150) if form.is_upright else px(170)
            add.right = foot.right
            rest = Rect(foot.x, foot.y, add.x - gap - foot.x, foot.h)
            form.page_buttons(self._pager, *form.row(rest, 3, 60))
            line = line if note or self._pager.count > 1 else rest
        if line.h:
            form.label("note", line, self._note(), theme.SMALL, "status")
            form.hideable.add("note")
        words = wait or tr("Adicionar")
        form.button("add", add, words, self.shell.ask_for_file, theme.PRIMARY, wait)
        form.first = "add"

    def _note(self) -> str:
        facts = self.shell.session.facts
        if not self._rows:
            return tr(_SAFE)
        return tr(_NEXT_RUN if facts and facts.phase != "ended" else _NEW_RUNS)

    def _add_welcome(self, form: CardForm, area: Rect) -> None:
        side = min(form.px(130), area.h - form.px(76))
        top = area.centery - (side + form.px(72)) // 2
        picture = Rect(area.centerx - side // 2, top, side, side)
        form.label("picture", picture, "", _Icon(self.shell, "item"), "group")
        words = form.centred(460, 72, below(area, picture.bottom))
        words.top = picture.bottom
        form.rich_text(
            "empty", words, RichText(((Run(tr(_EMPTY), theme.BODY.style),),), is_centred=True)
        )

    def _add_row(self, form: CardForm, key: str, box: Rect, mod: ModRow, wait: str | None) -> None:
        px, gap = form.px, form.gap
        form.add(Widget(key, "group", box_of(box), look=theme.PANEL))
        inside = box.inflate(-2 * gap, -2 * gap)
        buttons = Rect(0, 0, inside.w if form.is_upright else px(340), form.button_height)
        buttons.midright = inside.midright
        words = Rect(inside.x + px(8), inside.y, inside.w - px(16), px(26))
        if form.is_upright:
            buttons.bottom = inside.bottom
        else:
            words.w -= buttons.w
        credit = credit_of(mod)
        form.label(f"{key}-name", words, mod.name, _cut(mod.name, _NAME, form, words))
        form.label(
            f"{key}-author", words.move(0, px(24)), credit, _cut(credit, _CREDIT, form, words)
        )
        fixed = tr("Este mod vem com o jogo.") if mod.is_built_in else wait
        state = tr("Ligado") if mod.is_on else tr("Desligado")
        state_look = theme.READY if mod.is_on and not mod.trouble else theme.PLAIN
        about = (tr("Erros"), theme.ALARM) if mod.trouble else (tr("Detalhes"), theme.PLAIN)
        entries: list[tuple[str, str, Look, Action, str | None]] = [
            ("about", *about, partial(self.shell.open, ModDialog(mod)), None),
            ("switch", state, state_look, partial(self._switch, mod), fixed),
            ("remove", tr("Remover"), theme.DANGER, partial(self._ask_to_remove, mod), fixed),
        ]
        for place, (part, label, look, action, why_not) in zip(
            form.row(buttons, 3), entries, strict=True
        ):
            short = theme.ShortLabel(look, label)
            form.button(f"{key}-{part}", place, f"{label}: {mod.name}", action, short, why_not)

    def _add(self, data: bytes, replace: bool) -> None:
        def adding() -> Job[None]:
            try:
                self._report((yield from self._mods.adding(data, replace)))
            except AlreadyAddedError as error:
                again = Choice(tr("Substituir"), partial(self._add, data, True), "primary")
                words = tr(_REPLACE, name=error.name)
                self.shell.open(Question(tr("Substituir?"), words, [Choice(tr("Voltar")), again]))

        self.shell.say("")
        self._job = adding()

    def _switch(self, mod: ModRow) -> None:
        def switching() -> Job[None]:
            yield from self._mods.switching(mod.key, not mod.is_on)
            if not mod.is_on:
                self._report(mod.key)

        self._job = switching()

    def _ask_to_remove(self, mod: ModRow) -> None:
        def remove() -> None:
            self._job = self._mods.removing(mod.key)

        choices = Choice(tr("Voltar")), Choice(tr("Remover"), remove, "danger")
        self.shell.open(Question(tr("Remover?"), tr(_REMOVE, name=mod.name), choices))

    def _report(self, key: str) -> None:
        """Tells the player whether the mod was switched on, or why not."""
        self._sought = key
        for mod in [row for row in self._mods.rows() if row.key == key][-1:]:
            if mod.trouble:
                self.shell.jukebox.effect(sounds.REFUSE)
                self.shell.open(ModDialog(mod))
            else:
                self.shell.say(tr("Mod ligado."), is_minor=True)


def _cut(words: str, look: Label, form: CardForm, box: Rect) -> Look:
    """A label cut to one line, with an ellipsis."""
    shown = words
    while len(shown) > 2 and width_of(shown, look.style, form.unit) > box.w:
        shown = shown[:-2] + "…"
    return theme.ShortLabel(look, shown)


class _Icon(NamedTuple):
    shell: CartasShell
    art_id: str

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box = Rect(widget.box)
        image = self.shell.gallery.icon("icons", self.art_id, box.h)
        return Painted(above=(centred(image, *box.center),))
