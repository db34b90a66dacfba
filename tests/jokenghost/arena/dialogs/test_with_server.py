"""The windows, played by touch and keys against a real server."""

import pytest

from game.engine.core.dice import Dice
from game.engine.host.inputs import Assist, Key, Pointer, Typed
from game.jokenghost.arena.rules.account_requests import DAILY_SUBMIT, PROFILE
from game.jokenghost.arena.rules.cosmetics import FRAMES
from game.jokenghost.arena.rules.requests import PING
from game.jokenghost.arena.scenes.lobby import LobbyScreen
from game.jokenghost.arena.scenes.sign_in import SignInScreen
from game.jokenghost.content.modes import DAILY
from game.server.arena.accounts import ecto_ledger, player_rows
from game.server.arena.accounts.calendar import day_of
from tests.engine.host.peers import eventually
from tests.jokenghost.scenes.player import SIDEWAYS, Player
from tests.screens.faults import faults_of_widgets
from tools.jokenghost_bots import reader_bot
from tools.jokenghost_run_bots import play_run

DAY = 24 * 3600 * 1000


class Member(Player):
    """Goes in with a name, or with a recovery code, and waits for the answer to each press."""

    def __init__(self, server, name=None, code=None):
        super().__init__(SIDEWAYS)
        self.server, self.host.server = server, server.url
        self.tap("Arena")
        self.until(lambda: isinstance(self.scene, SignInScreen))
        self.client = self.scene.client
        if code:
            self.tap("switch")
        self.enter(name or code)
        self.until(lambda: isinstance(self.scene, LobbyScreen))
        self.wait(0.6)
        if name:
            self.press("done")

    @property
    def stored(self):
        """The profile as the server has it now."""
        return self.ask(PROFILE)["profile"]

    def until(self, look):
        return eventually(lambda: self.wait(0, frames=1) or look())

    def ask(self, kind, **fields):
        answers = []
        self.client.request(kind(fields), answers.append)
        return self.until(lambda: answers)[0]

    def press(self, *keys):
        for key in keys:
            self.tap(key)
            # Answers come in order, so this one follows whatever the press asked for.
            self.ask(PING)
            self.wait(0.6)

    def enter(self, text):
        self.host.pending += [Key("select_all"), Typed(text), Key("enter")]
        self.wait(0, frames=1)

    def focus(self, key):
        self.host.pending.append(Assist("focus", key))
        self.wait(0.6)

    def why_not(self, key):
        return self.buttons[key].why_not

    def grant(self, trophies=0, ecto_amount=0):
        services, player = self.server.services, self.client.player
        with services.database.writing() as connection:
            player_rows.change(connection, player, trophies=trophies, best=trophies)
            ecto_ledger.pay(connection, player, ecto_amount, "gift", "Presente", services.clock())
        self.ask(PROFILE)


@pytest.fixture
def server(serve, clock):
    return serve(clock=clock)


@pytest.fixture
def ana(server):
    member = Member(server, "Ana")
    yield member
    member.client.connection.close()


def test_a_name_is_changed_unless_it_is_taken_or_bad(server, ana):
    Member(server, "Bia").client.connection.close()
    ana.press("profile")
    ana.focus("name")
    ana.enter("<b>")
    assert ana.app.controls.button_to_explain().key == "name"
    ana.enter("BIA")
    ana.until(lambda: ana.scene.dialog.title == "Não deu")
    ana.press("answer0")
    ana.focus("name")
    ana.enter("Zé Ninguém")
    assert ana.stored["name"] == "Zé Ninguém"


def test_a_new_recovery_code_is_copied_and_carries_the_profile_to_another_device(server, ana):
    old = ana.client.recovery_code
    ana.press("profile", "tab_account", "renew", "answer1", "copy")
    assert old != ana.host.clipboard and ana.host.clipboard in ana.text
    ana.tap("sign_out")
    ana.tap("answer1")
    ana.until(lambda: isinstance(ana.scene, SignInScreen))
    other = Member(server, code=ana.host.clipboard.lower())
    assert other.stored["name"] == "Ana"
    other.client.connection.close()


def test_deleting_takes_the_name_and_frees_it(server, ana):
    ana.press("profile", "tab_account", "delete")
    ana.enter("Bia")
    assert ana.why_not("erase") == "Digite “Ana” para confirmar."
    player = ana.client.player
    ana.enter("ana")
    ana.until(lambda: isinstance(ana.scene, SignInScreen) and ana.client.is_online)
    assert ana.scene.dialog is None
    ana.wait(0.6)
    ana.enter("Ana")
    assert ana.until(lambda: ana.client.player) != player


def test_the_deck_keeps_to_the_rarity_limits_and_is_saved_only_whole(ana):
    ana.press("deck")
    assert ana.why_not("trevo").startswith("Trevo da Sorte abre com 100 troféus.")
    ana.press("tab_lent")
    for card in ana.stored["loadouts"]["lent"]["deck"]:
        ana.tap(card)
    ana.press("furia", "visao", "juizo_final")
    assert ana.why_not("disfarce").startswith("No máximo 2 cartas épicas.")
    assert ana.why_not("escudo_sagrado").startswith("No máximo 1 carta lendária.")
    assert ana.why_not("save") == "O deck precisa de 8 cartas."
    ana.press("close", "answer0", "complete", "save", "close")
    deck = ana.stored["loadouts"]["lent"]["deck"]
    assert len(deck) == 8 and {"furia", "visao", "juizo_final"} < set(deck)
    assert ana.scene.dialog is None


def test_tab_and_enter_alone_change_a_deck_and_a_hunter(ana):
    def go(*keys):
        for key in keys:
            for _ in ana.buttons:
                if ana.app.controls.focused != key:
                    ana.type("tab", wait=0)
            ana.type("enter")
            ana.ask(PING)

    leaving = ana.stored["loadouts"]["lent"]["deck"][0]
    go("deck", "tab_lent", leaving, "visao", "save", "close", "hunters", "tab_lent", "ze")
    lent = ana.stored["loadouts"]["lent"]
    assert ("visao" in lent["deck"], leaving in lent["deck"], lent["hunter"]) == (True, False, "ze")


def test_trophies_open_hunters_and_casual_lends_them_all(ana):
    ana.grant(trophies=150)
    ana.press("hunters", "luna", "bento", "tab_lent", "sombra")
    loadouts = ana.stored["loadouts"]
    assert (loadouts["own"]["hunter"], loadouts["lent"]["hunter"]) == ("luna", "sombra")


def test_a_double_click_buys_once_and_the_frame_is_worn(ana):
    ana.grant(ecto_amount=2 * FRAMES["madeira"].price + 10)
    ana.press("shop", "frame_madeira")
    x, y, width, height = ana.buttons["answer1"].box
    place = x + width // 2, y + height // 2
    ana.host.pending += [Pointer("down", place), Pointer("up", place)] * 2
    ana.until(lambda: ana.client.profile["card"]["frame"] == "madeira")
    ana.wait(0.6)
    assert ana.why_not("frame_ossos").startswith("Faltam 40 de Ecto.")
    ana.press("tab_emote", "emote_raiva", "answer1", "tab_ledger")
    assert (ana.stored["ecto"], "raiva" in ana.stored["emotes"]) == (60, True)
    assert [w.text.split()[-1] for w in ana.widgets if "entry" in w.key] == ["-100", "-150", "+310"]


def test_a_drawing_becomes_the_avatar_and_is_kept_under_a_hunters_face(ana):
    ana.press("profile", "tab_avatar", "atelier", "bucket", "paint10", "board", "save", "close")
    assert ana.stored["card"]["avatar"] == [10] * 256
    ana.press("face_helga")
    assert ana.stored["card"]["avatar"] == "helga"
    ana.press("face_None")
    assert ana.stored["card"]["avatar"] == [10] * 256


def test_one_mission_a_day_is_swapped(ana, clock):
    def swaps():
        return [key for key in ana.buttons if key.startswith("swap_")]

    ana.press("missions")
    first, *others = swaps()
    ana.press(first, "answer1")
    assert first not in swaps() and swaps()[1:] == others
    assert ana.why_not(others[0]) == "Você já trocou uma missão hoje."
    clock.advance(DAY)
    ana.press("close", "missions")
    assert [ana.why_not(key) for key in swaps()] == [None] * 3


def test_the_boards_show_trophies_and_the_score_that_the_server_found(server, ana, clock):
    ana.press("ranking")
    assert "Ninguém pontuou ainda" in ana.text
    bia = Member(server, "Bia")
    bia.grant(trophies=720)
    bia.client.connection.close()
    ana.grant(trophies=40)
    run = play_run(DAILY, day_of(clock()), reader_bot, Dice(1))
    ana.ask(DAILY_SUBMIT, day=run.seed, log=run.log)
    ana.press("tab_leaderboard")
    assert "1º: Bia, 720 troféus, Liga Ouro\n2º: Ana (você), 40 troféus, Liga Bronze" in ana.text
    ana.press("tab_daily_ranking")
    assert f"1º: Ana (você), {run.score.points} pontos, {run.score.turns} turnos" in ana.text
    assert faults_of_widgets(ana.app) == []


def test_without_the_server_a_drawing_waits_and_its_button_says_why(server, ana):
    ana.press("atelier", "board")
    server.stop()
    assert "Sem conexão" in ana.until(lambda: ana.why_not("save"))
    assert any(ana.scene.dialog.board.sketch.pixels)
