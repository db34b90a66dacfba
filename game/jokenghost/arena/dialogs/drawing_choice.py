"""Asks which drawing to keep, when the device and the profile each have their own."""

from functools import partial

from game.engine.text import msg, tr
from game.engine.ui.choices import Action
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.dialogs.cards_and_avatars import framed_avatar
from game.jokenghost.arena.local_profile import ProfileEdit
from game.jokenghost.art.palette import TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import height_of, paragraph
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import GAP, cells, cut_bottom, cut_top

_ABOUT = msg("Você fez um desenho fora do perfil, e o perfil já tem outro. Só um pode ficar.")


class DrawingChoice(ArenaDialog):
    """Closing it without a choice keeps both drawings, and the player is asked again later."""

    title = msg("Qual desenho?")

    def build(self, form: PixelForm) -> None:
        client, width = self.client, min(form.grid.width - 20, 260)
        words = height_of(tr(_ABOUT), width)
        area = form.frame(self, width, words + GAP + 96, "brush")
        form.text("about", cut_top(area, words), tr(_ABOUT), align="centre")
        ours = ProfileEdit(drawing=client.local_profile.record.drawing)
        keep = partial(client.local_profile.settle, ours, client.profile)
        choices = (
            ("theirs", tr("O do perfil"), client.profile["drawing"], keep),
            ("ours", tr("O novo"), ours.drawing, partial(client.send_local, ours)),
        )
        for (key, label, drawing, action), rect in zip(choices, cells(area, 2), strict=True):
            room = rect.inflate(-8, -8)
            face = paragraph(cut_bottom(room, 12), label, TEXT, "centre")
            face.append(framed_avatar(form.grid, room, drawing or (), None))
            form.button(
                key,
                rect,
                label,
                partial(self._choose, action),
                tone=plates.OFFER,
                face=face,
                why_not=self.why_not,
                is_costly=True,
            )
        form.first = "close"

    def _choose(self, action: Action) -> None:
        self.close()
        action()
