"""The day's three missions. Each pays by itself when it is done."""

from functools import partial

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.dialogs.labels import add_ecto, time_left
from game.jokenghost.arena.rules import account_requests
from game.jokenghost.arena.rules.profile_types import MissionView
from game.jokenghost.art.palette import ACCENT, HEALTH, MUTED, SPECTRAL, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import captioned, gauge, paragraph, width_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, centred, cut_bottom, cut_right, cut_top

_RETRY_SECONDS = 20


class MissionsDialog(ArenaDialog):
    title = msg("Missões")

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._left = ""
        self._fetch()

    def update(self, seconds: float, reduced_motion: bool) -> bool:
        ends, now = self.client.profile["missions"]["ends"], self.client.now
        if now > max(ends, self._asked_at + _RETRY_SECONDS) and not self.why_not:
            self._fetch()
        return time_left(ends, now) != self._left

    def build(self, form: PixelForm) -> None:
        grid, missions = form.grid, self.client.profile["missions"]
        row = grid.touch + (52 if grid.is_tall else 24)
        area = form.frame(self, 260 if grid.is_tall else 380, 3 * row + 28, "scroll")
        head = cut_top(area, 24)
        add_ecto(form, head, self.client.profile["ecto"])
        self._left = time_left(missions["ends"], self.client.now)
        form.text("ends", head, tr("Novas missões em {left}.", left=self._left), MUTED)
        for mission, place in zip(missions["list"], cells(area, 1, 3, gap=2), strict=False):
            self._add_mission(form, place, mission, missions["can_swap"])

    def _add_mission(
        self, form: PixelForm, rect: Rect, mission: MissionView, can_swap: bool
    ) -> None:
        grid, is_done = form.grid, mission["done"]
        room = form.panel(rect, plates.GILDED if is_done else plates.OFFER, 5)
        whole = room.copy()
        ends = cut_bottom(room, grid.touch, 2) if grid.is_tall else room
        last = centred(62, grid.touch, cut_right(ends, 62))
        drawables = captioned(cut_right(ends, 46), "ecto", f"+{mission['ecto']}", SPECTRAL)
        bar = ends if grid.is_tall else cut_bottom(room, 12, 0)
        count = f"{mission['progress']}/{mission['goal']}"
        drawables += paragraph(cut_right(bar, width_of(count)), count, MUTED)
        share = mission["progress"] / mission["goal"]
        drawables += gauge(centred(bar.w, 7, bar), share, HEALTH if is_done else ACCENT)
        drawables += paragraph(room, tr(mission["text"]), TEXT, edge="shadow")
        meaning = tr(
            "{text}: {count}. Paga {ecto} de Ecto.",
            text=tr(mission["text"]),
            count=count,
            ecto=mission["ecto"],
        )
        if is_done:
            drawables += captioned(last, "check", tr("Paga"), HEALTH)
        form.figure(mission["id"], whole, meaning + f" {tr('Cumprida.')}" * is_done, drawables)
        if not is_done:
            why_not = self.why_not if can_swap else tr("Você já trocou uma missão hoje.")
            swap, name = (
                partial(self._offer_swap, mission),
                tr("Trocar: {text}", text=tr(mission["text"])),
            )
            form.button(
                f"swap_{mission['id']}", last, tr("Trocar"), swap, name=name, why_not=why_not
            )

    def _offer_swap(self, mission: MissionView) -> None:
        swap = partial(self.ask, account_requests.SWAP_MISSION({"id": mission["id"]}))
        text = tr(
            "{text}\nSó uma missão pode ser trocada por dia, e o progresso se perde.",
            text=tr(mission["text"]),
        )
        choices = Choice(tr("Manter")), Choice(tr("Trocar"), swap, "primary")
        self.client.shell.open(Question(tr("Trocar a missão?"), text, choices))

    def _fetch(self) -> None:
        self._asked_at = self.client.now
        self.ask(account_requests.PROFILE({}), otherwise=lambda _: None)
