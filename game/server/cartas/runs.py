"""Runs in the database. The engine decides; this loads what it needs and keeps what it made."""

import asyncio
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from uuid import uuid4

from sqlalchemy import Connection, select

from game.cartas.api_types.run import NewRun, Setup
from game.cartas.engine.api import Commit, Content, EngineError, Gateway, Library, Outcome, Run
from game.server.cartas.tables import commits, revisions, runs
from game.server.database import insert
from game.server.http_problems import Problem
from game.server.services import Services
from game.server.tokens import hash_token, matches, new_token

Facts = Mapping[str, object]
Query = Callable[..., Facts]
"""One of the gateway's methods, unbound: `query(gateway, run, *arguments)`."""

Charge = Callable[[int], None]
"""Given how many bytes are about to be stored. Raises Problem if they are over the quota."""

_RUN_ID = re.compile(r"[0-9a-f-]{36}")
# The rules run in the database's threads, and must leave some for the Arena.
_AT_ONCE = 2


class Runs:
    """Keeps no run in memory, so any process may answer any request."""

    def __init__(self, services: Services, content: Content) -> None:
        self._database = services.database
        self._clock = services.clock
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._gateway = Gateway(Library(content, self._stored_content))
        # Stored before any run can name it, so that the run outlives this release's content.
        with self._database.writing() as connection:
            row = {
                "revision": content.revision,
                "content": content.text,
                "published_at": self._clock(),
            }
            connection.execute(insert(connection, revisions).on_conflict_do_nothing(), row)

    async def start(self, seed: int, setup: Setup, charge: Charge) -> NewRun:
        """Returns the new run with its token, which is never sent again."""
        token = new_token()
        with _as_problems():
            run = self._gateway.start(seed, str(uuid4()), setup=setup)
            view = self._gateway.view(run)
        charge(len(run.snapshot()))
        async with self._slots:
            await self._database.write(self._add, run, hash_token(token))
        return {**view, "token": token}

    async def ask(self, run_id: str | None, token: str, query: Query, *arguments: str) -> Facts:
        """With no `run_id`, the token says which run."""

        def answer(connection: Connection) -> Facts:
            return query(self._gateway, _load(connection, run_id, token), *arguments)

        with _as_problems():
            async with self._slots:
                return await self._database.read(answer)

    async def submit(self, run_id: str, token: str, envelope: object, charge: Charge) -> Facts:
        """The receipt, once its commit is durable.

        The rules run outside the transaction. If another command is stored first, this one is
        submitted again, and the gateway then finds it a duplicate, or stale.
        """
        while True:
            async with self._slots:
                with _as_problems():
                    outcome = await self._database.read(self._decide, run_id, token, envelope)
            if (commit := outcome.commit) is None:
                return outcome.receipt
            charge(len(commit.command_id) + len(commit.command) + len(commit.receipt))
            if await self._database.write(self._append, outcome.run, commit):
                return outcome.receipt

    def _decide(self, connection: Connection, run_id: str, token: str, envelope: object) -> Outcome:
        run = _load(connection, run_id, token)

        def find(command_id: str) -> Commit | None:
            query = select(*commits.c[Commit._fields]).filter_by(
                run_id=run_id, command_id=command_id
            )
            row = connection.execute(query).first()
            return None if row is None else Commit(*row)

        return self._gateway.submit(run, envelope, find)

    def _add(self, connection: Connection, run: Run, token_hash: str) -> None:
        row = {"run_id": run.run_id, "token_hash": token_hash, "created_at": self._clock()}
        connection.execute(runs.insert(), row | self._columns(run))

    def _append(self, connection: Connection, run: Run, commit: Commit) -> bool:
        """False if the run has moved on since it was read."""
        unmoved = runs.update().filter_by(run_id=run.run_id, sequence=commit.sequence - 1)
        if not connection.execute(unmoved.values(self._columns(run))).rowcount:
            return False
        connection.execute(commits.insert(), {"run_id": run.run_id, **commit._asdict()})
        return True

    def _columns(self, run: Run) -> dict[str, object]:
        return {"sequence": run.sequence, "snapshot": run.snapshot(), "updated_at": self._clock()}

    def _stored_content(self, revision: str) -> str | None:
        with self._database.reading() as connection:
            row = connection.execute(revisions.select().filter_by(revision=revision)).first()
        return None if row is None else str(row.content)


@contextmanager
def _as_problems() -> Iterator[None]:
    try:
        yield
    except EngineError as error:
        members = error.extra | ({"detailPhrase": error.phrase} if error.phrase else {})
        raise Problem(error.status, error.code, error.detail, **members) from error


def _load(connection: Connection, run_id: str | None, token: str) -> Run:
    query = select(runs.c.token_hash, runs.c.snapshot)
    if run_id is None:
        row = connection.execute(query.filter_by(token_hash=hash_token(token))).first()
    else:
        row = (
            connection.execute(query.filter_by(run_id=run_id)).first()
            if _RUN_ID.fullmatch(run_id)
            else None
        )
        if row is None:
            raise Problem(404, "UNKNOWN_RUN", "There is no run with this runId.")
    if row is None or not matches(token, row.token_hash):
        raise Problem(401, "UNAUTHORIZED", "This is not the run's token.")
    return Run.restore(row.snapshot)
