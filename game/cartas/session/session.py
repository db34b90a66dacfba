"""Sends commands to a backend, and publishes only complete sets of facts."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from game.cartas.api_types.cards import Preview
from game.cartas.api_types.common import Command, Envelope
from game.cartas.api_types.receipts import Event
from game.cartas.api_types.run import AllFacts, Setup
from game.cartas.session.backend import Backend, Change, Job, OutageError, RefusalError, T
from game.cartas.session.run_facts import Facts, MixedFactsError
from game.cartas.session.translation import Translator
from game.engine.text import languages, msg

RETRY_SECONDS = 0.3, 1.0, 2.5
_STALE = "STALE_COMMAND"
_MOVED_ON = msg("A jornada mudou em outra janela. Esta é a situação atual.")


class Published(NamedTuple):
    """The session has new facts, or has found that there is no run."""

    events: list[Event]


class Previewed(NamedTuple):
    pass


class Answered(NamedTuple):
    """A query has its reply. Call `take` to hand it to whoever asked."""

    take: Callable[[], object]


class Refused(NamedTuple):
    text: str


class Stalled(NamedTuple):
    """Several tries got no answer. `Session.retry` goes on with the very same request."""


class Session:
    """Pump it once a frame, and take its `news`."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.facts: Facts | None = None
        self.news: deque[Published | Previewed | Answered | Refused | Stalled] = deque()
        # The reply that `facts` were made from, in the content's own language.
        self.original: AllFacts | None = None
        self.unreadable: str | None = None
        self.is_stalled = False
        self._jobs: deque[Job[None]] = deque()
        self._now = 0.0
        self._translator = Translator({})
        self._has_package_texts = False
        # A generator of its own, since pygbag seeds the global one with 1.
        self._chance = Random()

    @property
    def seed(self) -> str:
        return self.backend.seed

    @property
    def is_waiting(self) -> bool:
        return bool(self._jobs)

    def open(self, drops_unsaved: bool = False) -> None:
        """Look for a saved run. If it is refused, `unreadable` says why.

        A run that couldn't be saved is kept, since the save would take it back in time.
        """
        if drops_unsaved:
            self.backend.unsaved = None
        self._jobs.clear()
        self.facts, self.unreadable, self.is_stalled = None, None, False
        self._has_package_texts = False
        self._jobs.append(self._opening())

    def start(self, seed: str, replace: bool = False, setup: Setup | None = None) -> None:
        if not self._jobs:
            self._jobs.append(self._starting(partial(self.backend.start, seed, replace, setup)))

    def import_file(self, data: bytes, replace: bool = False) -> None:
        self._jobs.append(self._starting(partial(self.backend.import_file, data, replace)))

    def send(self, option: Command) -> bool:
        """Whether it was sent: one command travels at a time."""
        if self._jobs or self.facts is None:
            return False
        envelope: Envelope = {
            "commandId": f"{self._chance.getrandbits(96):024x}",
            "expectedSequence": self.facts.run["sequence"],
            "expectedStep": self.facts.run["step"],
            "type": option["type"],
            "payload": option["payload"],
        }
        self._jobs.append(self._sending(envelope))
        self.pump(0)
        return True

    def preview(
        self, change: Change, its_id: str, card_instance_id: str, then: Callable[[Preview], None]
    ) -> None:
        ask = partial(self.backend.preview, change, its_id, card_instance_id)
        self._jobs.append(self._previewing(ask, then))

    def query(self, ask: Callable[[], Job[T]], then: Callable[[T], object]) -> None:
        """For what is no part of a run, such as `backend.choices`. One travels at a time."""
        if not self._jobs:
            self._jobs.append(self._querying(ask, then))

    def translated(self, text: str) -> str:
        """One of the content's texts, in the player's language."""
        return self._translator.text(text)

    def retry(self) -> None:
        self.is_stalled = False

    def pump(self, seconds: float) -> None:
        self._now += seconds
        if self._translator.language != languages.current() and not self._jobs:
            self._translator, self._has_package_texts = Translator({}), False
            if self.facts is not None:
                self._jobs.append(self._refreshing([]))
        if not self._jobs or self.is_stalled:
            return
        try:
            next(self._jobs[0])
        except StopIteration:
            self._jobs.popleft()
        except RefusalError as refusal:
            self._jobs.popleft()
            self.news.append(Refused(self._translator.refusal(refusal.text)))

    def _opening(self) -> Job[None]:
        try:
            if self.backend.unsaved or (yield from self._retrying(self.backend.resume)):
                yield from self._refreshing([])
                return
        except RefusalError as refusal:
            self.unreadable = self._translator.refusal(refusal.text)
        self.news.append(Published([]))

    def _starting(self, begin: Callable[[], Job[None]]) -> Job[None]:
        yield from self._retrying(begin)
        self.facts = self.unreadable = None
        self._has_package_texts = False
        yield from self._refreshing([])

    def _sending(self, envelope: Envelope) -> Job[None]:
        try:
            receipt = yield from self._retrying(partial(self.backend.submit, envelope))
        except RefusalError as refusal:
            if refusal.code != _STALE:
                raise
            yield from self._refreshing([])
            raise RefusalError(_STALE, _MOVED_ON) from refusal
        yield from self._refreshing(receipt["events"], receipt["sequence"])

    def _previewing(
        self, ask: Callable[[], Job[Preview]], then: Callable[[Preview], None]
    ) -> Job[None]:
        preview = yield from self._retrying(ask)
        if self.facts is None or not self.facts.agrees_with(preview):
            yield from self._refreshing([])
            raise RefusalError(_STALE, _MOVED_ON)
        then(self._translator.reply(preview))
        self.news.append(Previewed())

    def _querying(self, ask: Callable[[], Job[T]], then: Callable[[T], object]) -> Job[None]:
        yield from self._retrying(self._fetching_texts)
        reply = yield from self._retrying(ask)
        yield
        self.news.append(Answered(partial(then, self._translator.reply(reply))))

    def _refreshing(self, events: list[Event], sequence: int = 0) -> Job[None]:
        facts = yield from self._retrying(partial(self._reading, sequence))
        self.facts = facts
        # If the run has moved on since the receipt, its events no longer lead to these facts.
        events = events if facts.run["sequence"] == sequence else []
        self.news.append(Published(self._translator.reply(events)))

    def _fetching_texts(self) -> Job[None]:
        if not self._has_package_texts and languages.current() != languages.PORTUGUESE:
            # An older server has no translations to give.
            with suppress(RefusalError):
                texts = yield from self.backend.translations(languages.current())
                self._translator = Translator(texts)
            self._has_package_texts = True

    def _reading(self, least_sequence: int) -> Job[Facts]:
        yield from self._fetching_texts()
        original = yield from self.backend.facts()
        try:
            facts = Facts(self._translator.reply(original))
        except MixedFactsError as error:
            raise OutageError from error
        is_another_run = self.facts is not None and facts.run["runId"] != self.facts.run["runId"]
        if is_another_run or facts.run["sequence"] < least_sequence:
            raise OutageError
        self.original = original
        return facts

    def _retrying(self, ask: Callable[[], Job[T]]) -> Job[T]:
        """Retries until there is an answer. A command keeps its id, so it never applies twice."""
        while True:
            for pause in (*RETRY_SECONDS, None):
                try:
                    return (yield from ask())
                except OutageError as outage:
                    if pause is None:
                        break
                    until = self._now + max(pause, outage.wait)
                while self._now < until:
                    yield
            self.is_stalled = True
            self.news.append(Stalled())
            yield
