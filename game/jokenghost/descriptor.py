"""JokenGhost, as the rest of the program sees it."""

from time import time
from typing import TYPE_CHECKING

from game.engine.descriptor import Card, Command, Game, Launch, SceneFactory
from game.engine.text import msg

if TYPE_CHECKING:
    from pygame import Surface

    from game.engine.host.storage import Storage
    from game.engine.host.stored_keys import StoredKeys


def _load(launch: Launch) -> SceneFactory:
    from game.jokenghost.start import prepare

    return prepare(launch.host, launch.stack, launch.leave)


def _emblem(side: int) -> "Surface":
    from pygame.transform import smoothscale

    from game.engine.raster.images import with_alpha
    from game.jokenghost import art

    ghost = with_alpha(art.frames("fantasma", "idle", max(1, (side + 24) // 64))[0])
    return ghost if side > 48 else smoothscale(ghost, (side * 5 // 4,) * 2)


def _stored_keys() -> "StoredKeys":
    from game.jokenghost.backup_parts import EXPORTS, PARTS

    return PARTS, EXPORTS


def _was_in_arena(storage: "Storage") -> bool:
    """Whether to skip the hub, since a match waits only a minute for a player who reloads."""
    from game.jokenghost.saves.arena_seat import was_seated

    return was_seated(storage, time())


GAME = Game(
    "jokenghost",
    "JokenGhost",
    _load,
    Card(
        msg("Cace monstros em um RPG de pedra, papel e tesoura."),
        _emblem,
        files=("jokenghost/sprites/fantasma.png",),
    ),
    commands=(
        Command(
            "replay",
            "play a JokenGhost run again, and print its score",
            "game.jokenghost.replay_command",
        ),
    ),
    stored_keys=_stored_keys,
    files=("jokenghost", "music"),
    resumes=_was_in_arena,
    has_rooms=True,
    about=msg(
        "Cada golpe é pedra, papel ou tesoura, e cada monstro tem suas manias: aprenda a lê-las. "
        "Há uma campanha em dois atos, noites sem fim, um desafio por dia e uma Arena para duelar "
        "com o computador ou com quem estiver ao seu lado."
    ),
    credits=(
        msg(
            "JokenGhost segue o desenho e os números do jogo original, "
            "de Vitorprogrammerjunior (MIT)."
        ),
    ),
)
