"""The lobby's lists: who is online, the live matches, and the player's own replays."""

from collections.abc import Sequence
from functools import partial
from time import localtime

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.text.formats import date_and_time
from game.engine.ui.choices import Choice
from game.engine.ui.pager import Pager
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.dialogs.paging import add_empty, paged_rows
from game.jokenghost.arena.dialogs.tabs import TabbedDialog
from game.jokenghost.arena.replay import Replay
from game.jokenghost.arena.rules import requests
from game.jokenghost.arena.rules.messages import (
    Frame,
    HistoryPage,
    LiveMatchEntry,
    OnlinePlayer,
    PastMatch,
    ReplayPage,
)
from game.jokenghost.arena.rules.names import shown_name
from game.jokenghost.arena.scenes.match_summary import reward_in_brief
from game.jokenghost.arena.scenes.mode_looks import look_of_mode
from game.jokenghost.arena.scenes.player_tags import player_tag
from game.jokenghost.art.palette import ACCENT, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import Drawable, Icon, one_line, plate
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import GAP, cut_left, cut_right, cut_top

_DOING = {
    "lobby": msg("No saguão"),
    "queue": msg("Na fila"),
    "room": msg("Em uma sala"),
    "match": msg("Em partida"),
}
_HISTORY_PAGE = 20


def add_online_rows(
    form: PixelForm, client: Client, area: Rect, players: Sequence[OnlinePlayer], height: int
) -> None:
    """The row of a player who is in a public match is a button to watch it."""
    for player in players:
        rect, key = cut_top(area, max(height, form.grid.touch), 2), f"player{player['player']}"
        doing, room = tr(_DOING.get(player["at"], "")), rect.inflate(-8, -4)
        if player.get("match") is None:
            color = ACCENT if player["player"] == client.player else TEXT
            drawables = [
                plate(rect, plates.WELL),
                *player_tag(client, form.grid, room, player, doing, color),
            ]
            form.figure(key, rect, f"{player['name']}: {doing}", drawables)
        else:
            face: list[Drawable] = [Icon(cut_right(room, 16).x, rect.centery - 8, "eye")]
            face += player_tag(client, form.grid, room, player, tr("Assistir"))
            watch = partial(client.watch, {"match": player["match"]})
            form.button(
                key,
                rect,
                tr("Assistir {name}", name=player["name"]),
                watch,
                face=face,
                why_not=client.why_not,
            )
    if client.lobby["online"] == 1:
        add_empty(form, area, tr("Só você por aqui. Chame alguém para uma sala privada!"))


def _add_match(
    form: PixelForm,
    area: Rect,
    match: LiveMatchEntry | PastMatch,
    lines: tuple[str, str],
    act: Choice,
) -> None:
    rect = cut_top(area, _row_height(form), 2)
    room = rect.inflate(-10, 0)
    face: list[Drawable] = [
        Icon(cut_left(room, 16, 4).x, rect.centery - 8, look_of_mode(match["mode"]).icon)
    ]
    for row, (line, color) in enumerate(zip(lines, (TEXT, ACCENT), strict=True)):
        face.append(one_line(room.x, rect.centery - 13 + 11 * row, room.w, line, color))
    key, name = f"match{match['match']}", f"{act.label}: {lines[0]}. {lines[1]}"
    form.button(key, rect, name, act.action, tone=plates.OFFER, face=face, why_not=act.why_not)


class OnlineDialog(TabbedDialog):
    title = msg("Online")
    tab = "players"

    def build(self, form: PixelForm) -> None:
        client, lobby, row = self.client, self.client.lobby, _row_height(form)
        area = form.frame(self, 280, 300 if form.grid.is_tall else 230, "people")
        tabs = {
            "players": tr("Caçadores: {online}", online=lobby["online"]),
            "matches": tr("Ao vivo: {count}", count=len(lobby["matches"])),
        }
        self.add_tabs(form, cut_top(area, form.grid.touch), tabs)
        if self.tab == "players":
            players = paged_rows(
                form, self.pager, area, lobby["players"], row, tr("Procurando caçadores…")
            )
            add_online_rows(form, client, area, players, row)
            return
        empty = tr("Nenhuma partida pública agora.")
        for match in paged_rows(form, self.pager, area, lobby["matches"], row, empty):
            lines = _versus(match["mode"], match["names"]), tr(look_of_mode(match["mode"]).name)
            watch = partial(client.watch, {"match": match["match"]})
            _add_match(
                form, area, match, lines, Choice(tr("Assistir"), watch, why_not=self.why_not)
            )


class HistoryDialog(ArenaDialog):
    title = msg("Reprises")

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._matches: list[PastMatch] = []
        self._has_more = False
        self._pager = Pager()
        self.ask(requests.HISTORY({"before": None}), self._add)

    def build(self, form: PixelForm) -> None:
        area = form.frame(self, 300, 300 if form.grid.is_tall else 230, "clock")
        empty = self.why_not or tr("As partidas que você terminar aparecem aqui.")
        shown = paged_rows(form, self._pager, area, self._matches, _row_height(form), empty)
        for match in shown:
            # A player who left Rei da Arena and came back has two seats.
            named = {each["player"]: shown_name(each["name"]) for each in match["players"]}
            names = list(named.values())
            when = date_and_time(*localtime(match["ended"])[1:5])
            notes = reward_in_brief(match["reward"]), when, tr(look_of_mode(match["mode"]).name)
            lines = _versus(match["mode"], names), " · ".join(filter(None, notes))
            fetch = partial(self._fetch, match["match"])
            _add_match(form, area, match, lines, Choice(tr("Rever"), fetch, why_not=self.why_not))
        if self._has_more and shown[-1] is self._matches[-1]:
            self._has_more = False
            self.ask(requests.HISTORY({"before": self._matches[-1]["match"]}), self._add)

    def _add(self, page: HistoryPage) -> None:
        matches = page["matches"]
        self._matches += matches
        self._has_more = len(matches) == _HISTORY_PAGE

    def _fetch(self, match: int, start: int = 0, frames: Sequence[Frame] = ()) -> None:
        def arrived(page: ReplayPage) -> None:
            if not self.is_open:
                return
            if page["next"] is None:
                self.client.server_match = Replay(page, [*frames, *page["frames"]])
            else:
                self._fetch(match, page["next"], [*frames, *page["frames"]])

        self.ask(requests.REPLAY({"match": match, "start": start}), arrived)


def _row_height(form: PixelForm) -> int:
    return max(form.grid.touch + GAP, 28)


def _versus(mode: str, names: Sequence[str]) -> str:
    return (" × " if len(names) == 2 and mode != "chefe" else ", ").join(names)
