"""Waiting in a private room, to play or to watch."""

from functools import partial

from pygame import Rect, Surface

from game.engine.text import msg, tr, tr_in
from game.jokenghost import art
from game.jokenghost.arena import invitations
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.lobby_menu import open_dialog
from game.jokenghost.arena.dialogs.reminders import open_reminders
from game.jokenghost.arena.rules import requests
from game.jokenghost.arena.rules.messages import (
    Place,
    RoomMember,
)
from game.jokenghost.arena.rules.phrases import localize_sentence
from game.jokenghost.arena.scenes.guide import add_guide_button
from game.jokenghost.arena.scenes.player_tags import player_tag
from game.jokenghost.arena.scenes.rooms_dialog import room_name
from game.jokenghost.arena.scenes.titles import bold_title
from game.jokenghost.arena.scenes.waiting_screen import WaitingScreen, copy_text
from game.jokenghost.art.palette import ACCENT, MUTED, SPECTRAL, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Icon,
    height_of,
    paragraph,
    plate,
    width_of,
)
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

_TEAMS = msg("Dupla A"), msg("Dupla B")


class RoomScreen(WaitingScreen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        open_reminders(client)

    def lay_out(self, backdrop: Surface) -> None:
        grid = self.grid
        art.paint_backdrop(backdrop, self.mode_look.stage, grid.zoom, grid.pixels[1] // 2)

    def build(self, form: PixelForm) -> None:
        client, place, grid, area = self.client, self.place, self.grid, self.grid.area
        row = self.add_top_row(form, area, tr("Sair da sala"), self.go_back)
        bold_title(form, row, room_name(place["mode"]))
        rows, button = -(-place["most"] // 2), grid.touch + (6 if grid.is_roomy else 0)
        seats = rows * (40 + GAP)
        invite = 56 + button
        if grid.is_tall:
            area = centred(area.w, invite + seats + 2 * button + 62, area)
            self._add_invite(form, cut_top(area, invite))
        else:
            area = centred(520, max(invite, seats + 28) + button + GAP, area)
        bottom = cut_bottom(area, 2 * button + GAP if grid.is_tall else button)
        start = cut_bottom(bottom, button) if grid.is_tall else cut_right(bottom, bottom.w * 2 // 5)
        if not grid.is_tall:
            self._add_invite(form, cut_left(area, 160 if grid.is_roomy else 132))
        room = form.panel(area, padding=5)
        is_host = place["host"] == client.player
        status = self._status_text(is_host)
        line = cut_bottom(room, height_of(status, room.w))
        form.text("news", line, status, SPECTRAL, "centre", role="status")
        self._add_seats(form, cells(room, 2, rows), is_host)
        self._add_actions(form, bottom, start, is_host)

    def _status_text(self, is_host: bool) -> str:
        return _next_step(self.place, is_host)

    def _add_actions(self, form: PixelForm, bottom: Rect, start: Rect, is_host: bool) -> None:
        client = self.client
        add_guide_button(form, cut_left(bottom, bottom.h), client)
        deck, hunters = cells(bottom, 2)
        form.button("deck", deck, tr("Deck"), partial(open_dialog, client, "deck", "lent"), "cards")
        form.button(
            "hunters",
            hunters,
            tr("Caçadores"),
            partial(open_dialog, client, "hunters", "lent"),
            "estaca",
        )
        why_not = _why_not_start(self.place) if is_host else tr("Só o anfitrião começa a partida.")
        begin = partial(client.request, requests.ROOM_START({}))
        why_not = client.why_not or why_not
        form.button(
            "start",
            start,
            tr("Começar"),
            begin,
            "swords",
            plates.PRIMARY,
            why_not=why_not,
            is_costly=True,
        )
        form.first = "start"

    def _add_invite(self, form: PixelForm, rect: Rect) -> None:
        code, room = self.place["code"], form.panel(rect, plates.GILDED)
        copy_code, copy_link = cells(cut_bottom(room, self.grid.touch), 2)
        size = max(1, min(4, room.w // width_of(code), (room.h - 12) // 12))
        room = centred(room.w, 12 + 12 * size, room)
        drawables = paragraph(cut_top(room, 12, 0), tr("Código da sala"), TEXT, "centre")
        drawables += paragraph(room, code, ACCENT, "centre", size, "shadow")
        form.figure("code", rect, tr("Código da sala: {code}", code=code), drawables)
        copy = partial(copy_text, self.client, code, tr("Código copiado."))
        form.button("copy", copy_code, tr("Copiar"), copy, "copy", name=tr("Copiar o código"))
        page = self.link_page
        invitation = invitations.to_room(page, self.client.server or "", code)
        copy = partial(copy_text, self.client, invitation, tr("Convite copiado. Mande a um amigo!"))
        name = tr("Copiar o link") if page else tr("Copiar o convite")
        form.button(
            "link", copy_link, tr("Link") if page else tr("Convite"), copy, "link", name=name
        )

    def _add_seats(self, form: PixelForm, places: list[Rect], is_host: bool) -> None:
        place, members = self.place, self.place["members"]
        has_teams = place["mode"] == "duplas"
        if has_teams:
            # A column for each team. A team's extra player is listed in the other column.
            free, seated = list(range(len(places))), {}
            for member in members:
                index = min(free, key=lambda index: index % 2 != member["team"])
                seated[index] = member
                free.remove(index)
        else:
            seated = dict(enumerate(members))
        for index, rect in enumerate(places[: place["most"]]):
            if index in seated:
                self._add_member(form, rect, seated[index], has_teams, is_host)
            else:
                drawables = [
                    plate(rect, plates.WELL),
                    *paragraph(rect, tr("Vaga livre"), MUTED, "centre"),
                ]
                form.figure(f"free{index}", rect, tr("Vaga livre"), drawables)

    def _add_member(
        self, form: PixelForm, rect: Rect, member: RoomMember, has_teams: bool, is_host: bool
    ) -> None:
        client, key, room = self.client, f"member{member['player']}", rect.inflate(-8, -6)
        leads = member["player"] == self.place["host"]
        note = (
            tr(_TEAMS[member["team"]]) if has_teams else tr("Anfitrião") if leads else tr("Na sala")
        )
        note = note if member["online"] else tr("Caiu…")
        drawables: list[Drawable] = []
        if leads and room.w > 110:
            drawables.append(Icon(cut_right(room, 16).x, rect.centery - 8, "crown"))
        drawables += player_tag(client, self.grid, room, member, note)
        tone = plates.SIGN_TONES[1 + member["team"]] if has_teams else plates.OFFER
        if has_teams and is_host:
            move = partial(
                client.request,
                requests.ROOM_TEAM({"player": member["player"], "team": 1 - member["team"]}),
            )
            name = tr("{name}: {note}. Trocar de dupla", name=member["name"], note=note)
            form.button(key, rect, name, move, tone=tone, face=drawables, why_not=client.why_not)
        else:
            form.figure(key, rect, f"{member['name']}: {note}", [plate(rect, tone), *drawables])


class WatchRoomScreen(RoomScreen):
    """A room as a spectator sees it, until its match starts."""

    @property
    def place(self) -> Place:
        return self.client.spectator.room or self.client.place

    def go_back(self) -> None:
        self.client.spectator.stop()

    def _status_text(self, is_host: bool) -> str:
        return tr("Você vai assistir. Esperando a partida começar…")

    def _add_actions(self, form: PixelForm, bottom: Rect, start: Rect, is_host: bool) -> None:
        client, place = self.client, self.place
        add_guide_button(form, cut_left(bottom, bottom.h), client)
        form.button("stop", bottom, tr("Parar de assistir"), self.go_back, "cross")
        is_full = len(place["members"]) >= place["most"]
        why_not = tr("A sala está cheia.") if is_full else client.why_not
        join = partial(client.join_room, place["code"])
        form.button(
            "join", start, tr_in("room", "Entrar"), join, "swords", plates.PRIMARY, why_not=why_not
        )
        form.first = "stop"


def _why_not_start(place: Place) -> str | None:
    reason = place["cannot_start"]
    return reason and localize_sentence(reason, place.get("cannot_start_phrase"))


def _next_step(place: Place, is_host: bool) -> str:
    if len(place["members"]) < place["least"]:
        return f"{_why_not_start(place)} {tr('Mande o código a alguém!')}"
    if not is_host:
        return _why_not_start(place) or tr("Esperando o anfitrião começar.")
    status = _why_not_start(place) or tr("Tudo pronto!")
    return (
        tr("{news} Escolha alguém para trocar de dupla.", news=status)
        if place["mode"] == "duplas"
        else status
    )
