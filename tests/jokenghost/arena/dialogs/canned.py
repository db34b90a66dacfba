"""A client that answers with the longest things that a server can send."""

from game.jokenghost.arena.client import Client
from game.jokenghost.arena.rules import decks
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.leagues import LEAGUES
from game.jokenghost.arena.rules.missions import MISSIONS
from tests.steady import TODAY

DRAWING = [(x // 4 + y // 4 * 4) % 24 for y in range(16) for x in range(16)]


def card_of(number):
    return {
        "avatar": [*HUNTERS, DRAWING][number % 7],
        "hunter": "luna",
        "frame": (None, "ossos", "lenda")[number % 3],
        "trophies": 2500 - 49 * number,
        "league": list(LEAGUES)[4 - number // 11],
    }


def answers():
    ends = TODAY + 86_000
    longest = sorted(MISSIONS.items(), key=lambda pair: -len(pair[1].text))[:3]
    missions = [
        {"id": key, "text": m.text, "goal": m.goal, "ecto": m.ecto}
        | {"progress": m.goal * i // 2, "done": i == 2}
        for i, (key, m) in enumerate(longest)
    ]
    last = {"id": "2026-09", "league": "platina", "ecto": 150, "frame": "platina"}
    profile = {
        **{"player": 3, "name": "W" * 16, "card": card_of(1), "league": "ouro", "face": "luna"},
        **{"trophies": 1000, "best": 1100, "ecto": 260, "wins": 1234, "losses": 999, "draws": 12},
        "loadouts": {
            "own": {"hunter": "luna", "deck": decks.completed((), 1100)},
            "lent": {"hunter": "sombra", "deck": decks.completed(("furia",), decks.LENT)},
        },
        **{"drawing": DRAWING, "frames": ["madeira", "ossos", "prata"], "emotes": ["ola", "boa"]},
        "missions": {"ends": ends, "can_swap": True, "list": missions},
        "season": {"ends": ends, "league": "platina", "last": last},
    }
    names = "Ana", "W" * 16, "Zé do Caixote", "Maria Eduarda"
    rows = [
        {"rank": n + 1, "player": n, "name": names[n % 4], "card": card_of(n)} for n in range(50)
    ]
    runs = [row | {"points": 1890 - row["rank"], "turns": 120} for row in rows]
    entries = [{"amount": -450, "text": "Moldura: Espectral"}, {"amount": 40, "text": "W" * 60}]
    return {
        "profile": {"profile": profile},
        "leaderboard": {"ends": ends, "rows": rows, "you": rows[3] | {"rank": 12345}},
        "daily_ranking": {"ends": ends, "rows": runs, "you": runs[3]},
        "ledger": {"entries": entries * 15},
    }


class CannedClient(Client):
    is_online = True
    recovery_code = "WWWW-MMMM-WWWW-MMMM"

    def __init__(self, shell):
        super().__init__(shell, route=None)
        self.answers = answers()
        self._profile, self.player = self.answers["profile"]["profile"], 3

    def request(self, request, then=None, otherwise=None):
        then(self.answers[request.type.name])
