"""Answers the account requests, each in a transaction of its own, off the event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext, suppress
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, exc

from game.jokenghost.arena.rules.account_requests import (
    CREATE,
    DAILY_SUBMIT,
    REPORT,
    DailySubmitReply,
    NewCodeFields,
)
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.profile_types import Profile
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.requests import Fields, Reply
from game.server.arena.accounts import (
    daily_challenge,
    name_checks,
    player_rows,
    profiles,
    rate_limits,
    seasons,
)
from game.server.arena.accounts.calendar import season_of
from game.server.arena.accounts.context import RequestContext
from game.server.arena.accounts.daily_challenge import RunChecker
from game.server.arena.accounts.devices import Device
from game.server.arena.accounts.request_handlers import HANDLERS, Access, enter_daily
from game.server.arena.field_checks import BadFieldError, FieldChecker
from game.server.services import Services

_DAILY_CHECKER = FieldChecker(DAILY_SUBMIT.fields, "forbid")


class _Caller(NamedTuple):
    player: int | None
    token_hash: str | None
    now: int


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

    async def close_past_seasons(self) -> None:
        """Called before each request, so that even a read-only one sees the current season."""
        if self._season < season_of(now := self._clock()):
            self._season = await self._database.write(seasons.current, now)

    async def sign_in(self, token: str) -> tuple[Device, Profile]:
        """Raises Refused for an unknown token, and for a banned profile's."""
        await self.close_past_seasons()
        async with self._slots:
            return await self._database.read(profiles.of_token, token, self._clock())

    async def answer(
        self, name: str, args: object, player: int | None, address: str, device: str | None = None
    ) -> Mapping[str, object]:
        """`args` may be any JSON, and `device` is the hash of the player's token.

        Raises Refused, and then nothing has changed.
        """
        if not isinstance(args, dict) or (name not in HANDLERS and name != DAILY_SUBMIT.name):
            raise Refused("bad_request", PHRASES("unknown_request"))
        caller = _Caller(player, device, self._clock())
        await self.close_past_seasons()
        if name == DAILY_SUBMIT.name:
            return await self._submit_daily(args, caller)
        checker, answer, access = HANDLERS[name]
        fields = _checked(checker, args)
        async with self._slot(access):
            with self._limit(name, fields, player, address):
                return await self._run(lambda context: answer(context, fields), access, caller)

    async def _submit_daily(self, args: Mapping[str, object], caller: _Caller) -> DailySubmitReply:
        """The run is replayed first, with no transaction open, since that may take seconds."""
        await self._database.read(player_rows.active, caller.player)
        rate_limits.count(self._limits.daily_runs, caller.player)
        fields = _checked(_DAILY_CHECKER, args)
        run = await daily_challenge.verify(self._checker, fields, caller.now)
        async with self._slot(Access.WRITE):
            return await self._run(partial(enter_daily, run=run), Access.WRITE, caller)

    @asynccontextmanager
    async def _slot(self, access: Access) -> AsyncIterator[None]:
        async with self._lock_slots if access is Access.WRITE else nullcontext(), self._slots:
            yield

    def _limit(
        self, name: str, codes: NewCodeFields, player: int | None, address: str
    ) -> AbstractContextManager[None]:
        """`codes` is the request's fields, of which only the two recovery codes are read."""
        limits = self._limits
        if name == CREATE.name:
            return rate_limits.counting_success(limits.new_profiles, address)
        if name == REPORT.name:
            return rate_limits.counting_success(limits.reports, player)
        code: str | None = codes.get("code")
        new_code: str | None = codes.get("new_code")
        if new_code is not None:
            # Success reveals that no other profile has this code, so it counts as a guess too.
            rate_limits.count(limits.wrong_codes, address)
        if code is not None:
            return rate_limits.counting_refusal(limits.wrong_codes, address)
        return nullcontext()

    async def _run(
        self, answer: Callable[[RequestContext], Reply], access: Access, caller: _Caller
    ) -> Reply:
        def work(connection: Connection) -> Reply:
            context = RequestContext(connection, *caller, self._season, self._limits)
            # A socket stays open for a few seconds after its token is revoked. This refuses it.
            if access is not Access.READ and caller.token_hash is not None:
                context.device()
            return answer(context)

        if access is Access.READ:
            return await self._database.read(work)
        locks = [player_rows.LOCK] if access is Access.WRITE else []
        # `create` takes no lock, so two may claim one name. The second try sees the winner.
        with suppress(exc.IntegrityError):
            return await self._database.write(work, locks=locks)
        return await self._database.write(work, locks=locks)


def _checked(checker: FieldChecker[Fields], args: Mapping[str, object]) -> Fields:
    try:
        return checker.check(args)
    except BadFieldError as error:
        raise Refused("bad_request", PHRASES("bad_argument", field=error.field)) from error
