"""Scenery that is kept when a game is left, so that the next one needn't paint it again."""

from collections.abc import Callable
from typing import Protocol, TypeVar, cast


class Scenery(Protocol):
    def release_memory(self) -> None:
        """Free the large pictures."""


SceneryT = TypeVar("SceneryT", bound=Scenery)


class SharedScenery:
    """One object for all the games that ask for it, so each starts from the last one's picture."""

    def __init__(self) -> None:
        self._made: dict[object, tuple[Scenery, set[str]]] = {}

    def get(self, game: str, make: Callable[[], SceneryT]) -> SceneryT:
        if make not in self._made:
            self._made[make] = make(), set()
        scenery, users = self._made[make]
        users.add(game)
        return cast("SceneryT", scenery)

    def release_unless_used_by(self, game: str) -> None:
        for scenery, users in self._made.values():
            if game not in users:
                scenery.release_memory()
