"""Persistent storage for large files. It is apart from the saves, and takes none of their room."""

from typing import Protocol

from game.engine.core.incremental_work import Work


class BlobStorage(Protocol):
    """Keys are as `Storage`'s. Each job may take several frames, and raises StorageError."""

    def read(self, key: str) -> Work[bytes | None]:
        """None when the key holds nothing."""

    def write(self, key: str, data: bytes) -> Work[None]:
        """All or nothing."""

    def remove(self, key: str) -> Work[None]:
        """Does nothing when the key holds nothing."""

    def keys(self) -> Work[list[str]]:
        """Sorted."""
