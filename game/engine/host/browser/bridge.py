"""The web page's `host` object (game/engine/host/browser/page/host.js), on either runtime."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any


class Page:
    """Calls the page's JavaScript.

    Only ASCII-escaped JSON is passed: pygbag garbles any other text, and the two runtimes disagree
    about `null`.
    """

    def __init__(self) -> None:
        # On the offline page boot.py provides `page_host`. Under pygbag it is `window.host`.
        self._host: Any = sys.modules.get("page_host") or import_module("platform").window.host
        self._failure: Exception | None = None

    def ask(self, name: str, *arguments: object) -> Any:
        return json.loads(self._host.call(json.dumps([name, *arguments])))

    def call_in_gestures(self, take_inputs: Callable[[], None]) -> None:
        def callback(*_: object) -> None:
            try:
                take_inputs()
            except Exception as error:
                # The next frame raises it, and the game stops as for any other error.
                self._failure = error

        # Kept here, since pygbag holds a callback weakly.
        self._callback = callback
        # If a runtime refuses the callback, the next frame still gets every input.
        with suppress(TypeError):
            self._host.takeInputs = callback

    def poll(self) -> dict[str, Any]:
        """What changed since the last frame: usually nothing."""
        if self._failure is not None:
            raise self._failure
        text = self._host.poll()
        return json.loads(text) if text else {}
