"""A database with players in it, and short ways to ask for things and to finish matches."""

import asyncio
import threading
from functools import cache
from itertools import count

import pytest
from sqlalchemy import select

from game.jokenghost.arena.rules.missions import missions_for
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import api, ecto_ledger, player_rows
from game.server.arena.accounts.calendar import day_of
from game.server.arena.accounts.tables import tokens
from game.server.services import Services
from game.server.settings import Settings
from tests.jokenghost.arena.rules.ring import LEAVE, SURRENDER, Ring

HOUR = 3_600_000
DAY = 24 * HOUR


@cache
def shared_loop():
    """Tests ask from several threads at once, and a service belongs to one loop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


class AccountsHarness:
    def __init__(self, database, clock, rate=0):
        self.database, self.clock = database, clock
        self.service = api.AccountService(
            Services(Settings(database_url=str(database.url), rate=rate), database, clock)
        )
        self._numbers = count(1)

    def ask(self, player, request, /, **args):
        """From the player's newest device."""
        newest = select(tokens.c.hash).where(tokens.c.player == player).order_by(-tokens.c.issued)
        device = self.call(lambda connection: connection.scalar(newest))
        answer = self.service.answer(request, args, player, "127.0.0.1", device)
        return asyncio.run_coroutine_threadsafe(answer, shared_loop()).result()

    def owner_of(self, token):
        return self.call(api.authenticate, token).player

    def refusal(self, player, request, /, **args):
        with pytest.raises(Refused) as caught:
            self.ask(player, request, **args)
        return caught.value

    def call(self, work, *arguments, **values):
        with self.database.writing() as connection:
            return work(connection, *arguments, **values)

    def join(self, name=None, trophies=0, purse=0):
        name = name or f"Caçador {next(self._numbers)}"
        player = self.ask(None, "create", name=name)["profile"]["player"]
        if trophies:
            self.call(player_rows.change, player, trophies=trophies, best=trophies)
        if purse:
            self.call(ecto_ledger.pay, player, purse, "gift", "Presente", self.clock())
        return player

    def profile(self, player):
        return self.ask(player, "profile")["profile"]

    def settle(self, ring, players, is_private=False, match=None):
        match = match or next(self._numbers)
        played = api.Played(match, ring.state, players, is_private)
        return self.call(api.settle, [played], self.clock()).get(match, {})

    def wait_for_mission(self, player, mission):
        """Moves the clock to the next day on which the player has it."""
        while mission not in [one.id for one in missions_for(player, day_of(self.clock()))]:
            self.clock.advance(DAY)


def won_duel(mode="ranqueada"):
    """Seat 0 wins five rounds with the Estaca."""
    ring = Ring(mode)
    ring.beat(0, 1)
    return ring


def given_up_duel():
    """Seat 0 wins, and no mission moves."""
    ring = Ring("ranqueada")
    ring.send(1, SURRENDER)
    return ring


def won_reign():
    """Seat 0 wins one duel, worth 10 Ecto, before seat 1 leaves."""
    ring = won_duel("rei")
    ring.send(1, LEAVE)
    return ring
