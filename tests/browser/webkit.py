"""Just enough WebDriver to play a page in WebKitGTK. Playwright drives only its own build."""

import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, Request, build_opener

from tests.steady import PATIENCE_SECONDS
from tools.browser import STOP_TO_LOOK


class WebKit:
    def __init__(self, address):
        self._address, self._opener = address, build_opener(ProxyHandler({}))
        session = self._ask("POST", "/session", capabilities={})["sessionId"]
        self._address += f"/session/{session}"

    def open(self, address):
        self._ask("POST", "/url", url=address)
        self.wait_for("document.body.dataset.picture === 'finished'")

    def evaluate(self, expression):
        return self._ask("POST", "/execute/sync", script=f"return {expression}", args=[])

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.evaluate(expression)):
            assert time.monotonic() < deadline, (
                expression,
                self.evaluate("document.body.innerText"),
            )
            time.sleep(0.1)
        return value

    def press(self, name):
        box = self.wait_for(
            "[...document.querySelectorAll('#mirror button')]"
            f".find((b) => b.textContent.includes({json.dumps(name)}))"
            "?.getBoundingClientRect().toJSON()"
        )
        self.evaluate(STOP_TO_LOOK)
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        button = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        actions = [{"type": "pointerMove", "x": x, "y": y}, *button]
        self._ask("POST", "/actions", actions=[{"type": "pointer", "id": "m", "actions": actions}])

    def close(self):
        self._ask("DELETE", "")

    def _ask(self, method, path, **body):
        request = Request(self._address + path, json.dumps(body).encode(), method=method)
        with self._opener.open(request, timeout=PATIENCE_SECONDS) as reply:
            return json.load(reply)["value"]


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def webkit(driver, home):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    screen = "Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24"
    with _running(*screen, stdout=subprocess.PIPE, text=True) as display:
        env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(home)}
        # Optimising all of the interpreter's WebAssembly is more work than the test's play.
        env["JSC_useOMGJIT"] = "false"
        with _running(driver, f"--port={port}", env=env):
            _wait_for_port(port)
            browser = WebKit(f"http://127.0.0.1:{port}")
            try:
                yield browser
            finally:
                browser.close()


def _wait_for_port(port):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise TimeoutError("WebKitWebDriver never listened")
