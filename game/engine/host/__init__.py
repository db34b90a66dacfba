"""All that differs between the desktop and the browser. Nothing else asks which this is."""

import sys


def is_browser() -> bool:
    return sys.platform == "emscripten"
