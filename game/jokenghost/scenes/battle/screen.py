"""The battle screen: it sends commands to its mode, and has their events performed."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect, Surface

from game.engine.text import msg, tr
from game.engine.ui.compositor import Sprite
from game.engine.ui.scene import BackAction
from game.jokenghost.art.catalog import EFFECTS, MOVES, WEAPONS
from game.jokenghost.art.palette import ACCENT, STONE
from game.jokenghost.content.dialogue import Line
from game.jokenghost.content.lessons import AFTER_LESSONS, LESSONS
from game.jokenghost.rules.commands import Aim, Attack, BattleCommand, Skip
from game.jokenghost.rules.signs import SIGNS
from game.jokenghost.rules.view import view
from game.jokenghost.saves.options import BATTLE_SPEEDS
from game.jokenghost.scenes.battle import history, hud, narration
from game.jokenghost.scenes.battle.animator import EventAnimator
from game.jokenghost.scenes.battle.dialogs import BattleShopDialog, JournalDialog, open_pause
from game.jokenghost.scenes.battle.field import Field
from game.jokenghost.scenes.battle.layout import BUBBLE_HEIGHT, Layout
from game.jokenghost.scenes.battle.mode import Mode
from game.jokenghost.scenes.battle.narration import Entry
from game.jokenghost.scenes.battle.weapons import add_weapon
from game.jokenghost.scenes.dialogs.bestiary import Bestiary
from game.jokenghost.scenes.dialogs.conversation import Conversation
from game.jokenghost.scenes.dialogs.relics import add_relic_strip
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Icon,
    one_line,
    painted,
    plate,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import GAP
from game.jokenghost.scenes.screen import PixelScreen
from game.jokenghost.scenes.shell import JokenGhostShell

_WATCHING_SECONDS = 0.45
_WATCHING = msg("Isto é uma reprise: as jogadas já foram feitas.")
_WEAPON_KEYS = {str(sign.value + 1): sign for sign in SIGNS}


class BattleScreen(PixelScreen):
    """`opening` holds the events that brought the wave in, unless the battle is being resumed."""

    def __init__(self, shell: JokenGhostShell, mode: Mode, opening: Sequence[object] = ()) -> None:
        super().__init__(shell)
        self.mode = mode
        self._heading = mode.heading
        self._view = view(mode.battle, mode.notebook)
        self._field = Field(self._view, tuple(foe.monster.id for foe in mode.battle.foes))
        self.animator = EventAnimator(self._field, mode.ruleset, shell.jukebox.effect)
        self._prompt = self._next_prompt(has_failed=False)
        self._preload_steps: Iterator[object] = iter(())
        self._settled_at = 0.0
        self._is_resumed = not opening
        if opening:
            self.animator.play(opening)
            self.animator.advance(0)
        else:
            self._field.history.resume(mode.battle, mode.replaying())

    @property
    def music(self) -> str:
        return self._heading.music

    @property
    def _target(self) -> str:
        return next(foe.monster for foe in self._view.foes if foe.slot == self._view.target)

    @property
    def _target_look(self) -> str:
        actor = self._field.foes.get(self._view.target)
        return actor.look if actor and actor.name == self._target else self._target

    @property
    def screen_back_action(self) -> BackAction:
        return self.mode.leave

    def lay_out(self, backdrop: Surface) -> None:
        self._layout = self._field.layout = Layout(self.grid, bool(self.mode.relics))
        self._preload_steps = self._preload_pictures()
        self._layout.paint(backdrop, self._heading.stage)

    def load_ahead(self) -> None:
        if not self.animator.is_busy:
            next(self._preload_steps, None)
            if self._field.history.recover():
                self.refresh()

    def advance(self, seconds: float) -> None:
        seconds *= self.shell.options.battle_speed
        if self.animator.is_busy:
            if not self.dialog:
                self.animator.advance(seconds)
                if not self.animator.is_busy:
                    self._settle()
            return
        self.animator.advance(seconds)
        is_due = self._field.now >= self._settled_at + _WATCHING_SECONDS
        if self.mode.is_watched and is_due and not self.dialog:
            self.animator.play(self.mode.play_on())

    def shortcut(self, name: str) -> bool:
        if name in _WEAPON_KEYS:
            self._send(Attack(_WEAPON_KEYS[name]))
        elif name in ("tab", "backtab"):
            self._aim_at_next(1 if name == "tab" else -1)
        elif name == "a":
            self.focus_on(WEAPONS[0])
        elif action := {"s": self._shop, "b": self._book, "escape": self._pause}.get(name):
            action()
        else:
            return False
        return True

    def scenery(self) -> list[Sprite]:
        field = self._field
        sprites = field.actor_sprites(
            self._backdrop, self._heading.skin, self.idle, self.reduced_motion
        )
        return sprites + hud.hud_sprites(field, self.idle)

    def sprites(self) -> list[Sprite]:
        layout, entries = self._layout, self.animator.entries
        shown = tuple(entry for entry in entries if not entry.is_aside)
        is_waiting = not self.animator.is_busy
        lesson = self._view.lesson
        face = LESSONS[lesson].prompt.speaker if lesson else self._target_look
        sprites = hud.log(layout, shown + self._prompt * is_waiting, face)
        if is_waiting and lesson:
            button = layout.weapons[lesson.beaten_by.value]
            arrow = Icon(
                button.centerx - 8, button.top - 9 + 2 * (int(self.idle * 4) % 2), "target"
            )
            sprites = sprites + painted([arrow], self.grid.dot)
        return sprites + self._field.effect_sprites(self.reduced_motion)

    def build(self, form: PixelForm) -> None:
        layout, seen = self._layout, self._view
        self._add_heading(form)
        why_not = tr(_WATCHING) if self.mode.is_watched else None
        for sign, rect in zip(SIGNS, layout.weapons, strict=True):
            add_weapon(form, rect, sign, seen, partial(self._send, Attack(sign)), why_not)
        is_wide = layout.shop.w > 70
        shop, book = (
            (tr("Loja ({bag})", bag=seen.bag), tr("Monstruário"))
            if is_wide
            else (str(seen.bag), "")
        )
        form.button(
            "shop",
            layout.shop,
            shop,
            self._shop,
            "bag",
            name=tr("Loja ({bag})", bag=seen.bag),
            why_not=why_not,
        )
        form.button("book", layout.book, book, self._book, "book", name=tr("Monstruário"))
        for foe in seen.foes:
            if actor := self._field.foes.get(foe.slot):
                column, name = (
                    layout.foe_column(actor.offset, actor.name),
                    narration.describe_foe(foe),
                )
                bubbles = column.inflate(32, 0).move(0, -BUBBLE_HEIGHT)
                form.reserved.append(Rect(self.grid.box(bubbles)))
                aim = partial(self._send, Aim(foe.slot))
                form.spot(
                    f"foe{foe.slot}",
                    column,
                    tr("Mirar em {name}", name=name),
                    aim,
                    foe.slot == seen.target,
                )
                if turns := self._field.history.of(foe.slot):
                    description = history.spoken(narration.short_name(foe.monster), turns)
                    form.figure(f"history{foe.slot}", layout.foe_plate(actor.offset), description)
        form.spot("journal", layout.log, tr("Diário da batalha"), self._journal)
        entries = () if self.animator.is_busy else self.animator.entries + self._prompt
        form.figure("turn", layout.log, " ".join(entry.text for entry in entries), role="status")
        form.figure("triangle", layout.triangle, hud.triangle_text())
        form.figure("hunter", layout.hunter_plate, narration.describe_hunter(seen))
        if relics := self.mode.relics:
            strip = layout.relics.copy()
            strip.w = strip.w if self.grid.is_tall else min(strip.w, 18 * len(relics) + 14)
            add_relic_strip(form, strip, self.mode.ruleset.relics, relics, self.shell)
        if seen.lesson:
            self._add_lesson_skip(form)
        form.first = WEAPONS[0]

    def _add_heading(self, form: PixelForm) -> None:
        grid, rect, heading = self.grid, self._layout.heading, self._heading
        top = rect.centery - 12
        drawables: list[Drawable] = [
            plate(rect, plates.PANEL),
            one_line(rect.x + 6, top + 1, rect.w - 10, heading.title, ACCENT),
            one_line(rect.x + 6, top + 11, rect.w - 10, heading.subtitle, STONE[6]),
        ]
        form.figure("heading", rect, f"{heading.title}: {heading.subtitle}", drawables, "title")
        speed = self.shell.options.battle_speed
        name = tr("Velocidade {speed}×", speed=speed)
        form.button("speed", grid.corner(2), f"{speed}×", self._speed_up, name=name)
        form.button("pause", grid.corner(1), "", self._pause, "pause", name=tr("Pausar"))

    def _add_lesson_skip(self, form: PixelForm) -> None:
        grid, label = self.grid, tr("Pular aula")
        rect = Rect(0, 0, width_of(label) + 14, grid.touch)
        if grid.is_tall:
            rect.topleft = self._layout.heading.left, self._layout.heading.bottom + GAP
        else:
            rect.topleft = self._layout.heading.right + GAP, self._layout.heading.top
        form.button("skip", rect, label, partial(self._send, Skip.LESSONS))

    def _send(self, command: BattleCommand) -> None:
        """A press during an animation only skips it, so that no move is chosen blind."""
        if self.animator.is_busy:
            self._skip_animation()
        elif not self.mode.is_interrupted and not self.mode.is_watched:
            events = self.mode.send(command)
            if isinstance(command, Aim | Skip):
                self._settle(is_turn=False)
            else:
                self.animator.play(events)

    def _skip_animation(self) -> None:
        if self.animator.is_busy:
            self.animator.skip_to_end()
            self._settle()

    def _settle(self, is_turn: bool = True) -> None:
        mode, before = self.mode, self._view
        if mode.is_interrupted:
            mode.go_on()
            return
        self._heading = mode.heading
        self._view = now = view(mode.battle, mode.notebook)
        self._field.show(now)
        self._settled_at = self._field.now
        is_turn = is_turn and now.turns > before.turns
        self._prompt = self._next_prompt(has_failed=is_turn and now.lesson is before.lesson)
        if is_turn and before.lesson and now.lesson is not before.lesson:
            praise: tuple[Line, ...] = (LESSONS[before.lesson].praise,)
            self.shell.open(
                Conversation(self.shell, praise + (() if now.lesson else AFTER_LESSONS))
            )
        if now.wave != before.wave:
            self._preload_steps = self._preload_pictures()
        self.refresh()

    def _next_prompt(self, has_failed: bool) -> tuple[Entry]:
        if self._view.lesson is None:
            return (narration.prompt(self._view),)
        lesson = LESSONS[self._view.lesson]
        return (narration.spoken(lesson.retry if has_failed else lesson.prompt),)

    def _aim_at_next(self, step: int) -> None:
        self._skip_animation()
        slots = [foe.slot for foe in self._view.foes]
        self._send(Aim(slots[(slots.index(self._view.target) + step) % len(slots)]))

    def _shop(self) -> None:
        self._skip_animation()
        if not self.mode.is_interrupted and not self.mode.is_watched:
            self.shell.open(BattleShopDialog(self.mode.battle, self._send))

    def _book(self) -> None:
        mode = self.mode
        attributes = mode.battle.setup.attributes
        self.shell.open(Bestiary(mode.ruleset, mode.notebook, attributes, self._target))

    def _journal(self) -> None:
        if self.animator.is_busy:
            self._skip_animation()
        else:
            self.shell.open(JournalDialog(self.animator.journal, self._is_resumed, self._field))

    def _pause(self) -> None:
        open_pause(self.shell, self.mode)

    def _speed_up(self) -> None:
        options = self.shell.options
        speed = BATTLE_SPEEDS[(BATTLE_SPEEDS.index(options.battle_speed) + 1) % len(BATTLE_SPEEDS)]
        self.shell.choose(options._replace(battle_speed=speed))

    def _preload_pictures(self) -> Iterator[object]:
        return self._field.preload_steps(self._heading.skin, WEAPONS + MOVES, EFFECTS)
