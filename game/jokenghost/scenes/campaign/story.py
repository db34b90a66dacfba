"""A story scene, played on the backdrop of its stage by those who have spoken so far."""

from pygame import Rect, Surface

from game.engine.raster.color import mixed
from game.engine.raster.images import ADD, opaque_surface
from game.engine.text import tr
from game.engine.ui.compositor import Sprite
from game.jokenghost import art
from game.jokenghost.art.catalog import GROUND_ROW, HORIZON, HUNTER_BACK, MONSTERS
from game.jokenghost.art.palette import ACCENT, STONE
from game.jokenghost.content.stages import ACT_NAMES
from game.jokenghost.content.story import STORY
from game.jokenghost.rules.commands import MarkSeen
from game.jokenghost.scenes.campaign.play import CampaignPlay
from game.jokenghost.scenes.dialogs.conversation import Conversation, conversation_box
from game.jokenghost.scenes.pixel_skin.drawables import Align, paragraph
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import MARGIN
from game.jokenghost.scenes.pixel_skin.scenery import idle_frame, shadow, standing
from game.jokenghost.scenes.screen import PixelScreen

FINALE = "final"
_MOST_ON_STAGE = 2
# Light to add: high in the sky, at the horizon, and on the ground.
_ZENITH, _DAYBREAK, _MEADOW = (40, 70, 120), (190, 105, 20), (48, 52, 4)
# In pixels of the art.
_BAND, _SKY, _FIELD = 6, 150, 36


class StoryScreen(PixelScreen):
    def __init__(self, campaign_play: CampaignPlay, scene: str) -> None:
        super().__init__(campaign_play.shell)
        self._campaign_play = campaign_play
        self._scene = scene
        visit = campaign_play.campaign.visit
        self._stage = visit.ruleset.stages[visit.stage] if visit and scene != FINALE else None
        self._conversation = Conversation(self.shell, STORY[scene], self._finish)
        self.shell.open(self._conversation, is_beneath=True)

    @property
    def music(self) -> str:
        return "conto"

    def lay_out(self, backdrop: Surface) -> None:
        grid, stage = self.grid, self._stage
        floor = conversation_box(grid).top
        self._scale = min(grid.zoom, grid.scale_within(floor - 20, GROUND_ROW))
        self._hunter_feet = (floor + (4 if grid.is_tall else 8)) * grid.dot
        self._feet = (floor - (floor * 3 // 10 if grid.is_tall else floor // 14)) * grid.dot
        frame = tr("Epílogo") if self._scene == FINALE else tr("Prólogo")
        act, place = (
            (tr(ACT_NAMES[stage.act]), tr(stage.name)) if stage else (frame, tr("Vila Sossego"))
        )
        top = grid.corner().bottom + 8 if grid.is_tall else MARGIN
        width = grid.area.w - 4 if grid.is_tall else grid.corner(2).left - MARGIN - 6
        row = Rect(MARGIN + 2, top, width, 12)
        align: Align = "centre" if grid.is_tall else "left"
        drawables = paragraph(row, act, STONE[6], align, edge="outline")
        drawables += paragraph(
            Rect(row.x, row.y + 10, row.w, 24), place, ACCENT, align, 2, "outline"
        )
        self._heading = Rect(row.topleft, (row.w, 34)), f"{act}: {place}", drawables
        horizon = self._feet - 24 * self._scale
        art.paint_backdrop(backdrop, stage.id if stage else "menu", grid.zoom, horizon)
        if self._scene == FINALE:
            top = art.backdrop_corner(grid.zoom, grid.pixels, horizon)[1]
            _bring_dawn(backdrop, top + HORIZON * grid.zoom, grid.zoom)

    def build(self, form: PixelForm) -> None:
        """Adds nothing: the conversation is a dialog, which stays open over this screen."""

    def add_common_widgets(self, form: PixelForm) -> None:
        if self.shell.dialog is self._conversation:
            form.figure("place", *self._heading, "title")
        super().add_common_widgets(form)

    def scenery(self) -> list[Sprite]:
        grid, scale, width = self.grid, self._scale, self.grid.pixels[0]
        spoken = STORY[self._scene][: self._conversation.index + 1]
        cast = list(dict.fromkeys(line.speaker for line in spoken if line.speaker in MONSTERS))
        cast = cast[-_MOST_ON_STAGE:]
        middle = width // 2 if grid.is_tall else width * 2 // 3
        sprites = []
        for index, name in enumerate(cast):
            x = middle + (2 * index + 1 - len(cast)) * 34 * scale
            # Only the speaker moves, which shows who it is.
            image = idle_frame(name, scale, self.idle * (name == self._conversation.line.speaker))
            sprites += [shadow(x, self._feet, scale), standing(image, x, self._feet)]
        hunter = idle_frame(
            HUNTER_BACK,
            scale + max(grid.is_tall, scale // 3),
            self.idle,
            self._campaign_play.campaign.skin,
        )
        x = width * 3 // 4 if grid.is_tall else width // 3
        return [*sprites, standing(hunter, x, self._hunter_feet)]

    def _finish(self) -> None:
        self._campaign_play.send(MarkSeen(self._scene))
        self._campaign_play.go_on()


def _bring_dawn(night: Surface, horizon: int, zoom: int) -> None:
    """Turns a night backdrop into dawn by adding bands of light. The moon becomes the sun."""
    band = opaque_surface((night.width, _BAND * zoom))
    for y in range(0, night.height, band.height):
        far, reach = (_ZENITH, _SKY) if y < horizon else (_MEADOW, _FIELD)
        band.fill(mixed(_DAYBREAK, far, min(1.0, abs(y - horizon) / (reach * zoom))))
        night.blit(band, (0, y), special_flags=ADD)
