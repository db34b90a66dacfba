"""The Ateliê, where a player draws an avatar."""

from functools import partial

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.compositor import Sprite, box_of
from game.engine.ui.dragging import Drag
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.dialogs.cards_and_avatars import framed_avatar
from game.jokenghost.arena.dialogs.drawing_board import DrawingBoard, Tool
from game.jokenghost.arena.dialogs.sketch import EMPTY
from game.jokenghost.arena.local_profile import ProfileEdit
from game.jokenghost.art.arena_pictures import DRAWING_SIZE, PAINTS
from game.jokenghost.art.palette import ACCENT, INK, MUTED, WHITE
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import Fill, height_of, paragraph
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, centred, cut_bottom, cut_left, cut_top

_TOOLS: dict[Tool, str] = {
    "pencil": msg("Lápis"),
    "bucket": msg("Balde"),
    "eraser": msg("Borracha"),
    "dropper": msg("Conta-gotas"),
}
_NOTHING_TO = {
    "undo": msg("Não há o que desfazer."),
    "redo": msg("Não há o que refazer."),
    "trash": msg("Não há o que limpar."),
}
_KEYS = msg(
    "Setas: mover, Espaço: pintar, 1–4: ferramenta, C: cor, M: espelho, Z: desfazer, Y: refazer"
)
_FINGER = msg("Escolha uma cor, e arraste pela tela para desenhar o seu avatar.")
_COLUMNS = 8
_RIM = 3


class Atelier(ArenaDialog):
    title = msg("Ateliê")
    music = "atelie"

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.board = DrawingBoard(self._saved)
        self._dot = 1
        client.editors.append(self)

    @property
    def _saved(self) -> bytes:
        return bytes(self.client.profile["drawing"] or EMPTY)

    @property
    def unsaved(self) -> str | None:
        is_safe = self.board.sketch.pixels in (self._saved, EMPTY)
        return None if is_safe else tr("O desenho ainda não foi salvo.")

    def key(self, name: str) -> bool:
        board, sketch = self.board, self.board.sketch
        match name:
            case "1" | "2" | "3" | "4":
                board.tool = list(_TOOLS)[int(name) - 1]
            case "c":
                board.choose_paint((board.paint + 1) % len(PAINTS))
            case "m":
                self._toggle_mirror()
            case "z" | "undo":
                sketch.undo()
            case "y" | "redo":
                sketch.redo()
            case _:
                return (self.focused == "board" and board.step(name)) or super().key(name)
        return True

    def drag(self, drag: Drag) -> bool:
        """A stroke shows through `sprites`, so the widgets are built again only at its end."""
        self.board.drag(drag)
        return not self.board.is_held

    def sprites(self, idle: float) -> list[Sprite]:
        return self.board.sprites(self._dot, self.focused == "board")

    def build(self, form: PixelForm) -> None:
        grid = form.grid
        self._dot, step = grid.icon_scale, grid.touch + 2
        rows = len(PAINTS) // _COLUMNS
        if grid.is_tall:
            area = form.frame(self, max(262, _COLUMNS * step), 300 + (rows + 3) * step, "brush")
            # The paints may need the dialog's padding to be as large as a finger.
            area.inflate_ip(max(0, min(8, _COLUMNS * grid.touch - area.w)), 0)
            side = min(area.w, area.h - (rows + 2) * step - 14)
            canvas = cut_top(area, side)
        else:
            width = max(250, _COLUMNS * step)
            area = form.frame(self, 270 + width, max(262, (rows + 3) * step), "brush")
            canvas = cut_left(area, min(area.h, area.w - _COLUMNS * step - 4), 4)
        self._add_board(form, canvas)
        step = max(step, min(area.w // _COLUMNS, (area.h - 16) // (rows + 2)))
        gap = int(area.w + 1 >= _COLUMNS * (grid.touch + 1))
        self._add_tools(form, cells(cut_top(area, step - 2, 2), _COLUMNS, 1, gap))
        self._add_paints(form, cells(cut_top(area, rows * (step - 1), 1), _COLUMNS, rows, gap))
        self._add_foot(form, area)
        form.first = "board"

    def _add_board(self, form: PixelForm, canvas: Rect) -> None:
        board, dot = self.board, form.grid.dot
        side = max(1, (min(canvas.size) - 2 * _RIM) * dot // DRAWING_SIZE) * DRAWING_SIZE
        board.box = Rect(0, 0, side, side)
        board.box.center = Rect(form.grid.box(canvas)).center
        outer = form.grid.dots(side) + 2 * _RIM
        rim = centred(outer, outer, canvas)
        form.panel(rim, plates.WELL)
        column, row = board.cursor
        paint = list(PAINTS)[board.sketch.paint_at(board.cursor)]
        name = tr(
            "Tela de desenho: coluna {column}, linha {row}, {paint}",
            column=column + 1,
            row=row + 1,
            paint=paint,
        )
        form.spot("board", rim, name, board.press, drags=True)

    def _add_tools(self, form: PixelForm, places: list[Rect]) -> None:
        board, sketch = self.board, self.board.sketch
        for (tool, name), rect in zip(_TOOLS.items(), places, strict=False):
            choose = partial(setattr, board, "tool", tool)
            form.button(tool, rect, "", choose, tool, name=tr(name), is_chosen=tool == board.tool)
        mirror, *rest = places[len(_TOOLS) :]
        toggle, is_on = self._toggle_mirror, sketch.is_mirrored
        form.button("mirror", mirror, "", toggle, "mirror", name=tr("Espelho"), is_chosen=is_on)
        for rect, (key, name, action, can) in zip(
            rest,
            (
                ("undo", tr("Desfazer"), sketch.undo, sketch.can_undo),
                ("redo", tr("Refazer"), sketch.redo, sketch.can_redo),
                ("trash", tr("Limpar"), sketch.clear, sketch.pixels != EMPTY),
            ),
            strict=True,
        ):
            why_not = None if can else tr(_NOTHING_TO[key])
            form.button(key, rect, "", action, key, name=name, why_not=why_not)

    def _add_paints(self, form: PixelForm, places: list[Rect]) -> None:
        for paint, ((name, color), rect) in enumerate(zip(PAINTS.items(), places, strict=True)):
            is_chosen = paint == self.board.paint
            face = [Fill(box_of(rect.inflate(-6, -6)), color)]
            if is_chosen:
                face += [
                    Fill(box_of(centred(side, side, rect)), ink)
                    for side, ink in ((8, INK), (4, WHITE))
                ]
            form.button(
                f"paint{paint}",
                rect,
                tr("Cor: {name}", name=name),
                partial(self.board.choose_paint, paint),
                tone=plates.OFFER,
                face=face,
                is_chosen=is_chosen,
            )

    def _add_foot(self, form: PixelForm, area: Rect) -> None:
        board, grid, profile = self.board, form.grid, self.client.profile
        hint = tr(_FINGER) if grid.is_tall else tr(_KEYS).replace(": ", ":\u00a0")
        pixels, keys = board.sketch.pixels, height_of(hint, area.w)
        if area.h >= keys + grid.touch + 30:
            form.text("keys", cut_bottom(area, keys), hint, MUTED, "centre")
        area = centred(area.w, max(64, grid.touch + 14), area)
        preview = cut_left(area, min(area.h, area.w // 3), 4)
        avatar = framed_avatar(grid, preview, pixels, profile["card"]["frame"])
        form.figure("preview", preview, tr("Prévia do avatar"), [avatar])
        why_not = self.why_not_save
        if pixels == EMPTY:
            why_not = tr("Desenhe algo primeiro.")
        elif pixels == self._saved and profile["face"] is None:
            why_not = tr("Este desenho já é o seu avatar.")
        save = cut_bottom(area, max(grid.touch, area.h // 2), 0)
        state = f"{tr(_TOOLS[board.tool])}: {tr(list(PAINTS)[board.paint])}"
        state = tr(_TOOLS[board.tool]) if board.tool in ("eraser", "dropper") else state
        state += f" · {tr('espelho')}" * board.sketch.is_mirrored
        form.figure("state", area, state, paragraph(area, state, ACCENT, "centre"), "status")
        label = tr("Salvar e usar")
        form.button("save", save, label, self._save, "check", plates.PRIMARY, why_not=why_not)

    def _toggle_mirror(self) -> None:
        self.board.sketch.is_mirrored = not self.board.sketch.is_mirrored

    def _save(self) -> None:
        edit = ProfileEdit(drawing=tuple(self.board.sketch.pixels))
        self.save(edit, tr("Desenho salvo. Este é o seu avatar."))
