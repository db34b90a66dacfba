"""The page as `clareira serve` hands it out on a game night: over plain HTTP."""

import pytest
from playwright.sync_api import expect

from game.games import GAMES
from tools.browser import PHONE, Player, chromium
from tools.environment import find_chromium

# Browsers trust 127.0.0.1 as they do HTTPS. Under this name, it is any other machine of a network.
NAME = "game-night.test"
START_A_RUN = """async () => {
  const [server] = JSON.parse(host.call('["addresses"]'));
  const reply = await fetch(`${server}/api/v1/runs`, { method: "POST", body: "{}" });
  return [isSecureContext, server, reply.status];
}"""


@pytest.fixture
def phone(require):
    require(find_chromium(), "needs Chromium: install it, or set CLAREIRA_CHROMIUM")
    rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND"
    with chromium(rules, "--no-proxy-server", is_light=True) as browser:
        yield Player(browser, PHONE._replace(density=1))


def test_the_page_plays_and_finds_its_server_with_no_secure_context(site, serve, phone):
    address = f"http://{NAME}:{serve(page=site[0] / 'jogos/clareira').port}"
    errors = []
    phone.context.on("console", lambda told: told.type == "error" and errors.append(told.text))
    phone.context.on("weberror", lambda failure: errors.append(str(failure.error)))
    phone.open(address)
    assert phone.page.evaluate(START_A_RUN) == [False, address, 201]
    phone.press(title := GAMES["jokenghost"].title)
    expect(phone.page).to_have_title(title)
    assert errors == []
