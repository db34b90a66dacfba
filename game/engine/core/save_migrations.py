"""The versions of a save or other record, and the migrations from each to the next."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.engine.core.canonical_json import canonical, digest
from game.engine.core.records import MAX_SIZE, Flaw, RecordError, parse_object, seal

Migration = Callable[[Any], Any]
"""Takes a body of one version, as JSON, and returns it in the next version."""


class RecordFormat(NamedTuple):
    """One kind of record. To change its body, add a migration: that also raises its version."""

    kind: str
    migrations: tuple[Migration, ...] = ()
    max_size: int = MAX_SIZE

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def seal(self, body: object) -> str:
        """The text to store for this body, in the current version."""
        return seal(self.kind, self.version, body)

    def unseal(self, text: str) -> Any:
        """Checks a stored text, and returns its body in the current version. Raises RecordError."""
        record = parse_object(text, self.max_size)
        # Before the hash, which a newer version may compute in another way.
        version = self.version_of(record)
        body = record.get("body")
        if record.get("hash") != digest(canonical(body)):
            raise RecordError(Flaw.DAMAGED, "hash")
        return self.migrate(version, body)

    def version_of(self, record: dict[str, object]) -> int:
        """Raises RecordError for a record of another kind, or from a later release."""
        if record.get("kind") != self.kind:
            raise RecordError(
                Flaw.DAMAGED if "hash" in record and "kind" not in record else Flaw.OTHER_KIND
            )
        version = record.get("version")
        if type(version) is not int or version < 1:
            raise RecordError(Flaw.DAMAGED, '"version" must be a whole number from 1')
        if version > self.version:
            raise RecordError(Flaw.NEWER)
        return version

    def migrate(self, version: int, body: Any) -> Any:
        """Brings a body of that version up to date. Raises RecordError if it doesn't fit."""
        try:
            for migration in self.migrations[version - 1 :]:
                body = migration(body)
        except (AttributeError, LookupError, TypeError) as error:
            raise RecordError(Flaw.DAMAGED, f"not a record of version {version}") from error
        return body
