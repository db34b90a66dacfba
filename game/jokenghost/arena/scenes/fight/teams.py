"""The two modes with a partner: 2x2 and Chefe Cooperativo."""

from pygame import Rect

from game.engine.text import tr
from game.engine.ui.compositor import box_of
from game.jokenghost.arena.scenes.fight.animator import sign_id, sign_name
from game.jokenghost.arena.scenes.fight.layout import FAR
from game.jokenghost.arena.scenes.fight.screen import FightScreen
from game.jokenghost.art.palette import ACCENT, INK, STONE
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import Drawable, Fill, Icon, Words, plate, width_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm


class PairsScreen(FightScreen):
    @property
    def heading(self) -> str:
        rival = self.field.side(FAR)[self.field.actors[self.field.lead].place].seat
        assert rival is not None
        return (
            tr("2x2")
            if self.match.seat is None
            else tr("Rival: {name}", name=self.match.name_of(rival))
        )

    def add_extras(self, form: PixelForm) -> None:
        """An arrow over the rival in the player's lane."""
        if self.match.seat is not None:
            rival = self.field.side(FAR)[self.field.actors[self.field.lead].place]
            x, feet, scale, _ = self.field.stand(rival)
            dot = self.grid.dot
            form.decor.append(Icon(x // dot - 8, (feet - 58 * scale) // dot - 12, "target"))


class BossScreen(FightScreen):
    @property
    def music(self) -> str:
        return "rainha" if self.field.boss["id"] == "morgana" else "chefe"

    def add_extras(self, form: PixelForm) -> None:
        self._add_weakness(form)
        fight = self.field.fight
        hint = self.field.fighter(self.field.lead)["hint"]
        if hint and fight["phase"] == "weapons":
            bubble = Rect(0, 0, 31, 22)
            bubble.center = self.field.stand(self.field.actors[None]).badge.center
            drawables: list[Drawable] = [
                plate(bubble, plates.PAPER),
                Icon(bubble.x + 4, bubble.y + 3, sign_id(hint, True)),
                Words(bubble.x + 22, bubble.y + 4, "?", INK),
            ]
            text = tr("Pista: {weapon}. Pode ser mentira.", weapon=sign_name(hint, True))
            form.figure("hint", bubble, text, drawables, "status")

    def _add_weakness(self, form: PixelForm) -> None:
        (weak, resists), rect = self.field.traits, self.layout.strips[FAR]
        drawables: list[Drawable] = [
            plate(rect, plates.PANEL),
            Fill(box_of(Rect(rect.centerx, rect.y + 4, 1, rect.h - 8)), STONE[3]),
        ]
        for left, weapon, word, sign, color in (
            (rect.x, weak, tr("Fraco"), "↑", ACCENT),
            (rect.centerx, resists, tr("Resiste"), "↓", STONE[6]),
        ):
            text = word if width_of(tr("Resiste")) + 24 <= rect.w // 2 else sign
            x = left + (rect.w // 2 - 18 - width_of(text)) // 2
            drawables += [
                Icon(x, rect.centery - 8, weapon),
                Words(x + 18, rect.centery - 6, text, color),
            ]
        description = tr(
            "Fraqueza: {weapon}. Resiste a: {other}.",
            weapon=sign_name(weak),
            other=sign_name(resists),
        )
        form.figure("weakness", rect, description, drawables)
