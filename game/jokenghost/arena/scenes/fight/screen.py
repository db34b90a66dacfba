"""The duel's screen, which every other mode builds on."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from pygame import Rect, Surface

from game.engine.text import tr
from game.engine.ui.choices import Action
from game.engine.ui.compositor import Box, Picture, Sprite
from game.engine.ui.controls import Controls
from game.jokenghost import art
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.replay import Replay
from game.jokenghost.arena.rules.cards import WEAPONS
from game.jokenghost.arena.rules.cosmetics import EMOTES
from game.jokenghost.arena.rules.view_types import (
    FightView,
)
from game.jokenghost.arena.scenes.base import ArenaScreen
from game.jokenghost.arena.scenes.fight import readouts, tokens
from game.jokenghost.arena.scenes.fight.choices import Choices
from game.jokenghost.arena.scenes.fight.dialogs import (
    EmotesDialog,
    MatchMenu,
    RoundsDialog,
    add_replay_controls,
)
from game.jokenghost.arena.scenes.fight.director import Director
from game.jokenghost.arena.scenes.fight.layout import FAR, NEAR, Layout
from game.jokenghost.arena.scenes.fight.prompts import news_of, prompt_for
from game.jokenghost.arena.scenes.fight.stage import Figure, Stage
from game.jokenghost.arena.scenes.parts import look_of_mode
from game.jokenghost.arena.training.match import TrainingMatch
from game.jokenghost.art.catalog import ANIMATIONS
from game.jokenghost.scenes.battle.narration import Entry
from game.jokenghost.scenes.battle.readouts import latest
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cut_bottom, cut_right
from game.jokenghost.scenes.pixel_skin.marks import line_in, plate

# A key pressed this soon after a phase began was meant for the one before.
_SETTLING_SECONDS = 0.3


class FightScreen(ArenaScreen):
    """It stays on a fight until its last blow has been shown, wherever the view has gone."""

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
        self._leaps = 0
        self._bars: dict[Figure, Box] = {}
        self._loading: Iterator[object] = iter(())
        self._open(self.wanted_fight)

    @property
    def music(self) -> str:
        return "duelo"

    @property
    def is_current(self) -> bool:
        return self.client.match is self.match and super().is_current

    @property
    def wanted_fight(self) -> FightView:
        return self.match.view["fights"][self.match.view["focus"]]

    @property
    def stakes(self) -> str:
        """A few words on what is at stake."""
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
    def tick(self) -> object:
        match, director = self.match, self.director
        away = [int(match.left_until(until)) for until in match.away.values()]
        frame = (match.position, match.is_paused) if isinstance(match, Replay) else None
        clock = self._seconds(), match.is_clock_stopped
        return clock, away, director.entries, director.is_busy, self.stage, frame

    def extra_tool(self) -> tuple[str, str, Action]:
        """The label, icon and action of the button that the mode has to itself."""
        return tr("Histórico"), "scroll", partial(self._see_rounds, FAR)

    def add_extras(self, form: PixelForm) -> None:
        """Whatever else the mode shows on the field."""

    def add_idle_console(self, form: PixelForm, console: Rect) -> None:
        """The console, for one who has nothing to choose."""
        self.add_log(form, console)

    def lay_out(self, backdrop: Surface) -> None:
        stage = self.stage
        stage.layout = self.layout = Layout(
            self.grid, (len(stage.side(NEAR)), len(stage.side(FAR))), self.prompt_height
        )
        self._loading = self._poses()
        self.layout.paint(backdrop, self.mode_look.stage)

    def load_ahead(self) -> None:
        if not self.director.is_busy:
            next(self._loading, None)

    def play(self, seconds: float) -> None:
        match = self.match
        if isinstance(match, Replay) and match.leaps != self._leaps:
            self._leaps = match.leaps
            self._open(self.wanted_fight)
        self._take_news()
        self.director.advance(seconds * match.speed)
        if not self.director.is_busy:
            if match.is_finished:
                match.is_played_out = True
            elif self.wanted_fight["id"] != self.stage.fight["id"]:
                self._open(self.wanted_fight)
            else:
                self.stage.catch_up()
        if (turn := self.choices.turn_in(self.stage.fight)) != self._turn:
            self._turn, self._turn_at = turn, self.now
            if turn:
                self.shell.jukebox.effect("blip")
            if turn and self._has_focus and not self.dialog:
                self.focus_on(self.choices.first_key(self.stage.fight))
        # A window hides the clock, which runs all the same.
        is_hidden = turn and self.dialog and not match.is_training
        if is_hidden and not self.choices.has_chosen(self.stage.fight):
            self._reminder = tr("Sua vez: {seconds} s", seconds=self._seconds())
            self.shell.say(self._reminder)
        elif self.shell.toast.text == self._reminder:
            self.shell.say("")

    def shortcut(self, name: str) -> bool:
        if name in self.choices.keys:
            if self.now - self._turn_at >= _SETTLING_SECONDS / self.match.speed:
                self.choices.keys[name]()
        elif name == "e" and "emotes" in self.form.actions:
            self._open_emotes()
        elif name == "p" and isinstance(self.match, TrainingMatch):
            self.match.skip()
        elif name == "h":
            self._see_rounds(FAR)
        else:
            return super().shortcut(name)
        return True

    def go_back(self) -> None:
        self.shell.open(MatchMenu(self.client, self.match, self.stage))

    def draw(self, controls: Controls) -> Picture:
        self._has_focus = controls.focused is not None
        return super().draw(controls)

    def scenery(self) -> list[Sprite]:
        return self.stage.bodies(self.idle, self.reduced_motion)

    def sprites(self) -> list[Sprite]:
        stage, dot = self.stage, self.grid.dot
        sprites = tokens.badges(self.match, stage, self.reduced_motion)
        for figure, box in self._bars.items():
            sprites += readouts.life(box, figure.hp, figure.max_hp, figure.trail(stage.now), dot)
        if timer := readouts.time_to_choose(self.match, self.stage):
            (left, length), bar = timer, self.layout.prompt
            box, is_short = (bar.x, bar.y - 1, bar.w, 4), left <= readouts.HURRY_SECONDS
            sprites += readouts.time_bar(box, ceil(bar.w * left / length), is_short, dot)
        return sprites + stage.effect_sprites(self.reduced_motion)

    def build(self, form: PixelForm) -> None:
        client, match, stage, layout = self.client, self.match, self.stage, self.layout
        # In Treino a press changes the view at once, before the next frame's `play`.
        self._take_news()
        self.choices.keys.clear()
        self._add_console(form)
        self._bars = {}
        for side in (NEAR, FAR):
            self._bars |= readouts.add_plate(form, client, match, stage, side)
            self._add_strip(form, side)
        readouts.add_clock(form, layout.clock, stage.fight, self._seconds())
        tokens.add_notes(form, match, stage)
        readouts.add_stakes(form, layout.stakes, match, self.stakes)
        self.add_extras(form)
        form.button("menu", layout.menu, "", self.go_back, "flag", name=tr("Menu da partida"))

    def add_log(self, form: PixelForm, rect: Rect | None) -> None:
        """With no room for it, it is still read aloud."""
        entries = self.director.entries or (Entry(tr(self.mode_look.blurb) + "."),)
        shown = tuple(entry for entry in entries if not entry.is_aside)
        marks = [plate(rect, plates.PANEL), *latest(rect.inflate(-12, -7), shown)] if rect else []
        told = " ".join(entry.text for entry in entries[-4:])
        form.spare.add("log")
        form.figure("log", rect or self.layout.console, told, marks, "status")

    def add_prompt(self, form: PixelForm, kind: str) -> None:
        """`kind` is what the player is asked to choose: "card", "weapon" or nothing."""
        has_chosen, line = self.choices.has_chosen(self.stage.fight), self.layout.prompt.move(0, 1)
        text, color = prompt_for(self.match, self.stage, kind, has_chosen)
        marks = line_in(line, text, color, "centre", edge="outline")
        form.figure("prompt", self.layout.prompt, text, marks, "status")

    def _add_console(self, form: PixelForm) -> None:
        match, layout, fight, choices = self.match, self.layout, self.stage.fight, self.choices
        kind = (choices.turn_in(fight) or ("",))[0]
        form.first = choices.first_key(fight) if kind else "extra"
        if kind == "card":
            choices.add_cards(form, layout, fight)
            self.add_log(form, layout.card_log)
        elif kind == "weapon":
            choices.add_weapons(form, layout, fight)
            self.add_log(form, layout.weapon_log)
        else:
            console = layout.console.copy()
            if isinstance(match, Replay):
                is_tall = self.grid.is_tall
                row = (
                    cut_bottom(console, self.grid.touch + 6) if is_tall else cut_right(console, 168)
                )
                add_replay_controls(form, row, match)
            self.add_idle_console(form, console)
        if kind != "card":
            _add_tool(form, "extra", layout.tools[0], *self.extra_tool())
        if isinstance(match, TrainingMatch):
            why_not = None if match.can_skip else tr("Só dá para pular a espera entre as rodadas.")
            _add_tool(
                form, "skip", layout.tools[1], tr("Pular"), "fast_forward", match.skip, why_not
            )
        elif match.seat is None or match.is_replay:
            _add_tool(form, "exit", layout.tools[1], tr("Sair"), "cross", self.client.dismiss_match)
        else:
            _add_tool(form, "emotes", layout.tools[1], tr("Expressões"), "smile", self._open_emotes)
        self.add_prompt(form, kind)

    def _add_strip(self, form: PixelForm, side: int) -> None:
        if (seat := self._lane_of(side)) is None:
            return
        rect, history = self.layout.strips[side], self.stage.fighter(seat)["history"]
        # The view has this round already, while its weapons are still flying.
        is_ahead = self.director.is_busy and self.stage.figures[seat].weapon is None
        is_ahead = is_ahead and self.stage.fight["phase"] in ("reveal", "over")
        face = readouts.past_rounds(self.grid, rect, history[:-1] if is_ahead else history)
        name, see = (
            tr("Histórico de {name}", name=self.match.name_of(seat)),
            partial(self._see_rounds, side),
        )
        form.button(f"rounds{side}", rect, name, see, tone=plates.PANEL, face=face)

    def _lane_of(self, side: int) -> int | None:
        figures, lead = self.stage.side(side), self.stage.figures[self.stage.lead]
        return figures[min(lead.place, len(figures) - 1)].seat

    def _see_rounds(self, side: int) -> None:
        seat = self._lane_of(side)
        self.shell.open(
            RoundsDialog(self.match, self.stage, self.stage.lead if seat is None else seat)
        )

    def _open_emotes(self) -> None:
        self.shell.open(EmotesDialog(self.client, self.match))

    def _open(self, fight: FightView) -> None:
        self.stage = Stage(fight, self.match.seat)
        self.director = Director(self.match, self.stage, self.shell.jukebox.effect)
        if hasattr(self, "layout"):
            self.stage.layout = self.layout
        if fight["phase"] == "intro" and self.announces_start:
            self.stage.announce(tr("Preparar!"))

    def _take_news(self) -> None:
        match, stage = self.match, self.stage
        shown = stage.fight["id"]
        stage.fight = next(
            (each for each in match.view["fights"] if each["id"] == shown), stage.fight
        )
        while match.events:
            event = match.events.popleft()
            if event.get("fight") == shown:
                self.director.add(event)
            elif entry := news_of(match, event):
                self.director.tell(entry)
        while match.emotes:
            seat, emote = match.emotes.popleft()
            if emote in EMOTES and not self.client.is_muted(match.players[seat]["player"]):
                stage.emote(seat, emote)
                said = f"{match.name_of(seat)}: “{tr(EMOTES[emote].name)}”"
                self.director.tell(Entry(said, is_aside=seat in stage.figures), "blip")

    def _seconds(self) -> int | None:
        return (
            ceil(timer[0]) if (timer := readouts.time_to_choose(self.match, self.stage)) else None
        )

    def _poses(self) -> Iterator[object]:
        """Loads a picture each frame, while the players are still choosing."""
        for weapon in WEAPONS:
            yield art.emblem(weapon, self.stage.clash_scale)
        for figure in list(self.stage.figures.values()):
            scale = self.stage.stand(figure).scale
            for pose in ANIMATIONS[figure.name]:
                yield art.frames(figure.name, pose, scale)
            for effect in WEAPONS:
                yield art.effect(effect, scale)


def _add_tool(
    form: PixelForm,
    key: str,
    rect: Rect,
    label: str,
    icon: str,
    action: Action,
    why_not: str | None = None,
) -> None:
    form.button(key, rect, label if rect.w > 70 else "", action, icon, name=label, why_not=why_not)
