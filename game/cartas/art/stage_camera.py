"""The camera of every stage, and the row of the window on which creatures stand."""

from game.clearing.world import ELEVATION
from game.engine.host.viewport import Viewport
from game.engine.raster.camera import Camera


def feet_row(viewport: Viewport) -> int:
    return round(viewport.height * (0.38 if viewport.height > viewport.width else 0.52))


def stage_camera(viewport: Viewport) -> Camera:
    """The same on every screen, so that the backdrop is painted once for a window."""
    is_upright = viewport.height > viewport.width
    zoom = max(viewport.width / (12.5 if is_upright else 24), viewport.height / 27)
    # Creatures stand on the far half of the floor, which leaves the scenery in sight above them.
    return Camera(ELEVATION, zoom, (viewport.width // 2, round(feet_row(viewport) + 1.7 * zoom)))
