import pytest

from tools.browser import DESKTOP, Player, chromium
from tools.environment import find_chromium
from tools.runtime.build import locate_runtime
from tools.web.offline import build_offline
from tools.web.server import serving


# Not for the whole run: while Playwright lives, no other test can call asyncio.run.
@pytest.fixture(scope="module")
def browser(require):
    require(find_chromium(), "needs Chromium: install it, or set CLAREIRA_CHROMIUM")
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def site(require, tmp_path_factory):
    """A folder with the offline page in a sub-folder, as on a static host, and its address."""
    require(locate_runtime().is_ready, "needs the offline runtime, which `make offline` builds")
    root = tmp_path_factory.mktemp("site")
    build_offline(root / "jogos/clareira", {})
    with serving(root) as address:
        yield root, address


@pytest.fixture
def visitor(browser):
    """Makes players whose pages may neither ask another host for anything nor log an error.

    A test that expects an error takes it out of `player.errors`.
    """
    players = []

    def make(device=DESKTOP):
        player = Player(browser, device)
        player.errors, player.outside = [], []

        def note_request(request):
            if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
                player.outside.append(request.url)

        def note_message(message):
            if message.type == "error":
                player.errors.append(message.text)

        player.context.on("request", note_request)
        player.context.on("console", note_message)
        player.context.on("weberror", lambda error: player.errors.append(str(error.error)))
        players.append(player)
        return player

    yield make
    for player in players:
        player.close()
    assert [(p.errors, p.outside) for p in players] == [([], [])] * len(players)


@pytest.fixture
def page_address(site):
    return f"{site[1]}jogos/clareira/"


@pytest.fixture
def play(visitor, page_address):
    def open_page(device=DESKTOP, query=""):
        return visitor(device).open(f"{page_address}?{query.lstrip('?')}")

    return open_page
