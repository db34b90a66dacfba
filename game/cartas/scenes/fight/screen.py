"""The fight's screen: it lays out the published facts, and turns presses into commands."""

from functools import partial
from math import inf

from pygame import Rect

from game.cartas.api_types.cards import Card
from game.cartas.api_types.common import Option
from game.cartas.api_types.receipts import Event
from game.cartas.api_types.run import OwnedPotion
from game.cartas.art import sounds
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.dialogs.card_choice import CardChoice
from game.cartas.scenes.fight import descriptions
from game.cartas.scenes.fight.director import Director
from game.cartas.scenes.fight.fight_facts import FightFacts
from game.cartas.scenes.fight.fighter import Fighter
from game.cartas.scenes.fight.hand import Hand
from game.cartas.scenes.fight.hud import build_fighters, build_hand, build_hint, build_hud
from game.cartas.scenes.fight.lineup import Lineup
from game.cartas.scenes.fight.painting_ahead import painting_deck
from game.cartas.scenes.fight.targeting import Aim, aim_line, impact_sprites, target_lights
from game.cartas.scenes.fight.tutorial import Tutorial, outline
from game.cartas.scenes.run_screen import RunScreen
from game.cartas.scenes.shell import CartasShell
from game.engine.host.viewport import Viewport
from game.engine.text import tr
from game.engine.ui.compositor import Sprite
from game.engine.ui.controls import DOUBLE_CLICK_SECONDS
from game.engine.ui.dragging import Drag
from game.engine.ui.glass_skin.layout import GlassLayout
from game.engine.ui.scene import BackAction

_DIGITS = "1234567890"
# After a frame that took longer than this, nothing is painted ahead.
_LATE_SECONDS = 1 / 40
_ENTRANCE_AHEAD_SECONDS = 0.005


class FightScreen(RunScreen):
    """`shown_facts` lag behind the session's until the enemies' turn has been animated."""

    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self.aim: Aim | None = None
        self.narration = ""
        self.shown_facts = FightFacts(self.facts)
        is_boss = self.shown_facts.combat["kind"] == "boss"
        self.score = self.shown_facts.combat["music"] or (sounds.BOSS if is_boss else sounds.FIGHT)
        self.tutorial = None if shell.options.is_taught else Tutorial()
        self._has_entrance = is_boss and any(e["type"] == "CombatStarted" for e in shell.arrival)
        self._hinted_box: Rect | None = None
        self._drag: Drag | None = None
        self._read: tuple[str | None, bool] = None, False
        self._next_focus: str | None = None
        self._is_late = self._has_dealt = False
        self._watched_at = -inf

    @property
    def fighters(self) -> dict[str, Fighter]:
        return self.lineup.fighters

    @property
    def is_busy(self) -> bool:
        return self.director.is_busy

    @property
    def may_paint_all_frame(self) -> bool:
        return bool(self.shell.dialogs) or not self.shell.clearing.is_finished

    @property
    def is_watching(self) -> bool:
        """Whether the player can only wait, or skip."""
        return self.director.is_enemy_turn or self.is_over

    @property
    def screen_back_action(self) -> BackAction:
        return partial(self.key, "escape") if self.aim else super().screen_back_action

    def resize(self, viewport: Viewport) -> None:
        shell = self.shell
        self.shown_facts = FightFacts(self.facts)
        form = GlassLayout(viewport, self.has_unsaved_sign)
        self.lineup = Lineup(form, shell.gallery, self.shown_facts.actors)
        self.director = Director(self.lineup, viewport, shell.jukebox.effect, shell.gallery)
        if self._has_entrance:
            self._has_entrance = False
            boss = max(
                self.shown_facts.combat["enemies"], key=lambda enemy: enemy["rank"] == "boss"
            )
            self.director.bring_in(self.fighters[boss["actorId"]])
        self._lay_hand()
        self._entered = 0
        super().resize(viewport)

    def _lay_hand(self) -> None:
        self.layout = self.lineup.layout
        self.hand = Hand(self.shell.faces, self.layout)
        self.hand.hold(
            [] if self.is_watching else self.shown_facts.held, is_dealt=not self._has_dealt
        )
        self._has_dealt, self._drag = True, None
        self._ahead = painting_deck(self.shell.faces, self.facts.deck, self.layout, self.hand)

    def build(self, form: CardForm) -> None:
        if self.layout is not self.lineup.layout:
            self._lay_hand()
        self.header(form, is_fight=True)
        build_fighters(self, form)
        self._lifted_box = build_hand(self, form, *self._read)
        taught = build_hint(self, form)
        build_hud(self, form)
        self._hinted_box = next((Rect(w.box) for w in form.widgets if w.key == taught), None)
        if self._next_focus is not None:
            form.focus(self._next_focus)
            self._next_focus = None

    def react(self, events: list[Event]) -> None:
        self.aim = self._drag = None
        self.narration = descriptions.narration(
            events, {a["actorId"]: a["name"] for a in self.shown_facts.actors}
        )
        for event in events:
            if event["type"] == "CardPlayed":
                target = self.fighters.get(event["targetId"] or "", self.fighters["hero"])
                self.hand.throw(event["cardInstanceId"], target.body.center)
        if not events:
            self.director.skip()
        self.director.add(events, self.shell.facts.run)
        if self.tutorial is not None and events:
            self.tutorial.dismiss()
            if self.is_over:
                self.shell.choose(is_taught=True)
        self._follow()

    def update(self, seconds: float, reduced_motion: bool) -> None:
        self._is_late = seconds > _LATE_SECONDS
        if self.is_watching:
            self._watched_at = self.now
        was, fighters = (self.director.is_enemy_turn, self.director.is_busy), self.fighters
        self.director.update(seconds * self.shell.options.speed)
        is_new = was != (self.director.is_enemy_turn, self.director.is_busy) and (
            self._follow() or was[0]
        )
        self.hand.update(seconds, self.reduced_motion)
        super().update(seconds, reduced_motion)
        if (is_new or fighters is not self.fighters) and self.shell.shows(self):
            self.refresh()
        self.is_frame_busy |= self.director.has_acted

    def shortcut(self, name: str) -> bool:
        if name == "escape" and self.aim is not None:
            self.cancel()
        elif name == "e" and self.is_watching:
            self.skip()
        elif name == "e":
            self.end_turn()
        elif name in tuple(_DIGITS[: len(self.shown_facts.held)]) and not self.is_watching:
            self.choose(self.shown_facts.held[_DIGITS.index(name)].key)
        else:
            return super().shortcut(name)
        return True

    @property
    def inspected(self) -> Card | None:
        is_aiming = self.aim is not None and not self.shell.dialogs
        return self.aim.card if self.aim and is_aiming else super().inspected

    @property
    def pointed(self) -> str | None:
        """While aiming, a tooltip would hide the impacts."""
        return None if self.aim and not self.shell.dialogs else super().pointed

    def choose(self, key: str) -> None:
        """The first press aims a card, and the second plays it."""
        if self.aim is not None and self.aim.key == key:
            self.play(None)
        else:
            self.aim = Aim.of_card(self.shown_facts, key)
            is_choice = len(self.aim.targets) > 1 and not self.aim.why_not
            self._next_focus = self.aim.targets[0] if is_choice else key

    def play(self, target: str | None) -> None:
        assert self.aim is not None
        if self.aim.why_not or (play := self.aim.play_on(target)) is None:
            self.shell.jukebox.effect(sounds.REFUSE)
            self.shell.say(self.aim.why_not or tr("Escolha um inimigo."))
        else:
            self.send(play["option"])

    def end_turn(self) -> None:
        """Ends the turn, but ignores a press that was meant to skip the enemies' animation."""
        if self.now >= self._watched_at + DOUBLE_CLICK_SECONDS:
            self.send(self.shown_facts.combat["endTurn"])

    def use_potion(self, potion: OwnedPotion) -> None:
        if self.is_watching:
            self.skip()
        if len(potion["uses"]) > 1:
            self.aim = Aim.of_potion(potion)
            self._next_focus = self.aim.targets[0]
        else:
            super().use_potion(potion)

    def choose_from_pile(self) -> None:
        """For a pending choice among cards that aren't in the hand."""
        if (choice := self.shown_facts.choice) is not None:
            self.shell.open(CardChoice(self.shell, choice["prompt"], choice["cards"], self._pick))

    def _pick(self, card: Card, option: Option) -> None:
        if self.send(option):
            self.shell.close_dialogs()

    def cancel(self) -> None:
        self._next_focus = self.aim.key if self.aim and self.aim.card else None
        self.aim = self._drag = None

    def skip(self) -> None:
        self.director.skip()
        self._follow()

    def drag(self, drag: Drag) -> bool:
        if not drag.has_moved or drag.key not in self.shown_facts.evaluations or self.is_watching:
            return False
        was_dragging, self._drag = self._drag is not None, drag
        if not was_dragging:
            self.aim = Aim.of_card(self.shown_facts, drag.key)
        if self.aim is not None and drag.phase in ("drop", "cancel"):
            target = self.lineup.at(drag.position)
            is_out = drag.phase == "drop" and drag.position[1] < self.layout.hand.top
            if is_out and (target or len(self.aim.plays) <= 1):
                self.play(target if target in self.aim.plays else None)
            self._drag = None
            if not self.shell.session.is_waiting:
                self.cancel()
        if not was_dragging or self._drag is None:
            self.refresh()
        return True

    def sprites(self) -> list[Sprite]:
        aim, fighters, unit = self.aim, self.fighters, self.layout.badge_unit
        controls = self.controls
        pointed = controls.hovered or controls.focused
        is_on_card = pointed in self.shown_facts.evaluations
        read = (pointed, controls.hovered is None) if is_on_card else (None, False)
        if read != self._read:
            self._read = read
            self.refresh()
        target = self.lineup.at(self._drag.position) if self._drag else pointed
        self.hand.lifted = aim.key if aim else read[0]
        self.hand.carried = self._drag.position if self._drag and aim and not aim.targets else None
        sprites = target_lights(aim, fighters, target) if aim else []
        impacts = impact_sprites(
            aim.impacts(target) if aim else {}, fighters, self.shell.gallery, self.layout
        )
        # A fighter is painted when it is first shown, so they come on one in each frame.
        on_stage, self._entered = list(fighters.values())[: self._entered], self._entered + 1
        for fighter in on_stage:
            sprites += fighter.figure(self.director.now, self.idle, self.reduced_motion)
        if aim and aim.targets and not aim.why_not and (self._drag or target in aim.targets):
            end = self._drag.position if self._drag else fighters[target or ""].body.center
            sprites += aim_line(self._lifted_box.midtop, end, self.idle, unit)
        if self._hinted_box is not None and self.hand.lifted is None and not self.shell.dialogs:
            sprites += outline(self._hinted_box, self.viewport.unit)
        for fighter in on_stage:
            sprites += fighter.readouts(self.director.now)
        sprites += self.hand.sprites(may_paint=self.may_paint_all_frame or not self.is_frame_busy)
        return sprites + impacts + self.director.popups.sprites(self.reduced_motion)

    def face_painted(self) -> None:
        if self.shell.dialogs:
            self.refresh()
        else:
            self.hand.fetch_faces()

    def prepare(self) -> bool:
        is_free = self.hand.is_painted and not (self._is_late or self.director.is_busy)
        if self.director.entering_boss is not None:
            self.shell.gallery.work(_ENTRANCE_AHEAD_SECONDS)
        elif is_free and not self.shell.paint_art_ahead():
            next(self._ahead, None)
        return False

    def _follow(self) -> bool:
        """Catches up with the facts as far as the animation allows. True if the widgets changed."""
        is_new = not self.is_watching and self.shown_facts.facts is not self.facts
        if is_new:
            self.shown_facts = FightFacts(self.facts)
            self._next_focus = self.shown_facts.first_playable or "main"
            if not self.shown_facts.picks:
                self.choose_from_pile()
        if not self.is_over and not self.director.is_busy:
            self.lineup.arrange(self.shown_facts.actors)
            for actor in self.shown_facts.actors:
                self.fighters[actor["actorId"]].show(**actor)
        return is_new
