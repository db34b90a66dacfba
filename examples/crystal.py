"""The smallest whole game: a mesh, a button and a saved score."""

from pygame import Rect

from game.engine.descriptor import Game, Launch, SceneFactory
from game.engine.raster.camera import Camera
from game.engine.raster.color import rgb
from game.engine.raster.painter import paint_smooth
from game.engine.raster.pipeline import project
from game.engine.raster.shading import Light
from game.engine.raster.solids import gem, octahedron
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.glass_skin.form import GlassForm
from game.engine.ui.glass_skin.screen import GlassScreen
from game.engine.ui.saved_value import SavedValue
from game.engine.ui.shell import Shell

EDGE = rgb(0xFFF0C8)
CRYSTAL = gem(octahedron(0.7, 1.0, rgb(0xFFA830)), EDGE, 0.1)
LIGHT = Light((0.45, 0.35, 0.45), (0.8, 0.8, 0.7), (-0.6, 0.6, 0.5))


class CrystalScreen(GlassScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.score = SavedValue(shell, "crystal.score", 0)

    def build(self, form: GlassForm) -> None:
        panel = form.centred(300, 130).move(0, self.viewport.height // 4)
        above, row = form.foot(form.panel("panel", panel))
        form.label("score", above, f"Score: {self.score.value}", role="status")
        form.button("polish", row, "Polish", lambda: self.score.set(self.score.value + 1))

    def sprites(self) -> list[Sprite]:
        side = min(self.viewport.width, self.viewport.height) // 2
        camera = Camera(0.35, side / 2, (side / 2, side / 2))
        polygons = project(CRYSTAL.turned(self.idle + self.score.value), camera, LIGHT)
        picture = paint_smooth(polygons, camera, Rect(0, 0, side, side), 2, EDGE)
        return [centred(picture, self.viewport.width / 2, self.viewport.height / 3)]


def load(launch: Launch) -> SceneFactory:
    return Shell(launch.host, launch.stack, CrystalScreen, launch.leave).first_screen


GAME = Game("crystal", "Crystal", load)
