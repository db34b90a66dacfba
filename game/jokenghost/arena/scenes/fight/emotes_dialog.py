"""The dialog in which a player picks an emote to send during a match."""

from functools import partial

from game.engine.text import msg, tr
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules import requests
from game.jokenghost.arena.rules.cosmetics import EMOTES
from game.jokenghost.art import arena_pictures
from game.jokenghost.art.palette import MUTED, TEXT
from game.jokenghost.scenes.pixel_skin.drawables import (
    Icon,
    line_in,
    picture,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    cells,
    cut_bottom,
)


class EmotesDialog(ArenaDialog):
    title = msg("Expressões")

    def __init__(self, client: Client, match: Match) -> None:
        super().__init__(client)
        self._match = match

    def build(self, form: PixelForm) -> None:
        grid, owned = form.grid, self.client.profile["emotes"]
        columns = 2 if grid.is_tall else 4
        rows = -(-len(EMOTES) // columns)
        area = form.frame(self, columns * 76, rows * 56, "smile")
        for (key, emote), rect in zip(EMOTES.items(), cells(area, columns, rows), strict=False):
            room = rect.inflate(-6, -6)
            why_not = self.client.why_not if key in owned else tr("Compre esta expressão na Loja.")
            face = line_in(
                cut_bottom(room, 12, 0),
                tr(emote.name),
                MUTED if why_not else TEXT,
                "centre",
            )
            face.append(picture(room, arena_pictures.emote(key, grid.scale_within(room.h, 32))))
            face += [Icon(room.right - 16, room.y, "lock")] * (key not in owned)
            form.button(
                key, rect, tr(emote.name), partial(self._send, key), face=face, why_not=why_not
            )
        form.first = next(iter(EMOTES))

    def _send(self, emote: str) -> None:
        request = requests.EMOTE({"match": self._match.id, "emote": emote})
        self.client.request(request, otherwise=lambda refusal: self.client.shell.say(refusal.text))
        self.close()
