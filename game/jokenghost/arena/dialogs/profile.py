"""The player's profile: name, record, avatar and account."""

from functools import partial
from typing import Literal

from pygame import Rect

from game.engine.text import msg, tr, tr_plural, translated
from game.engine.ui.text_field import Field
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.account import add_account
from game.jokenghost.arena.dialogs.atelier import Atelier
from game.jokenghost.arena.dialogs.cards_and_avatars import (
    avatar_drawable,
    badge_drawable,
    framed_avatar,
)
from game.jokenghost.arena.dialogs.labels import time_left
from game.jokenghost.arena.dialogs.recovery import as_owner
from game.jokenghost.arena.dialogs.shop import ShopDialog, how_to_get
from game.jokenghost.arena.dialogs.tabs import TabbedDialog
from game.jokenghost.arena.rules import account_requests
from game.jokenghost.arena.rules.account_requests import OwnerProof
from game.jokenghost.arena.rules.cosmetics import FRAMES
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.leagues import LEAGUES
from game.jokenghost.arena.rules.names import LONGEST_NAME, name_fault
from game.jokenghost.arena.rules.profile_types import SeasonView
from game.jokenghost.art import arena_pictures
from game.jokenghost.art.palette import ACCENT, MUTED, SPECTRAL
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import Drawable, Icon, gauge, paragraph, plate
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, centred, cut_left, cut_right, cut_top

_FIGURES: dict[Literal["wins", "losses", "draws", "best"], str] = {
    "wins": msg("Vitórias"),
    "losses": msg("Derrotas"),
    "draws": msg("Empates"),
    "best": msg("Recorde"),
}
_TABS = {"record": msg("Ficha"), "avatar": msg("Avatar"), "account": msg("Conta")}


class ProfileDialog(TabbedDialog):
    title = msg("Perfil")
    tab = "record"

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._name = Field(client.profile["name"], LONGEST_NAME)
        self.ask(account_requests.PROFILE({}), otherwise=lambda _: None)

    def build(self, form: PixelForm) -> None:
        grid = form.grid
        size = (280, 330 + 3 * grid.touch) if grid.is_tall else (450, 130 + 3 * grid.touch)
        area = form.frame(self, *size, "smile")
        self.add_tabs(form, cut_top(area, grid.touch, 4), _TABS)
        if self.tab == "record":
            self._add_record(form, area)
        elif self.tab == "avatar":
            self._add_avatars(form, area)
        else:
            add_account(self, form, area)

    def _add_record(self, form: PixelForm, area: Rect) -> None:
        grid, profile = form.grid, self.client.profile
        portrait = cut_top(area, area.h // 3) if grid.is_tall else cut_left(area, area.w // 4, 6)
        form.figure(
            "avatar", portrait, tr("Seu avatar"), [avatar_drawable(grid, portrait, profile["card"])]
        )
        row, text = cut_top(area, grid.touch), self._name.text
        fault = (
            tr("Este já é o seu nome.")
            if text == profile["name"]
            else translated(name_fault(text) or "")
        )
        why_not = fault or self.why_not
        save = cut_right(row, max(64, grid.touch))
        form.field("name", row, tr("Nome"), self._name, self._rename, why_not)
        form.button("rename", save, tr("Renomear"), self._rename, why_not=why_not)
        self._add_league(form, cut_top(area, 48 if area.h > 130 else 34, 1))
        columns, rows = (2, 2) if grid.is_tall else (4, 1)
        places = cells(cut_top(area, rows * (38 if grid.is_tall else 28)), columns, rows)
        for (key, label), rect in zip(_FIGURES.items(), places, strict=True):
            lines = centred(rect.w, 22, rect)
            shown = paragraph(cut_top(lines, 11, -1), str(profile[key]), ACCENT, "centre")
            shown += paragraph(lines, tr(label), MUTED, "centre")
            form.figure(
                key, rect, f"{tr(label)}: {profile[key]}", [plate(rect, plates.WELL), *shown]
            )
        season = _season(profile["season"], self.client.now)
        form.text("season", area, season, SPECTRAL, "centre")

    def _add_league(self, form: PixelForm, rect: Rect) -> None:
        trophies, key = self.client.profile["trophies"], self.client.profile["league"]
        league = LEAGUES[key]
        higher = next((other for other in LEAGUES.values() if other.trophies > trophies), None)
        room = rect.copy()
        drawables = [badge_drawable(form.grid, cut_left(room, 36), arena_pictures.league, key)]
        name = tr_plural(
            "Liga {name}: {n} troféu", "Liga {name}: {n} troféus", trophies, name=league.name
        )
        goal = (
            tr("Mais {trophies} até {name}", trophies=higher.trophies - trophies, name=higher.name)
            if higher
            else tr("A liga mais alta")
        )
        share = (trophies - league.trophies) / (higher.trophies - league.trophies) if higher else 1
        room = centred(room.w, 34, room)
        drawables += paragraph(cut_top(room, 12, 1), name, ACCENT)
        drawables += gauge(cut_top(room, 7, 1), share, ACCENT) + paragraph(room, goal, MUTED)
        form.figure("league", rect, f"{name}. {goal}.", drawables)

    def _add_avatars(self, form: PixelForm, area: Rect) -> None:
        grid, profile = form.grid, self.client.profile
        card = profile["card"]
        columns, rows = (4, (2, 3)) if grid.is_tall else (10, (1, 1))
        step = min(area.w // columns, (area.h - 34) // sum(rows))
        form.text("faces", cut_top(area, 14, 1), tr("Rosto"), ACCENT, role="heading")
        places = cells(cut_top(area, rows[0] * step), columns, rows[0], gap=2)
        faces: list[tuple[str | None, str, str | list[int]]]
        faces = [(key, hunter.name, key) for key, hunter in HUNTERS.items()]
        if profile["drawing"]:
            faces.append((None, tr("Meu desenho"), profile["drawing"]))
        for (key, name, face), rect in zip(faces, places, strict=False):
            drawable = framed_avatar(grid, rect.inflate(-4, -6), face, card["frame"])
            self._add_choice(
                form, rect, "face", key, tr("Rosto: {name}", name=name), [drawable], profile["face"]
            )
        rest = places[len(faces)].unionall(places[len(faces) :])
        form.button("atelier", rest, tr("Ateliê"), self._draw, "brush", plates.PRIMARY)
        form.text("frames", cut_top(area, 14, 1), tr("Moldura"), ACCENT, role="heading")
        places = cells(cut_top(area, rows[1] * step), columns, rows[1], gap=2)
        for key, rect in zip((None, *FRAMES), places, strict=False):
            drawables = [framed_avatar(grid, rect.inflate(-4, -6), card["avatar"], key)]
            name, why_not = (
                tr("Moldura: {name}", name=FRAMES[key].name if key else tr("nenhuma")),
                None,
            )
            if key and key not in profile["frames"]:
                drawables.append(Icon(rect.right - 17, rect.bottom - 17, "lock"))
                why_not = how_to_get(key)
            self._add_choice(form, rect, "frame", key, name, drawables, card["frame"], why_not)
        if area.h >= grid.touch:
            shop = partial(self.client.shell.open, ShopDialog(self.client))
            place = centred(170, grid.touch, area)
            form.button("shop", place, tr("Mais molduras na Loja"), shop, "bag")

    def _add_choice(
        self,
        form: PixelForm,
        rect: Rect,
        part: Literal["face", "frame"],
        key: str | None,
        name: str,
        face: list[Drawable],
        worn: str | None,
        why_not: str | None = None,
    ) -> None:
        wear = account_requests.AVATAR({"face": key} if part == "face" else {"frame": key})
        form.button(
            f"{part}_{key}",
            rect,
            name,
            partial(self.ask, wear),
            tone=plates.OFFER,
            face=face + [Icon(rect.right - 17, rect.bottom - 17, "check")] * (key == worn),
            why_not=why_not or self.client.why_not,
            is_chosen=key == worn,
        )

    def _draw(self) -> None:
        self.client.shell.open(Atelier(self.client))

    def _rename(self) -> None:
        def renamed(_: object) -> None:
            self._name.set(self.client.profile["name"])
            self.client.shell.say(tr("Nome salvo."))

        def send(proof: OwnerProof) -> None:
            self.ask(account_requests.RENAME({"name": name, **proof}), renamed)

        name = self._name.text
        as_owner(self.client, send)


def _season(season: SeasonView, now: float) -> str:
    lines = [tr("A temporada termina em {time}.", time=time_left(season["ends"], now))]
    if league := LEAGUES.get(season["league"] or ""):
        lines.append(tr("Prêmio garantido: {prize}.", prize=_prize(league.ecto, league.frame)))
    else:
        lines.append(tr("Jogue uma Ranqueada para ter direito ao prêmio."))
    if (last := season["last"]) and last["league"] in LEAGUES:
        name = LEAGUES[last["league"]].name
        lines.append(
            tr(
                "Na anterior: Liga {name}, {prize}.",
                name=name,
                prize=_prize(last["ecto"], last["frame"]),
            )
        )
    return "\n".join(lines)


def _prize(ecto: int, frame: str | None) -> str:
    return tr("{ecto} de Ecto e moldura", ecto=ecto) if frame else tr("{ecto} de Ecto", ecto=ecto)
