"""The web page's `host` object (tools/web/page/host.js), on either runtime."""

import importlib
import json
from typing import Any


class Page:
    """Only ASCII-escaped JSON crosses over: pygbag garbles any other text, and the two runtimes
    disagree about `null`.
    """

    def __init__(self) -> None:
        window = getattr(importlib.import_module("platform"), "window", None)
        self._host = (importlib.import_module("js") if window is None else window).host

    def ask(self, name: str, *arguments: object) -> Any:
        return json.loads(self._host.call(json.dumps([name, *arguments])))

    def news(self) -> dict[str, Any]:
        """What changed since the last frame: usually nothing."""
        text = self._host.poll()
        return json.loads(text) if text else {}
