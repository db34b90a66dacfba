"""The lobby: every mode, who is online, and the buttons that open each dialog."""

from functools import partial

from pygame import Rect, Surface

from game.engine.text import msg, tr
from game.engine.ui.choices import Action
from game.engine.ui.compositor import Sprite
from game.jokenghost import art
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.lobby_menu import open_dialog
from game.jokenghost.arena.dialogs.reminders import open_reminders
from game.jokenghost.arena.rules import requests
from game.jokenghost.arena.rules.leagues import league_of
from game.jokenghost.arena.scenes.arena_screen import ArenaScreen
from game.jokenghost.arena.scenes.guide import add_guide_button
from game.jokenghost.arena.scenes.lobby_lists import HistoryDialog, OnlineDialog, add_online_rows
from game.jokenghost.arena.scenes.mode_looks import MODE_LOOKS, ModeLook, add_mode_tile
from game.jokenghost.arena.scenes.player_tags import player_tag
from game.jokenghost.arena.scenes.rooms_dialog import RoomsDialog
from game.jokenghost.arena.scenes.titles import add_title
from game.jokenghost.art import arena_pictures
from game.jokenghost.art.palette import ACCENT, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    paragraph,
    picture,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from game.jokenghost.scenes.pixel_skin.scenery import idle_frame, standing

_DIALOG_BUTTONS = (
    ("deck", msg("Deck"), "cards"),
    ("hunters", msg("Caçadores"), "estaca"),
    ("atelier", msg("Ateliê"), "brush"),
    ("shop", msg("Loja"), "bag"),
    ("missions", msg("Missões"), "scroll"),
    ("ranking", msg("Ranking"), "trophy"),
)


class LobbyScreen(ArenaScreen):
    follows_lobby = True

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        if client.wanted_dialog and not client.login.is_new:
            open_dialog(client, client.wanted_dialog)
        client.wanted_dialog = None
        open_reminders(client)

    def lay_out(self, backdrop: Surface) -> None:
        grid, area = self.grid, self.grid.area
        cut_top(area, grid.touch)
        button = grid.touch + (8 if grid.is_roomy else 2)
        self._stand: Rect | None = None
        self._online: Rect | None = None
        if grid.is_tall:
            self._profile = cut_top(area, max(38, grid.touch + 10))
            self._dialog_buttons = cells(cut_bottom(area, 2 * button + GAP), 3, 2)
            self._links = cells(cut_bottom(area, 2 * button + GAP), 2, 2)
            self._modes = cells(area, 2, 3)
        elif grid.is_roomy:
            self._dialog_buttons = cells(cut_bottom(area, button, 2 * GAP), 6)
            left, right = cut_left(area, 140, 2 * GAP), cut_right(area, 136, 2 * GAP)
            self._profile, self._stand = cut_bottom(left, 42), left
            self._links = cells(cut_bottom(right, 4 * (grid.touch + 2 + GAP) - GAP), 1, 4)
            self._online = right
            self._modes = cells(area, 2, 3, gap=2 * GAP)
        else:
            # The profile and four links may need all the height at the side.
            is_low = area.h - button < 5 * (grid.touch + GAP)
            side = cut_right(area, 104) if is_low else Rect(0, 0, 0, 0)
            self._dialog_buttons = cells(cut_bottom(area, button), 6)
            side = side or cut_right(area, 104)
            self._profile = cut_top(side, max(grid.touch, side.h - 4 * (button + GAP)))
            self._links = cells(side, 1, 4)
            self._modes = cells(area, 3, 2)
        art.paint_backdrop(backdrop, "arena", grid.zoom, grid.pixels[1] * 11 // 20)

    def scenery(self) -> list[Sprite]:
        if self._stand is None:
            return []
        grid = self.grid
        scale = min(grid.zoom + 1, grid.scale_within(self._stand.w, 70))
        x, feet = self._stand.centerx * grid.dot, self._stand.bottom * grid.dot - 16 * scale
        ground = art.platform("arena", scale - (scale > 1), is_small=True)
        hunter = idle_frame(self.client.hunter, scale, self.idle)
        return [standing(ground, x, feet + 11 * scale), standing(hunter, x, feet)]

    def build(self, form: PixelForm) -> None:
        client, shell, grid = self.client, self.shell, self.grid
        self._add_header(form)
        self._add_profile(form)
        form.hideable.add("profile")
        for (mode, mode_look), rect in zip(MODE_LOOKS.items(), self._modes, strict=True):
            self._add_mode(form, rect, mode, mode_look)
        online = client.lobby["online"]
        if self._online:
            room = form.panel(self._online, padding=4)
            title = cut_top(room, 14, 2)
            form.text(
                "count",
                title,
                tr("Online agora: {online}", online=online),
                ACCENT,
                "centre",
                role="heading",
            )
            add_online_rows(form, client, room, client.lobby["players"][: (room.h + 2) // 28], 26)
        links: tuple[tuple[str, str, str, Action], ...] = (
            (
                "online",
                tr("Online: {online}", online=online),
                "eye",
                lambda: shell.open(OnlineDialog(client)),
            ),
            ("training", tr("Treino"), "book", client.training.open_menu),
            ("room", tr("Sala privada"), "link", lambda: shell.open(RoomsDialog(client))),
            ("history", tr("Reprises"), "clock", lambda: shell.open(HistoryDialog(client))),
        )
        for (key, label, icon, action), rect in zip(links, self._links, strict=True):
            long, short = label, tr("Sala") if key == "room" else label.split()[0]
            if key == "online" and self._online:
                long, short = tr("Assistir partidas"), tr("Assistir")
            shown = long if width_of(long) <= rect.w - 6 else short
            name = tr("{label}. Assistir partidas", label=label) if key == "online" else label
            form.button(key, rect, shown, action, icon, name=name)
        for (key, label, icon), rect in zip(_DIALOG_BUTTONS, self._dialog_buttons, strict=True):
            form.button(key, rect, tr(label), partial(open_dialog, client, key), icon)
        if self._stand:
            league = league_of(client.profile["trophies"])
            place = Rect(self._stand.topleft, (self._stand.w, 64))
            drawables: list[Drawable] = [
                picture(
                    cut_top(place, 48, 0),
                    arena_pictures.league(league.id, grid.scale_within(48, 32)),
                )
            ]
            drawables += paragraph(
                place, tr("Liga {name}", name=league.name), TEXT, "centre", edge="outline"
            )
            form.figure("league", place, tr("Liga {name}", name=league.name), drawables)
        form.first = next(iter(MODE_LOOKS))

    def _add_header(self, form: PixelForm) -> None:
        profile = self.client.profile
        row = self.add_top_row(form, self.grid.area, tr("Voltar ao menu"), self.go_back)
        for key, icon, count, word in (
            ("ecto", "ecto", profile["ecto"], tr("Ecto")),
            ("trophies", "trophy", profile["trophies"], tr("troféus")),
        ):
            figure = str(count)
            rect = cut_right(row, width_of(figure) + 30)
            form.icon_label(key, rect, icon, figure, f"{figure} {word}")
        add_guide_button(form, cut_right(row, 90 if self.grid.is_roomy else row.h), self.client)
        title = tr("Arena") if self.grid.is_tall else tr("Arena dos Caçadores")
        if width_of(title) <= row.w:
            add_title(form, row, title)
        else:
            form.figure("heading", self._profile, title, role="title")

    def _add_profile(self, form: PixelForm) -> None:
        client, profile = self.client, self.client.profile
        note = tr("Liga {name}", name=league_of(profile["trophies"]).name)
        face = player_tag(client, self.grid, self._profile.inflate(-10, -8), profile, note, ACCENT)
        action, name = (
            partial(open_dialog, client, "profile"),
            tr("Perfil: {name}, {league}", name=profile["name"], league=note),
        )
        form.button("profile", self._profile, name, action, tone=plates.GILDED, face=face)

    def _add_mode(self, form: PixelForm, rect: Rect, mode: str, look: ModeLook) -> None:
        client = self.client
        waiting = client.lobby["waiting"].get(mode, 0)
        queue = tr("{waiting} na fila", waiting=waiting) if waiting else tr("Fila vazia")
        join = partial(client.request, requests.QUEUE({"mode": mode}))
        add_mode_tile(form, mode, rect, look, queue, bool(waiting), join, client.why_not)
