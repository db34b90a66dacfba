"""The first duel's screen: the teacher says what to play, and why."""

from game.engine.text import tr
from game.jokenghost import art
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.rules.tutorial import FREE_PLAY, LESSONS, TEACHER, Lesson, lesson_of
from game.jokenghost.arena.rules.view_types import FightView
from game.jokenghost.arena.scenes.fight.choices import Choices
from game.jokenghost.arena.scenes.fight.prompts import prompt_for
from game.jokenghost.arena.scenes.fight.screen import FightScreen
from game.jokenghost.art.palette import INK
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    fits,
    height_of,
    paragraph,
    picture,
    plate,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cut_left


class LessonChoices(Choices):
    """Allows only the lesson's card. A wrong weapon is treated as a wrong answer."""

    def why_not_card(self, fight: FightView, card: str | None) -> str | None:
        lesson = lesson_of(fight["round"])
        return tr(lesson.card_text) if lesson and card != lesson.card else None

    def choose(self, fight: FightView, kind: str, value: str | None) -> None:
        lesson = lesson_of(fight["round"])
        if lesson and kind == "weapon" and value != lesson.weapon and not self.has_chosen(fight):
            self.client.shell.say(tr("Essa não. Tente outra arma."))
            self.client.shell.jukebox.effect("refuse")
        else:
            super().choose(fight, kind, value)


class LessonScreen(FightScreen):
    # The teacher speaks instead.
    announces_start = False

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.choices = LessonChoices(client, self.match)

    @property
    def heading(self) -> str:
        number = max(1, self.field.fight["round"])
        if number > len(LESSONS):
            return super().heading
        return tr("Lição {number} de {count}", number=number, count=len(LESSONS))

    @property
    def prompt_height(self) -> int:
        """A phone on its side has no height to spare, so there a long text covers some ground."""
        if not self.grid.is_tall:
            return 36 if self.grid.is_roomy else super().prompt_height
        # No more than the longest text needs, or the fighters would have to shrink.
        texts = (
            FREE_PLAY,
            *(text for each in LESSONS for text in (each.card_text, each.weapon_text)),
        )
        return min(54, max(height_of(tr(text), self.grid.area.w - 10) for text in texts) + 6)

    def add_prompt(self, form: PixelForm, kind: str) -> None:
        fight, rect = self.field.fight, self.layout.prompt.inflate(0, -2)
        lesson = lesson_of(fight["round"])
        if not kind and fight["phase"] != "intro":
            return
        text = self._words(lesson, kind)
        if (missing := height_of(text, rect.w - 10) + 4 - rect.h) > 0 and not fits(
            text, rect.inflate(-10, -2)
        ):
            rect.update(rect.x, rect.y - missing, rect.w, rect.h + missing)
        room = rect.inflate(-10, -2)
        drawables: list[Drawable] = [plate(rect, plates.PAPER)]
        if room.h * self.grid.dot >= 64 and not self.grid.is_tall:
            face = art.portrait(TEACHER.hunter, self.grid.scale_within(room.h))
            drawables.append(picture(cut_left(room, room.h), face))
        form.figure(
            "prompt", rect, text, drawables + paragraph(room, text, INK, "centre"), "status"
        )

    def _words(self, lesson: Lesson | None, kind: str) -> str:
        if not kind:
            return tr("Eu sou o Mestre Zé. Vamos ver como se luta na Arena.")
        secrets = self.field.fight["you"]
        if lesson is None:
            return tr(FREE_PLAY)
        if kind == "card":
            return tr(lesson.card_text)
        if secrets and secrets["seen"]:
            return f"{prompt_for(self.match, self.field, kind, False)[0]} {tr('Vença essa arma.')}"
        return tr(lesson.weapon_text)
