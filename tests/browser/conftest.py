from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.steady import PATIENCE_SECONDS
from tools.browser import DESKTOP, Player, chromium
from tools.environment import find_chromium
from tools.web.builds import offline_page
from tools.web.server import serving

expect.set_options(timeout=1000 * PATIENCE_SECONDS)

# At 60 frames a second a waiting page takes half a core from the other tests. Once its picture is
# finished, it gets 20. Callbacks run together and in order, as the browser's own do.
SLOW_FRAMES = """(() => {
  const request = requestAnimationFrame;
  const waiting = [];
  const run = (time) => waiting.splice(0).forEach((callback) => callback(time));
  window.requestAnimationFrame = (callback) => {
    if (waiting.push(callback) > 1) return;
    if (document.body?.dataset.picture === "finished") setTimeout(() => request(run), 35);
    else request(run);
  };
})()"""


class WatchedPlayer(Player):
    """Its pages may neither ask another host for anything nor log an error.

    A test that expects an error takes it out of `errors`.
    """

    def __init__(self, browser, device, has_worker=False):
        super().__init__(browser, device, has_worker)
        self.errors, self.outside = [], []
        self.context.set_default_timeout(1000 * PATIENCE_SECONDS)
        self.context.add_init_script(SLOW_FRAMES)
        self.context.on("request", self._note_request)
        self.context.on("console", self._note_message)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))

    @contextmanager
    def clock_stopped(self, module):
        """Inputs then come at one instant for that module, however slow the machine is."""
        run, clock = "(code) => { pyodide.runPython(code); }", f"{module}.perf_counter"
        self.game.evaluate(run, f"import time, {module}; {clock} = lambda now={clock}(): now")
        yield
        self.wait_frames()
        self.game.evaluate(run, f"{clock} = time.perf_counter")

    def _note_request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            self.outside.append(request.url)

    def _note_message(self, message):
        if message.type == "error":
            self.errors.append(message.text)


def assert_clean(players):
    assert [(p.errors, p.outside) for p in players] == [([], [])] * len(players)


# Not for the whole run: while Playwright lives, no other test can call asyncio.run.
@pytest.fixture(scope="module")
def browser(require):
    require(find_chromium(), "needs Chromium: install it, or set CLAREIRA_CHROMIUM")
    with chromium(is_light=True) as running:
        yield running


@pytest.fixture(scope="session")
def site(runtime, tmp_path_factory):
    """A folder with the offline page in a sub-folder, as on a static host, and its address."""
    root = tmp_path_factory.mktemp("site")
    offline_page(root / "jogos/clareira")
    with serving(root) as address:
        yield root, address


@pytest.fixture
def visitor(browser):
    """Makes players. Only one that `has_worker` downloads the page again, to keep it."""
    players = []

    def make(device=DESKTOP, has_worker=False):
        players.append(player := WatchedPlayer(browser, device, has_worker))
        return player

    yield make
    for player in players:
        player.close()
    assert_clean(players)


@pytest.fixture
def page_address(site):
    return f"{site[1]}jogos/clareira/"


@pytest.fixture
def play(visitor, page_address):
    def open_page(device=DESKTOP, query=""):
        return visitor(device).open(f"{page_address}?{query.lstrip('?')}")

    return open_page


@pytest.fixture(scope="module")
def shared_players(browser):
    return {}


@pytest.fixture
def play_shared(browser, shared_players, page_address, request):
    """As `play`, but the file's tests share a page for each device, and only the game restarts.

    It is for tests that leave the page's size, scripts and Python modules as they found them.
    """

    def open_page(device=DESKTOP, query=""):
        if device in shared_players:
            return shared_players[device].restart(query).wait_until_finished()
        shared_players[device] = WatchedPlayer(browser, device)
        return shared_players[device].open(f"{page_address}?{query}")

    failures = request.session.testsfailed
    yield open_page
    players = list(shared_players.values())
    # One test's fault must not fail the next.
    if request.session.testsfailed > failures or any(p.errors or p.outside for p in players):
        while shared_players:
            shared_players.popitem()[1].close()
    for player in shared_players.values():
        player.stop_game()
    assert_clean(players)
