"""The engine in this process, with a save after every command."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Protocol

from game.cartas.api_types.cards import Preview
from game.cartas.api_types.catalogue import Choices, Compendium
from game.cartas.api_types.common import Envelope
from game.cartas.api_types.receipts import Receipt
from game.cartas.api_types.run import AllFacts, Setup
from game.cartas.engine.api import Content, EngineError, Gateway, Journal, Library
from game.cartas.saves.log_and_content import read_content
from game.cartas.saves.run_export import export_run, import_run
from game.cartas.saves.run_saves import Saves
from game.cartas.saves.seeds import chosen_seed, new_run_id
from game.cartas.session.backend import Change, Job, RefusalError
from game.cartas.session.save_notices import Notice
from game.engine.host.storage import Storage

STEPS_A_FRAME = 4


class ContentSource(Protocol):
    """What a `ModSet` or a `ModLoader` gives."""

    def loading(self) -> Iterator[None]: ...

    def content(self) -> Content: ...

    def translations(self, language: str) -> dict[str, str]: ...


class LocalBackend:
    """Its jobs pause between their parts, so that no one frame runs a whole command."""

    def __init__(self, storage: Storage, mods: ContentSource) -> None:
        self.seed = ""
        self.unsaved: Notice | None = None
        self.is_recovered = False
        self.journal: Journal
        self._storage = storage
        self._mods = mods
        # An imported run's content by revision, which storage may have no room for.
        self._texts: dict[str, str] = {}

    @cached_property
    def gateway(self) -> Gateway:
        return Gateway(Library(self._mods.content(), self._text_of))

    @cached_property
    def _saves(self) -> Saves:
        return Saves(self._storage, self.gateway)

    def resume(self) -> Job[bool]:
        # Reading the content takes frames of its own, not the one that lays out the title.
        yield
        yield from self._loading()
        saves = self._saves
        yield
        self.unsaved, self.is_recovered = None, False
        if (saved := (yield from saves.load())) is not None:
            self.journal, self.seed, self.is_recovered = saved
            if self.is_recovered:
                self.save()
        yield
        return saved is not None

    def start(self, seed: str, replace: bool = False, setup: Setup | None = None) -> Job[None]:
        text, number = chosen_seed(seed)
        with _as_refusal():
            self.journal = Journal.start(self.gateway, number, new_run_id(), setup)
        self.seed = text
        yield
        self.save(replace)
        yield

    def save(self, replace: bool = False) -> None:
        self.unsaved = self._saves.save(self.journal, self.seed, replace)

    def has_other_run(self) -> bool:
        return self._saves.has_other_run()

    def export(self) -> bytes:
        return export_run(self.journal, self.seed)

    def check_file(self, data: bytes) -> None:
        import_run(data, self.gateway.library.latest)

    def import_file(self, data: bytes, replace: bool = False) -> Job[None]:
        journal, self.seed = import_run(data, self.gateway.library.latest)
        library, run = journal.gateway.library, journal.run
        self._texts = {revision: library.get(revision).text for revision in run.revisions}
        self.journal = Journal(self.gateway, run, journal.log)
        yield
        self.save(replace)
        yield

    def choices(self) -> Job[Choices]:
        yield from self._loading()
        return self.gateway.choices()

    def compendium(self) -> Job[Compendium]:
        yield from self._loading()
        return (yield from self.gateway.compendium_in_steps())

    def translations(self, language: str) -> Job[dict[str, str]]:
        yield from ()
        return self._mods.translations(language)

    def facts(self) -> Job[AllFacts]:
        with _as_refusal():
            facts = self.gateway.facts(self.journal.run)
        yield
        return facts

    def submit(self, envelope: Envelope) -> Job[Receipt]:
        with _as_refusal():
            receipt = self.journal.submit(envelope)
        self.save()
        yield
        return receipt

    def preview(self, change: Change, its_id: str, card_instance_id: str) -> Job[Preview]:
        ask = self.gateway.preview_item if change == "item" else self.gateway.preview_upgrade
        with _as_refusal():
            preview = ask(self.journal.run, its_id, card_instance_id)
        yield
        return preview

    def _loading(self) -> Job[None]:
        for step, _ in enumerate(self._mods.loading(), 1):
            if step % STEPS_A_FRAME == 0:
                yield

    def _text_of(self, revision: str) -> str | None:
        return self._texts.get(revision) or read_content(self._storage, revision)


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except EngineError as error:
        raise RefusalError(error.code, error.detail) from error
