"""All that differs between the desktop and the browser. No other package checks the platform."""

import sys


def is_browser() -> bool:
    return sys.platform == "emscripten"
