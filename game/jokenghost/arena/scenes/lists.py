"""The lobby's lists: who is online, the matches to watch, and one's own to see again."""

from collections.abc import Sequence
from functools import partial
from time import localtime, strftime

from pygame import Rect

from game.jokenghost.arena.client import Client, Json
from game.jokenghost.arena.replay import Replay
from game.jokenghost.arena.scenes.paging import Pages
from game.jokenghost.arena.scenes.signs import billing_of, tag
from game.jokenghost.arena.scenes.summary import reward_in_brief
from game.jokenghost.arena.window import ArenaWindow
from game.jokenghost.art.palette import ACCENT, TEXT
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Action, Form
from game.jokenghost.scenes.kit.grid import GAP, cells, cut_left, cut_right, cut_top
from game.jokenghost.scenes.kit.marks import Icon, Mark, Words, plate, shortened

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


class _Paged(ArenaWindow):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.pages = Pages()

    def paged(self, form: Form, area: Rect, items: Sequence[Json], empty: str) -> Sequence[Json]:
        return self.pages.of(form, area, items, _row_height(form), empty)

    def add_match(
        self, form: Form, area: Rect, match: Json, lines: tuple[str, str], verb: str, act: Action
    ) -> None:
        rect = cut_top(area, _row_height(form), 2)
        room = rect.inflate(-10, 0)
        face: list[Mark] = [
            Icon(cut_left(room, 16, 4).x, rect.centery - 8, billing_of(match["mode"]).icon)
        ]
        for row, (line, color) in enumerate(zip(lines, (TEXT, ACCENT), strict=True)):
            face.append(Words(room.x, rect.centery - 13 + 11 * row, shortened(line, room.w), color))
        key, name = f"match{match['match']}", f"{verb}: {lines[0]}. {lines[1]}"
        form.button(key, rect, name, act, tone=plates.OFFER, face=face, why_not=self.why_not)


class OnlineWindow(_Paged):
    title = "Online"
    _shows_matches = False

    def build(self, form: Form) -> None:
        client, lobby = self.client, self.client.lobby
        area = self.frame(form, 280, 300 if form.grid.is_tall else 230, "people")
        labels = f"Caçadores: {lobby['online']}", f"Ao vivo: {len(lobby['matches'])}"
        for index, rect in enumerate(cells(cut_top(area, form.grid.touch), 2)):
            choose, is_chosen = partial(self._show, bool(index)), index == self._shows_matches
            form.button(f"tab{index}", rect, labels[index], choose, is_chosen=is_chosen)
        if not self._shows_matches:
            players = self.paged(form, area, lobby["players"], "Procurando caçadores…")
            add_online_rows(form, client, area, players, _row_height(form))
            return
        for match in self.paged(form, area, lobby["matches"], "Nenhuma partida pública agora."):
            lines = _versus(match["mode"], match["names"]), billing_of(match["mode"]).name
            watch = partial(client.watch, {"match": match["match"]})
            self.add_match(form, area, match, lines, "Assistir", watch)

    def _show(self, matches: bool) -> None:
        self._shows_matches, self.pages.page = matches, 0


class HistoryWindow(_Paged):
    title = "Reprises"

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._matches: list[Json] = []
        self._has_more = False
        self.ask("history", {"before": None}, self._add)

    def build(self, form: Form) -> None:
        area = self.frame(form, 300, 300 if form.grid.is_tall else 230, "clock")
        empty = self.why_not or "As partidas que você terminar aparecem aqui."
        shown = self.paged(form, area, self._matches, empty)
        for match in shown:
            names = [player["name"] for player in match["players"]]
            when = strftime("%d/%m %H:%M", localtime(match["ended"]))
            notes = reward_in_brief(match["reward"]), billing_of(match["mode"]).name, when
            lines = _versus(match["mode"], names), " · ".join(filter(None, notes))
            self.add_match(form, area, match, lines, "Rever", partial(self._fetch, match["match"]))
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
