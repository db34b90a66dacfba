"""The Arena, against a socket that the tour answers itself."""

from unittest.mock import patch

from game.engine.host.network import Closed
from game.engine.text import tr
from game.jokenghost.arena.dialogs.code_dialogs import CodeNotice
from game.jokenghost.arena.dialogs.drawing_choice import DrawingChoice
from game.jokenghost.arena.dialogs.lobby_menu import open_dialog
from game.jokenghost.arena.dialogs.recovery import ask_for_code
from game.jokenghost.arena.dialogs.saved_profiles import SavedProfiles
from game.jokenghost.arena.loader import ArenaLoader
from game.jokenghost.arena.local_profile import ProfileEdit
from game.jokenghost.arena.replay import Replay
from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.cards import CARDS
from game.jokenghost.arena.rules.missions import MISSIONS
from tests.jokenghost.arena.dialogs.canned import CannedClient
from tests.jokenghost.arena.scenes.stand_in import NAMES, Bout, Puppet, someone
from tests.jokenghost.arena.scenes.trainee import choose, until

REWARD = {
    **{"outcome": "win", "place": None, "trophies": 25, "total": 320, "league": "prata"},
    **{"ecto": 30, "missions": [], "unlocked": ["espinhos"], "note": None},
}


def arena_gate(walker):
    puppet = walker.follow(Puppet(walker.viewport))
    with patch.object(ArenaLoader, "update", lambda *_: False):
        walker.peek("Arena")
    puppet.welcome = [Closed(1006)]
    puppet.enter()
    walker.look("down")
    puppet.scene.client.connection.is_server_full = True
    puppet.wait(0, frames=1)
    walker.look("full")
    puppet.scene.client.has_greeted_server = True
    puppet.wait(0.1)
    walker.look("name")
    walker.press("switch")
    walker.look("code")
    client = puppet.scene.client
    walker.open(CodeNotice(client, "WM8X-2MHD-9RTW-4BCW", list))
    ask_for_code(client)
    walker.wait()
    walker.look("asking")
    walker.open(SavedProfiles(client))


def arena_lobby(walker):
    puppet = walker.follow(Puppet(walker.viewport))
    doing = ("lobby", "match", "queue", "room")
    players = [
        {**someone(i), "at": doing[i % 4], "match": 7 if i % 4 == 1 else None} for i in range(8)
    ]
    matches = [{"match": 7, "mode": "casual", "names": NAMES[1:3]}]
    puppet.enter().hear("lobby", online=31, waiting={"casual": 2}, players=players, matches=matches)
    walker.look("lobby")
    walker.look_with_notice("lobby")
    puppet.hear("lobby", online=1, waiting={}, players=players[:1], matches=[])
    walker.look("alone")
    puppet.hear("lobby", online=31, waiting={}, players=players, matches=matches)
    walker.press("guide")
    for tab in ("duel", "modes", "prizes"):
        walker.press(f"tab_{tab}")
        walker.look(f"guide-{tab}")
    puppet.type("escape")
    walker.peek("online")
    walker.peek("room")
    walker.press("history")
    past = {"mode": "ranqueada", "ended": 10**9, "players": players[:2], "reward": REWARD}
    listed = [{"match": number, **past} for number in range(12)]
    puppet.socket.answer(puppet.socket.asked("history")[0], matches=listed)
    puppet.wait(0.1)
    walker.look("history")
    puppet.hear("place", at="queue", mode="torneio", waited=3200, waiting=5, starts_in=41800)
    walker.look("queue")
    puppet.hear("place", at="queue", mode="casual", waited=9000, waiting=1, starts_in=None)
    walker.look("queue-alone")
    for mode, most in (("duplas", 4), ("torneio", 8)):
        members = [{**someone(i), "team": i % 2, "online": i != 2} for i in range(most - 1)]
        room = {"code": "K7QX2", "host": 1, "least": 4, "most": most, "members": members}
        puppet.hear(
            "place",
            at="room",
            mode=mode,
            cannot_start=tr("Só o anfitrião começa a partida."),
            **room,
        )
        walker.look(f"room-{mode}")
    puppet.hear("place", at="lobby")
    puppet.scene.client.watch({"code": "K7QX2"})
    room |= {"at": "room", "mode": "casual", "most": 2, "members": members[:2]}
    puppet.socket.answer(puppet.socket.asked("watch")[0], match=None, room=room)
    puppet.wait(0.1)
    walker.look("watch-room")
    client = puppet.scene.client
    client.local_profile.edit(ProfileEdit(drawing=tuple(cell % 5 for cell in range(256))))
    client.profile["drawing"] = someone(2)["card"]["avatar"]
    client.shell.open(DrawingChoice(client))
    puppet.wait(0.1)
    walker.look("drawing-choice")


def arena_duel(walker):
    puppet = walker.follow(Puppet(walker.viewport))
    bout = Bout(puppet.enter(), "ranqueada")
    bout.reach("cards", 4, 2)
    walker.look("cards")
    bout.reach("weapons", 4)
    bout.take(*rules.away(bout.state, 1, bout.now))
    puppet.hear("emote", match=7, seat=0, emote="rir")
    puppet.wait(0.4)
    walker.look("weapons")
    walker.look_with_notice("weapons")
    for key in ("rounds1", "emotes", "menu"):
        walker.peek(key)
    walker.press("menu")
    walker.peek("report1")
    walker.press("Continuar")
    bout.take(*rules.back(bout.state, 1, bout.now))
    bout.reach("reveal", 4, 0.5)
    walker.look("clash", may_cover=lambda line: True)
    bout.take(*rules.apply(bout.state, 1, {"type": "surrender"}, bout.now), reward=REWARD)
    puppet.wait(5, frames=10)
    walker.look("verdict")
    bout.take(bout.state, [], reward={**REWARD, "missions": list(MISSIONS)[:3]})
    puppet.wait(0.1)
    walker.look("rich-verdict")
    opening = {"match": 7, "mode": "ranqueada", "seat": 0, "players": bout.players}
    puppet.scene.client.server_match = Replay(opening, bout.frames)
    puppet.wait(9.5, frames=19)
    walker.look("replay")


def arena_teams(walker):
    puppet = walker.follow(Puppet(walker.viewport))
    bout = Bout(puppet.enter(), "duplas", 4)
    bout.reach("weapons", 3)
    walker.wait()
    walker.look("duplas")
    walker.peek("menu")
    puppet.scene.client.dismiss_match()
    puppet.hear("place", at="match", match=7, mode="chefe")
    Bout(puppet, "chefe").reach("weapons", 3, 2)
    walker.look("chefe")


def arena_crowds(walker):
    puppet = walker.follow(Puppet(walker.viewport))
    bout = Bout(puppet.enter(), "torneio", 7)
    bout.reach("intro", 0)
    walker.look("bracket")
    walker.look_with_notice("bracket")
    walker.peek("menu")
    while rules.view(bout.state, 0)["result"] is None:
        bout.step()
    bout.take(bout.state, [], reward={**REWARD, "trophies": 0, "ecto": 15, "unlocked": []})
    puppet.wait(9, frames=10)
    walker.look("knocked-out")
    walker.peek("Chave")
    walker.press("Voltar")
    puppet.hear("place", at="match", match=7, mode="rei")
    bout = Bout(puppet, "rei", 5, seat=4)
    bout.reach("weapons")
    bout.act(bout.fight["fighters"][0]["seat"], {"type": "surrender"})
    puppet.wait(3, frames=6)
    bout.reach("weapons", 2)
    walker.wait()
    walker.look("rei")
    walker.peek("extra")


def arena_training(walker):
    puppet = walker.follow(Puppet(walker.viewport))
    puppet.host.server = None
    puppet.enter()
    walker.look("no-server")
    walker.peek("deck")
    walker.press("training")
    walker.look("training")
    walker.press("aula")
    puppet.wait(1)
    walker.look("lesson-intro")
    for key in ("card0", "weapon1"):
        choose(puppet, key)
    until(puppet, "card0")
    walker.look("lesson-card")
    choose(puppet, puppet.scene.form.first)
    until(puppet, "weapon1")
    puppet.wait(1)
    walker.look("lesson-weapon")
    walker.press("menu")
    walker.look("training-menu")
    walker.press("exit")
    walker.look("training-saved")
    walker.press("dois", "answer1")
    walker.look("second-hunter")
    walker.press("luna")
    until(puppet, "ready0")
    walker.look("hand-over")
    choose(puppet, "ready0")
    walker.press("menu", "Desistir", "answer1")
    until(puppet, "again")
    walker.look("training-verdict")


def arena_dialogs(walker):
    walker.follow(Puppet(walker.viewport))
    shell = walker.scene.shell
    for name, *keys in (
        ("profile", "tab_avatar", "tab_account", "delete"),
        ("deck", "tab_lent", "furia", max(CARDS, key=lambda card: len(CARDS[card].text))),
        ("hunters",),
        ("atelier", "mirror", "bucket"),
        ("shop", "tab_emote", "tab_ledger"),
        ("missions",),
        ("ranking", "tab_leagues"),
        ("daily",),
    ):
        shell.close_dialogs()
        open_dialog(CannedClient(shell), name)
        walker.wait()
        walker.look(name)
        walker.visit(*keys)


TOURS = (
    arena_gate,
    arena_lobby,
    arena_duel,
    arena_teams,
    arena_crowds,
    arena_dialogs,
    arena_training,
)
