"""Answers the account requests, each in a transaction of its own, off the event loop."""

import asyncio
from collections.abc import Hashable
from math import ceil

from pydantic import ValidationError
from sqlalchemy import Connection

from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.state import Json
from game.server.arena.accounts import roster, seasons
from game.server.arena.accounts.calendar import season_of
from game.server.arena.accounts.requests import (
    REQUESTS,
    Request,
    RequestContext,
    check_daily,
    enter_daily,
)
from game.server.limits import RateLimiter
from game.server.services import Services

DAILY_SUBMIT = "daily_submit"
# A whole game night may come from one address.
SIGN_INS_AT_ONCE, RUNS_AT_ONCE = 40, 10
SECONDS_FOR_ONE_MORE = 10


class AccountService:
    def __init__(self, services: Services) -> None:
        self._database, self._clock = services.database, services.clock
        pace = 1 / SECONDS_FOR_ONE_MORE if services.settings.rate else 0
        self._sign_ins = RateLimiter(pace, SIGN_INS_AT_ONCE, services.clock)
        self._runs = RateLimiter(pace, RUNS_AT_ONCE, services.clock)
        self._one_replay = asyncio.Lock()
        self._season = ""

    async def answer(
        self, name: str, args: object, player: int | None, address: str, device: str | None = None
    ) -> Json:
        """`args` may be any JSON, and `device` is the hash of the player's token.

        Raises Refused, and then nothing has changed.
        """
        if not isinstance(args, dict) or (name not in REQUESTS and name != DAILY_SUBMIT):
            raise Refused("bad_request", PHRASES("unknown_request"))
        now = self._clock()
        # Before the request, so that one that only reads finds the season turned.
        if self._season < season_of(now):
            self._season = await self._database.write(seasons.current, now)
        try:
            if name == DAILY_SUBMIT:
                return await self._submit(args, player, device, now)
            if name in ("create", "recover"):
                _count(self._sign_ins, address)
            return await self._run(REQUESTS[name], args, player, device, now)
        except ValidationError as error:
            field = str(error.errors()[0]["loc"][0])[:40]
            raise Refused("bad_request", PHRASES("bad_argument", field=field)) from error

    async def _submit(self, args: Json, player: int | None, device: str | None, now: int) -> Json:
        await self._database.read(roster.active, player)
        _count(self._runs, player)
        async with self._one_replay:
            run = await check_daily(now, **args)
        return await self._run(Request(enter_daily, writes=True), {"run": run}, player, device, now)

    async def _run(
        self, request: Request, args: Json, player: int | None, device: str | None, now: int
    ) -> Json:
        def work(connection: Connection) -> Json:
            if request.writes:
                roster.lock_accounts(connection)
            context = RequestContext(connection, player, device, now)
            # A socket outlives its token by a few seconds, and must change nothing in them.
            if request.writes and device is not None:
                context.device()
            return request.answer(context, **args)

        return await (self._database.write(work) if request.writes else self._database.read(work))


def _count(limiter: RateLimiter, key: Hashable) -> None:
    if wait := limiter.wait(key):
        raise Refused("too_fast", PHRASES("too_many_tries", seconds=ceil(wait / 1000)))
