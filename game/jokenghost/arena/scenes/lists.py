"""The lobby's lists: who is online, the matches to watch, and one's own to see again."""

from collections.abc import Sequence
from functools import partial
from time import localtime, strftime

from pygame import Rect

from game.jokenghost.arena.client import Client, Json
from game.jokenghost.arena.replay import Replay
from game.jokenghost.arena.scenes.signs import billing_of, tag
from game.jokenghost.arena.scenes.summary import reward_in_brief
from game.jokenghost.arena.window import ArenaWindow
from game.jokenghost.arena.windows.paging import Pages, add_empty
from game.jokenghost.arena.windows.parts import TabbedWindow
from game.jokenghost.art.palette import ACCENT, TEXT
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Form
from game.jokenghost.scenes.kit.grid import GAP, cut_left, cut_right, cut_top
from game.jokenghost.scenes.kit.marks import Icon, Mark, Words, plate, shortened
from game.jokenghost.scenes.kit.window import Choice

_DOING = {"lobby": "No saguão", "queue": "Na fila", "room": "Em uma sala", "match": "Em partida"}
_HISTORY_PAGE = 20


def add_online_rows(
    form: Form, client: Client, area: Rect, players: Sequence[Json], height: int
) -> None:
    """One who is in a public match is a button that watches it."""
    for player in players:
        rect, key = cut_top(area, max(height, form.grid.touch), 2), f"player{player['player']}"
        doing, room = _DOING.get(player["at"], ""), rect.inflate(-8, -4)
        if player.get("match") is None:
            color = ACCENT if player["player"] == client.player else TEXT
            marks = [plate(rect, plates.WELL), *tag(client, form.grid, room, player, doing, color)]
            form.figure(key, rect, f"{player['name']}: {doing}", marks)
        else:
            face: list[Mark] = [Icon(cut_right(room, 16).x, rect.centery - 8, "eye")]
            face += tag(client, form.grid, room, player, "Assistir")
            watch = partial(client.watch, {"match": player["match"]})
            form.button(
                key, rect, f"Assistir {player['name']}", watch, face=face, why_not=client.why_not
            )
    if client.lobby["online"] == 1:
        add_empty(form, area, "Só você por aqui. Chame alguém para uma sala privada!")


def _add_match(form: Form, area: Rect, match: Json, lines: tuple[str, str], act: Choice) -> None:
    rect = cut_top(area, _row_height(form), 2)
    room = rect.inflate(-10, 0)
    face: list[Mark] = [
        Icon(cut_left(room, 16, 4).x, rect.centery - 8, billing_of(match["mode"]).icon)
    ]
    for row, (line, color) in enumerate(zip(lines, (TEXT, ACCENT), strict=True)):
        face.append(Words(room.x, rect.centery - 13 + 11 * row, shortened(line, room.w), color))
    key, name = f"match{match['match']}", f"{act.label}: {lines[0]}. {lines[1]}"
    form.button(key, rect, name, act.action, tone=plates.OFFER, face=face, why_not=act.why_not)


class OnlineWindow(TabbedWindow):
    title = "Online"
    tab = "players"

    def build(self, form: Form) -> None:
        client, lobby, row = self.client, self.client.lobby, _row_height(form)
        area = self.frame(form, 280, 300 if form.grid.is_tall else 230, "people")
        tabs = {
            "players": f"Caçadores: {lobby['online']}",
            "matches": f"Ao vivo: {len(lobby['matches'])}",
        }
        self.add_tabs(form, cut_top(area, form.grid.touch), tabs)
        if self.tab == "players":
            players = self.pages.of(form, area, lobby["players"], row, "Procurando caçadores…")
            add_online_rows(form, client, area, players, row)
            return
        empty = "Nenhuma partida pública agora."
        for match in self.pages.of(form, area, lobby["matches"], row, empty):
            lines = _versus(match["mode"], match["names"]), billing_of(match["mode"]).name
            watch = partial(client.watch, {"match": match["match"]})
            _add_match(form, area, match, lines, Choice("Assistir", watch, why_not=self.why_not))


class HistoryWindow(ArenaWindow):
    title = "Reprises"

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._matches: list[Json] = []
        self._has_more = False
        self._pages = Pages()
        self.ask("history", {"before": None}, self._add)

    def build(self, form: Form) -> None:
        area = self.frame(form, 300, 300 if form.grid.is_tall else 230, "clock")
        empty = self.why_not or "As partidas que você terminar aparecem aqui."
        shown = self._pages.of(form, area, self._matches, _row_height(form), empty)
        for match in shown:
            # One who left the king's queue and came back has two seats.
            names = list({each["player"]: each["name"] for each in match["players"]}.values())
            when = strftime("%d/%m %H:%M", localtime(match["ended"]))
            notes = reward_in_brief(match["reward"]), when, billing_of(match["mode"]).name
            lines = _versus(match["mode"], names), " · ".join(filter(None, notes))
            fetch = partial(self._fetch, match["match"])
            _add_match(form, area, match, lines, Choice("Rever", fetch, why_not=self.why_not))
        if self._has_more and shown[-1] is self._matches[-1]:
            self._has_more = False
            self.ask("history", {"before": self._matches[-1]["match"]}, self._add)

    def _add(self, reply: Json) -> None:
        self._matches += reply["matches"]
        self._has_more = len(reply["matches"]) == _HISTORY_PAGE

    def _fetch(self, match: int, start: int = 0, frames: Sequence[Json] = ()) -> None:
        def arrived(page: Json) -> None:
            if not self.is_open:
                return
            if page["next"] is None:
                self.client.match = Replay(page, [*frames, *page["frames"]])
            else:
                self._fetch(match, page["next"], [*frames, *page["frames"]])

        self.ask("replay", {"match": match, "start": start}, arrived)


def _row_height(form: Form) -> int:
    return max(form.grid.touch + GAP, 28)


def _versus(mode: str, names: Sequence[str]) -> str:
    return (" × " if len(names) == 2 and mode != "chefe" else ", ").join(names)
