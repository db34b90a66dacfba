"""Every Arena screen in turn. Each tour yields a name whenever there is one on show."""

from game.engine.host.network import Closed
from game.jokenghost.arena.dialogs.drawing_choice import DrawingChoice
from game.jokenghost.arena.dialogs.recovery import CodeNotice
from game.jokenghost.arena.replay import Replay
from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.missions import MISSIONS
from tests.jokenghost.arena.scenes.stand_in import NAMES, Bout, someone
from tests.jokenghost.arena.scenes.trainee import choose, until

REWARD = {
    **{"outcome": "win", "place": None, "trophies": 25, "total": 320, "league": "prata"},
    **{"ecto": 30, "missions": [], "unlocked": ["espinhos"], "note": None},
}


def window(puppet, key):
    puppet.press(key)
    yield key
    puppet.type("escape")


def gate(puppet):
    yield "menu"
    yield from window(puppet, "Desafio do Dia")
    puppet.welcome = [Closed(1006)]
    puppet.enter()
    yield "down"
    puppet.scene.client.has_met_server = True
    puppet.wait(0.1)
    yield "name"
    puppet.press("switch")
    yield "code"
    puppet.scene.shell.open(CodeNotice(puppet.scene.client, "WM8X-2MHD-9RTW-4BCW", list))
    puppet.wait(0.1)
    yield "recovery-code"


def lobby(puppet):
    doing = ("lobby", "match", "queue", "room")
    players = [
        {**someone(i), "at": doing[i % 4], "match": 7 if i % 4 == 1 else None} for i in range(8)
    ]
    matches = [{"match": 7, "mode": "casual", "names": NAMES[1:3]}]
    puppet.enter().hear("lobby", online=31, waiting={"casual": 2}, players=players, matches=matches)
    yield "lobby"
    puppet.hear("lobby", online=1, waiting={}, players=players[:1], matches=[])
    yield "alone"
    puppet.hear("lobby", online=31, waiting={}, players=players, matches=matches)
    puppet.press("guide")
    for tab in ("duel", "modes", "prizes"):
        puppet.press(f"tab_{tab}")
        yield f"guide-{tab}"
    puppet.type("escape")
    yield from window(puppet, "online")
    yield from window(puppet, "room")
    puppet.press("history")
    past = {"mode": "ranqueada", "ended": 10**9, "players": players[:2], "reward": REWARD}
    listed = [{"match": number, **past} for number in range(12)]
    puppet.socket.answer(puppet.socket.asked("history")[0], matches=listed)
    puppet.wait(0.1)
    yield "history"
    puppet.hear("place", at="queue", mode="torneio", waited=3200, waiting=5, starts_in=41800)
    yield "queue"
    puppet.hear("place", at="queue", mode="casual", waited=9000, waiting=1, starts_in=None)
    yield "queue-alone"
    for mode, most in (("duplas", 4), ("torneio", 8)):
        members = [{**someone(i), "team": i % 2, "online": i != 2} for i in range(most - 1)]
        room = {"code": "K7QX2", "host": 1, "least": 4, "most": most, "members": members}
        puppet.hear("place", at="room", mode=mode, cannot_start="Falta 1 caçador.", **room)
        yield f"room-{mode}"
    puppet.hear("place", at="lobby")
    puppet.scene.client.watch({"code": "K7QX2"})
    room |= {"at": "room", "mode": "casual", "most": 2, "members": members[:2]}
    puppet.socket.answer(puppet.socket.asked("watch")[0], match=None, room=room)
    puppet.wait(0.1)
    yield "watch-room"
    client = puppet.scene.client
    client.local_profile.edit({"drawing": [cell % 5 for cell in range(256)]})
    client.profile["drawing"] = someone(2)["card"]["avatar"]
    client.shell.open(DrawingChoice(client))
    puppet.wait(0.1)
    yield "drawing-choice"


def duel(puppet):
    bout = Bout(puppet.enter(), "ranqueada")
    bout.reach("cards", 4, 2)
    yield "cards"
    bout.reach("weapons", 4)
    bout.take(*rules.away(bout.state, 1, bout.now))
    puppet.hear("emote", match=7, seat=0, emote="rir")
    puppet.wait(0.4)
    yield "weapons"
    for key in ("rounds1", "emotes", "menu"):
        yield from window(puppet, key)
    bout.take(*rules.back(bout.state, 1, bout.now))
    bout.reach("reveal", 4, 0.5)
    yield "clash"
    bout.take(*rules.apply(bout.state, 1, {"type": "surrender"}, bout.now), reward=REWARD)
    puppet.wait(5, frames=10)
    yield "verdict"
    bout.take(bout.state, [], reward={**REWARD, "missions": list(MISSIONS)[:3]})
    puppet.wait(0.1)
    yield "rich-verdict"
    opening = {"match": 7, "mode": "ranqueada", "seat": 0, "players": bout.players}
    puppet.scene.client.server_match = Replay(opening, bout.frames)
    puppet.wait(9.5, frames=19)
    yield "replay"


def teams(puppet):
    bout = Bout(puppet.enter(), "duplas", 4)
    bout.reach("weapons", 3)
    yield "duplas"
    yield from window(puppet, "menu")
    puppet.scene.client.dismiss_match()
    puppet.hear("place", at="match", match=7, mode="chefe")
    Bout(puppet, "chefe").reach("weapons", 3, 2)
    yield "chefe"


def crowds(puppet):
    bout = Bout(puppet.enter(), "torneio", 7)
    bout.reach("intro", 0)
    yield "bracket"
    yield from window(puppet, "menu")
    while rules.view(bout.state, 0)["result"] is None:
        bout.step()
    bout.take(bout.state, [], reward={**REWARD, "trophies": 0, "ecto": 15, "unlocked": []})
    puppet.wait(9, frames=10)
    yield "knocked-out"
    yield from window(puppet, "Chave")
    puppet.press("Voltar")
    puppet.hear("place", at="match", match=7, mode="rei")
    bout = Bout(puppet, "rei", 5, seat=4)
    bout.reach("weapons")
    bout.act(bout.fight["fighters"][0]["seat"], {"type": "surrender"})
    puppet.wait(3, frames=6)
    bout.reach("weapons", 2)
    yield "rei"
    yield from window(puppet, "extra")


def training(puppet):
    puppet.host.server = None
    puppet.enter()
    yield "no-server"
    yield from window(puppet, "deck")
    puppet.press("training")
    yield "training"
    puppet.press("aula")
    yield "lesson-intro"
    for key in ("card0", "weapon1"):
        choose(puppet, key)
    until(puppet, "card0")
    yield "lesson-card"
    choose(puppet, puppet.scene.form.first)
    until(puppet, "weapon1")
    puppet.wait(1)
    yield "lesson-weapon"
    puppet.press("menu")
    yield "training-menu"
    puppet.press("exit")
    yield "training-saved"
    puppet.press("dois", "answer1")
    yield "second-hunter"
    puppet.press("luna")
    until(puppet, "ready0")
    yield "hand-over"
    choose(puppet, "ready0")
    puppet.press("menu", "Desistir", "answer1")
    until(puppet, "again")
    yield "training-verdict"


TOURS = gate, lobby, duel, teams, crowds, training
