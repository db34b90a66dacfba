"""Answers the account requests, each in a transaction of its own, off the event loop."""

import asyncio
from contextlib import AbstractContextManager, nullcontext, suppress

from pydantic import ValidationError
from sqlalchemy import Connection, exc

from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.profile_types import Profile
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.state import Json
from game.server.arena.accounts import name_checks, player_rows, profiles, rate_limits, seasons
from game.server.arena.accounts.calendar import season_of
from game.server.arena.accounts.context import RequestContext
from game.server.arena.accounts.daily_challenge import RunChecker
from game.server.arena.accounts.devices import Device
from game.server.arena.accounts.requests import REQUESTS, Request, check_daily, enter_daily
from game.server.services import Services

DAILY_SUBMIT = "daily_submit"


class AccountService:
    def __init__(self, services: Services) -> None:
        self._database, self._clock = services.database, services.clock
        self._limits = rate_limits.RateLimits(services)
        self._checker = RunChecker()
        self._season = ""
        name_checks.load_word_lists()
        # A crowd must not take all the threads on which the matches commit. PostgreSQL may be
        # far away, and then more requests must wait for it side by side.
        self._slots = asyncio.Semaphore(12 if self._database.is_postgres else 3)
        self._lock_slots = asyncio.Semaphore(2)

    async def turn_season(self) -> None:
        """Before each request, so that one that only reads finds the season turned."""
        if self._season < season_of(now := self._clock()):
            self._season = await self._database.write(seasons.current, now)

    async def sign_in(self, token: str) -> tuple[Device, Profile]:
        """Raises Refused for an unknown token, and for a banned profile's."""
        await self.turn_season()
        async with self._slots:
            return await self._database.read(profiles.of_token, token, self._clock())

    async def answer(
        self, name: str, args: object, player: int | None, address: str, device: str | None = None
    ) -> Json:
        """`args` may be any JSON, and `device` is the hash of the player's token.

        Raises Refused, and then nothing has changed.
        """
        if not isinstance(args, dict) or (name not in REQUESTS and name != DAILY_SUBMIT):
            raise Refused("bad_request", PHRASES("unknown_request"))
        now = self._clock()
        await self.turn_season()
        try:
            if name == DAILY_SUBMIT:
                await self._database.read(player_rows.active, player)
                rate_limits.count(self._limits.daily_runs, player)
                args = {"run": await check_daily(self._checker, now, **args)}
            request = REQUESTS.get(name) or Request(enter_daily, writes=True, locks=True)
            async with self._lock_slots if request.locks else nullcontext(), self._slots:
                with self._limit(name, args, player, address):
                    return await self._run(request, args, player, device, now)
        except ValidationError as error:
            field = str(error.errors()[0]["loc"][0])[:40]
            raise Refused("bad_request", PHRASES("bad_argument", field=field)) from error

    def _limit(
        self, name: str, args: Json, player: int | None, address: str
    ) -> AbstractContextManager[None]:
        limits = self._limits
        if name == "create":
            return rate_limits.counting_success(limits.new_profiles, address)
        if name == "report":
            return rate_limits.counting_success(limits.reports, player)
        if args.get("new_code") is not None:
            # Being accepted shows that no other profile has it, so it is a guess either way.
            rate_limits.count(limits.wrong_codes, address)
        if args.get("code") is not None:
            return rate_limits.counting_refusal(limits.wrong_codes, address)
        return nullcontext()

    async def _run(
        self, request: Request, args: Json, player: int | None, device: str | None, now: int
    ) -> Json:
        def work(connection: Connection) -> Json:
            context = RequestContext(connection, player, device, now, self._season, self._limits)
            # A socket outlives its token by a few seconds, and must change nothing in them.
            if request.writes and device is not None:
                context.device()
            return request.answer(context, **args)

        if not request.writes:
            return await self._database.read(work)
        locks = [player_rows.LOCK] * request.locks
        # `create` takes no lock, so two may claim one name. The second try sees the winner.
        with suppress(exc.IntegrityError):
            return await self._database.write(work, locks=locks)
        return await self._database.write(work, locks=locks)
