"""Starting a game: from the address of a page, or from the command line."""

from game.app import App
from game.games import DEFAULT_GAME, GAMES, MAX_ESSENCE, Options, parse_essence
from game.host.base import Host, HostError
from game.ui.scene import SceneStack


def app_for(host: Host, options: Options) -> App:
    stack = SceneStack()
    stack.push(GAMES[options.game].first_scene(host, stack, options))
    return App(host, stack)


def options_from_address(query: dict[str, str]) -> Options:
    """Names that aren't ours are ignored, since hosts add their own."""
    game = query.get("jogo", "").strip().lower() or DEFAULT_GAME
    if game not in GAMES:
        raise HostError(f"O jogo “{game[:40]}” não existe. No endereço, use: {', '.join(GAMES)}.")
    if not query.get("essencia"):
        return Options(game)
    try:
        return Options(game, parse_essence(query["essencia"]))
    except ValueError as error:
        limits = f"um número inteiro de 0 a {MAX_ESSENCE}"
        raise HostError(f"No endereço, “essencia” deve ser {limits}.") from error
