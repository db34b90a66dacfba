"""The map: a landmark for each stage, the card of the chosen one, and the links to the rest."""

from functools import partial
from itertools import pairwise
from math import dist
from typing import Any

from pygame import Rect, Surface

from game.engine.text import tr, tr_plural
from game.engine.ui.compositor import Sprite
from game.engine.ui.dialog import Dialog
from game.engine.ui.tween import between, ease_in_out, progress
from game.jokenghost import art
from game.jokenghost.art.catalog import HUNTER, ICON_SIZE, MAP_PLACES, MONSTERS
from game.jokenghost.art.palette import ACCENT, GOLD, INK, STONE
from game.jokenghost.content.stages import NORMAL
from game.jokenghost.rules.campaign import lock
from game.jokenghost.rules.campaign_state import MAX_STARS
from game.jokenghost.rules.commands import Enter
from game.jokenghost.scenes.campaign.play import CampaignPlay
from game.jokenghost.scenes.campaign.stage_card import add_stage_card, why_locked
from game.jokenghost.scenes.campaign.workshop import Wardrobe, Workshop
from game.jokenghost.scenes.dialogs.bestiary import Bestiary
from game.jokenghost.scenes.dialogs.options import JokenGhostOptions
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import Fill, Icon, picture
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from game.jokenghost.scenes.pixel_skin.scenery import idle_frame, standing
from game.jokenghost.scenes.screen import PixelScreen

# In pixels of the backdrop: the part that holds every landmark, and one of them around its place.
_LANDMARKS_SIZE = 178, 176
_LANDMARK = Rect(-24, -36, 48, 52)
_WALK_SECONDS = 0.35


class MapScreen(PixelScreen):
    def __init__(self, campaign_play: CampaignPlay) -> None:
        super().__init__(campaign_play.shell)
        self._campaign_play = campaign_play
        campaign = campaign_play.campaign
        self._stages = campaign.ruleset.stages
        unwon = (
            Enter(stage, difficulty)
            for difficulty in campaign.ruleset.difficulties
            for stage in self._stages
            if not lock(campaign, stage, difficulty) and not campaign.stars_at(stage, difficulty)
        )
        first = Enter(next(iter(self._stages)), NORMAL.id)
        self._chosen = campaign.bookmark or next(unwon, first)
        self._stand = self._came_from = self._chosen.stage
        self._left_at = -_WALK_SECONDS
        self._unloaded = iter(MONSTERS)

    @property
    def music(self) -> str:
        return "mapa"

    def lay_out(self, backdrop: Surface) -> None:
        grid = self.grid
        across, down = (
            (grid.width, grid.height - 215) if grid.is_tall else (grid.width - 220, grid.height)
        )
        fits = min(
            grid.scale_within(across, _LANDMARKS_SIZE[0]),
            grid.scale_within(down, _LANDMARKS_SIZE[1]),
        )
        self._zoom = zoom = min(grid.zoom, fits)
        middle = (grid.height // 2 - (34 if grid.is_tall else 0)) * grid.dot
        if grid.is_tall:
            # Under the two rows of buttons.
            middle = max(middle, (2 * grid.touch + 12) * grid.dot + _LANDMARKS_SIZE[1] * zoom // 2)
        self._corner = art.backdrop_corner(zoom, grid.pixels, middle)
        art.paint_backdrop(backdrop, "mapa", zoom, middle)

    def load_ahead(self) -> None:
        """Loads monsters ahead of need, since the Monstruário shows them all at once."""
        if monster := next(self._unloaded, None):
            art.frames(monster, "idle", 1)

    def shortcut(self, name: str) -> bool:
        if name == "escape":
            self._campaign_play.autosaver.leave()
        elif name == "b":
            self.shell.open(self._bestiary())
        return name in ("escape", "b")

    def sprites(self) -> list[Sprite]:
        """The hunter walks to the chosen stage, if it is open."""
        share = 1.0 if self.reduced_motion else progress(self.now - self._left_at, 0, _WALK_SECONDS)
        start, end = self._place(self._came_from), self._place(self._stand)
        x, y = (round(between(a, b, ease_in_out(share))) for a, b in zip(start, end, strict=True))
        image = idle_frame(
            HUNTER, max(1, self._zoom // 2), self.idle, self._campaign_play.campaign.skin
        )
        # He stands on the side of the landmark that is away from the screen's edge.
        side = 1 if end[0] < self.grid.pixels[0] * 0.55 else -1
        return [standing(image, x + side * 22 * self._zoom, y + 3 * self._zoom)]

    def build(self, form: PixelForm) -> None:
        grid, area = self.grid, self.grid.area
        self._add_roads(form)
        landmarks = [self._add_landmark(form, stage) for stage in self._stages]
        landmarks_box = landmarks[0].unionall(landmarks)
        if grid.is_tall:
            top = cut_top(area, grid.touch)
            top.w -= grid.touch + GAP
            back = cut_left(top, grid.touch)
            icon_labels = cells(top, 2)
            if landmarks_box.top - area.top >= 2 * grid.touch + GAP:
                links = cells(cut_top(area, 2 * grid.touch + GAP), 2, 2)
            else:
                row = cut_top(area, grid.touch)
                links = [cut_left(row, area.w * share // 100 - 1, 1) for share in (23, 31, 23, 23)]
            card = cut_bottom(area, min(170, area.bottom - landmarks_box.bottom - 2))
        else:
            side = min(
                164, landmarks_box.left - area.left - 1, area.right - landmarks_box.right - 1
            )
            left, right = cut_left(area, min(side, 120)), cut_right(area, side)
            top = cut_top(left, grid.touch)
            back = cut_left(top, grid.touch)
            icon_labels = [top, Rect(right.x, right.y, right.w - grid.touch - GAP, grid.touch)]
            cut_top(right, grid.touch)
            tall = grid.touch + (8 if grid.is_roomy else 2)
            links = cells(cut_bottom(left, 4 * (tall + GAP) - GAP), 1, 4)
            card = cut_bottom(right, min(right.h, 286))
        add_stage_card(
            form, card, self._campaign_play.campaign, self._chosen, self._choose, self._enter
        )
        self._add_links(form, links)
        campaign = self._campaign_play.campaign
        stars, coins = campaign.total_stars, campaign.coins
        all_stars = MAX_STARS * len(self._stages) * len(campaign.ruleset.difficulties)
        form.icon_label(
            "stars",
            icon_labels[0],
            "star",
            f"{stars}/{all_stars}",
            tr("{stars} estrelas", stars=stars),
        )
        form.icon_label(
            "coins", icon_labels[1], "coin", str(coins), tr_plural("{n} moeda", "{n} moedas", coins)
        )
        form.button(
            "back", back, "", self._campaign_play.autosaver.leave, "left", name=tr("Voltar ao menu")
        )
        form.hideable |= {"monsters", "note", "stage"}
        form.first = "enter"

    def _add_links(self, form: PixelForm, places: list[Rect]) -> None:
        campaign_play = self._campaign_play
        links: tuple[tuple[str, str, Dialog[Any]], ...] = (
            (tr("Oficina"), "anvil", Workshop(campaign_play)),
            (tr("Monstruário"), "book", self._bestiary()),
            (tr("Visuais"), "star", Wardrobe(campaign_play)),
            (tr("Opções"), "gear", JokenGhostOptions(self.shell)),
        )
        for (label, icon, dialog), rect in zip(links, places, strict=True):
            form.button(label, rect, label, partial(self.shell.open, dialog), icon)

    def _bestiary(self) -> Bestiary:
        campaign = self._campaign_play.campaign
        return Bestiary(campaign.ruleset, campaign.notebook, campaign.attributes())

    def _add_roads(self, form: PixelForm) -> None:
        dot, campaign = self.grid.dot, self._campaign_play.campaign
        for start, end in pairwise(stage for stage in self._stages.values() if stage.act):
            color = STONE[4] if lock(campaign, end.id, self._chosen.difficulty) else GOLD[6]
            (x0, y0), (x1, y1) = self._place(start.id), self._place(end.id)
            steps = max(1, round(dist((x0, y0), (x1, y1)) / self._zoom / 6))
            # The ends of a road would run over its landmarks.
            for step in (
                range(3, steps - 2) if abs(x1 - x0) > abs(y1 - y0) else range(steps - 5, steps - 2)
            ):
                x, y = (round(between(a, b, step / steps)) // dot for a, b in ((x0, x1), (y0, y1)))
                form.decor += [Fill((x - 2, y - 2, 4, 4), INK), Fill((x - 1, y - 1, 2, 2), color)]

    def _add_landmark(self, form: PixelForm, stage: str) -> Rect:
        grid, campaign, zoom = self.grid, self._campaign_play.campaign, self._zoom
        x, y = self._place(stage)
        pixels = (
            x + _LANDMARK.x * zoom,
            y + _LANDMARK.y * zoom,
            _LANDMARK.w * zoom,
            _LANDMARK.h * zoom,
        )
        rect = Rect([value // grid.dot for value in pixels]).clamp((0, 0, grid.width, grid.height))
        entry = Enter(stage, self._chosen.difficulty)
        is_chosen, why = entry == self._chosen, why_locked(campaign, entry)
        stars = campaign.stars_at(*entry)
        scale = grid.scale_within(16 if grid.is_roomy else 10, ICON_SIZE)
        side = grid.dots(ICON_SIZE * scale)
        tag = centred(
            MAX_STARS * side + 6,
            side + 5,
            Rect(rect.x - 9, rect.bottom - side - 5, rect.w + 18, side + 5),
        )
        form.panel(tag, plates.CHOSEN if is_chosen else plates.OFF if why else plates.PANEL)
        icons = ["lock"] if why else ["star"] * stars + ["star_empty"] * (MAX_STARS - stars)
        for icon, place in zip(icons, cells(tag.inflate(-6, 0), len(icons), gap=0), strict=True):
            form.decor.append(picture(place, art.icon(icon, scale)))
        if is_chosen:
            form.decor.append(Icon(rect.centerx - 8, rect.top - 8, "target", solid=ACCENT))
        name = f"{tr(self._stages[stage].name)}: " + (
            tr("fechada")
            if why
            else tr("{stars} de {max_stars} estrelas", stars=stars, max_stars=MAX_STARS)
        )
        form.spot(stage, rect, name, partial(self._choose, entry), is_chosen)
        return rect

    def _place(self, stage: str) -> tuple[int, int]:
        x, y = MAP_PLACES[stage]
        return self._corner[0] + x * self._zoom, self._corner[1] + y * self._zoom

    def _choose(self, entry: Enter) -> None:
        if entry == self._chosen:
            self.focus_on("enter")
        self._chosen = entry
        if entry.stage != self._stand and not lock(
            self._campaign_play.campaign, entry.stage, NORMAL.id
        ):
            self._came_from, self._stand, self._left_at = self._stand, entry.stage, self.now

    def _enter(self) -> None:
        self._campaign_play.send(self._chosen)
        self._campaign_play.go_on()
