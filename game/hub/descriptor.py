"""The hub, as the launcher sees it: one more game."""

from functools import partial

from game.engine.descriptor import HUB, Game, Launch, SceneFactory


def _load(launch: Launch) -> SceneFactory:
    from game.clearing.clearing import Clearing
    from game.hub.scene import Hub

    return partial(Hub, launch, launch.shared(Clearing))


GAME = Game(HUB, "Clareira", _load)
