"""Private rooms: opening or joining one, and waiting in it."""

from functools import partial

from pygame import Rect, Surface

from game.engine.host.address import room_link
from game.engine.text import msg, tr
from game.engine.ui.dialog import Question
from game.engine.ui.field import Field
from game.jokenghost import art
from game.jokenghost.arena.client import Client, Json
from game.jokenghost.arena.dialogs.base import ArenaDialog
from game.jokenghost.arena.dialogs.deck import DeckDialog
from game.jokenghost.arena.dialogs.hunters import HuntersDialog
from game.jokenghost.arena.dialogs.reminders import open_reminders
from game.jokenghost.arena.rules.phrases import worded
from game.jokenghost.arena.scenes.base import ArenaScreen
from game.jokenghost.arena.scenes.guide import add_guide_button
from game.jokenghost.arena.scenes.parts import MODE_LOOKS, bold_title, look_of_mode, tag
from game.jokenghost.art.palette import ACCENT, MUTED, SPECTRAL, TEXT
from game.jokenghost.scenes.pixel_skin import plates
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
from game.jokenghost.scenes.pixel_skin.marks import (
    Icon,
    Mark,
    height_of,
    paragraph,
    plate,
    width_of,
)

_TEAMS = msg("Dupla A"), msg("Dupla B")


class WaitingScreen(ArenaScreen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.mode_look = look_of_mode(client.place["mode"])

    @property
    def is_current(self) -> bool:
        return super().is_current and look_of_mode(self.client.place["mode"]) == self.mode_look

    def go_back(self) -> None:
        if self.client.is_online:
            self.client.request("leave")
        else:
            self.client.leave()


class RoomScreen(WaitingScreen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        open_reminders(client)

    def lay_out(self, backdrop: Surface) -> None:
        grid = self.grid
        art.paint_backdrop(backdrop, self.mode_look.stage, grid.zoom, grid.pixels[1] // 2)

    def build(self, form: PixelForm) -> None:
        client, place, grid, area = self.client, self.client.place, self.grid, self.grid.area
        row = self.add_top_row(form, area, tr("Sair da sala"), self.go_back)
        bold_title(form, row, _room_name(place["mode"]))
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
        news = _next_step(place, is_host)
        line = cut_bottom(room, height_of(news, room.w))
        form.text("news", line, news, SPECTRAL, "centre", role="status")
        self._add_seats(form, cells(room, 2, rows), is_host)
        add_guide_button(form, cut_left(bottom, bottom.h), client)
        deck, hunters = cells(bottom, 2)
        form.button("deck", deck, tr("Deck"), partial(self._equip, DeckDialog), "cards")
        form.button(
            "hunters", hunters, tr("Caçadores"), partial(self._equip, HuntersDialog), "estaca"
        )
        why_not = _cannot_start(place) if is_host else tr("Só o anfitrião começa a partida.")
        begin = partial(client.request, "room_start")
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
        code, room = self.client.place["code"], form.panel(rect, plates.GILDED)
        copy_code, copy_link = cells(cut_bottom(room, self.grid.touch), 2)
        size = max(1, min(4, room.w // width_of(code), (room.h - 12) // 12))
        room = centred(room.w, 12 + 12 * size, room)
        marks = paragraph(cut_top(room, 12, 0), tr("Código da sala"), TEXT, "centre")
        marks += paragraph(room, code, ACCENT, "centre", size, "shadow")
        form.figure("code", rect, tr("Código da sala: {code}", code=code), marks)
        link = room_link(self.shell.host.page_address or f"{self.client.server}/", code)
        for key, place, label, name, copied, text in (
            ("copy", copy_code, tr("Código"), tr("Copiar o código"), tr("Código copiado."), code),
            ("link", copy_link, tr("Link"), tr("Copiar o link"), tr("Link copiado."), link),
        ):
            copy = partial(self._copy, label, copied, text)
            shown = tr("Copiar") if key == "copy" else label
            form.button(key, place, shown, copy, key, name=name)

    def _add_seats(self, form: PixelForm, places: list[Rect], is_host: bool) -> None:
        place, members = self.client.place, self.client.place["members"]
        has_teams = place["mode"] == "duplas"
        if has_teams:
            # A column for each team. One too many for a team takes a place in the other's.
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
                marks = [
                    plate(rect, plates.WELL),
                    *paragraph(rect, tr("Vaga livre"), MUTED, "centre"),
                ]
                form.figure(f"free{index}", rect, tr("Vaga livre"), marks)

    def _add_member(
        self, form: PixelForm, rect: Rect, member: Json, has_teams: bool, is_host: bool
    ) -> None:
        client, key, room = self.client, f"member{member['player']}", rect.inflate(-8, -6)
        leads = member["player"] == client.place["host"]
        note = (
            tr(_TEAMS[member["team"]]) if has_teams else tr("Anfitrião") if leads else tr("Na sala")
        )
        note = note if member["online"] else tr("Caiu…")
        marks: list[Mark] = []
        if leads and room.w > 110:
            marks.append(Icon(cut_right(room, 16).x, rect.centery - 8, "crown"))
        marks += tag(client, self.grid, room, member, note)
        tone = plates.SIGN_TONES[1 + member["team"]] if has_teams else plates.OFFER
        if has_teams and is_host:
            move = partial(
                client.request,
                "room_team",
                {"player": member["player"], "team": 1 - member["team"]},
            )
            name = tr("{name}: {note}. Trocar de dupla", name=member["name"], note=note)
            form.button(key, rect, name, move, tone=tone, face=marks, why_not=client.why_not)
        else:
            form.figure(key, rect, f"{member['name']}: {note}", [plate(rect, tone), *marks])

    def _equip(self, kind: type[DeckDialog | HuntersDialog]) -> None:
        self.shell.open(window := kind(self.client))
        window.choose_tab("lent")

    def _copy(self, label: str, copied: str, text: str) -> None:
        if self.shell.host.copy(text):
            self.shell.say(copied)
        else:
            self.shell.open(Question(label, tr("Não deu para copiar. Anote:\n{text}", text=text)))


class RoomsDialog(ArenaDialog):
    title = msg("Sala privada")

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._code = Field("", 12, tr("Código da sala"), "code")

    def build(self, form: PixelForm) -> None:
        grid, modes = form.grid, [mode for mode in MODE_LOOKS if mode != "ranqueada"]
        columns, rows = (1, 5) if grid.is_tall else (3, 2)
        button = grid.touch + GAP + 2
        height = 30 + (rows + 1 + grid.is_tall) * button
        area = form.frame(self, 220 if grid.is_tall else 370, height, "link")
        form.text("have", cut_top(area, 12, 2), tr("Recebeu um código?"), ACCENT, role="heading")
        row = cut_top(area, grid.touch)
        field = row if grid.is_tall else cut_left(row, row.w // 2)
        join, watch = cells(cut_top(area, grid.touch) if grid.is_tall else row, 2)
        why_not = self.why_not if self._code.text.strip() else tr("Digite o código da sala.")
        form.field("code", field, tr("Código da sala"), self._code, self._join, why_not)
        form.button(
            "join", join, tr("Entrar"), self._join, "check", plates.PRIMARY, why_not=why_not
        )
        form.button("watch", watch, tr("Assistir"), self._watch, "eye", why_not=why_not)
        form.text("new", cut_top(area, 14, 2), tr("Ou abra a sua sala:"), ACCENT, role="heading")
        for mode, rect in zip(modes, cells(area, columns, rows), strict=False):
            mode_look, create = MODE_LOOKS[mode], partial(self.ask, "room_create", {"mode": mode})
            label = _room_name(mode)
            name = tr("Abrir sala: {mode}", mode=label)
            form.button(
                mode,
                rect,
                label,
                create,
                mode_look.icon,
                mode_look.tone,
                name=name,
                why_not=self.why_not,
            )
        form.first = "code"

    def _join(self) -> None:
        self.ask("room_join", {"code": self._code.text})

    def _watch(self) -> None:
        self.client.watch({"code": self._code.text})


def _cannot_start(place: Json) -> str | None:
    reason: str | None = place["cannot_start"]
    return reason and worded(reason, place.get("cannot_start_phrase"))


def _room_name(mode: str) -> str:
    return tr("Duelo") if mode == "casual" else tr(look_of_mode(mode).name)


def _next_step(place: Json, is_host: bool) -> str:
    if len(place["members"]) < place["least"]:
        return f"{_cannot_start(place)} {tr('Mande o código a alguém!')}"
    if not is_host:
        return _cannot_start(place) or tr("Esperando o anfitrião começar.")
    news: str = _cannot_start(place) or tr("Tudo pronto!")
    return (
        tr("{news} Escolha alguém para trocar de dupla.", news=news)
        if place["mode"] == "duplas"
        else news
    )
