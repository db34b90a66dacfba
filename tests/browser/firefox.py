"""Just enough WebDriver BiDi to play a page in Firefox. Playwright drives only its own build."""

import json
import re
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.steady import PATIENCE_SECONDS
from tools.browser import STOP_TO_LOOK

# Nothing but loopback resolves or connects, so the browser can't call home.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # Optimising all of the interpreter's WebAssembly is more work than any test's play.
    "javascript.options.wasm_optimizingjit": False,
}


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids, self.errors = socket, count(), []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._context = self._ask("browsingContext.create", type="tab")["context"]

    def open(self, address):
        self._ask("browsingContext.navigate", context=self._context, url=address, wait="complete")
        self.wait_for("document.body.dataset.picture === 'finished'")

    def evaluate(self, expression):
        code, target = f"JSON.stringify(({expression}) ?? null)", {"context": self._context}
        reply = self._ask("script.evaluate", expression=code, target=target, awaitPromise=False)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.evaluate(expression)):
            assert not self.errors, self.errors
            assert time.monotonic() < deadline, f"never came true: {expression}"
            time.sleep(0.1)
        return value

    def wait_for_text(self, text):
        self.wait_for(f"document.getElementById('mirror').textContent.includes({json.dumps(text)})")

    def press(self, name):
        box = self.wait_for(
            "[...document.querySelectorAll('#mirror button')]"
            f".find((b) => b.textContent.includes({json.dumps(name)}))?.getBoundingClientRect()"
        )
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        button = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *button])

    def key(self, value):
        self._perform("key", [{"type": kind, "value": value} for kind in ("keyDown", "keyUp")])

    def _perform(self, device, actions):
        self.evaluate(STOP_TO_LOOK)
        sources = [{"type": device, "id": device, "actions": actions}]
        self._ask("input.performActions", context=self._context, actions=sources)

    def _ask(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != number:
            if message.get("method") == "log.entryAdded" and message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@contextmanager
def firefox(program, profile):
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    log = profile / "log.txt"
    with log.open("w") as sink, subprocess.Popen(command, stdout=sink, stderr=sink) as process:
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not (found := re.search(r"listening on (ws://\S+)\n", log.read_text())):
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            with connect(f"{found[1]}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
