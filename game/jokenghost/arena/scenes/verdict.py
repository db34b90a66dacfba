"""The end of a match: who won, what it paid, and the ways on."""

from functools import partial

from game.jokenghost.arena.client import Client, Json
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.replay import Replay
from game.jokenghost.arena.rules.cards import CARDS
from game.jokenghost.arena.rules.causes import ENDINGS
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.leagues import LEAGUES, league_of
from game.jokenghost.arena.rules.missions import MISSIONS
from game.jokenghost.arena.rules.modes import MODES
from game.jokenghost.arena.scenes.base import ArenaScreen
from game.jokenghost.arena.scenes.fight.bracket import BracketWindow
from game.jokenghost.arena.scenes.fight.king import ThroneWindow
from game.jokenghost.arena.scenes.signs import billing_of
from game.jokenghost.scenes.kit.window import Choice
from game.jokenghost.scenes.result import ResultScreen, Verdict

_TITLES = {"win": "Vitória!", "loss": "Derrota", "draw": "Empate"}
_PLACES = {1: "Campeão!", 2: "2º lugar", 3: "Caiu na semi", 5: "Fora da chave"}
_WORDS = {"win": "Vitória", "loss": "Derrota", "draw": "Empate"}


def reward_in_brief(reward: Json | None) -> str:
    if reward is None:
        return ""
    return _WORDS[reward["outcome"]] + (
        f" {_signed(reward['trophies'])}" if reward["trophies"] else ""
    )


class VerdictScreen(ArenaScreen, ResultScreen):
    def __init__(self, client: Client) -> None:
        assert client.match is not None
        self.client, self.match = client, client.match
        self._has_asked = False
        ResultScreen.__init__(self, client.shell, _verdict(self.match), self._ways_on())
        self._seen = client.revision
        client.follow_lobby(False)

    @property
    def music(self) -> str:
        return "vitoria" if self.verdict.is_won else "derrota"

    @property
    def is_current(self) -> bool:
        return self.client.match is self.match and super().is_current

    def go_back(self) -> None:
        if self._has_asked and self.client.place["at"] == "lobby":
            self.client.request("leave")
        self.client.dismiss_match()

    def play(self, seconds: float) -> None:
        """The reward may follow the result, and a rival may ask for a rematch."""
        if self._seen != self.client.revision:
            self._seen = self.client.revision
            self.restate(_verdict(self.match), self._ways_on())

    def _ways_on(self) -> list[Choice]:
        client, match = self.client, self.match
        ways = [Choice("Voltar", self.go_back)]
        if isinstance(match, Replay):
            ways.append(Choice("Rever", match.rewind))
        elif match.seat is not None and MODES[match.mode].can_rematch:
            asked, why_not = match.rematch["asked"], client.why_not
            if not match.rematch["possible"]:
                why_not = "Alguém já foi embora."
            elif match.seat in asked:
                why_not = "Esperando a resposta…"
            ways.append(Choice("Revanche", self._ask_again, why_not=why_not))
        if window := {"torneio": BracketWindow, "rei": ThroneWindow}.get(match.mode):
            ways.append(Choice(window.title, lambda: self.shell.open(window(client, match))))
        if not match.is_over:
            ways.append(Choice("Assistir", self._watch_the_rest))
        elif match.seat is not None and not match.is_private and not match.is_replay:
            ways.append(Choice("Nova fila", partial(self._queue, match.mode)))
        return ways

    def _ask_again(self) -> None:
        self._has_asked = True
        self.client.request("rematch", {"match": self.match.id})

    def _watch_the_rest(self) -> None:
        self.client.dismiss_match()
        self.client.watch({"match": self.match.id})

    def _queue(self, mode: str) -> None:
        self.client.dismiss_match()
        self.client.request("queue", {"mode": mode})


def _verdict(match: Match) -> Verdict:
    view, billing = match.view, billing_of(match.mode)
    result, winners = view["result"], view["winners"] or []
    own = (each for each in view["fights"] if match.seat in (f["seat"] for f in each["fighters"]))
    fight = next(own, view["fights"][view["focus"]])
    if result is None:
        title, shown = "Fim de jogo", winners[0] if winners else fight["fighters"][0]["seat"]
    else:
        title, shown = _TITLES[result["outcome"]], match.seat
        title = _PLACES.get(result["place"], title) if match.mode == "torneio" else title
    fighters = (each for every in view["fights"] for each in every["fighters"])
    hunter = next((each["hunter"] for each in fighters if each["seat"] == shown), None)
    figures = _figures(match.reward) if match.reward else []
    if winners:
        figures.insert(0, ("crown", "Venceu", ", ".join(map(match.name_of, winners[:2]))[:22]))
    if match.mode != "rei" and len(figures) < 3:
        figures.append(("swords", "Rodadas", str(fight["round"])))
    is_won = bool(winners) if result is None else result["outcome"] != "loss"
    hunter = hunter or match.players[shown]["card"]["hunter"]
    figures = figures or [("swords", "Duelos", str(view["throne"]["duel"]))]
    return Verdict(
        title,
        billing.name,
        is_won,
        billing.stage,
        "classico",
        None,
        figures,
        _news(match, fight),
        hunter,
    )


def _figures(reward: Json) -> list[tuple[str, str, str]]:
    figures = [("ecto", "Ecto", f"+{reward['ecto']}")]
    if reward["trophies"]:
        figures.insert(
            0, ("trophy", "Troféus", f"{_signed(reward['trophies'])} → {reward['total']}")
        )
    return figures


def _news(match: Match, fight: Json) -> str:
    asked, reward = match.rematch["asked"], match.reward
    if asked and match.rematch["possible"]:
        if match.seat in asked:
            return "Revanche pedida. Esperando a resposta…"
        return f"{match.name_of(asked[0])} quer revanche!"
    news = [ENDINGS[fight["result"]["reason"]] + "."] if fight["result"] else []
    if reward:
        if (
            reward["trophies"]
            and league_of(reward["total"] - reward["trophies"]).id != reward["league"]
        ):
            news.append(f"Agora na Liga {LEAGUES[reward['league']].name}.")
        news += [f"Missão feita: {MISSIONS[mission].text}." for mission in reward["missions"]]
        if names := [(CARDS.get(key) or HUNTERS[key]).name for key in reward["unlocked"]]:
            news.append(f"Liberado: {', '.join(names)}.")
        news += [reward["note"]] * bool(reward["note"])
    return " ".join(news)


def _signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"
