"""The hero walks into the next world."""

from math import sin

from pygame import Rect

from game.cartas.api_types.receipts import Event
from game.cartas.art.stage_camera import feet_row
from game.cartas.scenes.banner import Banner
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.journey.base import JourneyScreen, news_of
from game.cartas.scenes.shell import CartasShell
from game.engine.text import tr
from game.engine.ui.compositor import Sprite
from game.engine.ui.glass_skin import theme
from game.engine.ui.tween import between, ease_out, progress

_WALK_SECONDS = 1.8


class ArrivalScreen(JourneyScreen):
    def __init__(self, shell: CartasShell, events: list[Event]) -> None:
        super().__init__(shell)
        _, self._news = news_of(events)

    def build(self, form: CardForm) -> None:
        run, (width, height) = self.facts.run, form.viewport.size
        world = run["world"]
        _, row = form.foot(form.room)
        band = Rect(0, 0, width, form.px(100 if form.is_low else 140))
        band.bottom = row.y - (form.gap if form.is_low else height // 14)
        banner = Banner(world["name"], " ".join([world["description"], *self._news]), 0x204C78)
        form.label("title", band, f"{banner.title}. {banner.words}", banner, "title")
        place = form.row(row, 1, 260)[0]
        form.button(
            "onward", place, tr("Continuar"), self.shell.play, theme.PRIMARY, None, None, True
        )
        form.first = "onward"
        self._feet = min(feet_row(form.viewport) + height // 20, band.y - form.gap)
        size = min(self._feet * 0.6, width * 0.36)
        self._hero = self.shell.gallery.figure("heroes", run["player"]["artId"], size)

    def sprites(self) -> list[Sprite]:
        share = 1.0 if self.reduced_motion else progress(self.now, 0, _WALK_SECONDS)
        x = self.viewport.width * between(-0.1, 0.5, ease_out(share))
        hop = abs(sin(share * 19)) * (1 - share) * self.viewport.px(12)
        return self._hero.sprites(x, self._feet - hop, self.idle)
