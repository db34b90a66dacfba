"""python -m tools TARGET [NAME=VALUE ...]"""

import os
import subprocess
import sys

from game.engine.text.errors import PoError
from game.packer import PackError
from tools import environment
from tools.shell import ROOT, ToolError, say
from tools.targets import TARGETS


def main(arguments: list[str]) -> int:
    name, *words = arguments or ["help"]
    if name in ("help", "-h", "--help"):
        say(__doc__ or "")
        for name, target in TARGETS.items():
            settings = "".join(f" [{setting}=]" for setting in target.settings)
            say(f"  {name + settings:32}{target.run.__doc__}")
        return 0
    if name not in TARGETS:
        raise ToolError(f"no target named {name!r}; there are: {', '.join(TARGETS)}")
    target = TARGETS[name]
    given = {key: value for key, _, value in (word.partition("=") for word in words)}
    if unknown := [key for key in given if key not in target.settings]:
        raise ToolError(f"{name} takes {', '.join(target.settings) or 'nothing'}, not {unknown[0]}")
    environment.prepare_venv(target.extra)
    if not environment.is_inside_venv():
        return subprocess.call([environment.PYTHON, "-m", "tools", *arguments], cwd=ROOT)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    return target.run(given)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (ToolError, PackError, PoError) as error:
        sys.exit(f"tools: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
