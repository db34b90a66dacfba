"""Labels that several dialogs show: the Ecto balance, and the time until a deadline."""

from pygame import Rect

from game.engine.text import tr
from game.jokenghost.scenes.pixel_skin.drawables import width_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cut_right


def add_ecto(form: PixelForm, row: Rect, ecto: int) -> None:
    """Adds the Ecto balance at the right end of the row, and shrinks the row."""
    place = cut_right(row, width_of(str(ecto)) + 28, 2)
    form.icon_label("purse", place, "ecto", str(ecto), tr("{ecto} de Ecto", ecto=ecto))


def time_left(ends: float, now: float) -> str:
    minutes = max(1, int(ends - now) // 60)
    if minutes >= 48 * 60:
        return tr("{days} dias", days=minutes // (24 * 60))
    return (
        tr("{hours} h {minutes:02} min", hours=minutes // 60, minutes=minutes % 60)
        if minutes >= 60
        else tr("{minutes} min", minutes=minutes)
    )
