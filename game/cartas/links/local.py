"""The engine in this process, with a save after every command."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from random import Random

from game.cartas.engine.api import Content, EngineError, Gateway, Journal, Library
from game.cartas.links.saves import Saves
from game.cartas.links.seeds import chosen_seed
from game.cartas.session.facts import Json
from game.cartas.session.link import Change, Job, RefusalError
from game.host.storage import Storage


class LocalLink:
    """Its jobs pause between their parts, so that no one frame bears a whole command."""

    def __init__(self, storage: Storage, content: Callable[[], Content]) -> None:
        self.seed = ""
        self.unsaved: str | None = None
        self.journal: Journal
        self._saves = Saves(storage)
        self._content = content

    @cached_property
    def gateway(self) -> Gateway:
        return Gateway(Library(self._content(), self._saves.content))

    def resume(self) -> Job[bool]:
        # Reading the content takes a frame of its own, not the one that lays out the title.
        yield
        gateway = self.gateway
        yield
        if (saved := self._saves.load(gateway)) is not None:
            (self.journal, self.seed), self.unsaved = saved, None
        yield
        return saved is not None

    def start(self, seed: str) -> Job[None]:
        self.seed, number = chosen_seed(seed)
        self.journal = Journal.start(self.gateway, number, f"{Random().getrandbits(128):032x}")
        yield
        self._save()
        yield

    def facts(self) -> Job[Json]:
        with _as_refusal():
            facts = self.gateway.facts(self.journal.run)
        yield
        return facts

    def submit(self, envelope: Json) -> Job[Json]:
        with _as_refusal():
            receipt = self.journal.submit(envelope)
        self._save()
        yield
        return receipt

    def preview(self, change: Change, its_id: str, card_instance_id: str) -> Job[Json]:
        ask = self.gateway.preview_item if change == "item" else self.gateway.preview_upgrade
        with _as_refusal():
            preview = ask(self.journal.run, its_id, card_instance_id)
        yield
        return preview

    def _save(self) -> None:
        self.unsaved = self._saves.save(self.gateway, self.journal, self.seed)


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except EngineError as error:
        raise RefusalError(error.code, error.detail) from error
