"""The choice of hunter, which is saved at once."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.text import msg, tr
from game.jokenghost import art
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.tabs import LoadoutDialog
from game.jokenghost.arena.local_profile import ProfileEdit
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.art.palette import ACCENT, MUTED, NIGHT, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    captioned,
    height_of,
    paragraph,
    picture,
    plate,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, cut_bottom, cut_top


class HuntersDialog(LoadoutDialog):
    title = msg("Caçadores")

    @property
    def chosen(self) -> str | None:
        return self.client.profile["loadouts"][self.loadout]["hunter"]

    @property
    def why_not_choose(self) -> str | None:
        return self.client.why_not if self.client.is_signed_in else None

    def choose(self, hunter: str) -> None:
        self.save(ProfileEdit(hunter, loadout=self.loadout))

    def build(self, form: PixelForm) -> None:
        grid = form.grid
        area = form.frame(self, *((300, 480) if grid.is_tall else (620, 210)), "people")
        self.add_loadout_tabs(form, cut_top(area, grid.touch))
        places = cells(area, 2, 3, gap=2) if grid.is_tall else cells(area, 6, gap=2)
        for hunter, place in zip(HUNTERS, places, strict=True):
            self._add_hunter(form, place, hunter)

    def _add_hunter(self, form: PixelForm, rect: Rect, hunter: str) -> None:
        profile, facts = self.client.profile, HUNTERS[hunter]
        is_chosen = hunter == self.chosen
        is_locked = self.tab == "own" and facts.trophies > profile["best"]
        room = rect.inflate(-6, -7).move(0, -1)
        about = cut_bottom(room, max(height_of(h.text, room.w) for h in HUNTERS.values()), 0)
        name = cut_bottom(room, 12, 0)
        scale = form.grid.scale_within(min(room.w + 8, room.h + 6))
        pose = art.frames(hunter, "victory" if is_chosen else "idle", scale)[-1]
        face = [
            picture(room, pose),
            *paragraph(name.inflate(4, 0), tr(facts.name), ACCENT if is_chosen else TEXT, "centre"),
            *paragraph(about, facts.text, MUTED if is_locked else NIGHT[6], "centre"),
        ]
        why_not = self.why_not_choose
        if is_locked:
            tag = Rect(room.centerx - 27, room.bottom - 20, 54, 20)
            face += [plate(tag, plates.WELL), *captioned(tag, "lock", str(facts.trophies))]
            why_not = tr(
                "Abre com {trophies} troféus. No Casual e nas salas, é emprestado.",
                trophies=facts.trophies,
            )
        form.button(
            hunter,
            rect,
            f"{tr(facts.name)}: {facts.text}",
            partial(self.choose, hunter),
            tone=plates.OFFER,
            face=face,
            why_not=why_not,
            is_chosen=is_chosen,
        )
        if is_chosen:
            form.first = hunter


class SecondHunterDialog(HuntersDialog):
    """For the second of two people at one device."""

    title = msg("Jogador 2")
    chosen = why_not_choose = None

    def __init__(self, client: Client, then: Callable[[str], None]) -> None:
        super().__init__(client)
        self.tab, self._then = "lent", then

    def add_loadout_tabs(self, form: PixelForm, rect: Rect) -> None:
        text = tr("Escolha o seu caçador. O deck é o mesmo para os dois.")
        form.text("about", rect, text, TEXT, "centre")
        form.first = next(iter(HUNTERS))

    def choose(self, hunter: str) -> None:
        self.close()
        self._then(hunter)
