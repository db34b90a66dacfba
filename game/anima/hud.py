"""Ânima's widget tree, from the state of the game."""

from pygame import Rect

from game.anima import meshes, texts
from game.anima.layout import Layout, Panel
from game.anima.rules import SIGILS, Act, Command, Select, State, refusal
from game.anima.theme import PANE, PANEL
from game.engine.raster.color import BLACK
from game.engine.raster.pipeline import project
from game.engine.raster.solids import lathe
from game.engine.storage.language_choice import LanguageChoice
from game.engine.text import languages, tr
from game.engine.ui.button_cues import GlassCues
from game.engine.ui.compositor import box_of
from game.engine.ui.widgets import Look, Shape, Tree, Widget

LEAVE, LANGUAGE, CREDITS, GENEROUS_RUN = "leave", "language", "credits", "generous-run"


class Hud(GlassCues):
    """Builds the widgets, and places a disabled button's reason clear of the hint."""

    def __init__(self, layout: Layout, can_leave: bool, language: LanguageChoice) -> None:
        self._language = language
        self._can_leave = can_leave
        self._layout = layout
        self._panel_on_show: Panel | None = None
        self._has_hint = True
        # All that a sigil and its frame sweep as they turn.
        swept = lathe([(meshes.MARK_RADIUS, -0.1), (meshes.MARK_RADIUS, 0.35)], 12, BLACK)
        self._shapes = [
            Shape(project(swept.moved(*meshes.sigil_place(i)), layout.camera), layout.camera)
            for i in range(SIGILS)
        ]

    def reason_box(self, button: Widget, window: Rect, unit: float) -> Rect:
        bubble = super().reason_box(button, window, unit)
        bubble.top = self._layout.reason(bubble.h, self._panel_on_show, self._has_hint).top
        return bubble

    def is_hint_covered(self, refused: Widget | None) -> bool:
        viewport = self._layout.viewport
        window = Rect((0, 0), viewport.size)
        return bool(
            refused
            and self.reason_box(refused, window, viewport.unit).colliderect(self._layout.hint)
        )

    def tree(self, state: State, is_firing: bool, draws_hint: bool) -> Tree:
        """The victory panel and the offer of a new game wait until the last beam has gone."""
        shows_victory = state.is_won and not is_firing
        layout, theme = self._layout, self._layout.theme
        self._has_hint = not state.is_won
        self._panel_on_show = layout.victory if shows_victory else None
        widgets = [*self._header(state), *(self._sigil(state, i) for i in state.living)]
        if not state.coupled:
            self._panel_on_show = layout.opening
            couple = _button(
                state, Act.COUPLE, tr(texts.COUPLE), layout.opening.button, theme.primary
            )
            opening = self._panel(
                "opening", layout.opening, tr(texts.OPENING_TITLE), tr(texts.OPENING)
            )
            widgets.append(opening._replace(children=(*opening.children, couple)))
        if shows_victory:
            widgets.append(
                self._panel("victory", layout.victory, tr(texts.VICTORY_TITLE), tr(texts.VICTORY))
            )
        if state.is_stuck and not is_firing:
            box, label = box_of(layout.generous_run), tr(texts.GENEROUS_RUN)
            offer = layout.generous_run_look
            widgets.append(Widget(GENEROUS_RUN, "button", box, label, offer, GENEROUS_RUN))
        fire, evolve, restart = layout.buttons
        if self._has_hint:
            look = theme.hint if draws_hint else None
            widgets.append(Widget("hint", "text", box_of(layout.hint), tr(texts.HINT), look))
        widgets += [
            _button(state, Act.FIRE, tr(texts.FIRE), fire, theme.ready)._replace(is_costly=True),
            _button(state, Act.EVOLVE, tr(texts.EVOLVE), evolve, theme.ready)._replace(
                is_costly=True
            ),
            _button(state, Act.RESTART, tr(texts.RESTART), restart, theme.plain),
        ]
        # The hub has the credits, so only a build of this game alone shows them here.
        key, label = (LEAVE, tr(texts.LEAVE)) if self._can_leave else (CREDITS, tr("Créditos"))
        widgets.append(Widget(key, "button", box_of(layout.leave), label, theme.quiet, key))
        # The hub has a language button, so a build with the hub shows only the offer of English.
        is_offering = self._language.is_offering and not state.coupled
        if is_offering or not self._can_leave:
            widgets.append(self._language_button(is_offering))
        return Tree(tuple(widgets), None if state.coupled else Act.COUPLE.name)

    def _language_button(self, is_offering: bool) -> Widget:
        layout, language = self._layout, self._language
        look = layout.theme.quiet
        label = language.label if is_offering else languages.name_of(language.next_code)
        if is_offering:
            look = layout.theme.ready._replace(label=layout.theme.ready.label._replace(tracking=0))
        box = layout.leave.copy()
        box.w = look.width_for(label, layout.viewport.unit) + layout.viewport.px(20)
        box.right = layout.cards[-1].right
        return Widget(LANGUAGE, "button", box_of(box), label, look, LANGUAGE)

    def _header(self, state: State) -> list[Widget]:
        layout, theme = self._layout, self._layout.theme
        lines = (
            Widget("title", "title", box_of(layout.title), tr(texts.TITLE), theme.title),
            Widget("phase", "status", box_of(layout.phase), texts.phase(state), theme.phase),
        )
        cards = zip(("essence", "level", "power"), layout.cards, texts.cards(state), strict=True)
        return [
            Widget("brand", "group", box_of(layout.brand), look=PANE, children=lines),
            *(Widget(key, "status", box_of(rect), words, theme.card) for key, rect, words in cards),
        ]

    def _sigil(self, state: State, index: int) -> Widget:
        button = _button(state, Select(index), texts.sigil(index), self._layout.sigils[index], None)
        return button._replace(is_chosen=state.target == index, shape=self._shapes[index])

    def _panel(self, key: str, panel: Panel, title: str, body: str) -> Widget:
        theme = self._layout.theme
        children = (
            Widget(f"{key}-title", "heading", box_of(panel.heading), title, theme.heading),
            Widget(f"{key}-text", "text", box_of(panel.body), body, theme.body),
        )
        return Widget(key, "dialog", box_of(panel.frame), title, PANEL, children=children)


def key_of(command: Command) -> str:
    return f"SIGIL-{command.sigil}" if isinstance(command, Select) else command.name


def _button(state: State, command: Command, words: str, rect: Rect, look: Look | None) -> Widget:
    why = refusal(state, command)
    reason = None if why is None else texts.reason(why, state)
    return Widget(key_of(command), "button", box_of(rect), words, look, command, reason)
