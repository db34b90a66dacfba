"""The duel's screen, which every other mode builds on."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from pygame import Rect, Surface

from game.engine.text import tr
from game.engine.ui.choices import Action
from game.engine.ui.compositor import Box, Picture, Sprite
from game.engine.ui.controls import Controls
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.replay import Replay
from game.jokenghost.arena.rules.cards import WEAPONS
from game.jokenghost.arena.rules.view_types import FightView, focused_fight
from game.jokenghost.arena.scenes.arena_screen import ArenaScreen
from game.jokenghost.arena.scenes.fight import fighter_labels, hud
from game.jokenghost.arena.scenes.fight.animator import EventAnimator
from game.jokenghost.arena.scenes.fight.choices import Choices
from game.jokenghost.arena.scenes.fight.console import add_log, add_second_tool, add_tool, idle_room
from game.jokenghost.arena.scenes.fight.field import FighterActor, FightField
from game.jokenghost.arena.scenes.fight.incoming_events import pass_events_to_field
from game.jokenghost.arena.scenes.fight.layout import FAR, NEAR, Layout
from game.jokenghost.arena.scenes.fight.match_menu import MatchMenu
from game.jokenghost.arena.scenes.fight.past_rounds import add_strip
from game.jokenghost.arena.scenes.fight.prompts import prompt_for
from game.jokenghost.arena.scenes.fight.rounds_dialog import RoundsDialog
from game.jokenghost.arena.scenes.mode_looks import look_of_mode
from game.jokenghost.arena.training.match import TrainingMatch
from game.jokenghost.scenes.battle.narration import Entry
from game.jokenghost.scenes.pixel_skin.drawables import line_in
from game.jokenghost.scenes.pixel_skin.form import PixelForm

# A key pressed this soon after a phase began was meant for the one before.
_SETTLING_SECONDS = 0.3
_SKIN = "classico"


class FightScreen(ArenaScreen):
    """It stays on a fight until its last hit is animated, even if the view has moved on."""

    announces_start = True

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._reminder: str | None = None
        assert client.match is not None
        self.match = client.match
        self.mode_look = look_of_mode(self.match.mode)
        self.choices = Choices(client, self.match)
        self._turn: tuple[str, int] | None = None
        self._turn_at = 0.0
        self._has_focus = False
        self._jumps = 0
        self._bars: dict[FighterActor, Box] = {}
        self._preload_steps: Iterator[object] = iter(())
        self._open(self.wanted_fight)

    @property
    def music(self) -> str:
        return "duelo"

    @property
    def is_current(self) -> bool:
        return self.client.match is self.match and super().is_current

    @property
    def wanted_fight(self) -> FightView:
        return focused_fight(self.match.view)

    @property
    def heading(self) -> str:
        """A few words that name the mode, or the point that the match has reached."""
        if self.match.is_training:
            return self.training_label
        return tr("Sala privada") if self.match.is_private else tr(self.mode_look.name)

    @property
    def training_label(self) -> str:
        is_queued = self.client.is_online and self.client.place["at"] == "queue"
        return tr("Treino · na fila") if is_queued else tr("Treino")

    @property
    def prompt_height(self) -> int:
        return 18 if self.grid.is_roomy else 15

    @property
    def rebuild_key(self) -> object:
        match, animator = self.match, self.animator
        away = [int(match.left_until(until)) for until in match.away.values()]
        frame = (match.position, match.is_paused) if isinstance(match, Replay) else None
        clock = self._seconds(), match.is_clock_stopped
        looks = [actor.look for actor in self.field.actors.values()]
        return clock, away, animator.entries, animator.is_busy, self.field, looks, frame

    def extra_tool(self) -> tuple[str, str, Action]:
        """The label, icon and action of the button that the mode has to itself."""
        return tr("Histórico"), "scroll", partial(self._see_rounds, FAR)

    def add_extras(self, form: PixelForm) -> None:
        """Whatever else the mode shows on the field."""

    def add_idle_console(self, form: PixelForm, console: Rect) -> None:
        """Fills the console while the viewer has nothing to choose."""
        self.add_log(form, console)

    def lay_out(self, backdrop: Surface) -> None:
        field = self.field
        field.layout = self.layout = Layout(
            self.grid, (len(field.side(NEAR)), len(field.side(FAR))), self.prompt_height
        )
        self._preload_steps = field.preload_steps(_SKIN, WEAPONS, (*WEAPONS, "maldicao"))
        self.layout.paint(backdrop, self.mode_look.stage)

    def load_ahead(self) -> None:
        if not self.animator.is_busy:
            next(self._preload_steps, None)

    def advance_screen(self, seconds: float) -> None:
        match = self.match
        if isinstance(match, Replay) and match.jumps != self._jumps:
            self._jumps = match.jumps
            self._open(self.wanted_fight)
        pass_events_to_field(self.client, match, self.field, self.animator)
        self.animator.advance(seconds * match.speed)
        if not self.animator.is_busy:
            if match.is_finished:
                match.is_played_out = True
            elif self.wanted_fight["id"] != self.field.fight["id"]:
                self._open(self.wanted_fight)
            else:
                self.field.catch_up()
        self._follow_turn()

    def _follow_turn(self) -> None:
        if (turn := self.choices.turn_in(self.field.fight)) != self._turn:
            self._turn, self._turn_at = turn, self.now
            if turn:
                self.shell.jukebox.effect("blip")
            if turn and self._has_focus and not self.dialog:
                self.focus_on(self.choices.first_key(self.field.fight))
        # A dialog hides the clock, which keeps running.
        is_hidden = turn and self.dialog and not self.match.is_training
        if is_hidden and not self.choices.has_chosen(self.field.fight):
            self._reminder = tr("Sua vez: {seconds} s", seconds=self._seconds())
            self.shell.say(self._reminder)
        elif self.shell.toast.text == self._reminder:
            self.shell.say("")

    def shortcut(self, name: str) -> bool:
        if name in self.choices.keys:
            if self.now - self._turn_at >= _SETTLING_SECONDS / self.match.speed:
                self.choices.keys[name]()
        elif name == "e" and "emotes" in self.form.actions:
            self.form.actions["emotes"]()
        elif name == "p" and isinstance(self.match, TrainingMatch):
            self.match.skip()
        elif name == "h":
            self._see_rounds(FAR)
        else:
            return super().shortcut(name)
        return True

    def go_back(self) -> None:
        self.shell.open(MatchMenu(self.client, self.match, self.field))

    def draw(self, controls: Controls) -> Picture:
        self._has_focus = controls.focused is not None
        return super().draw(controls)

    def scenery(self) -> list[Sprite]:
        return self.field.actor_sprites(self._backdrop, _SKIN, self.idle, self.reduced_motion)

    def sprites(self) -> list[Sprite]:
        field, dot = self.field, self.grid.dot
        sprites = fighter_labels.badges(self.match, field, self.reduced_motion)
        for actor, box in self._bars.items():
            sprites += hud.life(box, actor.hp, actor.max_hp, actor.trail(field.now), dot)
        if timer := hud.time_to_choose(self.match, self.field):
            (left, length), bar = timer, self.layout.prompt
            box, is_short = (bar.x, bar.y - 1, bar.w, 4), left <= hud.HURRY_SECONDS
            sprites += hud.time_bar(box, ceil(bar.w * left / length), is_short, dot)
        return sprites + field.effect_sprites(self.reduced_motion)

    def build(self, form: PixelForm) -> None:
        client, match, field, layout = self.client, self.match, self.field, self.layout
        # In Treino a press changes the view at once, before the next frame's `advance_screen`.
        pass_events_to_field(self.client, match, self.field, self.animator)
        self.choices.keys.clear()
        self._add_console(form)
        self._bars = {}
        for side in (NEAR, FAR):
            self._bars |= hud.add_plate(form, client, match, field, side)
            see_all = partial(self._see_rounds, side)
            add_strip(form, match, field, side, self.animator.is_busy, see_all)
        hud.add_clock(form, layout.clock, field.fight, self._seconds())
        fighter_labels.add_notes(form, match, field)
        hud.add_heading(form, layout.heading, match, self.heading)
        self.add_extras(form)
        form.button("menu", layout.menu, "", self.go_back, "flag", name=tr("Menu da partida"))

    def add_log(self, form: PixelForm, rect: Rect | None) -> None:
        entries = self.animator.entries or (Entry(tr(self.mode_look.blurb) + "."),)
        add_log(form, rect, self.layout.console, entries)

    def add_prompt(self, form: PixelForm, kind: str) -> None:
        """`kind` is what the player is asked to choose: "card", "weapon" or nothing."""
        has_chosen, line = self.choices.has_chosen(self.field.fight), self.layout.prompt.move(0, 1)
        text, color = prompt_for(self.match, self.field, kind, has_chosen)
        drawables = line_in(line, text, color, "centre", edge="outline")
        form.figure("prompt", self.layout.prompt, text, drawables, "status")

    def _add_console(self, form: PixelForm) -> None:
        match, layout, fight, choices = self.match, self.layout, self.field.fight, self.choices
        kind = (choices.turn_in(fight) or ("",))[0]
        form.first = choices.first_key(fight) if kind else "extra"
        if kind == "card":
            choices.add_cards(form, layout, fight)
            self.add_log(form, layout.card_log)
        elif kind == "weapon":
            choices.add_weapons(form, layout, fight)
            self.add_log(form, layout.weapon_log)
        else:
            self.add_idle_console(form, idle_room(form, layout.console, match))
        if kind != "card":
            add_tool(form, "extra", layout.tools[0], *self.extra_tool())
        add_second_tool(form, layout.tools[1], self.client, match)
        self.add_prompt(form, kind)

    def _see_rounds(self, side: int) -> None:
        field, seat = self.field, self.field.seat_in_lane(side)
        self.shell.open(RoundsDialog(self.match, field, field.lead if seat is None else seat))

    def _open(self, fight: FightView) -> None:
        self.field = FightField(fight, self.match.seat)
        self.animator = EventAnimator(self.match, self.field, self.shell.jukebox.effect)
        if hasattr(self, "layout"):
            self.field.layout = self.layout
        if fight["phase"] == "intro":
            self.animator.introduce(self.announces_start)

    def _seconds(self) -> int | None:
        return ceil(timer[0]) if (timer := hud.time_to_choose(self.match, self.field)) else None
